"""What a file in ``levels/fighter/rivals`` holds: how the rival plays, and how it looks."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from game.core.config.documents import Document
from game.core.plugins.rivals import Rival


def _check_colour(value: object) -> object:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(value)):
        raise ValueError('it should be a colour in quotes, such as "#ffd23f"')
    return value


Factor = Annotated[float, Field(ge=0, le=100)]
Distance = Annotated[int, Field(ge=0, le=1200)]
HexColour = Annotated[str, BeforeValidator(_check_colour)]

# The colour of each cloth in assets/fighter/BODY.svg, which a dye replaces.
CLOTHS = {
    "tide": {
        "jacket": "#3fcbdc",
        "jacket_shade": "#2196b0",
        "gloves": "#1b86b4",
        "belt": "#ffc64a",
        "trousers": "#f1eee4",
        "trousers_shade": "#c3c2d6",
        "skin": "#f2be92",
        "skin_shade": "#d1936a",
    },
    "ember": {
        "plates": "#f0564c",
        "plates_shade": "#b92f3c",
        "skirt": "#d93f43",
        "trim": "#ffc64a",
        "limbs": "#4d5074",
        "limbs_shade": "#34354f",
        "scarf": "#ffa53c",
    },
}


class Favourites(Document):
    """Factors on how often it picks an attack of each height."""

    high: float = Field(1, ge=0.01, le=100)
    mid: float = Field(1, ge=0.01, le=100)
    low: float = Field(1, ge=0.01, le=100)
    throw: float = Field(1, ge=0.01, le=100)


class Leanings(Document):
    """Factors on what its strength gives it. ``opponent.strength.Abilities`` describes each."""

    late_ticks: Factor = 1
    misjudging: Factor = 1
    wind_up_ticks: Factor = 1
    rest_ticks: Factor = 1
    taste: Factor = 1
    guarding: Factor = 1
    alertness: Factor = 1
    countering: Factor = 1
    chaining: Factor = 1
    reading: Factor = 1
    escaping: Factor = 1
    focus: Factor = 1


class Play(Document):
    """A way of fighting. The defaults are Ember's, and were chosen by eye."""

    distances: tuple[Distance, Distance] = (100, 190)
    """The nearest and furthest from which it likes to attack."""
    jumping: float = Field(0.08, ge=0, le=1)
    """The chance that an attack is a jump in."""
    shooting: float = Field(0.1, ge=0, le=1)
    """The chance that any other attack is a projectile."""
    patience_ticks: int = Field(95, ge=1, le=600)
    """The longest that it goes without starting an attack."""
    favourites: Favourites = Field(default_factory=Favourites)
    leanings: Leanings = Field(default_factory=Leanings)
    edge: float = Field(0, ge=-1, le=1)
    """Added to its strength, to make up for what the rest costs or gains it."""

    @field_validator("distances")
    @classmethod
    def _are_in_order(cls, distances: tuple[int, int]) -> tuple[int, int]:
        if distances[0] > distances[1]:
            raise ValueError("the nearest should come first")
        return distances


class Look(Document):
    """A costume: Tide's or Ember's body in other colours. The head comes from the portrait."""

    body: Literal["tide", "ember"]
    colour: HexColour
    """Of its health bar and its projectiles."""
    streamer: HexColour
    """Of the scarf that trails from its neck."""
    dyes: dict[str, HexColour] = Field(default_factory=dict)
    """New colours for any of the body's ``CLOTHS``."""

    @field_validator("dyes")
    @classmethod
    def _fit_the_body(cls, dyes: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        body = info.data.get("body")
        for cloth in dyes:
            if body and cloth not in CLOTHS[body]:
                raise ValueError(f"{body} has no '{cloth}'. It has: {', '.join(CLOTHS[body])}")
        return dyes


class FighterRival(Rival):
    play: Play = Field(default_factory=Play)
    look: Look
