"""The ground, painted once from the map: grass, river, lanes, paved bases and woods."""

import random
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from game.moba.content.geometry import Point, gap_to_segment
from game.moba.level import Map
from game.moba.rules.units import FOUNTAIN_RADIUS
from game.moba.scene.sprites import DYES, TEAM_COLOURS, Dyes, dyed
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme
from game.shell.ui.art import picture, render_svg
from game.shell.ui.theme import Colour

Field = NDArray[np.float32]
Stroke = tuple[Point, Point, float]

# Colours are mixed at half size, from distances worked out at an eighth.
PAINT_SCALE, DISTANCE_SCALE = 2, 8
DISTANCE_LIMIT = 127
LANE_HALF_WIDTH, RIVER_HALF_WIDTH, PLAZA_RADIUS, TOWER_PAD = 78, 52, 165, 52
DARK_GRASS, LIGHT_GRASS = (66, 132, 72), (116, 172, 84)
# The opponent's half turns to autumn, so that a glance tells whose ground this is.
AUTUMN_GRASS = (150, 146, 76)
SUMMER_LEAVES = ("#2c6e42", "#3f9150", "#6dbb5e")
AUTUMN_LEAVES = (("#9a5a26", "#c9822f", "#eeb44c"), ("#8c3d2c", "#bb5a34", "#e68a48"))
FOREST_FLOOR, VERGE = (30, 72, 50), (122, 122, 68)
DARK_EARTH, LIGHT_EARTH = (166, 132, 88), (200, 170, 116)
BANK, SHALLOWS, DEEPS = (196, 188, 138), (110, 190, 200), (56, 134, 182)
MORTAR, FLAGSTONE = (98, 100, 118), (152, 156, 170)
TREE_PITCH, TREE_INSET = 60, 22
TREE_SIZES = (92, 104, 118)
GROUND_PER_DETAIL, FLOWER_SHARE = 5200, 0.2
STONE = (38, 26)
FOUNTAIN_SIZE = (170, 128)


def terrain(plan: Map) -> pygame.Surface:
    """The whole map. The last one painted is kept for the next match."""
    return _painted(plan.model_dump_json())


@scene_cache(1)
def _painted(plan_json: str) -> pygame.Surface:
    return _Painter(Map.model_validate_json(plan_json)).paint()


@scene_cache(None)
def _autumn_oak(size: int, leaves: Dyes) -> pygame.Surface:
    return render_svg(dyed("scenery/oak", leaves, SUMMER_LEAVES), (size, size))


