"""The pictures that the scene is made of: units, icons, shadows and lights.

A unit is a puppet: one SVG, posed from ``poses.yaml`` and dyed in each side's colours.
"""

import re
from typing import NamedTuple

import numpy as np
import pygame

from game.core.config.documents import Document, load_document
from game.core.files.paths import ASSETS
from game.core.match.seats import OPPONENT, PLAYER
from game.core.plugins.rivals import Rival
from game.moba.content.hero_files import Character
from game.moba.content.rival_file import MobaRival
from game.moba.snapshot import NEUTRAL, Snapshot
from game.shell.match.presentation import Context
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme
from game.shell.ui.art import picture, recoloured, render_svg
from game.shell.ui.theme import Colour

Pose = dict[str, tuple[float, float, float]]
# A main, a dark and a light colour, as SVG writes them.
Dyes = tuple[str, str, str]

TEAM_COLOURS = (theme.PLAYER, theme.OPPONENT, theme.VIOLET)
TEAM_LIGHTS: tuple[Colour, ...] = ((200, 248, 255), (255, 220, 190), (232, 220, 255))
# Art is drawn in the player's three blues. Everyone else has three colours in their place.
DYES: dict[int, Dyes] = {
    PLAYER: ("#48d0de", "#1f6f96", "#c8f8ff"),
    OPPONENT: ("#ff7468", "#9c2f45", "#ffdcbe"),
    NEUTRAL: ("#b294ff", "#54409a", "#e8dcff"),
}
HERO_ART = {"mage": "hero", "bruiser": "bruiser", "archer": "archer"}
SIZES = {"hero": 92, "melee": 60, "ranged": 58, "golem": 92, "tower": 190, "ancient": 215}
SIZES |= {"bruiser": 98, "archer": 92, "warden": 132}
# Where a unit touches the ground, and where its head ends, as shares of its picture's height.
FEET = 0.87
HEADS = {"hero": 0.06, "melee": 0.14, "ranged": 0.16, "golem": 0.12, "tower": 0.03, "ancient": 0.08}
HEADS |= {"warden": 0.04}
FLASH = (130, 130, 130)
FROZEN = (0, 45, 90)
PART = re.compile(r'<g id="([a-z-]+)"(?: data-pivot="([\d. ]+)")?')


class Figure(NamedTuple):
    """A picture in ``units/``, and whose it is. A rival may wear ``dyes`` of its own."""

    art: str
    team: int
    rival: str = ""
    dyes: Dyes | None = None


def hero_figure(character: Character, team: int, rival: Rival | None = None) -> Figure:
    art = HERO_ART[character.look]
    if isinstance(rival, MobaRival) and team == OPPONENT:
        return Figure(art, team, rival.name, rival.look.colours)
    return Figure(art, team)


def figure_of(context: Context, snapshot: Snapshot, kind: str, team: int) -> Figure:
    if kind != "hero":
        return Figure(kind, team)
    return hero_figure(context.level.picked(snapshot.heroes[team].pick), team, context.rival)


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
    figure: Figure, animation: str, frame: int, facing: int = 1, tint: Colour | None = None
) -> pygame.Surface:
    if tint:
        image = sprite(figure, animation, frame, facing, None).copy()
        image.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
        return image
    if facing < 0:
        return pygame.transform.flip(sprite(figure, animation, frame, 1, None), True, False)
    return puppet(figure, animation, frame, SIZES[figure.art])


@scene_cache(None)
def puppet(figure: Figure, animation: str, frame: int, size: int) -> pygame.Surface:
    pose = getattr(poses(), animation)[frame]
    worn = ("opponent-only" if figure.team == OPPONENT else "player-only", f"rival-{figure.rival}")

    def posed(part: re.Match[str]) -> str:
        name, pivot = part.groups()
        if (name.endswith("-only") or name.startswith("rival-")) and name not in worn:
            return '<g opacity="0"'
        degrees, right, down = pose.get(name.replace("-", "_"), (0, 0, 0))
        return f'<g transform="translate({right} {down}) rotate({degrees} {pivot or "0 0"})"'

    source = dyed(f"units/{figure.art}", figure.dyes or DYES[figure.team])
    return render_svg(PART.sub(posed, source), (size, size))


def preload(context: Context) -> None:
    """Render every pose now, so that none costs a frame in play."""
    level, rival = context.level, context.rival
    figures = [
        *(Figure(kind, team) for kind in HEADS if kind != "hero" for team in (PLAYER, OPPONENT)),
        Figure("warden", NEUTRAL),
        hero_figure(level.hero, PLAYER),
        *(hero_figure(character, OPPONENT, rival) for character in (level.hero, *level.roster)),
    ]
    for figure in figures:
        stands_still = figure.art in ("tower", "ancient")
        for animation in ["idle"] if stands_still else Poses.model_fields:
            for frame in range(len(getattr(poses(), animation))):
                sprite(figure, animation, frame, 1, None)


@scene_cache(None)
def dyed(name: str, dyes: Dyes, drawn_in: Dyes = DYES[PLAYER]) -> str:
    """The source of an SVG, with other colours in place of those that it is drawn in."""
    source = (ASSETS / "moba" / f"{name}.svg").read_text(encoding="utf-8")
    return recoloured(source, dict(zip(drawn_in, dyes, strict=True)))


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
