"""The figures of Demediuk et al.'s Tables I and II: theirs, and how ours are worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, median, stdev

from scipy import stats

from game.lab.batch import Row
from game.lab.papers.rows import column, means_by

BOTS = ("random", "brawler", "zoner", "turtle", "tactician")
TITLES = {
    "csas": "CSAS",
    "rosas": "ROSAS",
    "posas": "POSAS",
    "true-rosas": "True ROSAS",
    "true-posas": "True POSAS",
    "mcts": "Plain search",
    "adaptive": "adaptive (ours)",
}
NARROW, WIDE = 20, 50  # HP: the intervals of the paper's Table I


@dataclass(frozen=True)
class Figures:
    """One agent's row of Tables I and II. The p-values are for the intervals ±20 and ±50."""

    mean: float
    median: float
    deviation: float
    p_by_bot: dict[int, float]
    wins: float
    p_by_game: dict[int, float] = field(default_factory=dict)


PAPER = {
    "csas": Figures(-13, 1, 71, {NARROW: 0.439, WIDE: 0.191}, 0.36),
    "rosas": Figures(-1, -1, 17, {NARROW: 0.033, WIDE: 0.0}, 0.40),
    "posas": Figures(-11, 16, 39, {NARROW: 0.360, WIDE: 0.049}, 0.37),
    "true-rosas": Figures(-1, 0, 9, {NARROW: 0.001, WIDE: 0.0}, 0.24),
    "true-posas": Figures(-9, -15, 34, {NARROW: 0.308, WIDE: 0.023}, 0.39),
}


def equivalence_p(values: Sequence[float], interval: float) -> float:
    """The larger p-value of two one-sided t-tests that the mean lies within ±``interval``."""
    error = stdev(values) / len(values) ** 0.5
    room = interval - abs(fmean(values))
    if error == 0:
        return 0.0 if room > 0 else 1.0
    return float(stats.t.sf(room / error, len(values) - 1))


def summarise(rows: Sequence[Row]) -> Figures:
    def p_values(*keys: str) -> dict[int, float]:
        means = means_by(rows, "difference", *keys)
        return {interval: equivalence_p(means, interval) for interval in (NARROW, WIDE)}

    values = column(rows, "difference")
    wins = fmean(value > 0 for value in values)
    centre = fmean(values), median(values), stdev(values)
    return Figures(*centre, p_values("bot"), wins, p_values("bot", "game"))
