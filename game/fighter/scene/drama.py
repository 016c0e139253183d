"""The big moments: the light behind a super or a knockout, and the super's cut-in."""

import cmath
import math

import pygame

from game.core.match.seats import PLAYER
from game.fighter.content.move_file import Move
from game.fighter.scene.costumes import Costume
from game.fighter.scene.puppet import turned
from game.shell.ui import theme
from game.shell.ui.art import dim
from game.shell.ui.text import Point, write
from game.shell.ui.theme import Colour

DARKNESS, FADE_STEPS = 200, 3
RAYS, RAY_WIDTH, RAY_START, RAY_LENGTH, RAY_TURN_PER_S = 14, 0.07, 70, 1500, 0.35
BAND_TOP, BAND_HEIGHT, BAND_SLANT, BAND_OPEN_S = 150, 116, 26, 0.12
BAND_SHARE = 0.62  # of the scene's width
LETTER_WIDTH = 0.62  # about, as a share of the type's size
CUT_IN_HEAD_SCALE = 2.0


def spotlight(
    surface: pygame.Surface, centre: Point, colour: Colour, share: float, seconds: float
) -> None:
    """Darken the scenery by ``share``, and fan rays out from a point. Fighters are drawn after."""
    step = min(FADE_STEPS, math.ceil(FADE_STEPS * share))
    if step <= 0:
        return
    dim(surface, DARKNESS * step // FADE_STEPS)
    origin, ink = complex(*centre), theme.mix(theme.INK, colour, 0.5)
    for ray in range(RAYS):
        turn = math.tau * ray / RAYS + seconds * RAY_TURN_PER_S
        half = RAY_WIDTH * min(1.0, share) * (1 if ray % 2 else 0.45)
        ends = ((RAY_START, turn), (RAY_LENGTH, turn - half), (RAY_LENGTH, turn + half))
        points = [origin + cmath.rect(*end) for end in ends]
        pygame.draw.polygon(surface, ink, [(point.real, point.imag) for point in points])


def cut_in(surface: pygame.Surface, costume: Costume, side: int, move: Move, age_s: float) -> None:
    """A band that sweeps in from a fighter's side, with their face and the name of their super."""
    width = surface.get_width()
    edge, way, anchor = (0, 1, "midright") if side == PLAYER else (width, -1, "midleft")
    length, bottom = BAND_SHARE * width, BAND_TOP + BAND_HEIGHT
    tip = edge + way * length * theme.ease_out(age_s / BAND_OPEN_S)
    band = [(edge, BAND_TOP), (tip + way * BAND_SLANT, BAND_TOP), (tip, bottom), (edge, bottom)]
    pygame.draw.polygon(surface, theme.mix(theme.INK, costume.colour, 0.22), band)
    pygame.draw.lines(surface, costume.colour, False, band, 4)
    head = turned(costume, "head", False, CUT_IN_HEAD_SCALE, way, 0)
    head.draw(surface, (tip - way * (length - 90), bottom - 8))
    at = (tip - way * 36, BAND_TOP + BAND_HEIGHT // 2)
    room = round(length) - 190
    size = theme.BANNER if len(move.title) * theme.BANNER * LETTER_WIDTH < room else theme.TITLE
    write(surface, move.title.upper(), at, size, anchor=anchor, bold=True, max_width=room)
