"""Choosing among the stops on a screen, by resting the pointer or with one switch."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.shell.ui import theme
from game.shell.ui.art import meter

# These times are judgements, tried on simulated hands and not on people.
LEAST_DWELL_S = 1.2  # in a menu, the pointer also rests on whatever is being read
WAKING_PIXELS = 30  # a pointer that a new screen finds lying on a button has not chosen it
STEADYING_S = 0.12
FIRST_STEPS = 1.5  # the first thing in each pass stays lit this much longer
PASSES_IN_A_GROUP = 2
DRAINING = 2  # times as quickly as it fills, once the pointer has slipped off
FRAME_WIDTH = 5


class Stop(NamedTuple):
    """Something to choose. One that ``repeats`` stays ready, to be chosen again at once."""

    area: pygame.Rect
    act: Callable[[], object]
    repeats: bool = False
    focus: Callable[[], object] = lambda: None


Stops = list[list[Stop]]


class Dweller:
    """Chooses the stop on which the pointer rests. A slip drains the time, and does not end it."""

    def __init__(self, pointer: pygame.Vector2, steadying_s: float = 0.0) -> None:
        self._steadying_s = max(STEADYING_S, steadying_s)
        self._steady = self._asleep_at = pointer
        self._awake = False
        self._area, self._spent = pygame.Rect(), pygame.Rect()
        self._share = 0.0

    def step(self, stops: Stops, pointer: pygame.Vector2, dt: float, dwell_s: float) -> Stop | None:
        """Let ``dt`` seconds pass, and return any stop that has now been chosen."""
        self._steady = self._steady.lerp(pointer, min(1.0, dt / self._steadying_s))
        self._awake = self._awake or self._steady.distance_to(self._asleep_at) > WAKING_PIXELS
        under = next((s for row in stops for s in row if s.area.collidepoint(self._steady)), None)
        if not self._spent.collidepoint(self._steady):
            self._spent = pygame.Rect()
        if under is None or not self._awake or self._spent:
            under = None
        elif self._share <= 0:
            self._area = under.area
            under.focus()
        rate = 1 if under is not None and under.area == self._area else -DRAINING
        self._share = max(0.0, self._share + rate * dt / max(LEAST_DWELL_S, dwell_s))
        if under is None or self._share < 1:
            return None
        self._share, self._spent = 0.0, pygame.Rect() if under.repeats else under.area
        return under

    def draw(self, canvas: pygame.Surface) -> None:
        if self._share > 0:
            draw_frame(canvas, self._area)
            bar = self._area.inflate(-16, 0).move_to(height=8).move_to(bottom=self._area.bottom - 3)
            meter(canvas, bar, self._share, theme.PLAYER)


class Scanner:
    """Lights each row in turn. A press on a row of several goes on to light each of those."""

    def __init__(self) -> None:
        self._row, self._steps = 0, 0
        self._inside: int | None = None
        self._left = FIRST_STEPS

    def step(self, stops: Stops, dt: float, scan_s: float) -> bool:
        """Let ``dt`` seconds pass, and return whether the light moved."""
        self._left -= dt / scan_s
        if not stops or self._left > 0:
            return False
        self._left, self._steps = 1.0, self._steps + 1
        row = stops[self._row % len(stops)]
        if self._inside is None:
            self._row = (self._row + 1) % len(stops)
        elif self._steps >= PASSES_IN_A_GROUP * len(row):
            self._inside = None
        else:
            self._inside = (self._inside + 1) % len(row)
        self.lit(stops)[0].focus()
        return True

    def press(self, stops: Stops) -> Stop | None:
        """Return the stop that is lit or, if a whole row is, go into that row."""
        lit = self.lit(stops)
        self._left, self._steps = FIRST_STEPS, 0
        if len(lit) != 1:
            self._inside = 0 if lit else None
            return None
        if not lit[0].repeats:
            self._inside = None
        return lit[0]

    def lit(self, stops: Stops) -> list[Stop]:
        row = stops[self._row % len(stops)] if stops else []
        return row if self._inside is None or not row else [row[self._inside % len(row)]]


def draw_frame(canvas: pygame.Surface, area: pygame.Rect) -> None:
    pygame.draw.rect(canvas, theme.INK, area.inflate(14, 14), FRAME_WIDTH + 4, theme.RADIUS + 6)
    pygame.draw.rect(canvas, theme.PLAYER, area.inflate(10, 10), FRAME_WIDTH, theme.RADIUS + 4)
