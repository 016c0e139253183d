"""How someone who cannot click chooses things. A game's settings may have one as ``access``."""

from typing import Literal, NamedTuple


class Access(NamedTuple):
    """Attributes:
    seconds: How long a dwell takes, or how long each thing stays lit for a switch.
    gain: How much the pointer's distance from the middle is enlarged, across and up.
    """

    way: Literal["click", "dwell", "switch"] = "click"
    seconds: float = 1.0
    gain: tuple[float, float] = (1.0, 1.0)


CLICKING = Access()


def access_of(settings: object) -> Access:
    found: Access = getattr(settings, "access", CLICKING)
    return found
