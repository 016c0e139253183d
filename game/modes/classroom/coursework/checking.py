"""Checking a student's functions, and explaining each failure."""

import builtins
import copy
import inspect
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from numbers import Real
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, Literal

from game.core.errors import UserError
from game.core.plugins import user_code
from game.core.plugins.user_code import OutOfTime
from game.modes.classroom.coursework import isolation
from game.modes.classroom.coursework.borrowing import FUNCTIONS
from game.modes.classroom.coursework.loading import Loader
from game.modes.classroom.coursework.tasks import Assignment, Function, Task, Unusable

# These four are judgements.
CASES = 200  # drawn for each function, besides its examples
CALL_S = 2.0  # of processor time for one call
CLOSE_ENOUGH = 1e-6  # so that the order of a sum does not matter
MOST_VERSIONS = 8  # of one file that are tried, besides its last
NOT_WRITTEN = "Not written yet."
State = Literal["right", "wrong", "missing", "error", "timeout"]


@dataclass(frozen=True)
class Checked:
    """How one of a student's functions did, and why if it is not right."""

    name: str
    state: State
    why: str = ""


class WrongKind(UserError):
    """A function returned something that the game cannot use."""


class Solution:
    """A student's file.

    Something later in a file may undo right work: a second ``alpha`` that answers the written
    question, or a leftover ``fitness = 0.5``. So the names are kept as they stood before each
    such statement, and each set of them is a *version*.
    """

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"Cannot find {path}.")
        self.path = path.resolve()
        self.loader = Loader(FUNCTIONS)
        self._module = user_code.empty_module(self.path)
        self._versions: list[dict[str, Any]] = []
        before = dict(vars(self._module))
        for _ in self.loader.running(self.path, self._module):
            now = dict(vars(self._module))
            if _is_undone(before, now):
                self._versions.append(before)
            before = now
        self._versions = [*self._versions[:MOST_VERSIONS], before]

    @property
    def faults(self) -> list[str]:
        """The error of each top-level statement that failed. The others still ran."""
        return self.loader.faults

    def versions(self) -> Iterator[int]:
        """Put each version in force in turn, the latest first, and give its number."""
        for number in reversed(range(len(self._versions))):
            self.use(number)
            yield number

    def use(self, version: int) -> None:
        vars(self._module).clear()
        vars(self._module).update(self._versions[version])

    def function(self, task: Task, watched: bool = False) -> Function:
        """The student's function, with its answers cleaned. Call it within :meth:`guarded`."""
        own = getattr(self._module, task.name)
        if watched:
            own = partial(self.loader.lookout.watching, own)

        def cleaned(*arguments: Any) -> Any:
            answer = own(*arguments)
            try:
                return task.clean(answer, *arguments)
            except Unusable as wanted:
                message = f"{task.name} returned {answer!r:.200}. It must return {wanted}."
                if answer is None:
                    message += " Is a return missing?"
                raise WrongKind(message) from None

        return cleaned

    def guarded(self, limit_s: float, function: Function, *arguments: Any) -> Any:
        return self.loader.guarded(self.path, limit_s, function, *arguments)

    def lacks(self, task: Task) -> str | None:
        """Why the function cannot be tried yet, if it cannot."""
        own, form = getattr(self._module, task.name, None), ", ".join(task.parameters)
        if not callable(own):
            return f"There is no function {task.name}({form})."
        try:
            inspect.signature(own).bind(*task.parameters)
        except (TypeError, ValueError):
            return f"It must take these arguments: {form}."
        try:
            self.guarded(CALL_S, own, *copy.deepcopy(task.examples[0]))
        except UserError as error:
            if isinstance(error.__context__, NotImplementedError):
                return NOT_WRITTEN
        return None


