"""Pictures from the SVG sources in ``assets/``, and the shapes that every screen uses."""

import io
import re
from collections.abc import Mapping
from functools import lru_cache

import pygame

from game.core.files.paths import ASSETS
from game.shell.ui import theme
from game.shell.ui.text import Point, width_of, write, write_caption
from game.shell.ui.theme import Colour

KEY_HEIGHT = 30


@lru_cache(maxsize=256)
def picture(name: str, size: tuple[int, int], opaque: bool = False) -> pygame.Surface:
    """``assets/<name>.svg`` fitted within ``size``. It is shared, so copy it before changing it."""
    image = render_svg((ASSETS / f"{name}.svg").read_text(encoding="utf-8"), size)
    return image.convert() if opaque else image


def render_svg(source: str, size: tuple[int, int]) -> pygame.Surface:
    """SVG source fitted within ``size``, for art that is recoloured or assembled first."""
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()


def recoloured(source: str, dyes: Mapping[str, str]) -> str:
    """SVG source with each key of ``dyes`` swapped for its value, all at once."""
    return re.sub("|".join(dyes), lambda found: dyes[found[0]], source) if dyes else source


def box(
    surface: pygame.Surface,
    area: pygame.Rect,
    fill: Colour = theme.PANEL,
    edge: Colour | None = None,
    radius: int = theme.RADIUS,
) -> None:
    """A rounded panel."""
    pygame.draw.rect(surface, fill, area, border_radius=radius)
    if edge:
        pygame.draw.rect(surface, edge, area, width=2, border_radius=radius)


def focus_box(
    surface: pygame.Surface, area: pygame.Rect, focused: bool, radius: int = theme.RADIUS
) -> None:
    """The ground of a row or button, raised and outlined while it has the focus."""
    fill, edge = (theme.RAISED, theme.ACCENT) if focused else (theme.PANEL, None)
    box(surface, area, fill, edge, radius)


def meter(
    surface: pygame.Surface,
    area: pygame.Rect,
    share: float,
    colour: Colour,
    track: Colour = theme.INK,
) -> None:
    """A bar filled from the left by ``share``, from 0 to 1."""
    radius = min(area.height // 2, theme.RADIUS)
    pygame.draw.rect(surface, track, area, border_radius=radius)
    filled = round(area.width * min(1.0, max(0.0, share)))
    if filled:
        pygame.draw.rect(surface, colour, (area.topleft, (filled, area.height)), 0, radius)


def dim(surface: pygame.Surface, opacity: int = 190) -> None:
    """Darken whatever has been drawn so far."""
    surface.blit(_veil(surface.get_size(), opacity), (0, 0))


def keycap_width(label: str) -> int:
    return max(KEY_HEIGHT, width_of(label, theme.SMALL, True) + 16)


def keycap(surface: pygame.Surface, label: str, at: Point, anchor: str = "midleft") -> pygame.Rect:
    """The name of a key or button, drawn as one."""
    area = pygame.Rect(0, 0, keycap_width(label), KEY_HEIGHT).move_to(**{anchor: at})
    box(surface, area.move(0, 2), theme.INK, radius=7)
    box(surface, area, theme.RAISED, theme.LINE, radius=7)
    write_caption(surface, label, area.center, theme.SMALL)
    return area


def hints(
    surface: pygame.Surface, pairs: list[tuple[str, str]], at: Point, centred: bool = False
) -> list[pygame.Rect]:
    """A row of keys, each with what it does. Returns where each pair was drawn."""
    gap, between = 8, 24
    widths = [keycap_width(key) + gap + width_of(does, theme.SMALL) for key, does in pairs]
    x, y = at
    if centred:
        x -= (sum(widths) + between * (len(pairs) - 1)) / 2
    places = []
    for (key, does), width in zip(pairs, widths, strict=True):
        cap = keycap(surface, key, (x, y))
        words = write(surface, does, (cap.right + gap, y), theme.SMALL, anchor="midleft", outline=1)
        places.append(cap.union(words))
        x += width + between
    return places


@lru_cache(maxsize=4)
def _veil(size: tuple[int, int], opacity: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*theme.INK, opacity))
    return veil
