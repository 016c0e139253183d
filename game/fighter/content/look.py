"""The ``look`` in a rival's file."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from game.core.config.documents import Document


def _check_colour(value: object) -> object:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(value)):
        raise ValueError('it should be a colour in quotes, such as "#ffd23f"')
    return value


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
