"""Where shipped files and user data live, and how files are written safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from game.core.errors import UserError

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
SHIPPED = _PACKAGE if (_PACKAGE / "settings.yaml").exists() else _PACKAGE.parent
ASSETS = SHIPPED / "assets"
LEVELS = SHIPPED / "levels"
SETTINGS = SHIPPED / "settings.yaml"


def home() -> Path:
    """The user data folder. It may not exist yet."""
    chosen = os.environ.get("EVENMATCH_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("evenmatch", False)


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of ``path`` only once it is written whole."""
    scratch = path.parent / f".{os.getpid()}.{path.name}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_char_device() or path.is_fifo():
            yield path
            return
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            scratch.unlink()
