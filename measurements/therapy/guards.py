"""Whether the report can be fooled into finding that a stable participant has improved."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from game.modes.therapy.measures.series import REHEARSALS
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.verdict.rule import IMPROVED, MAY_BE_IMPROVING
from game.store.profiles import Profile
from measurements.printing import show
from measurements.therapy.sessions import someone
from tests.modes.therapy.cohorts import REACH_SD
from tests.modes.therapy.playing import copy_session, played

ASSESSMENTS = 10
DAY_SD = 0.15
PACE = 0.8  # the participant's usual times, as a share of the model hand's


class Trick(NamedTuple):
    """The targets left alone in the first two counted assessments, and the hand from the sixth."""

    ignored: Collection[int] = ()
    later_hand: str = "Ordinary"


TRICKS = {
    "Mashes the button from the sixth": Trick(later_hand="Mashing"),
    "Is away for eight targets of the first two": Trick(ignored=range(9, 17)),
    "Ignores five targets of the first two": Trick(ignored=(1, 2, 4, 8, 15)),
}


def guards_table(people: int = 200) -> None:
    """Stable participants who mash or miss targets, and how often the real report says better."""
    draw = np.random.default_rng(0)

    def row(name: str) -> list[str]:
        found = [_verdict(TRICKS[name], draw) for _ in range(people)]
        shares = [found.count(verdict) / people for verdict in (IMPROVED, MAY_BE_IMPROVING)]
        return [name, *(f"{100 * share:g}%" for share in shares)]

    show(("Participant", "Improved", "May be improving"), map(row, TRICKS))


def _verdict(trick: Trick, draw: np.random.Generator) -> str:
    profile = someone()
    for number in range(-REHEARSALS, ASSESSMENTS):
        hand = trick.later_hand if number >= 5 else "Ordinary"
        _assess(profile, hand, trick.ignored if number in (0, 1) else (), draw)
    return progress_of(profile).verdict


def _assess(
    profile: Profile, hand: str, ignored: Collection[int], draw: np.random.Generator
) -> None:
    """Store a copy of a hand's assessment, with times that vary by day and by reach."""
    day = np.exp(draw.normal(0, DAY_SD))

    def vary(trial: Trial) -> Trial:
        if trial.number // 2 in ignored and not trial.home:
            return trial._replace(hit=False, reach_s=None, attempted=False, path_cells=0.0)
        factor = day * np.exp(draw.normal(0, REACH_SD)) * PACE
        return trial._replace(
            reach_s=trial.reach_s and trial.reach_s * factor,
            arrival_s=trial.arrival_s and trial.arrival_s * factor,
        )

    copy_session(profile, played(hand), vary)
