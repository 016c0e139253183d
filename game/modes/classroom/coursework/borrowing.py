"""Noticing that a student's code uses our answers. It guards against laziness, not malice.

It goes by what is imported and what runs, never by the text of a file. So a comment or a main
block accuses no one, and no other spelling of an import gets by.
"""

import importlib
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import FrameType, ModuleType
from typing import Any

from game.core.errors import UserError


@dataclass(frozen=True)
class Answers:
    """What an assignment forbids.

    Attributes:
        imported: Modules that may not be imported, with all that is inside them.
        run: Those whose code may not run, however it was reached.
        refusal: What a student is told, after the name of their file.
    """

    imported: tuple[str, ...] = ()
    run: tuple[str, ...] = ()
    refusal: str = ""


_CONTROLLER = ("ddalib.controller", "ddalib.difficulty")
NOTHING = Answers()
FUNCTIONS = Answers(
    ("ddalib", "game"),
    ("ddalib", f"{__package__}.papers"),
    "imports {package}, which holds the answers. Write your own.",
)
CONTROLLER = Answers(
    _CONTROLLER,
    _CONTROLLER,
    "imports Evenmatch's own controller, which is the engine to beat. Write your own. "
    "Explanation and Observation may be imported, but not Controller or Difficulty.",
)


class Lookout:
    """Notes the first forbidden module that a student's code imports or runs."""

    def __init__(self, answers: Answers) -> None:
        self._answers, self._found = answers, ""

    def see_import(self, name: str, module: ModuleType, taken: Iterable[str]) -> None:
        """Note an ``import``. A name that is ``taken`` from a module counts where it was made."""
        self._note(name, self._answers.imported)
        for each in taken:
            thing = vars(module).get(each)
            home = thing.__name__ if isinstance(thing, ModuleType) else type(thing).__module__
            if isinstance(thing, type):
                home = thing.__module__
            self._note(home, self._answers.imported)

    def watching(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Return what the function does, and note every module whose code it runs."""
        outer = sys.getprofile()
        sys.setprofile(self._see_call)
        try:
            return function(*arguments)
        finally:
            sys.setprofile(outer)

    def refuse_if_borrowed(self, file: object) -> None:
        if self._found:
            package = self._found.partition(".")[0]
            raise UserError(f"{file} {self._answers.refusal.format(package=package)}")

    def _see_call(self, frame: FrameType, event: str, _: Any) -> None:
        if event != "call":
            return
        if frame.f_code is importlib.import_module.__code__:
            self._note(frame.f_locals["name"], self._answers.imported)
        self._note(frame.f_globals.get("__name__"), self._answers.run)

    def _note(self, module: object, forbidden: tuple[str, ...]) -> None:
        if not self._found and any(f"{module}.".startswith(f"{each}.") for each in forbidden):
            self._found = str(module)
