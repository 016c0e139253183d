"""The arena's section of the settings."""

from typing import Literal

from pydantic import Field

from game.core.config.documents import Document
from game.core.match.dial import ControllerSettings


class LearningSettings(Document):
    reward: float = Field(100, ge=0, le=400, title="Greatest reward")
    """Rmax: the weight that each rule of a script gains from a perfect win."""
    penalty: float = Field(70, ge=0, le=400, title="Greatest penalty")
    """Pmax: the weight that each rule of a script loses from the worst loss."""
    policy: Literal["weight", "priority"] = Field("weight", title="Rule policy")
    """How the published engines choose among the rules whose conditions hold."""
    reflexes: float = Field(0.5, ge=0, le=1)
    """The published engines' reaction and aim, on the scale of strength. They never change it."""
    cap_step: float = Field(0.1, ge=0, le=0.5)
    """The share by which clipping and culling move their cap after each duel."""
    peak_step: float = Field(0.01, ge=0, le=0.1)
    """How far penalising moves its best-rewarded fitness after each duel."""


class FpsSettings(Document):
    arena: Literal["rotation", "foundry", "atrium", "reactor"] = "rotation"
    """Where duels are fought: each in turn, a hall with a core, an open court, or corridors."""
    rulebase: str = Field("standard", min_length=1, max_length=1000)
    """The opponent's rules: a name from levels/fps/rulebases, or the path of your own file."""
    duel_s: int = Field(120, ge=10, le=300, title="Duel length", json_schema_extra={"step": 10})
    """Seconds until the duel goes to whoever has more health."""
    mouse_sensitivity: float = Field(1, ge=0.1, le=4, json_schema_extra={"step": 0.1})
    """How far the view turns for a movement of the mouse."""
    stick_sensitivity: float = Field(1, ge=0.3, le=2, json_schema_extra={"step": 0.1})
    """How fast the right stick and the turn keys turn the view."""
    field_of_view: int = Field(90, ge=60, le=120, json_schema_extra={"step": 5})
    """Degrees visible from left to right."""
    aim_assist: float = Field(0.5, ge=0, le=1, json_schema_extra={"step": 0.25})
    """How much a gamepad's aim slows over the robot, and follows it. 0 turns it off."""
    rules: Literal["arcade", "slides"] = "arcade"
    """Slides follows Hoffmann's talk: a rocket takes half a life, and a pack restores it all."""
    learning: LearningSettings = LearningSettings()
    adaptive: ControllerSettings = ControllerSettings(
        start=0.08,
        gain=0.1,
        first_gain=0.4,
        slope=2.9,
        noise=0.125,
        drift=0.014,
        spread=0.125,
        feedback=0.02,
        doubt=1.3,
    )
