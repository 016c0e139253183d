"""Solid models as they are written, in ``assets/fps/models.yaml`` and in a rival's ``look``.

Sizes and places are (forward, right, up), in cells.
"""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field, PositiveFloat

from game.core.config.documents import Document, load_document
from game.core.files.paths import ASSETS

Hex = Annotated[str, Field(pattern=r"^#?[0-9a-fA-F]{6}$")]


class Part(Document):
    """A bevelled box or tube."""

    shape: Literal["box", "tube"] = "box"
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    at: tuple[float, float, float]
    paint: str
    axis: Literal["x", "y", "z"] = "z"
    taper: PositiveFloat = 1
    """Scales its far end along ``axis``."""
    pitch: float = 0
    """Degrees by which its front is raised."""
    joint: Literal[
        "body", "head", "hips", "right_leg", "left_leg", "right_arm", "left_arm",
        "barrels", "warhead",
    ] = "body"  # fmt: skip
    """What it moves with."""
    mirror: bool = False
    """Repeat it on the left. A joint called ``right_leg`` becomes ``left_leg``."""


class Catalogue(Document):
    paints: dict[str, Hex]
    glowing: list[str]
    """The paints that ignore the light."""
    models: dict[str, list[Part]]


@cache
def catalogue() -> Catalogue:
    return load_document(ASSETS / "fps" / "models.yaml", Catalogue)
