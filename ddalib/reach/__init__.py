"""The reach model: the default target engine, which holds a hit rate in every direction.

1. :mod:`.time` predicts the time to each cell. The deadline is the quantile of that prediction at
   the wanted hit rate.
2. Hits owed, overall and by direction, nudge the quantile, so the rate is met even for a person
   whom the model fits badly.
3. Each direction gets its share of the targets, within the range that :mod:`.range` estimates. Now
   and then a target probes the edge of that range.
4. Misses with no movement at all are held back. Three in a row are a break, and teach nothing.
5. A side that is ignored keeps its share, with time to notice (:mod:`.sides`).
"""

from ddalib.reach.model import ReachModel, ReachParameters

__all__ = ["ReachModel", "ReachParameters"]
