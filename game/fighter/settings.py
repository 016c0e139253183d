"""The fighter's section of the settings."""

from typing import Literal

from pydantic import Field

from game.core.config.documents import Document
from game.core.match.dial import ControllerSettings

OWN, STARTER = "own", "starter"  # the two named folders of models
USUAL_HERO = "tide"


class SearchSettings(Document):
    iterations: int = Field(400, ge=40, le=5000, json_schema_extra={"step": 40})
    """Playouts for each decision."""
    depth: int = Field(3, ge=1, le=6)
    """The longest sequence of moves in the tree."""
    playout_ticks: int = Field(60, ge=10, le=180, title="Playout length")
    """How far each playout looks ahead, the tree's own moves included."""
    exploration: float = Field(0.2, ge=0, le=2, title="Exploration (C)")
    """How much the search favours moves it has tried little, as a share of the range of scores."""
    delay_ticks: int = Field(15, ge=0, le=60, title="Reaction delay", json_schema_extra={"step": 3})
    """How late the opponent sees the player. Weak play adds to it."""


class OutcomeSettings(Document):
    band: float = Field(0.1, ge=0, le=0.5)
    """POSAS and True POSAS accept any lead within this share of full health."""
    target_lead: float = Field(0, ge=-0.5, le=0.5)
    """Extension: the opponent's lead to aim for in place of zero, as a share of full health."""
    hold_s: float = Field(0, ge=0, le=30, title="Hold a target (s)")
    """Extension: draw one target from the band and keep to it for this long. 0 is off."""
    widening: float = Field(0, ge=0, le=0.5, title="Widen with skill")
    """Extension: width added to the band against the most skilful player. 0 is off."""


class CsasSettings(Document):
    step: float = Field(0.1, ge=0.01, le=0.5, json_schema_extra={"step": 0.01})
    """How far each review moves the percentile."""
    period_ticks: int = Field(60, ge=10, le=600, title="Review period")
    """Ticks from one review of the health difference to the next."""


class PlayerStateSettings(Document):
    iterations: int = Field(1158, ge=60, le=5000, json_schema_extra={"step": 100})
    """Playouts for each decision of hp, challenge, competence, valence and flow."""
    exploration: float = Field(3, ge=0, le=5, title="Exploration (C)")
    """How much their search favours moves it has tried little, in units of score."""
    models: str = Field(OWN, min_length=1, max_length=1000)
    """Which models to use: own (those you have trained), starter, or the path of a folder. A
    starter model, trained on simulated players, stands in for any that is missing."""


class FighterSettings(Document):
    stage: Literal["shrine", "rooftop"] = "shrine"
    """Where to fight."""
    back_guards: bool = Field(True, title="Hold back to guard")
    """Holding away from an attack guards against it, as the guard button does."""
    motions: bool = Field(True, title="Motion commands")
    """Quarter circles and the like start specials, as the special button does."""
    search: SearchSettings = SearchSettings()
    outcome: OutcomeSettings = OutcomeSettings()
    csas: CsasSettings = CsasSettings()
    player_state: PlayerStateSettings = PlayerStateSettings()
    # Tuned against simulated players. docs/results.md has what they give.
    adaptive: ControllerSettings = ControllerSettings(
        start=0.02,
        gain=1.8,
        swing=0.124,
        first_gain=0.8,
        slope=2.9,
        noise=0.09,
        drift=0.015,
        spread=0.075,
        feedback=0.035,
        doubt=1.3,
    )
    hero: str = Field(USUAL_HERO, min_length=1, max_length=40)
    """Who you fight as: tide, or a rival's name. In the menus, a rival must have been beaten,
    and a profile's own choice comes first."""
