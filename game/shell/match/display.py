"""A scene with its overlay docked beside it, fed with snapshots from a match or a replay."""

from typing import Any

import pygame

from game.core.match.rounds import History
from game.shell.input.inputs import Event
from game.shell.input.sources import CLICK, is_on_a_pad
from game.shell.match.overlay import Overlay
from game.shell.match.presentation import SMALLEST_SCENE, Context, Frame, Phase, Presentation
from game.shell.match.scene_cache import keep_only
from game.shell.ui import theme


class Display:
    def __init__(self, context: Context, snapshot: Any, history: History) -> None:
        self.context = context
        self.presentation: Presentation = context.game.presentation()
        keep_only(context.game.name)
        context.audio.preload(context.game.name)
        self.scene = self.presentation.scene(context)
        self.overlay = Overlay(context, self.presentation.panel(context))
        self.overlay_open = False
        self.history = history
        self.snapshot = self._previous = snapshot
        self.blend = 1.0
        self.pointer: tuple[float, float] | None = None
        self.phase: Phase = "play"
        self.phase_s = 0.0
        self._dt = 0.0
        self._clicks: int | None = None
        self._spare: pygame.Surface | None = None

    def show(self, snapshot: Any, follows: bool = True) -> None:
        """Move on to the next tick, or with ``follows`` false, to one that cannot be blended."""
        self._previous = self.snapshot if follows else snapshot
        self.snapshot = snapshot
        self.scene.observe(snapshot)

    def seek(self, snapshot: Any) -> None:
        """Jump to any moment, without its sounds and effects."""
        self.snapshot = self._previous = snapshot
        self.scene.reset()

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_s = phase, 0.0

    def age(self, dt: float) -> None:
        """Let effects and the phase run on by ``dt`` seconds."""
        self._dt += dt
        self.phase_s += dt

    def handle_overlay(self, event: Event) -> None:
        """Open, close or turn the overlay. A pad's one button goes through each page in turn."""
        was_open, on_pad = self.overlay_open, is_on_a_pad(event.source)
        if event.kind == "page" and not (was_open or event.source):
            return  # a click where the header would be is the scene's
        if was_open and (on_pad or event.kind == "page"):
            self.overlay.turn_page()
        self.overlay_open = (
            not was_open or event.kind == "page" or (on_pad and self.overlay.page > 0)
        )

    def scene_area(self) -> pygame.Rect:
        """The part of the canvas that the overlay leaves free."""
        width = theme.WIDTH - theme.OVERLAY_WIDTH if self.overlay_open else theme.WIDTH
        return pygame.Rect(0, 0, width, theme.HEIGHT)

    def draw(self, canvas: pygame.Surface, area: pygame.Rect | None = None) -> None:
        """Draw the scene in ``area`` or all the free space, and the overlay if it is open."""
        area = area or self.scene_area()
        self._follow_watcher(area)
        self.draw_overlay(canvas, self.draw_scene(canvas.subsurface(area)))

    def draw_overlay(self, canvas: pygame.Surface, frame: Frame | None = None) -> None:
        if self.overlay_open:
            dock = (theme.WIDTH - theme.OVERLAY_WIDTH, 0, theme.OVERLAY_WIDTH, theme.HEIGHT)
            self.overlay.draw(canvas.subsurface(dock), frame or self.frame())

    def frame(self, dt: float = 0.0) -> Frame:
        blend = self.blend if self.phase == "play" else 1.0
        return Frame(
            self.snapshot,
            self._previous,
            blend,
            dt,
            self.phase,
            self.phase_s,
            self.overlay_open,
            self.history,
            self.pointer,
        )

    def draw_scene(self, surface: pygame.Surface) -> Frame:
        frame, self._dt = self.frame(self._dt), 0.0
        size = _drawn_size(surface.size)
        if size == surface.size:
            self.scene.draw(surface, frame)
            return frame
        if self._spare is None or self._spare.get_size() != size:
            self._spare = pygame.Surface(size).convert()
        self.scene.draw(self._spare, frame)
        surface.blit(pygame.transform.smoothscale(self._spare, surface.size), (0, 0))
        return frame

    def _follow_watcher(self, area: pygame.Rect) -> None:
        devices = self.context.input.devices
        clicked, self._clicks = self._clicks not in (None, devices.clicks), devices.clicks
        if not self.context.human:
            size = _drawn_size(area.size)
            x, y = (pygame.Vector2(devices.pointer) - area.topleft) * size[0] / area.width
            self.scene.point(size, (x, y), clicked, devices.is_down(CLICK))


def _drawn_size(size: tuple[int, int]) -> tuple[int, int]:
    """The size at which a scene is drawn, to fill a space of this size."""
    zoom = max(1.0, SMALLEST_SCENE[0] / size[0], SMALLEST_SCENE[1] / size[1])
    return round(size[0] * zoom), round(size[1] * zoom)
