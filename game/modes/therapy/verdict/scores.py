"""The three scores of a series of assessments, and what the rule makes of them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ddalib.targets import Cell
from game.modes.therapy.measures.assessment import Assessment, ByTarget, timed_targets
from game.modes.therapy.measures.sampling import Floats
from game.modes.therapy.setup.reach import WAYS
from game.modes.therapy.verdict.lost_directions import lost_directions
from game.modes.therapy.verdict.rule import (
    Answers,
    Judgement,
    Score,
    answer,
    is_doubtful,
    is_mashing,
)

# Drops that hardly anyone's bad day gives: over half as slow again, or a quarter of the whole.
# Both are judgements.
LARGE_IN_TIME, LARGE_IN_SHARE = 0.45, 0.25
EVERY_WAY = ""


class Course(NamedTuple):
    """A series as arrays, by assessment and then by target. Any axes before those are people.

    Attributes:
        best: Each field of ``ByTarget`` as an array, in the best case; and ``worst`` likewise.
        timed: The indices of the targets that were never a stretch. Range alone uses the others.
        sides: The indices of the targets on each side that has any.
        tries: At each target, in one assessment.
        uncounted: How many rehearsals lead the rest. They only show what could be reached.
    """

    best: ByTarget
    worst: ByTarget
    covered: Floats
    strays: Floats
    timed: list[int]
    sides: dict[str, list[int]]
    tries: float
    uncounted: int = 0

    def scores(self) -> tuple[Score, Score, Score]:
        """Time, as minus the mean log of the seconds; the share of targets; and range."""

        def mean(by_target: object) -> Floats:
            counted = np.asarray(by_target)[..., self.uncounted :, self.timed]
            means: Floats = counted.sum(axis=-1) / max(1, len(self.timed))
            return means

        def noise(scatter: object) -> Floats:
            reaches = max(1, len(self.timed)) * self.tries
            error: Floats = np.sqrt(mean(scatter).mean(axis=-1) / reaches)
            return error

        best, worst = self.best, self.worst
        slowest, quickest = mean(worst.log_time), mean(best.log_time)
        return (
            Score(-slowest, -quickest, noise(best.time_scatter), LARGE_IN_TIME),
            Score(mean(worst.reached), mean(best.reached), noise(best.hit_scatter), LARGE_IN_SHARE),
            self.ranges()[EVERY_WAY],
        )

    def ranges(self) -> dict[str, Score]:
        """Range every way, and on each side. It is seldom short on all, so an average hides it."""
        counted = self.covered[..., self.uncounted :, :]
        shares = {side: counted[..., own].mean(axis=-1) for side, own in self.sides.items()}
        return {
            side: Score(share, share, np.zeros(share.shape[:-1]), LARGE_IN_SHARE)
            for side, share in {EVERY_WAY: counted.mean(axis=-1), **shares}.items()
        }


def course_of(counted: Sequence[Assessment], rehearsals: Sequence[Assessment]) -> Course:
    """The course on the latest's targets, which every other assessment must have had too."""
    every, targets = [*rehearsals, *counted], counted[-1].targets
    timed = timed_targets(counted)
    is_timed = np.array([[target not in each.stretches for target in targets] for each in every])

    def arrays(cases: Sequence[dict[Cell, ByTarget]]) -> ByTarget:
        values = np.array([[case[target] for target in targets] for case in cases])
        found = ByTarget._make(np.moveaxis(values, -1, 0))
        return found._replace(brisk=found.brisk * is_timed)  # a stretch is never made with ease

    return Course(
        arrays([each.at_best for each in every]),
        arrays([each.at_worst for each in every]),
        np.array([[each.covered[target] for target in targets] for each in every]),
        np.array([each.stray_presses / len(each.trials) for each in counted]),
        [targets.index(target) for target in timed],
        sides_of(targets, counted[-1].record.centre),
        min(each.planned / len(each.targets) for each in every),
        len(rehearsals),
    )


def on_side(side: str, targets: Sequence[Cell], centre: int) -> list[Cell]:
    """The targets on one side. A corner is on two."""
    across, upright = WAYS[side]
    return [(x, y) for x, y in targets if across * (x - centre) + upright * (y - centre) > 0]


def sides_of(targets: Sequence[Cell], centre: int) -> dict[str, list[int]]:
    """The indices of the targets on each side that has any."""
    found = {side: list(map(targets.index, on_side(side, targets, centre))) for side in WAYS}
    return {side: own for side, own in found.items() if own}


def judge(course: Course) -> Judgement:
    """Put the rule's questions to each score. For range, bad news on any side comes first."""
    time, targets, _ = scores = course.scores()
    at_best, at_worst = (
        lost_directions(
            np.asarray(case.reached), np.asarray(case.brisk), course.covered, course.tries
        )
        for case in (course.best, course.worst)
    )
    doubtful = np.any([at_worst.any(axis=-1), *map(is_doubtful, scores)], axis=0)
    starts, slips = np.stack([answer(each) for each in course.ranges().values()], axis=1)
    start = np.where(starts.min(axis=0) < 0, starts.min(axis=0), starts.max(axis=0))
    range_ = Answers(start, slips.min(axis=0))
    return Judgement(
        answer(time), answer(targets), range_, at_best, doubtful, is_mashing(course.strays)
    )
