"""Showing Evenmatch the sticks of a controller whose layout it does not know."""

import pygame

from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import hints
from game.shell.ui.menu import FOOTER_Y, MARGIN, draw_page
from game.shell.ui.text import write, write_caption
from game.shell.window.app import App
from game.shell.window.screen import Screen

STEPS = (
    "Push the stick that you move with to the right",
    "Now pull it toward you",
    "Push the stick that you look with to the right",
    "Now pull it toward you",
)
ONE_STICK = 2  # steps
PUSHED, LET_GO = 0.6, 0.3  # shares of an axis's travel, by judgement
HOLD_S = 0.4


class PadSetupScreen(Screen):
    """Asks for each axis in turn. Its first reading may be false, so it must return too."""

    def __init__(self, app: App) -> None:
        self.app, self.pads = app, app.inputs.pads
        self.chosen: list[int] = []
        self._held: list[float] | None = None
        self._seen, self._still_s = self.pads.raw_axes(), 0.0
        self._before = self._seen

    def handle(self, event: Event) -> None:
        if event.kind in ("back", "interrupt"):
            self.app.pop()
        elif event.kind in ("confirm", "click") and len(self.chosen) >= ONE_STICK:
            self._finish()

    def update(self, dt: float) -> None:
        now = self.pads.raw_axes()
        moving = _furthest(now, self._seen)[1] > LET_GO / 2
        if moving:
            self._seen, self._still_s = now, 0.0
        else:
            self._still_s += dt
        if self._still_s < HOLD_S:
            return
        if self._held is None:
            self._held = now if _furthest(now, self._before)[1] > PUSHED else None
            return
        axis, size = _furthest(self._held, now)
        if size > PUSHED:
            if abs(now[axis]) < LET_GO and axis + 1 not in map(abs, self.chosen):
                self.chosen.append((axis + 1) * (1 if self._held[axis] > 0 else -1))
                self.app.audio.play("shell/confirm")
            self._held, self._before = None, now
            if len(self.chosen) == len(STEPS):
                self._finish()

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, "Set up this controller")
        write(canvas, self.pads.name, (MARGIN, 84), theme.BODY, theme.MUTED, max_width=1000)
        step, middle = len(self.chosen), theme.WIDTH // 2
        words = "Let go" if self._held else f"{STEPS[step]}, and hold it"
        count = f"Step {step + 1} of {len(STEPS)}"
        write(canvas, count, (middle, 300), theme.BODY, theme.MUTED, anchor="center")
        write_caption(canvas, words, (middle, 356), theme.HEADING, theme.ACCENT)
        prompt = self.app.inputs.prompt
        keys = [(prompt("back"), "Cancel")]
        if step >= ONE_STICK:
            keys.append((prompt("confirm"), "It has only one stick"))
        hints(canvas, keys, (MARGIN, FOOTER_Y))

    def _finish(self) -> None:
        if pad := self.pads.active:
            self.app.change_setting("pads", {pad.joystick.get_guid(): self.chosen})
        self.app.pop()
        self.app.toast("The controller is set up.")


def _furthest(first: list[float], second: list[float]) -> tuple[int, float]:
    gaps = enumerate(abs(a - b) for a, b in zip(first, second, strict=False))
    return max(gaps, key=lambda gap: gap[1], default=(0, 0.0))
