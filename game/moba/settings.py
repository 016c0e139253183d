"""The MOBA's section of the settings."""

from typing import Literal

from pydantic import Field

from game.core.dial import ControllerSettings
from game.core.documents import Document

TICKS_PER_SECOND = 20


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class SwitcherSettings(Document):
    """Silva et al.'s mechanism."""

    beta: float = Field(1, ge=0.5, le=5, title="Limit β")
    """How far α may stray from zero before the level changes."""
    period_s: float = Field(15, ge=5, le=120, title="Seconds between checks")
    """How often α is worked out."""


class LadderSettings(Document):
    """How `adaptive` turns the controller's strength into a level."""

    hysteresis: float = Field(0.3, ge=0, le=2, title="Hysteresis")
    """How far, in levels, strength must pass the halfway point before the level changes."""
    hold_s: float = Field(35, ge=0, le=180, title="Seconds between switches")
    """The shortest time between two switches."""


class MobaSettings(Document):
    map: Literal["one_lane", "three_lanes"] = "one_lane"
    """One lane takes about five minutes; three lanes take ten to twelve."""
    scheme: Literal["mouse", "keyboard"] = Field("mouse", title="Control scheme")
    """Mouse: click to move, point to aim. Keyboard: arrow keys move, spells aim themselves."""
    hints: bool = True
    """Coach a newcomer with a line of advice at the right moment."""
    auto_learn: bool = Field(False, title="Learn spells for me")
    """Spend each new spell point on the suggested spell."""
    switcher: SwitcherSettings = SwitcherSettings()
    ladder: LadderSettings = LadderSettings()
    adaptive: ControllerSettings = ControllerSettings(
        gain=1.3, first_gain=0.5, slope=1.1, noise=0.15, drift=0.02, spread=0.25, feedback=0.03
    )