class _Painter:
    """Paints a map. ``lane``, ``river``, ``wood`` and ``paved`` hold the distance to each."""

    def __init__(self, plan: Map) -> None:
        self.plan = plan
        self.size = (plan.width // PAINT_SCALE, plan.height // PAINT_SCALE)
        self.random = random.Random(0)
        self.noise = np.random.default_rng(0)
        self.plazas: list[tuple[Point, float, int]] = []
        legs: list[Stroke] = []
        for team in (0, 1):
            for lane in plan.lanes:
                path = [plan.turned(point, team) for point in lane.path]
                legs += [(start, end, LANE_HALF_WIDTH) for start, end in pairwise(path)]
                self.plazas += [(plan.turned(at, team), TOWER_PAD, team) for at in lane.towers]
            self.plazas.append((plan.turned(plan.ancient, team), PLAZA_RADIUS, team))
            self.plazas.append((plan.turned(plan.fountain, team), FOUNTAIN_RADIUS, team))
        self.lane = self._distance(legs)
        self.river = self._distance([(*leg, RIVER_HALF_WIDTH) for leg in pairwise(plan.river)])
        self.wood = self._distance(plan.all_groves())
        self.paved = self._distance([(at, at, radius) for at, radius, _ in self.plazas])

    def paint(self) -> pygame.Surface:
        plan = self.plan
        ground = pygame.surfarray.make_surface(self._colours())
        surface = pygame.transform.smoothscale(ground.convert(), (plan.width, plan.height))
        self._scatter(surface)
        for centre, radius, team in self.plazas:
            self._pave(surface, centre, radius, team)
        for team in (0, 1):
            image = render_svg(dyed("scenery/fountain", DYES[team]), FOUNTAIN_SIZE)
            x, y = plan.turned(plan.fountain, team)
            surface.blit(image, image.get_rect(center=(x, y - FOUNTAIN_SIZE[1] * 0.7)))
        self._plant(surface)
        return surface

    def _colours(self) -> NDArray[np.uint8]:
        broad, fine, grain = self._clouds(150), self._clouds(22), self._clouds(4)
        ragged = (fine - 0.5) * 20 + (grain - 0.5) * 7
        pixels = np.empty((3, *self.size), np.float32)
        pixels[:] = np.array(DARK_GRASS, np.float32)[:, None, None]

        def lay(colour: Colour, cover: Field) -> None:
            cover = cover.clip(0, 1)
            for channel, value in zip(pixels, colour, strict=True):
                channel += (value - channel) * cover

        lay(LIGHT_GRASS, broad * 0.8 + fine * 0.25)
        across = np.linspace(0, self.plan.width, self.size[0], dtype=np.float32)[:, None]
        down = np.linspace(0, self.plan.height, self.size[1], dtype=np.float32)
        lay(AUTUMN_GRASS, self._autumn(across, down).clip(0, 1) * 0.6)
        lay(FOREST_FLOOR, (25 - self.wood - ragged) / 50)
        lay(VERGE, ((12 - self.lane - ragged) / 8).clip(0, 0.6))
        earth = ((-self.lane - ragged) / 3).clip(0, 1)
        lay(DARK_EARTH, earth)
        lay(LIGHT_EARTH, earth * (-self.lane / LANE_HALF_WIDTH * 0.8 + fine * 0.5 - 0.15))
        water = ((-self.river - ragged / 2) / 2).clip(0, 1)
        lay(BANK, (13 - self.river - ragged) / 4)
        lay(SHALLOWS, water * (1 - 0.25 * earth))
        lay(DEEPS, water * (-self.river / RIVER_HALF_WIDTH) * (1 - 0.7 * earth))
        pixels *= 0.96 + 0.08 * grain
        return pixels.clip(0, 255).astype(np.uint8).transpose(1, 2, 0)

    def _autumn(self, x: Field | float, y: Field | float) -> Field:
        """How autumnal a place is: 0 at the middle, and 1 some way toward the opponent's base."""
        (ax, ay), (bx, by) = self.plan.ancient, self.plan.turned(self.plan.ancient)
        length = (bx - ax) ** 2 + (by - ay) ** 2 or 1
        share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / length
        return np.asarray((share - 0.48) * 6, np.float32)

    def _clouds(self, cell: int) -> Field:
        shape = (self.size[0] // cell + 2, self.size[1] // cell + 2)
        return self._enlarged(self.noise.integers(0, 256, shape)) / np.float32(255)

    def _distance(self, strokes: Sequence[Stroke]) -> Field:
        """How far each point lies outside the nearest stroke; negative inside one."""
        x = np.arange(0, self.plan.width + 1, DISTANCE_SCALE, dtype=np.float32)[:, None]
        y = np.arange(0, self.plan.height + 1, DISTANCE_SCALE, dtype=np.float32)
        nearest = np.full((len(x), len(y)), DISTANCE_LIMIT, np.float32)
        for (ax, ay), (bx, by), radius in strokes:
            dx, dy = bx - ax, by - ay
            share = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
            gap = np.hypot(x - ax - dx * share, y - ay - dy * share) - radius
            nearest = np.minimum(nearest, gap)
        return self._enlarged(nearest.clip(-DISTANCE_LIMIT) + DISTANCE_LIMIT) - DISTANCE_LIMIT

    def _enlarged(self, values: NDArray) -> Field:
        small = pygame.surfarray.make_surface(np.dstack([values.astype(np.uint8)] * 3)).convert()
        large = pygame.transform.smoothscale(small, self.size)
        return pygame.surfarray.array_red(large).astype(np.float32)

    def _scatter(self, surface: pygame.Surface) -> None:
        """Tufts and flowers on grass, pebbles on lanes, ripples on water, rocks by the woods."""
        pick = self.random
        for _ in range(self.plan.width * self.plan.height // GROUND_PER_DETAIL):
            cell = pick.randrange(self.size[0]), pick.randrange(self.size[1])
            x, y = cell[0] * PAINT_SCALE, cell[1] * PAINT_SCALE
            if self.river[cell] < -18:
                pygame.draw.arc(surface, (205, 238, 245), (x - 12, y, 24, 8), 3.4, 6.0, 2)
            elif self.river[cell] < 20 or self.paved[cell] < 10:
                continue
            elif self.lane[cell] < -8:
                width = pick.randint(5, 12)
                pygame.draw.ellipse(surface, (136, 106, 74), (x, y + 2, width, width * 0.6))
                pygame.draw.ellipse(surface, (218, 196, 150), (x, y, width, width * 0.6))
            elif self.lane[cell] > 16:
                name, size = "flowers", 30
                if pick.random() >= FLOWER_SHARE:
                    name, size = "tuft", pick.choice((18, 26))
                if -10 < self.wood[cell] < 12:
                    name, size = "rock", pick.choice((30, 44))
                image = picture(f"moba/scenery/{name}", (size, size))
                surface.blit(image, image.get_rect(center=(x, y)))

    def _pave(self, surface: pygame.Surface, centre: Point, radius: float, team: int) -> None:
        x, y = centre
        mortar = theme.mix(MORTAR, TEAM_COLOURS[team], 0.08)
        pygame.draw.aacircle(surface, theme.mix(mortar, theme.INK, 0.3), (x, y + 3), radius + 3)
        pygame.draw.aacircle(surface, mortar, centre, radius)
        floor = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        width, height = STONE
        for row in range(floor.height // height + 1):
            for left in range(-width // 2 if row % 2 else 0, floor.width, width):
                shade = theme.mix(FLAGSTONE, mortar, self.random.uniform(0, 0.5))
                pygame.draw.rect(floor, shade, (left, row * height, width - 3, height - 3), 0, 5)
        stencil = pygame.Surface(floor.size, pygame.SRCALPHA)
        pygame.draw.circle(stencil, "white", (radius, radius), radius - 6)
        floor.blit(stencil, special_flags=pygame.BLEND_RGBA_MIN)
        surface.blit(floor, (x - radius, y - radius))
        rim = theme.mix(TEAM_COLOURS[team], mortar, 0.35)
        pygame.draw.aacircle(surface, rim, centre, radius - 2, 5)

    def _plant(self, surface: pygame.Surface) -> None:
        pick = self.random
        for row, top in enumerate(range(0, self.plan.height + TREE_PITCH, TREE_PITCH * 3 // 4)):
            first = -TREE_PITCH // 2 if row % 2 else 0
            for left in range(first, self.plan.width + TREE_PITCH, TREE_PITCH):
                at = (left + pick.uniform(-12, 12), top + pick.uniform(-8, 8))
                if not self._has_room_for_a_tree(*at):
                    continue
                size, name = pick.choice(TREE_SIZES), pick.choice(("oak", "oak", "pine"))
                image = picture(f"moba/scenery/{name}", (size, size))
                if name == "oak" and pick.random() < self._autumn(*at):
                    image = _autumn_oak(size, pick.choice(AUTUMN_LEAVES))
                surface.blit(image, image.get_rect(midbottom=(at[0], at[1] + size * 0.15)))

    def _has_room_for_a_tree(self, x: float, y: float) -> bool:
        column = int(pygame.math.clamp(x / PAINT_SCALE, 0, self.size[0] - 1))
        row = int(pygame.math.clamp(y / PAINT_SCALE, 0, self.size[1] - 1))
        # A crown stands above its trunk, so trunks keep clear of a grove's upper edge.
        return self.wood[column, row] <= 0 and any(
            gap_to_segment((x, y - TREE_INSET), start, end) <= radius - TREE_INSET / 2
            for start, end, radius in self.plan.all_groves()
        )
