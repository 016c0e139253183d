"""Numbers as they are printed, so that a sum on screen can be checked by hand.

Round each figure with ``printed`` first, and work the result out from those.
"""

from decimal import ROUND_HALF_UP, Decimal


def printed(value: float | Decimal, places: int) -> Decimal:
    """A number to so many decimal places. A half rounds away from zero, as people round it."""
    rounded = Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return rounded if rounded else abs(rounded)
