"""The calm game's scene."""

import math
from collections import deque

import pygame

from ddalib.reach.sides import side_of
from ddalib.targets import Point
from game.mole.rules.scoring import streak_step
from game.mole.scene.aids import draw_cues, draw_decoy, draw_scan
from game.mole.scene.board import BoardScene, draw_dot
from game.mole.scene.hud import draw_hud, draw_ready
from game.mole.scene.look import Look, palette
from game.mole.scene.moles import (
    draw_departure,
    draw_forfeit,
    draw_home,
    draw_mole,
    draw_points,
    draw_thanks,
)
from game.mole.snapshot import TICK_S, Snapshot
from game.shell.match.presentation import Context, Frame
from game.shell.ui import theme

AID_EVENTS = ("call", "decoy", "scan", "stretched")  # which sound the same in every theme
# These two were chosen by eye.
TRAIL_TICKS = 24
RAW_SHOWN_BEYOND = 0.15  # cells between the device and the pointer


class MoleScene(BoardScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trail: deque[tuple[Point, Point]] = deque(maxlen=TRAIL_TICKS)

    def music(self) -> str:
        return f"mole/{palette(self._context.settings.theme).sounds}"

    def reset(self) -> None:
        self._trail.clear()

    def observe(self, snapshot: Snapshot) -> None:
        self._trail.append((snapshot.raw, snapshot.pointer))
        for event in snapshot.events:
            self._sound(event, snapshot)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        context = self._context
        look = self._look(context.settings.theme, surface.get_size())
        now: Snapshot = frame.snapshot
        ahead_s = frame.blend * TICK_S
        surface.blit(look.ground, (0, 0))
        if now.departure:
            since_s = now.departed_s + ahead_s
            draw_departure(surface, look, now.departure, since_s, context.comfort.flashes)
        if now.mole:
            draw_scan(surface, look, now.lit, now.chosen_row)
            pointer = look.layout.to_pixels(now.pointer)
            draw_cues(surface, look, now.mole, pointer, now.age_s + ahead_s)
            draw_decoy(surface, look, now.mole)
            if now.mole.home:
                draw_home(surface, look, now.mole, context.settings.selection)
            else:
                draw_mole(surface, look, now.mole, now.age_s + ahead_s)
        elif now.departure is None:
            draw_ready(surface, look, context)
        if frame.overlay:
            self._draw_trails(surface, look)
        if context.settings.selection != "switch":
            if math.dist(now.raw, now.pointer) > RAW_SHOWN_BEYOND:
                draw_dot(surface, look.layout.to_pixels(now.raw), 4)
            self._draw_mallet(surface, look, frame, now.swing_s + ahead_s)
        elif now.departure and not now.mole:  # with a switch, it shows only where it last landed
            self._draw_mallet(surface, look, frame, now.swing_s + ahead_s)
        if now.departure:
            draw_points(surface, look, now.departure, now.departed_s + ahead_s)
            draw_thanks(surface, look, now, now.departed_s + ahead_s)
        draw_forfeit(surface, look, now, now.departed_s + ahead_s)
        self.draw_heading(surface, look, now)  # last, so that the mallet passes behind it

    def draw_heading(self, surface: pygame.Surface, look: Look, now: Snapshot) -> None:
        """Draw whatever goes above the board."""
        total = self._context.game.rounds_per_match
        draw_hud(surface, look, now, total if self._context.human and now.round < total else None)

    def _sound(self, event: str, now: Snapshot) -> None:
        audio, in_theme = self._context.audio, f"{self.music()}_{event}"
        if event == "call" and now.mole:
            audio.play("mole/call", pan=side_of(now.mole.cell, self._context.level.centre))
        elif event == "wild":
            audio.play("mole/decoy")
        elif event in AID_EVENTS:
            audio.play(f"mole/{event}")
        elif event == "appear" and now.mole:
            audio.play(in_theme, pan=self._pan(now.mole.cell[0]))
        elif event == "hit":
            pan = self._pan(now.pointer[0])
            audio.play(f"{in_theme}{1 + streak_step(now.streak)}", pan=pan)
            if now.departure and now.departure.mole.golden:
                audio.play("mole/golden", pan=pan)
        else:
            audio.play(in_theme, pan=self._pan(now.pointer[0]))

    def _draw_trails(self, surface: pygame.Surface, look: Look) -> None:
        """The assisted path as a line, and the raw one as dots."""
        to_pixels = look.layout.to_pixels
        if len(self._trail) > 1:
            path = [_near(surface, to_pixels(pointer)) for _, pointer in self._trail]
            pygame.draw.lines(surface, theme.TEXT, False, path, 3)
        for raw, _ in self._trail:
            pygame.draw.circle(surface, theme.VIOLET, to_pixels(raw), 3)


def _near(surface: pygame.Surface, point: pygame.Vector2) -> pygame.Vector2:
    """A damaged replay can put a point far away, and a thick line to it takes seconds to draw."""
    width, height = surface.size
    return pygame.Vector2(
        pygame.math.clamp(point.x, -width, 2 * width),
        pygame.math.clamp(point.y, -height, 2 * height),
    )
