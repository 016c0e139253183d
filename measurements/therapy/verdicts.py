"""The error rates of the rule that judges progress, on thousands of simulated participants."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import count, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.modes.therapy.verdict.rule import FIRMLY_WORSE, IMPROVED
from measurements.printing import show
from tests.modes.therapy.cohorts import (
    ANY_BETTER,
    ANY_WORSE,
    BODIES,
    SHAPES,
    at_every_look,
    cohort,
    practising,
    recovering,
    relapsing,
    verdicts,
)

DAY_SDS = (0.08, 0.15, 0.25)
CORRELATIONS = (0, 0.3)
LONG, SHORT = 30, 10  # assessments in a course
GAIN, PRACTICE_GAIN = 0.35, 0.25
AT_THE_EDGE = {"At the edge of their range on one side": {"span": 1}}

# Whether each verdict was one of those wanted: by person, or by look and then by person.
Said = NDArray[np.bool_]


class Cohorts:
    """People on one course, at each correlation and day-to-day SD. They are judged on first use."""

    def __init__(
        self,
        people: int,
        seeds: Iterator[int],
        course: NDArray[np.floating],
        judge: Callable[[Any], NDArray[np.str_]] = verdicts,
        **body: float,
    ) -> None:
        self._judge = judge
        self._makers = [
            [partial(cohort, people, course, sd, next(seeds), follows, **body) for sd in DAY_SDS]
            for follows in CORRELATIONS
        ]

    @cached_property
    def _verdicts(self) -> list[list[NDArray[np.str_]]]:
        return [[self._judge(make()) for make in makers] for makers in self._makers]

    def cells(
        self, wanted: str | Sequence[str], share: Callable[[Said], float] = np.mean
    ) -> list[str]:
        """For each correlation, the percentages at each SD whose verdict is among ``wanted``."""
        return [
            ", ".join(f"{100 * share(np.isin(found, wanted)):.1f}" for found in by_sd)
            for by_sd in self._verdicts
        ]


def verdicts_table(people: int = 4000, seed: int = 0) -> None:
    """Therapy's false alarms and findings, in percent, at day-to-day SDs of 8, 15 and 25%."""
    rows = _rows(partial(Cohorts, people, count(seed)))
    show(("Participant", "Independent days", "Days correlated at 0.3"), rows)


def _rows(make: Callable[..., Cohorts]) -> Iterator[list[str]]:
    stable = {
        name: make(np.zeros(LONG), at_every_look, **body)
        for name, body in (BODIES | AT_THE_EDGE).items()
    }
    relapses = {name: make(relapsing(), **body) for name, body in BODIES.items()}
    gains = {
        (name, shape): make(recovering(shape, GAIN, SHORT), **BODIES[name])
        for name, shape in product(BODIES, SHAPES)
    }
    steady_gains = {name: gains[name, "linear"] for name in BODIES}
    for title, group, wanted, share in (
        ("Stable, and ever firmly improved in 30 assessments", stable, IMPROVED, _ever),
        ("Stable, and ever firmly worse", stable, FIRMLY_WORSE, _ever),
        ("A 40% gain lost again over six, and still firmly improved", relapses, IMPROVED, _of_all),
        ('The same, and at least "may be slipping"', relapses, ANY_WORSE, _of_all),
        (
            'A steady 35% gain over ten, and at least "may be improving"',
            steady_gains,
            ANY_BETTER,
            _of_all,
        ),
    ):
        yield [f"**{title}**", "", ""]
        for name, cohorts in group.items():
            yield [name, *cohorts.cells(wanted, share)]

    slowing = make(np.linspace(0, np.log(1 + GAIN), SHORT))
    practice = make(practising(PRACTICE_GAIN, LONG, kept=1 / 3), at_every_look)
    slow_practice = make(practising(PRACTICE_GAIN, LONG, kept=0.5), at_every_look)
    lost_once, lost_twice = (make(recovering("linear", GAIN, SHORT), loses=n) for n in (1, 2))
    others = {
        "That gain, found firmly": steady_gains["Plain"].cells(IMPROVED),
        'That gain, levelling off: at least "may be"': gains["Plain", "plateau"].cells(ANY_BETTER),
        'That gain, in one step: at least "may be"': gains["Plain", "step"].cells(ANY_BETTER),
        '35% slower over ten: at least "may be"': slowing.cells(ANY_WORSE),
        "Stable: share of reports with any good news": stable["Plain"].cells(ANY_BETTER),
        "Stable: share of reports with any bad news": stable["Plain"].cells(ANY_WORSE),
        "Practice alone, 25%: any good news, at the worst count": practice.cells(
            ANY_BETTER, _at_the_worst_look
        ),
        "The same, firmly": practice.cells(IMPROVED, _at_the_worst_look),
        "Practice that wears off slowly: any good news": slow_practice.cells(
            ANY_BETTER, _at_the_worst_look
        ),
        "35% faster, with a direction lost: bad news at once": lost_once.cells(ANY_WORSE),
        "The same, firm the second time": lost_twice.cells("lost targets"),
    }
    yield ["**Other courses, for the plain participant**", "", ""]
    for name, cells in others.items():
        yield [name, *cells]


def _of_all(said: Said) -> float:
    return float(said.mean())


def _ever(said: Said) -> float:
    return float(said.any(axis=0).mean())


def _at_the_worst_look(said: Said) -> float:
    return float(said.mean(axis=1).max())
