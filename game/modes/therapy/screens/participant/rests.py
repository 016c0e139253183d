"""The pages at which a session waits: before it begins, between its blocks, and in a pause."""

import math
from collections.abc import Callable

import pygame

from game.modes.therapy.screens.participant.facing import GRACE_S, BigButton, FacingPage
from game.modes.therapy.screens.participant.hurting import LABEL
from game.modes.therapy.screens.participant.open_session import OpenSession
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.text import clock, paragraph, write_heading
from game.shell.ui.widgets import Item

PAUSING = {
    "dwell": "To pause, keep still, or rest on Pause in a top corner.",
    "switch": "To pause, hold the switch down, or let three targets pass.",
}


class RestScreen(FacingPage):
    """A rest that ends by itself after ``rest_s``, for those who cannot press. ``None`` waits."""

    foot_height = 58

    def __init__(
        self,
        sitting: OpenSession,
        title: str,
        heading: str,
        words: str,
        rest_s: float | None,
        then: Callable[[], None],
    ) -> None:
        super().__init__(sitting.arcade, title)
        self.badge = sitting.badge
        self._sitting, self.heading, self.words = sitting, heading, words
        self._rest_s, self._then = rest_s, then
        self._age_s = 0.0 if rest_s else GRACE_S

    def items(self) -> list[Item]:
        go = BigButton("Carry on" if self.title != "Ready?" else "Begin", self._then, primary=True)
        hold = [BigButton("Rest longer", self.back)] if self._rest_s else []
        return [go, *hold, *_ways_out(self._sitting)]

    def back(self) -> None:
        """Hold the countdown; or before anything has been played, leave."""
        if self._sitting.session.match is None:
            self._sitting.stop()
            return
        self._rest_s, self.menu.focus = None, 0
        self.subtitle = "Take as long as you need."
        self.refresh()

    def handle(self, event: Event) -> None:
        if self._sitting.end_if_asked(event):
            return
        if (event.kind == "interrupt" or event.pauses) and self._rest_s:
            self.back()
        elif self._age_s >= GRACE_S or event.kind == "back":
            super().handle(event)

    def update(self, dt: float) -> None:
        self._age_s += dt
        if self._rest_s and self._age_s >= self._rest_s:
            self.app.audio.play("shell/confirm")
            self._then()

    def footer(self) -> list[tuple[str, str]]:
        prompt, begun = self.app.inputs.prompt, self._sitting.session.match
        return [
            (prompt("back"), "Wait" if begun else "Back"),
            (prompt("confirm"), "Select"),
            (self._sitting.keys.prompt("stop"), "Stop"),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        inner = area.inflate(-56, -32)
        if self._rest_s:
            left_s = self._rest_s - self._age_s
            at = (inner.centerx, inner.bottom - 14)
            write_heading(canvas, clock(math.ceil(left_s)), at, anchor="midbottom")
            bar = pygame.Rect(inner.left, inner.bottom - 12, inner.width, 12)
            meter(canvas, bar, left_s / self._rest_s, theme.PLAYER)
            return
        keys, pause = self._sitting.keys, self.app.inputs.prompt("pause")
        if self._sitting.session.plan.participant.can_pause:
            pause += f" or {keys.prompt('pause')}"
        usual = f"{pause} pauses, and {keys.prompt('stop')} stops."
        words = f"If anything hurts, choose “{LABEL}”. {PAUSING.get(self.app.access.way, usual)}"
        foot = inner.move_to(height=50).move_to(bottom=inner.bottom + 4)
        paragraph(canvas, words, foot, theme.SMALL, theme.MUTED, centred=True)


class PauseScreen(FacingPage):
    fades_in = False

    def __init__(self, sitting: OpenSession, reason: str) -> None:
        super().__init__(sitting.arcade, "Paused")
        self.badge, self._sitting = sitting.badge, sitting
        self.heading, self.words = "Take as long as you need", reason

    def items(self) -> list[Item]:
        return [BigButton("Resume", self.back, primary=True), *_ways_out(self._sitting)]

    def handle(self, event: Event) -> None:
        if self._sitting.end_if_asked(event):
            return
        if event.pauses:
            self.back()
        else:
            super().handle(event)


def _ways_out(sitting: OpenSession) -> list[Item]:
    return [BigButton(LABEL, sitting.hurts), BigButton("Stop the session", sitting.ask_to_stop)]
