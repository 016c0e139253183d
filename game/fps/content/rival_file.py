"""An arena rival, as written in ``levels/fps/rivals``."""

from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from game.core.config.documents import Document
from game.core.plugins.rivals import Rival
from game.fps.content.rulebase import SCRIPT_SIZE, Rules, spelt
from game.fps.content.solids import Hex, Part, catalogue

LONGEST_SCRIPT = 5  # as many rules as the overlay can list below its map

Paint = Annotated[str, AfterValidator(lambda name: spelt(name, list(catalogue().paints), "paint"))]


class Quirks(Document):
    """Reflexes that a rival has whatever its strength. ``opponent/reflexes.py`` describes each."""

    reaction_s: float | None = Field(None, ge=0, le=0.9)
    aim_error: float | None = Field(None, ge=0, le=10)
    turn_speed: float | None = Field(None, ge=0.1, le=100)
    snap: float | None = Field(None, ge=0.01, le=1)
    burst_gap_s: float | None = Field(None, ge=0, le=1000)
    rocket_gap_s: float | None = Field(None, ge=0, le=1000)
    footwork: float | None = Field(None, ge=0, le=1)
    stride_s: float | None = Field(None, ge=0, le=1000)
    announces: float | None = Field(None, ge=0, le=1)
    wind_up_s: float | None = Field(None, ge=0, le=10)
    heal_gap_s: float | None = Field(None, ge=0, le=1000)
    greed: float | None = Field(None, ge=0, le=1000)


class Play(Document):
    rules: Rules = Field(min_length=SCRIPT_SIZE, max_length=LONGEST_SCRIPT)
    """Its script in every duel. Of the rules that apply, it follows the highest in priority."""
    edge: float = Field(0, ge=-1, le=1)
    """Strength that makes up for its script, so that it is about as hard as is claimed."""
    quirks: Quirks = Quirks()


class AddedPart(Part):
    paint: Paint


class Livery(Document):
    """The robot in other paints, with more parts."""

    paints: dict[Paint, Hex] = Field(default_factory=dict)
    parts: tuple[AddedPart, ...] = ()


class ArenaRival(Rival):
    play: Play
    look: Livery = Livery()

    @field_validator("play")
    @classmethod
    def _on_the_scale(cls, play: Play, info: ValidationInfo) -> Play:
        if "strength" in info.data and not 0 <= info.data["strength"] + play.edge <= 1:
            raise ValueError("strength and edge must add up to between 0 and 1")
        return play
