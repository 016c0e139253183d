"""Loading a student's files a statement at a time, so that one that fails costs only itself."""

import __future__

import ast
import builtins
import importlib.util
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from game.core.errors import UserError
from game.core.files.paths import SHIPPED
from game.core.plugins import user_code
from game.modes.classroom.coursework import isolation
from game.modes.classroom.coursework.borrowing import NOTHING, Answers, Lookout
from game.modes.classroom.coursework.libraries import lacking
from game.modes.classroom.coursework.parsing import parse

OUR_PACKAGE = "game"  # which is also a natural name for a student's own file


class Loader:
    """Runs one submission's files, and the helpers that they import.

    Attributes:
        faults: The error of each top-level statement that failed. The others still run.
        lacks: The libraries that it asked for and this installation does not have.
    """

    def __init__(self, answers: Answers = NOTHING) -> None:
        self.lookout = Lookout(answers)
        self.lacks: set[str] = set()
        self._faults: dict[str, str] = {}
        self._helpers: dict[Path, ModuleType] = {}

    @property
    def faults(self) -> list[str]:
        return list(self._faults.values())

    def load(self, path: Path) -> ModuleType:
        """Run the file at an absolute path, and return it as a module."""
        module = user_code.empty_module(path)
        for _ in self.running(path, module):
            pass
        return module

    def running(self, path: Path, module: ModuleType) -> Iterator[None]:
        """Run the file in the module, and pause after each statement."""
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._importer(path.parent)}
        for statement in self._statements(path):
            place = f"{path}, line {statement.lineno}"
            key = f"{place}, column {statement.col_offset}"
            if key not in self._faults:  # an engine is loaded anew for each run
                try:
                    with isolation.step(key, isolation.CALL_S):
                        self.guarded(path, isolation.CALL_S, self._run, statement, path, module)
                except isolation.Fatal as error:
                    self._faults[key] = f"{place}: {error}"
                except UserError as error:
                    is_elsewhere = not str(error).startswith(f"{place}:")
                    origin = f"\nThat was run from {place}." if is_elsewhere else ""
                    self._faults[key] = f"{error}{origin}"
            yield

    def guarded(self, path: Path, limit_s: float, function: Callable[..., Any], *given: Any) -> Any:
        """Call the student's code as ``user_code.guarded`` does, and note a missing library."""
        try:
            return user_code.guarded(path, limit_s, function, *given)
        except UserError as error:
            self.note_cause(error)
            raise

    def note_cause(self, error: UserError) -> None:
        if library := lacking(error.__context__):
            self.lacks.add(library)

    def unmarked(self) -> isolation.Unmarked:
        """Why work that failed for want of a library gets no mark."""
        return isolation.Unmarked(
            f"It needs {', '.join(sorted(self.lacks))}, which this installation lacks. "
            "Mark it with Evenmatch installed in a Python that has that."
        )

    def _run(self, statement: ast.stmt, path: Path, module: ModuleType) -> None:
        lazy_annotations = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), path, "exec", lazy_annotations)
        if isinstance(statement, ast.Import | ast.ImportFrom):
            exec(code, vars(module))  # the importer sees these, and watching a library is slow
        else:
            self.lookout.watching(exec, code, vars(module))

    def _statements(self, path: Path) -> list[ast.stmt]:
        tree, errors = user_code.guarded(path, isolation.CALL_S, parse, path)
        for error in errors:
            place = f"{path}, line {error.lineno}"
            self._faults.setdefault(place, f"{place}: {error.msg}.")
        return list(tree.body)

    def _importer(self, folder: Path) -> Callable[..., ModuleType]:
        """What ``import`` and ``__import__`` do in the files of this folder."""

        def own_import(
            name: str,
            globals: Any = None,
            locals: Any = None,
            fromlist: Sequence[str] | None = (),
            level: int = 0,
        ) -> ModuleType:
            if not level and (helper := _helper(folder, name)):
                return self._load_helper(helper)
            if not level and name.partition(".")[0] == OUR_PACKAGE and _has_own_package(folder):
                raise UserError("Rename your folder game: Evenmatch has a package of that name.")
            module = builtins.__import__(name, globals, locals, fromlist or (), level)
            self.lookout.see_import(name, module, fromlist or ())
            return module

        return own_import

    def _load_helper(self, path: Path) -> ModuleType:
        if path not in self._helpers:
            module = self._helpers[path] = user_code.empty_module(path)
            if path.stem != OUR_PACKAGE:
                sys.modules[path.stem] = module  # where pickle and importlib will look
            for _ in self.running(path, module):
                pass
        return self._helpers[path]


def _has_own_package(folder: Path) -> bool:
    return folder != SHIPPED and any((folder / OUR_PACKAGE).glob("*.py"))


def _helper(folder: Path, name: str) -> Path | None:
    """The student's own file that an import names. An installed module of that name comes first."""
    path = folder / f"{name}.py"
    if not path.is_file():
        return None
    if name == OUR_PACKAGE:
        return path
    installed = sys.modules.get(name)
    if installed:
        return path if getattr(installed, "__file__", None) == str(path) else None
    found = importlib.util.find_spec(name)
    return path if found is None or found.origin == str(path) else None
