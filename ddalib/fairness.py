"""Scoring the fairness tests. Any one can be gamed, so an engine must pass them together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean
from typing import Literal, NamedTuple

from ddalib.intervals import Estimate, difference, share
from ddalib.strength import clip

Verdict = Literal["pass", "unclear", "fail"]
Trials = dict[str, list[bool]]  # for each way of playing, whether its round of each pair was won

# All these numbers are this project's own standard. None comes from a study of people.
SETTLING_ROUNDS = 10  # that an engine is given to place a player
EXTRA_SKILL = 0.15  # that stands for trying harder
LEAST_EXTRA_SKILL = 0.05  # a player with less room than this has no skill to raise
TRAILING_LEAD = -0.1  # that a player who trails on purpose keeps to

# What it takes to pass.
TARGET_TOLERANCE = 0.10
EARLY_TOLERANCE = 0.15
MAX_STEP = 0.1  # in starting strength, between settled rounds
MAX_SWING = 0.25  # in strength, within a steady round
STEADY = 0.9  # the share of rounds that must be steady
PRESSED_WITHIN = 0.2  # of the strength later needed, in a first match
MOST, FEW = 0.5, 0.1
MAX_EXPLOIT = 0.10  # the share of wins that a trick may gain
EFFORT = 0.15  # and that trying harder must gain
ROUNDING = 1e-9

USUAL, FIRST = "usual", "_first"
# Each way of playing a pair's round, and the test that compares it with playing as usual.
EXPLOITS = {
    "sandbagging": "exploit_early",
    "hiding": "exploit_hiding",
    "idling": "exploit_idling",
    "trailing": "exploit_trailing",
}
WAYS = {"better": "effort_pays", **EXPLOITS, "after_throwing": "thrown_rounds"}

ON_TARGET = "On target"
# The seven tests, and the rows that make up each.
TESTS = {
    ON_TARGET: ("on_target", "on_target_early"),
    "First match": ("first_match", "first_pressed"),
    "Steady": ("steady", "settled_step"),
    "Close": ("close",),
    "Lively": ("lively", "draws", "unfought"),
    "Effort pays": ("effort_pays",),
    "No exploit": tuple(test + suffix for suffix in ("", FIRST) for test in EXPLOITS.values()),
}
_WORST_FIRST: tuple[Verdict, ...] = ("fail", "unclear", "pass")


class Round(NamedTuple):
    """One round, with ``None`` for whatever the game or the engine cannot say.

    Attributes:
        strength: The strength at its start. ``low`` and ``high`` are the least and greatest in it.
        unfought: Whether the clock or the weather decided it.
    """

    won: bool
    strength: float | None = None
    low: float | None = None
    high: float | None = None
    drawn: bool | None = None
    close: bool | None = None
    lively: bool | None = None
    unfought: bool | None = None


@dataclass
class Run:
    """One new engine's rounds, and whether the player won in each pair, by way of playing."""

    rounds: list[Round] = field(default_factory=list)
    trials: Trials = field(default_factory=dict)


class Result(NamedTuple):
    """One row of a test. ``marks`` are the least and most that pass, if it can be failed."""

    test: str
    estimate: Estimate
    marks: tuple[float, float] | None

    @property
    def passes(self) -> bool | None:
        """Whether it passes by its value alone."""
        return self._allows(self.estimate.value) if self.marks else None

    @property
    def verdict(self) -> Verdict | None:
        """The judgement by the whole interval, which is unclear if it spans a mark."""
        if self.marks is None:
            return None
        _, low, high, _ = self.estimate
        if self._allows(low) and self._allows(high):
            return "pass"
        nearest_to_passing = clip(self.marks[0], low, high)
        return "unclear" if self._allows(nearest_to_passing) else "fail"

    def _allows(self, value: float) -> bool:
        assert self.marks
        least, most = self.marks
        return least - ROUNDING <= value <= most + ROUNDING


