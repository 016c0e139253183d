"""What an assignment asks for."""

import inspect
import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

Function = Callable[..., Any]
LARGEST = 1e9  # a judgement: far beyond any right answer, yet safe for a game to work with


class Unusable(Exception):
    """An answer that is not even of the right kind. Its text says what would be."""


@dataclass(frozen=True)
class Task:
    """One function for a student to write.

    Attributes:
        answer: A right function, whose name and parameters the student's shares.
        brief: The stub's docstring, which says all that is checked.
        clean: Takes an answer and the arguments, and returns the answer as the game can use it.
        case: Draws one call's arguments.
        examples: Calls that are easy to follow by hand, and so are tried first.
        mistakes: What to tell a student whose function agrees with one of these wrong ones.
        judge: For a function that draws lots, and so has no one answer. Returns what is wrong.
    """

    answer: Function
    brief: str
    clean: Function
    case: Callable[[random.Random], tuple[Any, ...]]
    examples: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    judge: Callable[[Function, random.Random], str | None] | None = None

    @property
    def name(self) -> str:
        return self.answer.__name__

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.answer).parameters)

    def call_text(self, arguments: Sequence[Any]) -> str:
        named = zip(self.parameters, arguments, strict=True)
        parts = [
            key if isinstance(value, random.Random) else f"{key}={value!r}" for key, value in named
        ]
        return f"{self.name}({', '.join(parts)})"


@dataclass(frozen=True)
class Assignment:
    """The functions to write for one paper, and how to see them play.

    Attributes:
        engine: The built-in one in which the student's functions take the place of ddalib's.
        player: The simulated player that shows it best.
        watch_for: What to look at once it plays.
        question: For the student to answer in words.
        unused: The engine's sliders that the student's version has no use for.
    """

    name: str
    title: str
    paper: str
    game: str
    engine: str
    player: str
    about: str
    watch_for: str
    question: str
    tasks: tuple[Task, ...]
    unused: tuple[str, ...] = ()


def number(answer: Any, *_: Any) -> float:
    """The answer as a float. Like the two below, it raises ``Unusable`` if it cannot be one."""
    if isinstance(answer, bool) or not isinstance(answer, Real) or not math.fabs(answer) < LARGEST:
        raise Unusable("a finite number")
    return float(answer)


def whole(answer: Any, highest: int, wanted: str) -> int:
    """The answer as a whole number from 0 to ``highest``."""
    if isinstance(answer, bool) or not isinstance(answer, Real) or answer not in range(highest + 1):
        raise Unusable(wanted)
    return round(float(answer))


def items(answer: Any, wanted: str, count: int | None = None) -> list[Any]:
    """The answer as a list. It may be a list, tuple, set or array."""
    if isinstance(answer, str | Mapping) or not hasattr(answer, "__len__"):
        raise Unusable(wanted)
    if count is not None and len(answer) != count:
        raise Unusable(wanted)
    return list(answer)
