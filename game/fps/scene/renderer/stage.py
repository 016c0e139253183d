"""An arena made ready for the raycaster: its textures, its tiles and its baked light."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray

from game.core.files.paths import ASSETS
from game.fps.content.grid import AMMO, HEALTH, START, WALLS
from game.fps.content.terrain import Terrain
from game.fps.level import ROTATION, Arena, Palette
from game.fps.scene.renderer.raycast import GLOWS, LIGHT_STEPS, MIPS, TEXELS, TEXTURE_SIZE
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme
from game.shell.ui.art import recoloured, render_svg
from game.shell.ui.theme import from_hex

Pixels = NDArray[np.uint32]

WALL_TEXTURES = ("wall", "wall-lit", "wall-machine")  # in the order of grid.WALLS
TEXTURES = (*WALL_TEXTURES, "floor", "floor-grate", "floor-pad", "ceiling", "ceiling-lamp")
# The SVGs are drawn in the default palette, and each of its colours is swapped for the arena's.
DRAWN_IN = Palette()

# These are chosen by eye.
GRAIN = 0.035
GLOW_TOLERANCE = 10  # a texel this near the glow colour in every channel glows
LAMP_SPACING = 4
SAMPLES = 2  # light is worked out this many times along a cell, and smoothed in between
AMBIENT = (0.7, 0.68, 0.76)
CORNER_SHADE = 0.5
LAMP_REACH, LAMP_POWER = 3.8, 0.38
PICKUP_REACH, PICKUP_POWER = 2.2, 0.35
PICKUP_COLOURS = {"health": theme.GOOD, "ammo": theme.ACCENT}


@dataclass(frozen=True)
class Stage:
    """The arrays that the raycaster takes."""

    walls: NDArray[np.int64]
    tiles: NDArray[np.int64]
    atlas: Pixels
    lightmap: Pixels
    haze: int


@scene_cache(len(ROTATION))
def stage_of(arena: Arena) -> Stage:
    terrain, palette = arena.terrain, arena.palette
    lamps = _lamps(terrain)
    tiles = np.empty((2, terrain.height, terrain.width), np.int64)
    for y, row in enumerate(terrain.rows):
        for x, symbol in enumerate(row):
            ceiling = "ceiling-lamp" if (x, y) in lamps else "ceiling"
            tiles[:, y, x] = TEXTURES.index(_floor(symbol, x, y)), TEXTURES.index(ceiling)
    return Stage(
        np.array([[WALLS.find(symbol) for symbol in row] for row in terrain.rows], np.int64),
        tiles * TEXTURE_SIZE,
        np.concatenate([_texture(name, palette) for name in TEXTURES]),
        _bake(terrain, lamps, from_hex(palette.glow)),
        int(palette.haze.lstrip("#"), 16),
    )


def packed(channels: NDArray[np.floating]) -> Pixels:
    """Red, green and blue in the last axis, as one number."""
    whole = channels.clip(0, 255).astype(np.uint32)
    return np.ascontiguousarray(whole[..., 0] << 16 | whole[..., 1] << 8 | whole[..., 2])


def _floor(symbol: str, x: int, y: int) -> str:
    if symbol in (HEALTH, AMMO, START):
        return "floor-pad"
    return "floor-grate" if x % LAMP_SPACING == 1 and y % LAMP_SPACING == 3 else "floor"


def _lamps(terrain: Terrain) -> set[tuple[int, int]]:
    """The cells with a lamp overhead, on a lattice that is centred on the map."""

    def spaced(cells: int) -> range:
        return range((cells // 2 + LAMP_SPACING // 2) % LAMP_SPACING, cells, LAMP_SPACING)

    lattice = product(spaced(terrain.width), spaced(terrain.height))
    return {(x, y) for x, y in lattice if terrain.rows[y][x] not in WALLS}


def _texture(name: str, palette: Palette) -> Pixels:
    """A texture and its halvings. Whatever is drawn in the glow colour glows."""
    source = (ASSETS / "fps" / f"{name}.svg").read_text(encoding="utf-8")
    dyes = {f"#{drawn}": f"#{getattr(palette, key).lstrip('#')}" for key, drawn in DRAWN_IN}
    source = recoloured(source, dyes)
    size = (TEXELS, 2 * TEXELS if name in WALL_TEXTURES else TEXELS)
    colours = pygame.surfarray.array3d(render_svg(source, size)).swapaxes(0, 1).astype(np.float32)
    off_glow = np.abs(colours - from_hex(palette.glow)).max(axis=2)
    glow = (off_glow < GLOW_TOLERANCE).astype(np.float32)
    grain = np.random.default_rng(0).uniform(-GRAIN, GRAIN, glow.shape).astype(np.float32)
    image = np.dstack([colours * (1 + grain * (1 - glow))[..., None], glow])
    mips = []
    for mip in range(MIPS):
        texels = packed(image) | (image[..., 3] > 0.5).astype(np.uint32) * np.uint32(GLOWS)
        mips.append(np.resize(texels, 2 * (TEXELS >> mip) ** 2))
        image = (image[::2, ::2] + image[1::2, ::2] + image[::2, 1::2] + image[1::2, 1::2]) / 4
    return np.concatenate(mips)


def _bake(terrain: Terrain, lamps: set[tuple[int, int]], glow: tuple[int, ...]) -> Pixels:
    """The lightmap: lamps and pickups light what they can see, and each wall's foot is dark."""
    sources = [((x + 0.5, y + 0.5), glow, LAMP_REACH, LAMP_POWER) for x, y in sorted(lamps)]
    sources += [
        (place, PICKUP_COLOURS[kind], PICKUP_REACH, PICKUP_POWER) for kind, place in terrain.pickups
    ]
    height, width = terrain.height, terrain.width
    light = np.full((height * SAMPLES, width * SAMPLES, 3), AMBIENT) * 255
    for row, column in np.ndindex(light.shape[:2]):
        point = ((column + 0.5) / SAMPLES, (row + 0.5) / SAMPLES)
        if terrain.rows[row // SAMPLES][column // SAMPLES] in WALLS:
            light[row, column] *= CORNER_SHADE
            continue
        for place, colour, reach, power in sources:
            away = math.dist(point, place) / reach
            if away < 1 and terrain.clear(place, point):
                light[row, column] += np.multiply(colour, power * (1 - away**2) ** 2)
    coarse = pygame.surfarray.make_surface(light.clip(0, 255).astype(np.uint8))
    # Blocks blurred twice over are smooth, and stay centred on their samples.
    fine = pygame.transform.scale(coarse, (height * LIGHT_STEPS, width * LIGHT_STEPS))
    for _ in range(2):
        fine = pygame.transform.box_blur(fine, LIGHT_STEPS // SAMPLES // 2)
    return packed(pygame.surfarray.array3d(fine).astype(np.float32))
