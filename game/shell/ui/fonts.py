"""Fonts for text in any script: ours where it has the letters, and else the computer's."""

import importlib.util
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import fontpkg
import pygame
import pygame.freetype

from game.shell.ui.theme import Colour

# Tried before the rest of the computer's fonts, as pygame names them.
PREFERRED = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "nirmalaui", "leelawadeeui"),
)
# These draw a stand-in for every letter, or pictures of one fixed size.
UNUSABLE = ("lastresort", "coloremoji")
RIGHT_TO_LEFT = ("R", "AL")
JOINS_ITS_NEIGHBOUR = ("Mn", "Mc", "Me", "Cf")
NO_SCRIPT = "Zyyy"
STAND_INS = range(0xFBD3, 0xFD3E)  # Arabic letters, which run from right to left

# A font's file, a script and whether it runs backwards, with the letters that are drawn so.
Styled = tuple[tuple[str, str, bool], str]


class Run(NamedTuple):
    """A stretch of a line that one font draws in one direction."""

    font: pygame.font.Font
    text: str


def line_width(text: str, size: int, bold: bool) -> int:
    return sum(run.font.size(run.text)[0] for run in runs(text, size, bold))


def draw_line(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    """Draw a line as high as our own font, with every run on that font's baseline."""
    own, parts = _font(_own_file(bold), size), runs(text, size, bold)
    parts = tuple(run for run in parts if run.font.size(run.text)[0])
    if len(parts) <= 1 and all(run.font is own for run in parts):
        return own.render("".join(run.text for run in parts), True, colour)
    pictures = [run.font.render(run.text, True, colour) for run in parts]
    width, x = sum(picture.get_width() for picture in pictures), 0
    line = pygame.Surface((width, own.get_height()), pygame.SRCALPHA)
    for run, picture in zip(parts, pictures, strict=True):
        x = line.blit(picture, (x, own.get_ascent() - run.font.get_ascent())).right
    return line


def runs(text: str, size: int, bold: bool) -> tuple[Run, ...]:
    """A line from left to right. A letter that no font has is spelt out, as in [60A3]."""
    own = _own_file(bold)
    if text.isascii() or all(_has(own, letter) for letter in text):
        return (Run(_font(own, size), text),)
    return tuple(
        Run(_font(file, size, script, backwards), letters)
        for (file, script, backwards), letters in _pieces(text, own)
    )


@lru_cache(maxsize=1024)
def _pieces(text: str, own: str) -> list[Styled]:
    """Split a line into stretches of one style, in the order in which they are drawn."""
    from bidi.algorithm import get_display
    from fontTools.unicodedata import script

    styled: list[Styled] = []
    plain = (own, NO_SCRIPT, False)
    for letter in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(letter)
        if (
            styled
            and kind in JOINS_ITS_NEIGHBOUR
            and (kind == "Cf" or _has(styled[-1][0][0], letter))
        ):
            styled.append((styled[-1][0], letter))
        elif _has(own, letter) or kind == "Cf":
            styled.append((plain, letter))
        elif file := _file_with(letter):
            backwards = unicodedata.bidirectional(letter) in RIGHT_TO_LEFT
            styled.append(((file, script(letter), backwards), letter))
        else:
            styled.append((plain, f"[{ord(letter):X}]"))
    if not any(backwards for (_, _, backwards), _ in styled):
        return _joined(styled)
    # A right-to-left word is shaped whole, so one letter stands in for it in the ordering.
    words: dict[str, Styled] = {}
    order = ""
    for style, letters in _joined(styled):
        if style[2]:
            mark = chr(STAND_INS[len(words) % len(STAND_INS)])
            words[mark] = (style, letters)
            order += mark
        else:
            order += "".join(each for each in letters if unicodedata.category(each) != "Cf")
    styles = {letter: style for style, letters in styled for letter in letters}
    return _joined(
        [words.get(each) or (styles.get(each, plain), each) for each in get_display(order)]
    )


def _joined(styled: list[Styled]) -> list[Styled]:
    grouped = groupby(styled, key=lambda pair: pair[0])
    return [(style, "".join(letters for _, letters in group)) for style, group in grouped]


@cache
def _own_file(bold: bool) -> str:
    return str(fontpkg.path("Fira Sans", weight=700 if bold else 400))


@cache
def _font(
    file: str, size: int, script: str = NO_SCRIPT, backwards: bool = False
) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file, size)
    if script != NO_SCRIPT:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return font


@cache
def _file_with(letter: str) -> str | None:
    return next((file for file in _other_files() if _has(file, letter)), None)


def _other_files() -> Iterator[str]:
    plots = importlib.util.find_spec("matplotlib")  # its font has Arabic and Hebrew
    if plots and plots.origin:
        yield str(Path(plots.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf")
    yield from _system_files()


@cache
def _system_files() -> list[str]:
    pygame.font.init()
    names = sorted(pygame.font.get_fonts(), key=lambda n: (n not in PREFERRED, "sans" not in n, n))
    usable = (name for name in names if not any(word in name for word in UNUSABLE))
    return list(dict.fromkeys(filter(None, map(pygame.font.match_font, usable))))


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    face = _face(file)
    with suppress(pygame.error, UnicodeError):
        return bool(face and face.scalable and face.get_metrics(letter)[0])
    return False


@lru_cache(maxsize=16)
def _face(file: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    with suppress(pygame.error, OSError):
        return pygame.freetype.Font(file, 12, ucs4=True)
    return None
