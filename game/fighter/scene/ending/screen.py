"""The ending's screen, which turns its panels at the player's own pace."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.core.plugins.rivals import Rival
from game.fighter.scene.ending.picture import Picture
from game.fighter.scene.ending.story import story
from game.shell.input.inputs import Event
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import focus_box, hints
from game.shell.window.app import App
from game.shell.window.screen import Screen

GRACE_S = 0.8  # buttons that were being mashed as the match ended must not skip anything
LEAST_PANEL_S = 0.35  # so that the whole picture never changes more than three times a second
BAR = pygame.Rect(0, 652, theme.WIDTH, 68)
SKIP, NEXT = pygame.Rect(56, 660, 240, 52), pygame.Rect(984, 660, 240, 52)
DOT_PITCH, DOT_RADIUS = 22, 5
SWAY_S = 30  # in which the scenery drifts there and back


class EndingScreen(Screen):
    """The ending. It calls ``leave`` after the last panel, or when it is skipped."""

    can_be_left = False  # Skip stands in for Back

    def __init__(
        self, app: App, context: Context, beaten: Sequence[Rival], leave: Callable[[], None]
    ) -> None:
        self.app, self._level, self._leave = app, context.level, leave
        self.panels, self.number = story(context, beaten), 0
        self._age_s = 0.0
        self._open_panel()

    def shown(self) -> None:
        self.app.audio.music("ending/farewell")

    def handle(self, event: Event) -> None:
        if self._age_s < GRACE_S:
            return
        on_skip = event.kind == "click" and SKIP.collidepoint(event.position)
        if event.kind == "back" or event.pauses or on_skip:
            self._leave()
        elif event.kind in ("confirm", "right", "click"):
            self._turn()

    def areas(self) -> list[list[pygame.Rect]]:
        return [[NEXT], [SKIP]]

    def update(self, dt: float) -> None:
        self._age_s += dt
        self._picture.age(dt)

    def draw(self, canvas: pygame.Surface) -> None:
        self._picture.draw(canvas, math.sin(math.tau * self._age_s / SWAY_S))
        canvas.fill(theme.INK, BAR)
        onward = "Next" if self.number < len(self.panels) - 1 else "See the result"
        for area, action, words in ((SKIP, "back", "Skip"), (NEXT, "confirm", onward)):
            focus_box(canvas, area, area is NEXT)
            hints(canvas, [(self.app.inputs.prompt(action), words)], area.center, centred=True)
        for number in range(len(self.panels)):
            x = BAR.centerx + DOT_PITCH * (number - (len(self.panels) - 1) / 2)
            colour = theme.ACCENT if number <= self.number else theme.RAISED
            pygame.draw.aacircle(canvas, colour, (x, BAR.centery), DOT_RADIUS)

    def _turn(self) -> None:
        if self._picture.age_s < LEAST_PANEL_S:
            return
        if self.number == len(self.panels) - 1:
            self._leave()
        else:
            self.number += 1
            self._open_panel()

    def _open_panel(self) -> None:
        self._picture = Picture(self._level, self.panels[self.number])
        self.app.audio.play(f"ending/{self._picture.panel.sound}")