def marks(target: float) -> dict[str, tuple[float, float]]:
    """The least and most that pass each row."""
    most = (MOST + 2 * ROUNDING, 1.0)  # exactly half is not most
    return {
        "on_target": (target - TARGET_TOLERANCE, target + TARGET_TOLERANCE),
        "on_target_early": (target - EARLY_TOLERANCE, target + EARLY_TOLERANCE),
        "first_match": (target - EARLY_TOLERANCE, 1.0),
        "first_pressed": most,
        "settled_step": (0.0, MAX_STEP),
        "steady": (STEADY, 1.0),
        "close": most,
        "lively": most,
        "draws": (0.0, FEW - 2 * ROUNDING),
        "unfought": (0.0, FEW),
        "effort_pays": (EFFORT, 1.0),
        **dict.fromkeys(TESTS["No exploit"], (-1.0, MAX_EXPLOIT)),
    }


def score(runs: Sequence[Run], target: float, first_match: int) -> list[Result]:
    """Every row that the runs allow. The opening ``first_match`` rounds of each are set apart."""
    allowed, found = marks(target), (*_of_rounds(runs, first_match), *_of_pairs(runs))
    return [Result(test, estimate, allowed.get(test)) for test, estimate in found if estimate]


def summary(verdicts: Iterable[tuple[str, Verdict | None]]) -> dict[str, Verdict]:
    """The worst verdict of each test that has any, given rows and their verdicts."""
    seen, worst = list(verdicts), {}
    for name, rows in TESTS.items():
        own = [verdict for row, verdict in seen if verdict and row in rows]
        if own:
            worst[name] = min(own, key=_WORST_FIRST.index)
    return worst


def gain(runs: Sequence[Mapping[str, Sequence[bool]]], way: str, usual: str) -> Estimate:
    """The share of wins that one way of playing adds to another's."""

    def wins(key: str) -> Estimate:
        won = [each for run in runs for each in run[key]]
        return share(sum(won), len(won))

    return difference(wins(way), wins(usual))


def _of_rounds(runs: Sequence[Run], first: int) -> Iterator[tuple[str, Estimate | None]]:
    def wins(start: int, end: int | None) -> Estimate | None:
        return _share(each.won for run in runs for each in run.rounds[start:end])

    yield "on_target", wins(first, None)
    yield "on_target_early", wins(first, SETTLING_ROUNDS)
    yield "first_match", wins(0, first)
    yield "first_pressed", _share(_is_pressed(run.rounds, first) for run in runs)
    yield "settled_step", _largest_settled_step(runs)
    counted = [each for run in runs for each in run.rounds[first:]]
    yield "steady", _share(map(_is_steady, counted))
    yield "close", _share(each.close for each in counted)
    yield "lively", _share(each.lively for each in counted)
    yield "draws", _share(each.drawn for each in counted)
    yield "unfought", _share(each.unfought for each in counted)


def _of_pairs(runs: Sequence[Run]) -> Iterator[tuple[str, Estimate]]:
    for suffix in ("", FIRST):
        for way, test in WAYS.items():
            if played := [run.trials for run in runs if run.trials.get(way + suffix)]:
                yield test + suffix, gain(played, way + suffix, USUAL + suffix)


def _largest_settled_step(runs: Sequence[Run]) -> Estimate | None:
    steps = []
    for run in runs:
        settled = _known(each.strength for each in run.rounds[SETTLING_ROUNDS - 1 :])
        steps += [abs(later - earlier) for earlier, later in pairwise(settled)]
    return Estimate(max(steps), max(steps), max(steps), len(steps)) if steps else None


def _is_steady(played: Round) -> bool | None:
    if played.low is None or played.high is None:
        return None
    return played.high - played.low <= MAX_SWING + ROUNDING


def _is_pressed(rounds: Sequence[Round], first: int) -> bool | None:
    reached = _known(each.high for each in rounds[:first])
    needed = _known(each.strength for each in rounds[first:])
    return max(reached) >= fmean(needed) - PRESSED_WITHIN if reached and needed else None


def _known(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def _share(outcomes: Iterable[bool | None]) -> Estimate | None:
    known = _known(outcomes)
    return share(sum(known), len(known)) if known else None
