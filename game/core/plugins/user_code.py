"""Players and engines from a user's own file. Nothing else in the product runs their code."""

import copy
import importlib.util
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from game.core.errors import UserError
from game.core.match.seeds import derive
from game.core.plugins import user_imports
from game.core.plugins.watchdog import WATCHDOG, Overdue

# Processor time for one call, and for loading a file and building its class. Both are judgements:
# far more than a slow but working file takes, and little enough to wait for.
CALL_S, LOADING_S = 10.0, 120.0
TERMINATED = 128 + signal.SIGTERM
LONGEST_MESSAGE, LONGEST_ANSWER = 500, 80


# Runs the file at an absolute path, and returns it as a module.
Load = Callable[[Path], ModuleType]


class OutOfTime(UserError):
    """A user's code was stopped, because it ran for too long."""


def is_user_file(name: str) -> bool:
    """Whether a name has the form ``path/file.py:Class``, or is plainly an attempt at it."""
    return ".py:" in name.lower() or name.lower().endswith(".py")


def guarded(path: Path, limit_s: float, function: Callable[..., Any], *arguments: object) -> Any:
    """Call code from the file at ``path``. Whatever goes wrong points at the user's own line."""
    user_imports.enter(path.parent)
    try:
        # A student's debugging prints must not end up inside --json output.
        with redirect_stdout(sys.stderr):
            return WATCHDOG.call(limit_s, function, arguments)
    except UserError:
        raise
    except SyntaxError as error:
        line = f", line {error.lineno}" if error.lineno else ""
        advice = " Save the file as UTF-8." if "null bytes" in error.msg else ""
        raise UserError(f"{error.filename or path}{line}: {error.msg}.{advice}") from None
    except Overdue as error:
        words = f"still running after {WATCHDOG.allowed(limit_s):g} s. Is this an endless loop?"
        raise OutOfTime(_at_own_line(path, error, words)) from None
    except SystemExit as error:
        if error.code == TERMINATED:  # our own answer to a signal
            raise
        raise UserError(_at_own_line(path, error, "it called exit().")) from None
    except Exception as error:
        words = f"{type(error).__name__}: {error!s:.{LONGEST_MESSAGE}}".removesuffix(": ")
        if isinstance(error, EOFError):
            words += ". No one is there to answer input()."
        raise UserError(_at_own_line(path, error, words)) from None


def empty_module(path: Path) -> ModuleType:
    """A new module in which to run the file at an absolute path."""
    name = f"evenmatch_user_{derive(0, str(path))}"
    spec = importlib.util.spec_from_loader(name, loader=None, origin=str(path))
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    module.__file__ = str(path)
    return module


def load(path: Path) -> ModuleType:
    """Run the file at an absolute path, and return it as a module."""
    module = empty_module(path)
    # Compiled from source each time: a bytecode cache can miss an edit made within a second.
    guarded(
        path,
        LOADING_S,
        lambda: exec(compile(path.read_bytes(), path, "exec"), vars(module)),
    )
    return module


def classes_with(method: str, module: ModuleType) -> dict[str, type]:
    """The classes in a module that have a method."""
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    return {key: each for key, each in classes.items() if callable(getattr(each, method, None))}


class UserCode:
    """An instance of a user's class, from a file that ``load`` runs."""

    def __init__(self, name: str, method: str, *arguments: object, load: Load = load) -> None:
        file, _, class_name = name.rpartition(":")
        if not file.lower().endswith(".py") or not class_name:
            raise UserError(f"'{name}' names no class. Write it as path/file.py:Class.")
        self.path = Path(file).resolve()
        self.name = name
        if not self.path.is_file():
            raise UserError(f"Cannot find {file}.")
        module = load(self.path)
        found = getattr(module, class_name, None)
        if not isinstance(found, type):
            known = ", ".join(classes_with(method, module)) or f"none with a method {method}"
            raise UserError(f"{file} has no class {class_name}. Its classes: {known}.")
        if not callable(getattr(found, method, None)):
            raise UserError(f"{name} needs a method called {method}.")
        self._instance = guarded(self.path, LOADING_S, found, *arguments)
        self._method = method

    def act(self, view: Any) -> Any:
        return guarded(self.path, CALL_S, self._instance.act, view)

    def update(self, observation: Any) -> Any:
        return guarded(self.path, CALL_S, self._instance.update, observation)

    def wrong_answer(self, answer: object, wanted: str) -> UserError:
        """The error for a method that returned something the game cannot use."""
        code = getattr(getattr(self._instance, self._method), "__code__", None)
        line = f", line {code.co_firstlineno}" if code else ""
        shown = repr(answer)
        if len(shown) > LONGEST_ANSWER:
            shown = shown[:LONGEST_ANSWER] + "…"
        return UserError(
            f"{self.path}{line}: {self._method} returned {shown}. It must return {wanted}."
        )

    def copy(self, memo: dict[int, Any] | None = None) -> "UserCode":
        """An independent twin that has learnt the same. ``memo`` is that of ``copy.deepcopy``."""
        twin: UserCode = guarded(self.path, LOADING_S, copy.deepcopy, self, memo)
        return twin


def _at_own_line(path: Path, error: BaseException, words: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if user_imports.is_beside(Path(each.filename), path)]
    if not own:
        return f"{path}: {words}"
    return f"{own[-1].filename}, line {own[-1].lineno}: {words}\n    {own[-1].line:.200}"
