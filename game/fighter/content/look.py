"""The ``look`` in a rival's file."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, field_validator

from game.core.config.documents import Document
from game.fighter.content import poses
from game.fighter.content.poses import Key, Point

ARM, LEG = poses.UPPER_ARM + poses.FOREARM, poses.THIGH + poses.SHIN
# Bounds on a stance or a win, chosen by eye to keep the figure on screen.
FURTHEST, HIGHEST, STEEPEST = 150, 300, 90


def _check_colour(value: object) -> object:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(value)):
        raise ValueError('it should be a colour in quotes, such as "#ffd23f"')
    return value


HexColour = Annotated[str, BeforeValidator(_check_colour)]


class Build(Document):
    """A body's proportions, in arena units. The defaults are Tide's. Hit boxes ignore them."""

    spine: float = Field(poses.SPINE, ge=40, le=120)
    """From the hips to the neck."""
    arm: float = Field(ARM, ge=60, le=110)
    """From the shoulder to the middle of the fist. The elbow is about halfway."""
    leg: float = Field(LEG, ge=60, le=130)
    """From the hip to the ankle. The knee is halfway."""
    shoulders: float = Field(poses.SHOULDER_OFFSET, ge=0, le=35)
    """From the spine to each shoulder."""
    head: float = Field(1, ge=0.7, le=1.4)
    """A factor on the size of the portrait's head."""
    stoop: float = Field(0, ge=0, le=30)
    """How far the head hangs forward and down from the top of the spine."""
    hover: float = Field(0, ge=0, le=30)
    """How far it floats above the floor while upright."""


class Look(Document):
    """How a rival's parts, which are drawn in its SVG file, are put together and posed."""

    colour: HexColour
    """Of its health bar and its projectiles."""
    streamer: HexColour | None = None
    """The colour of a scarf or tail of hair that trails from ``knot``."""
    knot: Point = (-13, -1)
    """Forward and up from the neck."""
    build: Build = Field(default_factory=Build)
    stance: Key = Field(default_factory=Key)
    """How it stands, as differences from Tide's standing pose. The build is applied afterwards."""
    victory: Key = Field(default_factory=Key)
    """Its winning pose, given in the same way."""

    @field_validator("stance", "victory")
    @classmethod
    def _stays_near_the_body(cls, key: Key) -> Key:
        for name, point in key:
            if isinstance(point, tuple) and not (
                abs(point[0]) <= FURTHEST and 0 <= point[1] <= HIGHEST
            ):
                raise ValueError(
                    f"{name} should be [forward, up], with forward from -{FURTHEST} to {FURTHEST} "
                    f"and up from 0 to {HIGHEST}"
                )
        for name, degrees in (("lean", key.lean), ("roll", key.roll)):
            if degrees and not abs(degrees) <= STEEPEST:
                raise ValueError(f"{name} should be from -{STEEPEST} to {STEEPEST} degrees")
        return key
