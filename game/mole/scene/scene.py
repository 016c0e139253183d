"""The whack-a-mole's scene."""

import math
from collections import deque

import pygame

from ddalib.reach_sides import side_of
from ddalib.targets import Point
from game.mole.rules.limits import Limits
from game.mole.rules.scoring import streak_step
from game.mole.scene.aids import draw_cues, draw_decoy, draw_scan
from game.mole.scene.hud import draw_hud, draw_ready
from game.mole.scene.look import Look, palette
from game.mole.scene.moles import draw_departure, draw_dwell, draw_mole, draw_points, draw_thanks
from game.mole.snapshot import TICK_S, Snapshot
from game.shell.match.presentation import Context, Frame, Scene
from game.shell.ui import theme

AID_EVENTS = ("call", "decoy", "scan", "stretched")
TRAIL_TICKS = 24
RAW_SHOWN_BEYOND = 0.15  # cells between the device and the pointer
STEREO_WIDTH = 0.7
# The mallet turns about its grip. Both points are shares of its picture, from the centre.
GRIP, FACE = pygame.Vector2(0.4, 0.0), pygame.Vector2(-0.25, 0.3)
RAISED_DEGREES, STRUCK_S, LIFT_S = 28, 0.06, 0.16
PRESS_SHRINK = 0.25


class MoleScene(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._used = Limits(context.level, context.settings).cells
        self._looks: dict[tuple[str, tuple[int, int]], Look] = {}
        self._trail: deque[tuple[Point, Point]] = deque(maxlen=TRAIL_TICKS)

    def music(self) -> str:
        return f"mole/{palette(self._context.settings.theme).sounds}"

    def reset(self) -> None:
        self._trail.clear()

    def observe(self, snapshot: Snapshot) -> None:
        self._trail.append((snapshot.raw, snapshot.pointer))
        audio, gone = self._context.audio, snapshot.departure
        for event in snapshot.events:
            if event in AID_EVENTS:
                called = snapshot.mole if event == "call" else None
                side = side_of(called.cell, self._context.level.centre) if called else 0
                audio.play(f"mole/{event}", pan=side)
                continue
            x = (
                snapshot.mole.cell[0]
                if snapshot.mole and event == "appear"
                else snapshot.pointer[0]
            )
            pan = STEREO_WIDTH * (2 * (x + 0.5) / self._context.level.columns - 1)
            note = 1 + streak_step(snapshot.streak) if event == "hit" else ""
            audio.play(f"{self.music()}_{event}{note}", pan=pan)
            if event == "hit" and gone and gone.mole.golden:
                audio.play("mole/golden", pan=pan)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        context, look = self._context, self._look(surface.get_size())
        now: Snapshot = frame.snapshot
        ahead_s = frame.blend * TICK_S
        surface.blit(look.ground, (0, 0))
        self.draw_heading(surface, look, now)
        if now.departure:
            since_s = now.departed_s + ahead_s
            draw_departure(surface, look, now.departure, since_s, context.comfort.flashes)
        if now.mole:
            draw_scan(surface, look, now)
            pointer = look.layout.to_pixels(now.pointer)
            draw_cues(surface, look, now.mole, pointer, now.age_s + ahead_s)
            draw_decoy(surface, look, now.mole)
            draw_mole(surface, look, now.mole, now.age_s + ahead_s)
        elif now.departure is None:
            draw_ready(surface, look, context)
        if frame.overlay:
            self._draw_trails(surface, look)
        # A person's own pointer is drawn where it is now: blending would only make it lag.
        before = look.layout.to_pixels(frame.previous.pointer)
        latest = look.layout.to_pixels(frame.pointer or now.pointer)
        at = latest if context.human else before.lerp(latest, frame.blend)
        by_switch = context.settings.selection == "switch"
        if math.dist(now.raw, now.pointer) > RAW_SHOWN_BEYOND and not by_switch:
            draw_dot(surface, look.layout.to_pixels(now.raw), 4)
        if now.dwell:
            draw_dwell(surface, look, at, now.dwell)
        if not (by_switch and (now.mole or not now.departure)):
            draw_pointer(surface, look, at, now.swing_s + ahead_s)
        if now.departure:
            draw_points(surface, look, now.departure, now.departed_s + ahead_s)
            draw_thanks(surface, look, now, now.departed_s + ahead_s)

    def draw_heading(self, surface: pygame.Surface, look: Look, now: Snapshot) -> None:
        """Whatever goes above the board."""
        total = self._context.game.rounds_per_match
        draw_hud(surface, look, now, total if self._context.human and now.round < total else None)

    def _look(self, size: tuple[int, int]) -> Look:
        key = (self._context.settings.theme, size)
        if key not in self._looks:
            self._looks[key] = Look(*key, self._context.level, self._used)
        return self._looks[key]

    def _draw_trails(self, surface: pygame.Surface, look: Look) -> None:
        """The assisted path as a line, and the raw one as dots."""
        to_pixels = look.layout.to_pixels
        if len(self._trail) > 1:
            path = [to_pixels(pointer) for _, pointer in self._trail]
            pygame.draw.lines(surface, theme.TEXT, False, path, 3)
        for raw, _ in self._trail:
            pygame.draw.circle(surface, theme.VIOLET, to_pixels(raw), 3)


def draw_pointer(surface: pygame.Surface, look: Look, at: pygame.Vector2, swing_s: float) -> None:
    lifted, image = theme.ease_out((swing_s - STRUCK_S) / LIFT_S), look.pointer
    if look.palette.burrows:
        draw_dot(surface, at, 6)
        degrees, size = RAISED_DEGREES * lifted, image.get_width()
        at = at + (GRIP - FACE - GRIP.rotate(degrees)) * size
        image = pygame.transform.rotozoom(image, -degrees, 1)
    elif lifted < 1:
        image = pygame.transform.smoothscale_by(image, 1 - PRESS_SHRINK * (1 - lifted))
    surface.blit(image, image.get_rect(center=at))


def draw_dot(surface: pygame.Surface, at: pygame.Vector2, radius: int) -> None:
    pygame.draw.aacircle(surface, theme.INK, at, radius + 2)
    pygame.draw.aacircle(surface, theme.TEXT, at, radius)
