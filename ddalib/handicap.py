"""A visible handicap that evens a contest between two people by scaling their damage.

The first player's *edge* is the logarithm of the damage that they deal for each point taken, with
any handicap divided out. Each round gives a noisy reading of it, and the estimate is their running
mean. The handicap cancels the estimate, less whatever part of it could well be luck, up to a cap.
It changes only between rounds and learns slowly, so playing better than usual still wins.

However lopsided a round, the estimate moves only so far that neither side's damage changes by more
than a factor of ``STEP``. A wide gap is therefore closed in several steps.
"""

import math
from dataclasses import dataclass

# These are judgements. `python -m measurements versus` shows what they give simulated pairs.
NOISE = 0.4  # standard deviation of one round's reading, in a round of some twenty blows each
MEMORY = 10  # rounds, beyond which older ones fade
LUCK = 2.0  # an estimate of this many standard errors is half believed
LEAST_DEALT = 0.04  # added to both sides' damage, so that a round without a blow reads as finite
# The weaker side's blows count for at most this, so a knockout still takes many of them.
MOST_SCALE, LEAST_SCALE = 2.0, 0.25
STEP = 1.2  # the most by which one round multiplies or divides either side's damage
_CAP = math.log(MOST_SCALE / LEAST_SCALE)
# The same step as a share of the way to the cap. The stronger side's damage moves the faster.
_SHARE_STEP = math.log(STEP) / -math.log(LEAST_SCALE)
_HALVINGS = 40  # of the range in which an edge is sought


@dataclass
class Handicap:
    """The handicap between two people. To keep it between matches, store its two fields."""

    edge: float = 0.0
    rounds: int = 0

    @property
    def scales(self) -> tuple[float, float]:
        """What to multiply the first player's damage by, and the second's."""
        share = abs(self._share)
        stronger, weaker = LEAST_SCALE**share, MOST_SCALE**share
        return (stronger, weaker) if self.edge > 0 else (weaker, stronger)

    @property
    def capped(self) -> bool:
        """Whether the two are further apart than it can make up."""
        return self._believed > _CAP

    def learn(self, dealt: tuple[float, float], scales: tuple[float, float] = (1, 1)) -> None:
        """Learn from the share of the other's health that each took, under these ``scales``."""
        if not all(0 <= share <= 1 for share in dealt) or not all(each > 0 for each in scales):
            raise ValueError(
                f"dealt must be shares from 0 to 1 and scales positive: {dealt}, {scales}"
            )
        if not any(dealt):
            return
        first = (dealt[0] + LEAST_DEALT) / scales[0]
        second = (dealt[1] + LEAST_DEALT) / scales[1]
        before = self._share
        self.rounds += 1
        # The rounds that it took to step this far were cut short, so they count for nothing.
        counted = max(1.0, min(self.rounds - abs(before) / _SHARE_STEP, MEMORY))
        reading = math.log(first) - math.log(second)
        wanted = self.edge + (reading - self.edge) / counted
        self.edge = self._nearest(wanted, before)

    def _nearest(self, wanted: float, share: float) -> float:
        """The edge nearest to ``wanted`` that leaves the handicap within a step of ``share``."""

        def gap(edge: float) -> float:
            return Handicap(edge, self.rounds)._share - share

        if abs(gap(wanted)) <= _SHARE_STEP:
            return wanted
        # The share rises with the edge, so halve the range between too far and the other way.
        way = math.copysign(1, gap(wanted))
        allowed, too_far = -way * 2 * _CAP, wanted
        for _ in range(_HALVINGS):
            middle = (allowed + too_far) / 2
            if way * gap(middle) <= _SHARE_STEP:
                allowed = middle
            else:
                too_far = middle
        return allowed

    @property
    def _share(self) -> float:
        """How much of the greatest handicap is given, from -1 to 1, with the sign of the edge."""
        return math.copysign(min(1.0, self._believed / _CAP), self.edge)

    @property
    def _believed(self) -> float:
        """The size of the edge, shrunk where it is within a few standard errors of 0."""
        errors = abs(self.edge) * math.sqrt(min(self.rounds, MEMORY)) / NOISE
        return abs(self.edge) * errors**4 / (errors**4 + LUCK**4)
