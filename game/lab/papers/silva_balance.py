"""What counts as a balanced match, judged from rows of ``simulate``.

Silva et al. judged this by reading logs. Here a match is balanced if it is as even as three
quarters of matches between equals are, and not so quiet as the dullest twentieth of them. So even
equals often fail, and a share of balanced matches means little until it is set against theirs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.lab.batch import Row

# Both are judgements.
GAP_PERCENTILE = 75
ACTION_PERCENTILE = 5
KINDS = ("balanced", "too slow", "over-switching", "too quiet")


@dataclass(frozen=True)
class Balance:
    """The greatest mean and final gaps in P, and the fewest deaths and towers together."""

    mean_gap: float
    final_gap: float
    action: float

    @classmethod
    def between_equals(cls, rows: Sequence[Row]) -> "Balance":
        return cls(
            float(np.percentile([row["mean_gap"] for row in rows], GAP_PERCENTILE)),
            float(np.percentile([row["final_gap"] for row in rows], GAP_PERCENTILE)),
            float(np.percentile([_action(row) for row in rows], ACTION_PERCENTILE)),
        )

    def is_even(self, row: Row) -> bool:
        return bool(row["mean_gap"] <= self.mean_gap and row["final_gap"] <= self.final_gap)

    def holds(self, row: Row) -> bool:
        return self.is_even(row) and _action(row) >= self.action


def classify(row: Row, balance: Balance, usual_switches: float) -> str:
    """A match's verdict: balanced, one of the paper's two failures (5.5), or our "too quiet"."""
    if balance.holds(row):
        return "balanced"
    if balance.is_even(row):
        return "too quiet"
    spoilt = row["switches"] > usual_switches and row["player_p"] > row["opponent_p"]
    return "over-switching" if spoilt else "too slow"


def _action(row: Row) -> int:
    return int(row["deaths"] + row["towers"])