def _is_undone(before: Mapping[str, Any], now: Mapping[str, Any]) -> bool:
    """Whether a statement replaced a function, or gave a new meaning to a name that one uses."""
    functions = {name: each for name, each in before.items() if isinstance(each, FunctionType)}
    used = set(functions).union(*(_names_in(each.__code__) for each in functions.values()))
    earlier = vars(builtins) | dict(before)
    later = vars(builtins) | dict(now)
    return any(name in earlier and later.get(name) is not earlier[name] for name in used)


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def check(assignment: Assignment, solution: Solution) -> list[Checked]:
    """Try each function on cases drawn from the file's text, which repeat but cannot be learnt."""
    lookout, text = solution.loader.lookout, solution.path.read_bytes()
    lookout.refuse_if_borrowed(solution.path)
    checks = [_best_version(task, solution, text) for task in assignment.tasks]
    lookout.refuse_if_borrowed(solution.path)
    return checks


def _best_version(task: Task, solution: Solution, text: bytes) -> Checked:
    """Right if any version is, and otherwise how the latest that is written did."""
    tried = []
    for version in solution.versions():
        try:
            with isolation.step(f"{solution.path}, version {version} of {task.name}"):
                checked = _check(task, solution, random.Random(text))
        except isolation.Fatal as error:
            state: State = "timeout" if error.status == "timeout" else "error"
            checked = Checked(task.name, state, str(error))
        if checked.state == "right":
            return checked
        tried.append(checked)
    return min(tried, key=lambda each: each.state == "missing")


def _check(task: Task, solution: Solution, draw: random.Random) -> Checked:
    if lack := solution.lacks(task):
        return Checked(task.name, "missing", lack)
    own, latest = solution.function(task, watched=True), task.examples[0]

    def call(*arguments: Any) -> Any:
        nonlocal latest
        latest = arguments
        fresh = [  # a function may change what it is given, but a generator must move on
            each if isinstance(each, random.Random) else copy.deepcopy(each) for each in arguments
        ]
        return solution.guarded(CALL_S, own, *fresh)

    cases = [*copy.deepcopy(task.examples), *(task.case(draw) for _ in range(CASES))]
    try:
        answers = [call(*case) for case in cases]
        fault = task.judge(call, draw) if task.judge else first_fault(task, cases, answers)
    except UserError as error:
        states: dict[type, State] = {OutOfTime: "timeout", WrongKind: "wrong"}
        why = f"{task.call_text(latest)}\n{error}"
        return Checked(task.name, states.get(type(error), "error"), why)
    return Checked(task.name, "wrong" if fault else "right", fault or "")


def first_fault(task: Task, cases: Sequence[Any], answers: Sequence[Any]) -> str | None:
    """The first wrong answer in words, with a hint if all the answers fit a known mistake."""
    wrong = []
    for case, got in zip(cases, answers, strict=True):
        due = task.clean(task.answer(*case), *case)
        if not _same(got, due):
            wrong.append((case, got, due))
    if not wrong:
        return None
    case, got, due = wrong[0]
    lines = [task.call_text(case), f"gave {text_of(got)}, but should give {text_of(due)}."]
    for hint, mistake in task.mistakes.items():
        if _same(answers, [_cleaned_or_none(task, mistake(*each), each) for each in cases]):
            lines.append(hint)
            break
    return "\n".join([*lines, f"Wrong in {len(wrong)} of {len(cases)} cases."])


def _cleaned_or_none(task: Task, answer: Any, case: Sequence[Any]) -> Any:
    try:
        return task.clean(answer, *case)
    except Unusable:
        return None


def _same(got: Any, due: Any) -> bool:
    if isinstance(due, Mapping):
        return _same(list(got.values()), list(due.values()))
    if isinstance(due, list | tuple):
        return len(got) == len(due) and all(map(_same, got, due))
    if isinstance(due, float):
        return math.isclose(got, due, rel_tol=CLOSE_ENOUGH, abs_tol=CLOSE_ENOUGH)
    return isinstance(got, Real | str) and bool(got == due)


def text_of(value: Any) -> str:
    """A value as a student is shown it: as in Python, with long numbers and texts cut short."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key!r}: {text_of(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        inner = ", ".join(map(text_of, value))
        return f"[{inner}]" if isinstance(value, list) else f"({inner})"
    return f"{value:z.7g}" if isinstance(value, float) else f"{value!r:.60}"
