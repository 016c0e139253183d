"""Units as puppets: one SVG each, posed from ``poses.yaml`` and dyed in each side's colours."""

import re

import numpy as np
import pygame

from game.core.documents import Document, load_document
from game.core.paths import ASSETS
from game.core.seats import OPPONENT
from game.shell import theme
from game.shell.art import picture, render_svg
from game.shell.scene_cache import scene_cache
from game.shell.theme import Colour

Pose = dict[str, tuple[float, float, float]]

TEAM_COLOURS = (theme.PLAYER, theme.OPPONENT)
TEAM_LIGHTS: tuple[Colour, Colour] = ((200, 248, 255), (255, 220, 190))
OPPONENT_DYES = {"#48d0de": "#ff7468", "#1f6f96": "#9c2f45", "#c8f8ff": "#ffdcbe"}
SIZES = {"hero": 92, "melee": 60, "ranged": 58, "golem": 92, "tower": 190, "ancient": 215}
# Where a unit touches the ground, and where its head ends, as shares of its picture's height.
FEET = 0.87
HEADS = {"hero": 0.06, "melee": 0.14, "ranged": 0.16, "golem": 0.12, "tower": 0.03, "ancient": 0.08}
FLASH = (130, 130, 130)
FROZEN = (0, 45, 90)
PART = re.compile(r'<g id="([a-z-]+)"(?: data-pivot="([\d. ]+)")?')


class Poses(Document):
    idle: list[Pose]
    walk: list[Pose]
    attack: list[Pose]


@scene_cache(None)
def poses() -> Poses:
    return load_document(ASSETS / "moba" / "poses.yaml", Poses)


def height_of(kind: str) -> int:
    """From a unit's feet to the top of its head, in pixels."""
    return round(SIZES[kind] * (FEET - HEADS[kind]))


@scene_cache(None)
def sprite(
    kind: str, team: int, animation: str, frame: int, facing: int = 1, tint: Colour | None = None
) -> pygame.Surface:
    if tint:
        image = sprite(kind, team, animation, frame, facing, None).copy()
        image.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
        return image
    if facing < 0:
        return pygame.transform.flip(sprite(kind, team, animation, frame, 1, None), True, False)
    pose = getattr(poses(), animation)[frame]
    hidden = "player-only" if team == OPPONENT else "opponent-only"

    def posed(part: re.Match[str]) -> str:
        name, pivot = part.groups()
        if name == hidden:
            return '<g opacity="0"'
        degrees, right, down = pose.get(name.replace("-", "_"), (0, 0, 0))
        return f'<g transform="translate({right} {down}) rotate({degrees} {pivot or "0 0"})"'

    return render_svg(PART.sub(posed, dyed(f"units/{kind}", team)), (SIZES[kind], SIZES[kind]))


def preload() -> None:
    """Render every pose now, so that none costs a frame in play."""
    for kind in SIZES:
        for animation in ("idle",) if kind in ("tower", "ancient") else Poses.model_fields:
            for frame in range(len(getattr(poses(), animation))):
                for team in (0, 1):
                    sprite(kind, team, animation, frame, 1, None)


@scene_cache(None)
def dyed(name: str, team: int) -> str:
    source = (ASSETS / "moba" / f"{name}.svg").read_text(encoding="utf-8")
    for blue, red in OPPONENT_DYES.items() if team == OPPONENT else ():
        source = source.replace(blue, red)
    return source


def icon(name: str, size: int) -> pygame.Surface:
    return picture(f"moba/icons/{name}", (size, size))


@scene_cache(None)
def dull_icon(name: str, size: int) -> pygame.Surface:
    image = pygame.transform.grayscale(icon(name, size))
    image.fill((120, 120, 135), special_flags=pygame.BLEND_RGB_MULT)
    return image


@scene_cache(None)
def shadow(radius: int) -> pygame.Surface:
    image = pygame.Surface((2 * radius, radius), pygame.SRCALPHA)
    pygame.draw.ellipse(image, (10, 20, 20, 90), image.get_rect())
    return image


@scene_cache(512)
def glow(colour: Colour, radius: int) -> pygame.Surface:
    """A soft light, to be added to the picture."""
    steps = np.linspace(-1, 1, 2 * radius, dtype=np.float32)
    strength = (1 - np.hypot(steps[:, None], steps).clip(0, 1)) ** 2
    pixels = (strength[..., None] * np.array(colour, np.float32)).astype(np.uint8)
    return pygame.surfarray.make_surface(pixels).convert()


def shine(surface: pygame.Surface, colour: Colour, at: tuple[float, float], radius: int) -> None:
    place = (at[0] - radius, at[1] - radius)
    surface.blit(glow(colour, radius), place, special_flags=pygame.BLEND_RGB_ADD)


@scene_cache(32)
def disc(colour: Colour, radius: int, opacity: int) -> pygame.Surface:
    """A see-through circle with a firm rim, for an area on the ground."""
    image = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    centre = (radius + 1, radius + 1)
    pygame.draw.circle(image, (*colour, opacity), centre, radius)
    pygame.draw.circle(image, (*colour, 220), centre, radius, 3)
    return image
