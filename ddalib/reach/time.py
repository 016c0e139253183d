"""How long a person takes to reach a cell: an extended Kalman filter on the log of that time.

    time = (reaction + hypot(pace_x * gap_x, pace_y * gap_y)) * exp(corrections + noise)

The state is the log of the reaction time (all that does not grow with distance), the log of the
pace in each of four directions, and a few corrections for hands that the formula fits badly. A hit
is a reading of the time. A miss is a censored one: it says only that the time was longer.
"""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ddalib.strength import clip
from ddalib.targets import Attempt, Point

Floats = NDArray[np.float64]

DIRECTIONS = ("left", "right", "up", "down")
UNITS = np.array([(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)])
NORMAL = NormalDist()

# The state. Corrections: for setting off in each direction at all, for ending on each side of the
# grid, for long reaches against short ones, and for diagonal ones against straight ones.
REACTION, PACE, CORRECTIONS = 0, slice(1, 5), slice(5, 15)
HEADING, SIDE, LENGTH, DIAGONAL, SIZE = slice(5, 9), slice(9, 13), 13, 14, 15

# The numbers below are judgements, tried only on simulated hands.
# A person never seen before, and how far such people differ, in log units.
PRIOR_REACTION_S, PRIOR_PACE_S = 0.6, 0.3
PRIOR_SHARED_SD, PRIOR_OWN_SD, PRIOR_CORRECTION_SD, PRIOR_NOISE_SD = 0.7, 0.5, 0.2, 0.18
AIM_SHORT = 0.35  # a hand need only get inside a cell, so gaps stop this far short of its centre
USUAL_GAP = 1.5  # cells, at which the correction for length is 0
LEAST_NOISE_SD, MOST_NOISE_SD = 0.02, 0.8
NOISE_RATE = 0.1  # the noise estimate remembers about ten reaches
OUTLIER = 3.0  # standard deviations; a stranger reading, such as a lapse, counts as this much
# A run of slow or quick readings with a chance below exp(-ALARM) means that the person has
# changed. No single reading is enough, and the estimate then reopens by CHANGE_SD.
ALARM, MOST_EVIDENCE, UNUSUAL, CHANGE_SD = 4.5, 3.0, 1.5, 0.3


def _spread(shared: float, own: float, correction: float) -> Floats:
    """The covariance of a change in all times together, in each alone, and in the corrections."""
    covariance = np.diag([own**2] * PACE.stop + [correction**2] * (SIZE - PACE.stop))
    covariance[: PACE.stop, : PACE.stop] += shared**2
    covariance[PACE, PACE] += own**2
    return covariance


DRIFT = _spread(1.0, 0.6, 0.1)  # per unit of drift
CHANGE = _spread(CHANGE_SD, CHANGE_SD / 2, 0.0)


