"""Challenge-sensitive action selection (CSAS), as Demediuk et al. (2017) run it on tree search.

Actions are ranked by value, and the one at the current percentile is played. The percentile starts
at the median. Every so often it rises if the agent is behind, and falls if it is ahead.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from ddalib.branches import Branch
from ddalib.strength import clip


@dataclass
class ChallengeSensitive:
    """CSAS's choice of action. ``percentile`` runs from 0 for the worst to 1 for the best."""

    step: float = 0.1
    percentile: float = 0.5

    def review(self, advantage: float) -> None:
        """Move the percentile against the agent's advantage. Call it every τ ticks."""
        if advantage < 0:
            self.percentile = clip(self.percentile + self.step)
        elif advantage > 0:
            self.percentile = clip(self.percentile - self.step)

    def choose(self, branches: Sequence[Branch], chance: random.Random) -> Branch:
        """Return the branch at the percentile. Ties in score are ranked by lot."""
        ranked = sorted(branches, key=lambda branch: (branch.score, chance.random()))
        return ranked[round(self.percentile * (len(ranked) - 1))]
