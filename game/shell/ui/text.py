"""Text, drawn from a cache so that overlays full of it stay quick."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame

from game.shell.ui.fonts import draw_line, line_width
from game.shell.ui.theme import BODY, HEADING, INK, MUTED, RAISED, SMALL, TEXT, Colour

Point = tuple[float, float]

LINE_SPACING = 1.28
ELLIPSIS = "…"

# Unicode keeps these two for a program's own use. They enclose the name of a key.
KEY_OPENS, KEY_CLOSES = "\ufdd0", "\ufdd1"
KEY = re.compile(f"{KEY_OPENS}([^{KEY_CLOSES}]*){KEY_CLOSES}?")
KEY_LETTERING, KEY_PADDING, KEY_GAP = 0.82, 6, 1  # a share of the text's size; pixels; pixels


def keyed(name: str) -> str:
    """A key's or button's name for use in a sentence, where it is then drawn as a keycap."""
    return KEY_OPENS + name.replace(" ", "\N{NBSP}") + KEY_CLOSES


def unkeyed(text: str) -> str:
    """A sentence with its keys in square brackets, for wherever keycaps cannot be drawn."""
    return KEY.sub(lambda key: "[" + key[1].replace("\N{NBSP}", " ") + "]", text)


@lru_cache(maxsize=1024)
def width_of(text: str, size: int = BODY, bold: bool = False) -> int:
    parts = KEY.split(text)  # words and keys by turns
    words = sum(line_width(part, size, bold) for part in parts[::2])
    return words + sum(_keycap(name, size).get_width() for name in parts[1::2])


def size_to_fit(text: str, width: int, sizes: Sequence[int], bold: bool = False) -> int:
    """The first of the sizes at which a line fits, or else the small one."""
    return next((size for size in sizes if width_of(text, size, bold) <= width), SMALL)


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
    face = _draw_with_keys(text, size, bold, colour)
    if not outline:
        return face
    edge = _draw_with_keys(text, size, bold, INK)
    image = pygame.Surface(face.get_rect().inflate(2 * outline, 2 * outline).size, pygame.SRCALPHA)
    steps = (0, outline, 2 * outline)
    image.fblits([(edge, (x, y)) for x in steps for y in steps])
    image.blit(face, (outline, outline))
    return image


def _draw_with_keys(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    if KEY_OPENS not in text:
        return draw_line(text, size, bold, colour)
    pictures = [
        _keycap(part, size) if index % 2 else draw_line(part, size, bold, colour)
        for index, part in enumerate(KEY.split(text))
    ]
    height = max(picture.get_height() for picture in pictures)
    line = pygame.Surface((sum(each.get_width() for each in pictures), height), pygame.SRCALPHA)
    x = 0
    for picture in pictures:
        x += line.blit(picture, (x, 0)).width
    return line


@lru_cache(maxsize=128)
def _keycap(name: str, size: int) -> pygame.Surface:
    """A key as high as a line of text, and at least as wide."""
    lettering = draw_line(name, round(size * KEY_LETTERING), True, TEXT)
    height = draw_line(" ", size, False, TEXT).get_height()
    cap = pygame.Rect(KEY_GAP, 0, max(height, lettering.get_width() + 2 * KEY_PADDING), height)
    image = pygame.Surface((cap.width + 2 * KEY_GAP, height), pygame.SRCALPHA)
    pygame.draw.rect(image, RAISED, cap, border_radius=6)
    pygame.draw.rect(image, MUTED, cap, width=1, border_radius=6)
    image.blit(lettering, lettering.get_rect(center=cap.center))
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


def write_fitted(
    surface: pygame.Surface,
    text: str,
    area: pygame.Rect,
    size: int = BODY,
    colour: Colour = TEXT,
    *,
    bold: bool = False,
    side: str = "left",
) -> None:
    """Draw a name or label against one side of ``area``.

    If it is too long, it is drawn small, and then on two lines, before any of it is cut off.
    """
    size = size_to_fit(text, area.width, (size,), bold)
    first, *rest = wrap(text, area.width, size, bold)
    lines = [first, text.removeprefix(first).lstrip()] if rest else [first]
    for index, line in enumerate(lines):
        at = (getattr(area, side), area.centery + (index - (len(lines) - 1) / 2) * (size + 1))
        write(surface, line, at, size, colour, anchor=f"mid{side}", bold=bold, max_width=area.width)


def clock(seconds: float) -> str:
    """Minutes and seconds, as in 2:05."""
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
