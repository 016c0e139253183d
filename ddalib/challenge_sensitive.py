"""Challenge-sensitive action selection (CSAS), as Demediuk et al. (2017) run it on tree search.

Actions are ranked by value, and the one at the current percentile is played. The percentile starts
at the median. Every so often it rises if the agent is behind, and falls if it is ahead.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from ddalib.branches import Branch


@dataclass
class ChallengeSensitive:
    """``percentile`` runs from 0 for the worst action to 1 for the best."""

    step: float = 0.1
    percentile: float = 0.5

    def review(self, advantage: float) -> None:
        """Call every τ ticks with the agent's advantage."""
        if advantage:
            self.percentile = min(
                1.0, max(0.0, self.percentile + (self.step if advantage < 0 else -self.step))
            )

    def choose(self, branches: Sequence[Branch], chance: random.Random) -> Branch:
        ranked = sorted(branches, key=lambda branch: (branch.score, chance.random()))
        return ranked[round(self.percentile * (len(ranked) - 1))]
