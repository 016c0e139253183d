"""The picture being built: the arena, then models and sprites from far to near."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame

from game.fps.scene.renderer.camera import Camera
from game.fps.scene.renderer.models import Matrix, Mesh
from game.fps.scene.renderer.raster import FAR_OFF, draw_mesh
from game.fps.scene.renderer.raycast import (
    COLUMN_FIELDS,
    SPAN,
    cast,
    paint_flats,
    paint_walls,
    splat,
)
from game.fps.scene.renderer.stage import Pixels, Stage, packed
from game.shell.ui.art import picture

SPRITES = (
    *("fireball", "smoke", "spark", "flame", "charge", "aura"),
    *("shadow", "halo-health", "halo-ammo", "halo-power"),
)
SPRITE_TEXELS = 256
# A sprite is never taller than this share of the picture, which bounds the cost of a near blast.
TALLEST_SPRITE = 0.8
RGB_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)

# Light that moves: x, y, reach, red, green, blue.
Flash = tuple[float, float, float, float, float, float]


@cache
def sprites() -> dict[str, Pixels]:
    """Every soft sprite, premultiplied."""
    images = {}
    for name in SPRITES:
        image = picture(f"fps/{name}", (SPRITE_TEXELS, SPRITE_TEXELS))
        alpha = pygame.surfarray.array_alpha(image).T.astype(np.uint32)
        colours = pygame.surfarray.array3d(image).swapaxes(0, 1) * (alpha[..., None] / 255)
        images[name] = np.ascontiguousarray(packed(colours) | alpha << 24)
    return images


class Viewport:
    """A picture of one size. Call :meth:`begin`, draw, and then :meth:`finish`."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        width, height = math.ceil(size[0] / SPAN) * SPAN, size[1]
        self.camera = Camera(0, 0, 0, 0, 1, 0, 0)
        self._sprites = sprites()
        self._surface = pygame.Surface((width, height), 0, 32, RGB_MASKS)
        self._pixels: Pixels | None = None
        self._columns = np.zeros((width, COLUMN_FIELDS), np.int32)
        self._depths = np.zeros(width, np.float32)
        self._nearest = np.ones((height, width), np.float32)

    def begin(self, stage: Stage, camera: Camera, flashes: Sequence[Flash]) -> None:
        """Draw the walls, floor and ceiling."""
        self.camera = camera
        self._pixels = pygame.surfarray.pixels2d(self._surface).T
        lights = (stage.lightmap, np.array(flashes, np.float64).reshape(-1, 6), stage.haze)
        cast(self._columns, self._depths, tuple(camera), stage.walls, *lights)
        paint_flats(self._pixels, self._columns, tuple(camera), stage.tiles, stage.atlas, *lights)
        paint_walls(self._pixels, self._columns, stage.atlas)

    def hold_up(self, focal: float) -> None:
        """From here on, draw things held before the eyes, which no wall hides."""
        self.camera = Camera(0.0, 0.0, 0.0, 0.0, focal, self.size[0] / 2, self.size[1] / 2)
        self._depths[:] = FAR_OFF

    def shows(self, x: float, y: float, radius: float) -> bool:
        """Whether any of something of that radius could be in the picture."""
        camera = self.camera
        right, depth = camera.relative(x, y)
        if depth <= radius:
            return math.hypot(right, depth) < 2 * radius and depth > 0
        edges = [(right + side * radius) * camera.focal / depth for side in (-1.5, 1.5)]
        start, end = (max(0, round(camera.centre_x + edge)) for edge in edges)
        return bool(self._depths[start:end].max(initial=0) > depth - radius)

    def model(self, mesh: Mesh, pose: Matrix, light: float = 1.0, whiten: float = 0.0) -> None:
        arrays = (mesh.corners, mesh.joints, mesh.triangles, pose)
        draw_mesh(
            self._pixels, self._nearest, self._depths, *arrays, tuple(self.camera), light, whiten
        )

    def sprite(
        self, name: str, x: float, y: float, z: float, size: float, opacity: float = 1.0
    ) -> None:
        """Draw a sprite facing the camera. It counts as a little nearer, to clear its own wall."""
        if seen := self.camera.project(x, y, z):
            across, down, depth = seen
            side = min(size * self.camera.focal / depth, TALLEST_SPRITE * self.size[1])
            place = (across, down, side, side, depth - size / 2)
            splat(self._pixels, self._depths, self._sprites[name], *place, opacity)

    def decal(self, name: str, x: float, y: float, radius: float) -> None:
        """Draw a sprite lying on the floor."""
        camera = self.camera
        seen = camera.project(x, y, 0)
        if seen and seen[2] > 2 * radius:
            across, down, depth = seen
            width = 2 * radius * camera.focal / depth
            place = (across, down, width, width * camera.z / depth, depth - radius)
            splat(self._pixels, self._depths, self._sprites[name], *place, 1.0)

    def finish(self, target: pygame.Surface) -> None:
        self._pixels = None  # the array locks the surface
        target.blit(self._surface, (0, 0))
