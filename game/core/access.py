"""How someone who cannot click chooses things. A game's settings may have one as ``access``."""

from typing import Literal, NamedTuple

WAYS = ("left", "right", "up", "down")


class Access(NamedTuple):
    """One person's way of choosing.

    Attributes:
        seconds: How long a dwell takes, or how long each thing stays lit for a switch.
        gain: How much the pointer's distance from the middle is enlarged, across and up.
        reach: For each of ``WAYS``, the share of the way to the edge of a game's board that the
            hand itself goes. With 1 it goes anywhere.
        overlooked: A side of the screen, if any, on which nothing should be put.
    """

    way: Literal["click", "dwell", "switch"] = "click"
    seconds: float = 1.0
    gain: tuple[float, float] = (1.0, 1.0)
    reach: tuple[float, ...] = (1.0,) * len(WAYS)
    overlooked: Literal["none", "left", "right"] = "none"


CLICKING = Access()


def access_of(settings: object) -> Access:
    found: Access = getattr(settings, "access", CLICKING)
    return found
