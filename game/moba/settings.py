"""The MOBA's section of the settings."""

from typing import Literal

from pydantic import Field

from game.core.config.documents import Document
from game.core.match.dial import ControllerSettings

TICKS_PER_SECOND = 20
USUAL_HERO, ANY_HERO = "mage", "any"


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
    hold_s: float = Field(20, ge=0, le=180, title="Seconds between switches")
    """The shortest time between two switches."""


class MobaSettings(Document):
    map: Literal["one_lane", "three_lanes"] = "one_lane"
    """One lane takes about seven minutes, and three lanes about ten."""
    scheme: Literal["mouse", "keyboard"] = Field("mouse", title="Control scheme")
    """How spells are aimed at first. After that, it follows how you walk: by click or by key."""
    hints: bool = True
    """Coach a newcomer with a line of advice at the right moment."""
    auto_learn: bool = Field(False, title="Learn spells for me")
    """Spend each new spell point on the suggested spell."""
    switcher: SwitcherSettings = SwitcherSettings()
    ladder: LadderSettings = LadderSettings()
    adaptive: ControllerSettings = ControllerSettings(
        start=0.01,
        gain=0.7,
        first_gain=1.3,
        slope=2.1,
        noise=0.13,
        drift=0.035,
        spread=0.1,
        feedback=0.055,
        doubt=1.3,
        allowance=0.4,
    )
    hero: str = Field(USUAL_HERO, min_length=1, max_length=400)
    """Your hero: mage, bruiser, archer, or the path of a YAML file."""
    enemy_hero: str = Field(ANY_HERO, min_length=1, max_length=400)
    """The opponent's hero. With any, it picks one for each match."""
