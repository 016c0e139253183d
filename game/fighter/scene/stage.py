"""The layered scenery, and where the arena lies in front of it."""

from dataclasses import dataclass

import pygame

from game.core.files.paths import ASSETS
from game.fighter.level import Level
from game.fighter.scene.costumes import Costume
from game.fighter.scene.parts import Part, cut
from game.fighter.scene.puppet import Placement
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme

BOUNDS = pygame.Rect(0, 0, 1400, 720)
FLOOR_DEPTH = 80  # from the fighters' feet to the bottom of the scenery
# Pixels that each layer slides as the fight moves from the middle to a wall.
LAYERS = {"sky": 4, "far": 22, "near": 46, "floor": 0}
OPAQUE_LAYERS = ("sky", "floor")
SIDE_ROOM = 80  # beyond each wall, for the body of a fighter who stands against it
HEAD_ROOM = 560  # for a fighter at the top of a jump


@dataclass(frozen=True)
class Camera:
    """A view of the whole arena. ``left`` and ``floor`` are the pixels of its origin."""

    left: float
    floor: float
    scale: float

    @classmethod
    def fitting(cls, level: Level, size: tuple[int, int], depth: int = FLOOR_DEPTH) -> "Camera":
        width, height = size
        scale = round(min(width / (level.width + 2 * SIDE_ROOM), height / HEAD_ROOM), 2)
        return cls((width - level.width * scale) / 2, height - depth, scale)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.scale, self.floor - y * self.scale

    def place(self, x: float, y: float, facing: int) -> Placement:
        return Placement(*self.at(x, y), self.scale, facing)


def scenery_for(level: Level, host: Costume) -> str:
    """The backdrop of the fighter on the right, if it has one, or else the level's."""
    return host.scenery if _drawing(host.scenery) != host.scenery else level.scenery


def _drawing(scenery: str) -> str:
    """The file that a scenery is drawn in, within ``assets/fighter``."""
    own = f"backdrops/{scenery}"
    return own if (ASSETS / "fighter" / f"{own}.svg").is_file() else scenery


@scene_cache(3)
def layers(scenery: str, zoom: float) -> dict[str, Part]:
    found = {}
    for name in LAYERS:
        image, centre = cut(_drawing(scenery), name, BOUNDS, zoom)
        if name in OPAQUE_LAYERS:
            image = image.convert()
        else:
            image.set_alpha(255, pygame.RLEACCEL)  # mostly clear or solid, so runs blit quickly
        found[name] = Part(image, centre)
    return found


def draw_stage(surface: pygame.Surface, scenery: str, sway: float, jolt: float = 0) -> None:
    """Draw the scenery. ``sway`` is where the fight is, from -1 at the left wall to 1."""
    width, height = surface.get_size()
    zoom = max(1, width / theme.WIDTH, height / theme.HEIGHT)  # side by side, a scene can be wider
    left, top = (width - BOUNDS.width * zoom) / 2 + jolt, height - BOUNDS.height * zoom
    for name, layer in layers(scenery, zoom).items():
        layer.draw(surface, (left - sway * LAYERS[name], top))
