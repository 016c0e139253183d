"""The rule behind the verdict: two questions, asked alike of time, targets and range.

1. Against the start: has it changed, along a curve that is steepest at first?
2. Lately: are the last three assessments below the best three in a row?

Each change is held against the person's own ups and downs. Answers run from ``-FIRM`` (worse) to
``FIRM`` (better). The last axis of an array is the assessment, and any before it are people, so
that the rule can be checked on thousands at once: ``python -m measurements verdicts``
gives the error rates by which its constants were chosen.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.special import stdtrit

from game.modes.therapy.measures.sampling import Floats

Bools = NDArray[np.bool_]
Grades = NDArray[np.int_]

IMPROVED, MAY_BE_IMPROVING, NO_CHANGE = "improved", "may be improving", "no clear change"
MAY_BE_WORSE, SLIPPED, SLOWER, LOST = "may be worse", "slipped", "slower", "lost targets"
FIRMLY_WORSE = (SLIPPED, SLOWER, LOST)

MAYBE, FIRM = 1, 2
FEWEST = {MAYBE: 4, FIRM: 6}  # assessments
# The chance that ups and downs alone give so large a change at one look. The firm one allows for
# thirty looks at three scores.
CHANCE = {MAYBE: 0.035, FIRM: 0.002}
WORTHWHILE = 0.1  # a tenth of the time, of the targets, or of the way to them
LEAST_SD = 0.04  # no one is taken to vary less from day to day
LATEST = 3  # assessments
BEST_OF_MANY = 1.5  # the best spell is partly luck, so a slip from it must be this much larger
SUDDEN_SDS = 4.0  # for the latest assessment alone to be worth checking
SMOOTH_SDS = 3.0  # a fit may leave at most this many times what the course's own roughness shows
MEAN_BEND = 1.954  # the mean size of a second difference of noise, in its SDs: √(12 / π)
MORE_STRAYS = 1 / 3  # presses for each reach; so many more is mashing. A judgement


class Score(NamedTuple):
    """One score of each assessment, for which higher is better.

    Attributes:
        low: If every reach whose result is unknown went badly; and ``high``, if it went well.
        noise: The standard error that an assessment's own reaches give it.
        large: A drop that is worth checking before this person's ups and downs are known.
    """

    low: Floats
    high: Floats
    noise: Floats
    large: float

    def before_the_latest(self) -> "Score":
        return self._replace(low=self.low[..., :-1], high=self.high[..., :-1])


class Answers(NamedTuple):
    """One score's two answers. ``lately`` is never above 0: it only looks for a slip."""

    start: Grades
    lately: Grades

    @property
    def worst(self) -> Grades:
        return np.minimum(self.start, self.lately)


class Judgement(NamedTuple):
    """The answers for each score, and what may be held against them.

    Attributes:
        directions: For each target, how surely it has been lost: 0, ``MAYBE`` or ``FIRM``.
        doubtful: There would be bad news if the latest's unknown reaches went badly.
        mashing: Stray presses have become much commoner.
    """

    time: Answers
    targets: Answers
    range: Answers
    directions: Grades
    doubtful: Bools
    mashing: Bools

    @property
    def answers(self) -> tuple[Answers, Answers, Answers]:
        return self.time, self.targets, self.range

    @property
    def gain(self) -> Grades:
        """The best answer against the start, before anything is held against it."""
        return np.maximum(self.time.start, np.maximum(self.targets.start, self.range.start))

    @property
    def verdict(self) -> NDArray[np.str_]:
        """The first finding that holds. Bad news on any score comes before good."""
        lost = np.minimum(self.targets.worst, self.range.worst)
        lost = np.minimum(lost, -self.directions.max(axis=-1))
        gain = np.where(self.doubtful | self.mashing, 0, self.gain)
        found = {
            LOST: lost == -FIRM,
            SLOWER: self.time.start == -FIRM,
            SLIPPED: self.time.lately == -FIRM,
            MAY_BE_WORSE: np.minimum(lost, self.time.worst) == -MAYBE,
            IMPROVED: gain == FIRM,
            MAY_BE_IMPROVING: gain == MAYBE,
        }
        return np.select(list(found.values()), list(found), NO_CHANGE)


def answer(score: Score) -> Answers:
    """Both answers. One is firm only if it was there, at least as a "may be", the time before.

    Nor is a gain firm while either of the last two is below this person's own average.
    """
    start, slip = _ask(score)
    before = _ask(score.before_the_latest())
    is_held = score.low[..., -2:].min(axis=-1) >= score.low.mean(axis=-1)
    best = np.where((before.start > 0) & is_held, FIRM, MAYBE)
    worst = np.where(before.worst < 0, -FIRM, -MAYBE)
    return Answers(np.clip(start, worst, best), np.maximum(slip, worst))


