"""What counts as a balanced match, judged from rows of ``simulate``.

Silva et al. judged this by reading logs. Here a match is balanced if it is as even as three
quarters of matches between equals are, and not so quiet as the dullest twentieth of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.lab.batch import Row

# Both are judgements.
GAP_PERCENTILE = 75
ACTION_PERCENTILE = 5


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

    def __str__(self) -> str:
        return (
            f"mean gap at most {self.mean_gap:.2f}, final gap at most {self.final_gap:g}, "
            f"and at least {self.action:g} deaths and towers"
        )


def _action(row: Row) -> int:
    return int(row["deaths"] + row["towers"])
