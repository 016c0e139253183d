"""The files beside a user's own, which it may import.

Two students may each have a ``helpers.py``, so only one folder's modules are in view at a time.
"""

import sys
import sysconfig
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

_INSTALLED = {"site-packages", "dist-packages"}
_ROOT = Path(__file__).resolve().parents[3]
_LIBRARIES = (_ROOT / "game", _ROOT / "ddalib", Path(sysconfig.get_path("stdlib")))


@dataclass
class _Folder:
    path: Path
    modules: dict[str, ModuleType] = field(default_factory=dict)
    modules_known: int = 0


_folders: dict[Path, _Folder] = {}
_in_view: list[_Folder] = []


def enter(path: Path) -> None:
    """Let imports find this folder's files, after everything that is installed."""
    if _in_view and _in_view[0].path == path:
        return
    leave()
    folder = _folders.setdefault(path, _Folder(path))
    sys.path.append(str(path))
    sys.modules.update(folder.modules)
    folder.modules_known = len(sys.modules)
    _in_view.append(folder)


def is_beside(file: Path, own: Path) -> bool:
    """Whether a file is the user's ``own``, or another of theirs in its folder or below."""
    if file == own:
        return True
    if not file.is_relative_to(own.parent):
        return False
    theirs = _INSTALLED.isdisjoint(file.relative_to(own.parent).parts)
    return theirs and not any(map(file.is_relative_to, _LIBRARIES))


def leave() -> None:
    """Put away whichever folder is in view. A new process would otherwise inherit it for good."""
    if not _in_view:
        return
    folder = _in_view.pop()
    if str(folder.path) in sys.path:
        sys.path.reverse()  # ours is the last such entry; an earlier one is someone else's
        sys.path.remove(str(folder.path))
        sys.path.reverse()
    if len(sys.modules) != folder.modules_known and str(folder.path) not in sys.path:
        loaded = list(sys.modules.items())
        folder.modules = {name: each for name, each in loaded if _is_from(folder.path, name, each)}
    for name in folder.modules:
        sys.modules.pop(name, None)


def _is_from(folder: Path, name: str, module: ModuleType) -> bool:
    """Whether the module was imported from a file or a package in that folder."""
    known, top = getattr(module, "__dict__", {}), folder / name.partition(".")[0]
    origin = known.get("__file__") or next(iter(known.get("__path__") or ()), "")
    return Path(origin).is_relative_to(top) or origin == f"{top}.py"
