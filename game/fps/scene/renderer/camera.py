"""Where the picture is taken from."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.fps.scene.renderer.raster import NEAR

EYE_HEIGHT = 0.82


class Camera(NamedTuple):
    """An eye. ``focal`` is the height in pixels of something one cell tall and one cell away."""

    x: float
    y: float
    z: float
    heading: float
    focal: float
    centre_x: float
    horizon: float

    def relative(self, x: float, y: float) -> tuple[float, float]:
        """How far a place lies to the right, and how far ahead."""
        dx, dy = x - self.x, y - self.y
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return dy * cos - dx * sin, dx * cos + dy * sin

    def project(self, x: float, y: float, z: float) -> tuple[float, float, float] | None:
        """A point's place on the screen and its depth, unless it is behind the camera."""
        right, depth = self.relative(x, y)
        if depth < NEAR:
            return None
        scale = self.focal / depth
        return self.centre_x + right * scale, self.horizon - (z - self.z) * scale, depth


@dataclass
class Look:
    """What the controls tell the scene, so that the view answers before the rules have ticked.

    Attributes:
        pending: Mouse turning that no command has carried yet.
        steered: The part of the last command's turn that came from a stick or a key. Unlike the
            mouse's, it has not been shown yet, so the scene spreads it over the tick.
    """

    pending: float = 0.0
    steered: float = 0.0
