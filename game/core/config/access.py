"""How someone who cannot click chooses things. A game's settings may have one as ``access``."""

from typing import Literal, NamedTuple

from game.core.config.actions import ActionSet

WAYS = ("left", "right", "up", "down")


class Switch(NamedTuple):
    """Someone's one button. A game's settings may have one as ``switch``.

    Attributes:
        actions: With ``action``, the game's action whose inputs are the switch.
        own: One more input, which is this person's own.
        wait_s: After a press, nothing is lit and no press counts for this long.
    """

    actions: ActionSet
    action: str
    own: str
    wait_s: float


class Axes(NamedTuple):
    """Which of a device's axes are a stick, counted from 1. With 0, it is the left stick's."""

    across: int = 0
    upright: int = 0
    swaps_across: bool = False
    swaps_upright: bool = False


class Access(NamedTuple):
    """One person's way of choosing.

    Attributes:
        seconds: How long a dwell takes, or how long each thing stays lit for a switch.
        gain: How much the pointer's distance from the middle is enlarged, across and up.
        reach: For each of ``WAYS``, the share of the way to the edge of a game's board that the
            hand itself goes. With 1 it goes anywhere.
        overlooked: A side of the screen, if any, on which nothing should be put.
        axes: With ``dead_zone``, how their stick is read.
        steadying_s: Their tremor filter.
    """

    way: Literal["click", "dwell", "switch"] = "click"
    seconds: float = 1.0
    gain: tuple[float, float] = (1.0, 1.0)
    reach: tuple[float, ...] = (1.0,) * len(WAYS)
    overlooked: Literal["none", "left", "right"] = "none"
    switch: Switch | None = None
    axes: Axes = Axes()
    dead_zone: float = 0.0
    steadying_s: float = 0.0


CLICKING = Access()


def access_of(settings: object) -> Access:
    """The way of choosing that a section of the settings asks for."""
    found: Access = getattr(settings, "access", CLICKING)
    return found


def switch_of(settings: object) -> Switch | None:
    """The switch that a section of the settings names, if any."""
    return getattr(settings, "switch", None)