def is_doubtful(score: Score) -> Bools:
    """Whether there is bad news when every unknown reach is read the other way."""
    doubtful: Bools = _ask(score._replace(low=score.high, high=score.low)).worst < 0
    return doubtful


def is_mashing(strays: Floats) -> Bools:
    """Whether each assessment's stray presses, for each reach, have become much commoner."""
    half = max(1, strays.shape[-1] // 2)
    lately = np.maximum(strays[..., -half:].mean(axis=-1), strays[..., -1])
    mashing: Bools = lately >= strays[..., :half].mean(axis=-1) + MORE_STRAYS
    return mashing


def _ask(score: Score) -> Answers:
    none = np.zeros(score.low.shape[:-1], int)
    count = score.low.shape[-1]
    start, slip = none, none
    if count >= FEWEST[MAYBE]:
        start = _rise(score.high, score.low, score.noise)
        start = start - _rise(-score.low, -score.high, score.noise)
        slip = _slip(score, gained=start > 0)
    if 1 < count < FEWEST[FIRM]:
        first = score.low[..., :-1][..., :LATEST].mean(axis=-1)
        slip = np.maximum(slip, first - score.high[..., -1] >= score.large)
    return Answers(start, -slip)


def _rise(early: Floats, late: Floats, noise: Floats) -> Grades:
    """Against the start: the least-squares slope on the log of the assessment's number."""
    count = early.shape[-1]
    curve = np.log(np.arange(1, count + 1)) / np.log(count)
    curve -= curve.mean()
    scores = np.where(curve > 0, late, early)
    change = scores @ curve / (curve @ curve)
    left = scores - scores.mean(axis=-1, keepdims=True) - change[..., None] * curve
    scatter = np.sqrt(np.sum(left**2, axis=-1) / (count - 2))
    return _grade(change, _believed(scatter, scores, noise) / np.sqrt(curve @ curve), count)


def _slip(score: Score, gained: Bools) -> Grades:
    """Lately: the last three against the best three in a row before them."""
    earlier, latest = score.low[..., :-LATEST], score.high[..., -LATEST:]
    spells = sliding_window_view(earlier, min(LATEST, earlier.shape[-1]), axis=-1)
    best = spells.mean(axis=-1).max(axis=-1)
    drop = best - latest.mean(axis=-1)
    bends = np.abs(np.diff(score.high, 2))
    usual = _believed(bends.mean(axis=-1) / MEAN_BEND, score.high, score.noise)
    firmly = _grade(drop, BEST_OF_MANY * usual, score.low.shape[-1])

    gain = best - score.low[..., :LATEST].mean(axis=-1)
    half_gone = gained & (drop >= np.maximum(WORTHWHILE, gain / 2))
    falling = np.all(np.diff(score.high[..., -LATEST - 1 :]) < 0, axis=-1)
    top = np.where(falling, np.maximum(best, earlier[..., -1]), best)
    sudden = top - latest[..., -1] >= np.maximum(WORTHWHILE, SUDDEN_SDS * usual)
    slip: Grades = np.maximum(firmly, half_gone | sudden)
    return slip


def _believed(scatter: Floats, scores: Floats, noise: Floats) -> Floats:
    """A person's ups and downs. A course that turns or steps once is not ups and downs."""
    bends = np.abs(np.diff(scores, 2))
    roughness = bends.mean(axis=-1)
    if bends.shape[-1] >= 4:  # a step makes two bends side by side, so leave out the largest pair
        step = (bends[..., 1:] + bends[..., :-1]).max(axis=-1)
        roughness = (bends.sum(axis=-1) - step) / (bends.shape[-1] - 2)
    scatter = np.minimum(scatter, SMOOTH_SDS * roughness / MEAN_BEND)
    believed: Floats = np.maximum(scatter, np.maximum(LEAST_SD, noise))
    return believed


def _grade(change: Floats, error: Floats, count: int) -> Grades:
    """0, ``MAYBE`` or ``FIRM``, by Student's t."""
    grades = np.zeros(change.shape, int)
    for grade, chance in CHANCE.items():
        least = np.maximum(WORTHWHILE, -stdtrit(count - 2, chance) * error)
        grades = np.where((change >= least) & (count >= FEWEST[grade]), grade, grades)
    return grades