class ReachTime:
    """The estimate of one person's reach times.

    Attributes:
        drift: Standard deviation of the change in log time from one reach to the next.
        changing: Whether the last reading showed that the person has changed.
        slowed: Whether the last hit confirmed a sharp slowing since the hit before.
    """

    def __init__(self, centre: Point, drift: float) -> None:
        self.centre = centre
        self.drift = drift
        self.state = np.zeros(SIZE)
        self.state[REACTION], self.state[PACE] = math.log(PRIOR_REACTION_S), math.log(PRIOR_PACE_S)
        self.covariance = _spread(PRIOR_SHARED_SD, PRIOR_OWN_SD, PRIOR_CORRECTION_SD)
        self.noise = PRIOR_NOISE_SD**2
        self.changing = self.slowed = self._alarmed = False
        self._state_at_last_hit = self.state.copy()
        self._slower = self._quicker = 0.0

    @property
    def reaction_s(self) -> float:
        return math.exp(self.state[REACTION])

    def predict(self, start: Point, cells: Sequence[Point] | Floats) -> tuple[Floats, Floats]:
        """The mean log time to each cell, and that mean's variance. A reach adds :attr:`noise`."""
        mean, slope = self._linearise(start, cells)
        return mean, ((slope @ self.covariance) * slope).sum(axis=1)

    def learn(self, attempt: Attempt) -> None:
        """Take in a hit as a reading of the time, or a miss as the least that it could be."""
        mean, slopes = self._linearise(attempt.start, [attempt.cell])
        slope, gap = slopes[0], math.log(attempt.seconds) - float(mean[0])
        self.covariance += DRIFT * self.drift**2
        self._watch(gap / math.sqrt(slope @ self.covariance @ slope + self.noise), attempt.hit)

        pull = self.covariance @ slope
        variance = float(slope @ pull) + self.noise
        z = clip(gap / math.sqrt(variance), -OUTLIER, OUTLIER)
        if attempt.hit:
            surprise, squared, informative = z, z * z, 1.0
        else:  # the moments of a normal reading known only to exceed z
            surprise = NORMAL.pdf(z) / NORMAL.cdf(-z)
            squared, informative = 1 + z * surprise, surprise * (surprise - z)
        self.state += pull * (surprise / math.sqrt(variance))
        self.covariance -= np.outer(pull, pull * (informative / variance))
        self.noise *= 1 + NOISE_RATE * self.noise / variance * (squared - 1)
        self.noise = clip(self.noise, LEAST_NOISE_SD**2, MOST_NOISE_SD**2)

        self._alarmed = self._alarmed or self.changing
        if attempt.hit:
            rise = slope @ (self.state - self._state_at_last_hit)
            self.slowed = bool(self._alarmed and rise > CHANGE_SD)
            self._alarmed, self._state_at_last_hit = False, self.state.copy()

    def reopen(self) -> None:
        """Become unsure again, as when the person has plainly changed."""
        unsure = self.covariance[: PACE.stop, : PACE.stop].mean()
        if unsure < PRIOR_SHARED_SD**2:
            self.covariance += CHANGE

    def save(self) -> dict[str, Any]:
        return {
            "state": self.state.tolist(),
            "covariance": self.covariance.tolist(),
            "noise": self.noise,
        }

    def load(self, state: Mapping[str, Any]) -> None:
        self.state, self.covariance = np.array(state["state"]), np.array(state["covariance"])
        self.noise, self._state_at_last_hit = state["noise"], self.state.copy()

    def _watch(self, z: float, hit: bool) -> None:
        """Add a reading, ``z`` deviations slow, to any run of slow or of quick ones."""
        chance = NORMAL.cdf(-abs(z) if hit else -z)
        evidence = -math.log(max(chance, math.exp(-MOST_EVIDENCE)))
        self._slower = self._slower + evidence if z > UNUSUAL or not hit else 0.0
        self._quicker = self._quicker + evidence if hit and z < -UNUSUAL else 0.0
        self.changing = max(self._slower, self._quicker) > ALARM
        if self.changing:
            self.reopen()

    def _linearise(self, start: Point, cells: Sequence[Point] | Floats) -> tuple[Floats, Floats]:
        """The log time to each cell, and its slope against each part of the state."""
        ends = np.asarray(cells, float)
        gaps = np.maximum((ends - start) @ UNITS.T - AIM_SHORT, 0.0)
        legs = (gaps * np.exp(self.state[PACE])) ** 2
        travel = np.sqrt(legs.sum(axis=1) + 1e-12)
        time = self.reaction_s + travel
        across, along = gaps[:, 0] + gaps[:, 1], gaps[:, 2] + gaps[:, 3]
        squared = across**2 + along**2 + AIM_SHORT**2

        slope = np.empty((len(ends), SIZE))
        slope[:, REACTION] = self.reaction_s / time
        slope[:, PACE] = legs / (travel * time)[:, None]
        slope[:, HEADING] = np.minimum(gaps / AIM_SHORT, 1.0)
        slope[:, SIDE] = np.minimum(np.maximum((ends - self.centre) @ UNITS.T, 0.0), 1.0)
        slope[:, LENGTH] = np.log(squared / USUAL_GAP**2) / 2
        slope[:, DIAGONAL] = 2 * across * along / squared
        return np.log(time) + slope[:, CORRECTIONS] @ self.state[CORRECTIONS], slope
