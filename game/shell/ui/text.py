"""Text, drawn from a cache so that overlays full of it stay quick."""

from functools import lru_cache, partial

import pygame

from game.shell.ui.fonts import draw_line, line_width
from game.shell.ui.theme import BODY, HEADING, INK, MUTED, SMALL, TEXT, Colour

Point = tuple[float, float]

LINE_SPACING = 1.28
ELLIPSIS = "…"


@lru_cache(maxsize=1024)
def width_of(text: str, size: int = BODY, bold: bool = False) -> int:
    return line_width(text, size, bold)


def line_height(size: int) -> int:
    return round(size * LINE_SPACING)


@lru_cache(maxsize=1024)
def rendered(
    text: str,
    size: int = BODY,
    colour: Colour = TEXT,
    bold: bool = False,
    outline: int = 0,
    max_width: int | None = None,
) -> pygame.Surface:
    """One line as a surface. It is shared, so copy it before changing it."""
    text = text.replace("\0", "")
    if max_width is not None and width_of(text, size, bold) > max_width:
        while text and width_of(text + ELLIPSIS, size, bold) > max_width:
            text = text[:-1]
        text = text.rstrip() + ELLIPSIS
    face = draw_line(text, size, bold, colour)
    if not outline:
        return face
    edge = draw_line(text, size, bold, INK)
    image = pygame.Surface(face.get_rect().inflate(2 * outline, 2 * outline).size, pygame.SRCALPHA)
    steps = (0, outline, 2 * outline)
    image.fblits([(edge, (x, y)) for x in steps for y in steps])
    image.blit(face, (outline, outline))
    return image


def write(
    surface: pygame.Surface,
    text: str,
    at: Point,
    size: int = BODY,
    colour: Colour = TEXT,
    *,
    anchor: str = "topleft",
    bold: bool = False,
    outline: int = 0,
    max_width: int | None = None,
) -> pygame.Rect:
    """Draw one line with its ``anchor`` (any point of a ``Rect``) at ``at``."""
    image = rendered(text, size, colour, bold, outline, max_width)
    place = image.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    surface.blit(image, place)
    return place


# The usual styles. After a note's or a heading's place, give any other arguments by name.
write_note = partial(write, size=SMALL, colour=MUTED)
write_heading = partial(write, size=HEADING, bold=True)
write_caption = partial(write, anchor="center", bold=True)


@lru_cache(maxsize=256)
def wrap(text: str, width: int, size: int = BODY, bold: bool = False) -> tuple[str, ...]:
    """Break text into lines no wider than ``width``, splitting a word only if it is wider."""
    lines = []
    for part in text.replace("\0", "").split("\n"):
        line = ""
        for word in part.split(" "):
            joined = f"{line} {word}" if line else word
            if line and width_of(joined, size, bold) > width:
                lines.append(line)
                joined = word
            while len(joined) > 1 and width_of(joined, size, bold) > width:
                fits = max(1, len(joined) * width // width_of(joined, size, bold) - 2)
                lines.append(joined[:fits])
                joined = joined[fits:]
            line = joined
        lines.append(line)
    return tuple(lines)


def paragraph(
    surface: pygame.Surface,
    text: str,
    area: pygame.Rect,
    size: int = BODY,
    colour: Colour = TEXT,
    *,
    bold: bool = False,
    centred: bool = False,
) -> int:
    """Draw wrapped text from the top of ``area``, and return the y just below it."""
    step = line_height(size)
    lines = list(wrap(text, area.width, size, bold))
    room = max(1, area.height // step)
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 : room + 1])]
    x, anchor = (area.centerx, "midtop") if centred else (area.left, "topleft")
    for row, line in enumerate(lines):
        at = (x, area.top + row * step)
        write(surface, line, at, size, colour, anchor=anchor, bold=bold, max_width=area.width)
    return area.top + len(lines) * step


def clock(seconds: float) -> str:
    """Minutes and seconds, as in 2:05."""
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
