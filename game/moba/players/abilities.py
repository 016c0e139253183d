"""What a simulated person's skill decides. Every figure is a judgement, not taken from people."""

import math
from typing import NamedTuple

# The power to which skill is raised. Basics are learnt quickly at first; finer points come late.
BASIC, FINE = 0.6, 2.7


class Ability(NamedTuple):
    """A figure that runs from ``worst`` at skill 0 to ``best`` at skill 1."""

    worst: float
    best: float
    power: float

    def at(self, skill: float) -> float:
        return self.worst + (self.best - self.worst) * math.pow(skill, self.power)


# Chances, each time that it decides.
LAPSES = Ability(0.13, 0.008, BASIC)
MISCLICKS = Ability(0.38, 0.07, BASIC)
MINDS_TOWERS = Ability(0.55, 1.0, BASIC)
WATCHES_HEALTH = Ability(0.22, 0.45, BASIC)
WEIGHS_ODDS = Ability(0.15, 0.5, BASIC)
SEIZES_OPENINGS = Ability(0.0, 0.9, BASIC)
MINDS_WARDEN = Ability(0.0, 0.25, BASIC)
CASTS = Ability(0.025, 0.42, FINE)
CLEARS_WAVES = Ability(0.02, 0.7, FINE)
# Of dodging, recalling, backing out of a fight and taking a last hit.
FINESSE = Ability(0.05, 0.6, FINE)

# Standard deviations: in map units, and as a share of the health that it reads.
AIM_ERROR = Ability(100.0, 24.0, BASIC)
MISREADING = Ability(0.35, 0.08, BASIC)
# The gold that it keeps back when it shops.
HOARD = Ability(1150.0, 0.0, BASIC)
