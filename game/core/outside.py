"""Players and engines from a user's own file. Nothing else in the product runs outside code."""

import copy
import importlib.util
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from game.core.errors import UserError
from game.core.seeds import derive


def is_outside(name: str) -> bool:
    """Whether a name has the form ``path/file.py:Class``, or is plainly an attempt at it."""
    return ".py:" in name.lower() or name.lower().endswith(".py")


class Outside:
    """An instance of a user's class, whose errors point at the user's own line."""

    def __init__(self, name: str, method: str, *arguments: object) -> None:
        file, _, class_name = name.rpartition(":")
        if not file.lower().endswith(".py") or not class_name:
            raise UserError(f"'{name}' names no class. Write it as path/file.py:Class.")
        self.path = Path(file).resolve()
        self.name = name
        if not self.path.is_file():
            raise UserError(f"Cannot find {file}.")
        module = self._guard(self._import)
        found = getattr(module, class_name, None)
        if not isinstance(found, type):
            classes = [key for key, value in vars(module).items() if hasattr(value, method)]
            known = ", ".join(classes) or f"none with a method {method}"
            raise UserError(f"{file} has no class {class_name}. Its classes: {known}.")
        if not callable(getattr(found, method, None)):
            raise UserError(f"{name} needs a method called {method}.")
        self._instance = self._guard(found, *arguments)
        self._method = method

    def act(self, view: Any) -> Any:
        return self._guard(self._instance.act, view)

    def update(self, observation: Any) -> Any:
        return self._guard(self._instance.update, observation)

    def wrong_answer(self, answer: object, wanted: str) -> UserError:
        """The error for a method that returned something the game cannot use."""
        code = getattr(getattr(self._instance, self._method), "__code__", None)
        line = f", line {code.co_firstlineno}" if code else ""
        return UserError(
            f"{self.path}{line}: {self._method} returned {answer!r:.80}. It must return {wanted}."
        )

    def copy(self) -> "Outside":
        """An independent twin that has learnt the same."""
        twin: Outside = self._guard(copy.deepcopy, self)
        return twin

    def _import(self) -> Any:
        module_name = f"evenmatch_outside_{derive(0, str(self.path))}"
        spec = importlib.util.spec_from_loader(module_name, loader=None, origin=str(self.path))
        assert spec is not None
        module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
        module.__file__ = str(self.path)
        # Compiled from source each time: a bytecode cache can miss an edit made within a second.
        exec(compile(self.path.read_bytes(), str(self.path), "exec"), vars(module))
        return module

    def _guard(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            # A student's debugging prints must not end up inside --json output.
            with redirect_stdout(sys.stderr):
                return function(*arguments)
        except SyntaxError as error:
            raise UserError(f"{error.filename}, line {error.lineno}: {error.msg}.") from None
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if frame.filename == str(self.path)]
            where = f"{self.path}, line {own[-1].lineno}" if own else self.name
            source = f"\n    {own[-1].line}" if own else ""
            raise UserError(f"{where}: {type(error).__name__}: {error}{source}") from None
