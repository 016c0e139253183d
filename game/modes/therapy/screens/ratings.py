"""The therapist's page after a session: its ratings and note."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from game.core.config.access import CLICKING
from game.core.plurals import counted
from game.launcher.arcade import Arcade
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.sessions import (
    COMPLETED,
    INTERRUPTED,
    STOPPED,
    TIME_LIMIT,
    SessionRecord,
)
from game.modes.therapy.screens.page import ParticipantPage, draw_facts, help_area
from game.shell.input.inputs import Event
from game.shell.input.sources import is_on_a_pad
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import write
from game.shell.ui.text_entry import NoteEntry
from game.shell.ui.widgets import PADDING, Button, Item

TOP_RATING, LABEL_WIDTH = 10, 105
LONGEST_NOTE = 500
STICK_ACROSS = ("pad:stickleft", "pad:stickright")
ENDINGS = {
    COMPLETED: "Session complete",
    STOPPED: "Session stopped",
    TIME_LIMIT: "Time limit reached",
    INTERRUPTED: "Session interrupted",
}
QUESTIONS = {
    "effort": ("How hard did you work?", "0 is no effort, and 10 is the most you could."),
    "pain": ("How much did it hurt?", "0 is no pain, and 10 is the worst you can imagine."),
}


def ending_of(record: SessionRecord) -> str:
    return "Session stopped for pain" if record.hurt else ENDINGS[record.status]


@dataclass
class Scale(Item):
    """A rating from 0 to 10 that starts unanswered. Going left of 0 clears it."""

    value: int | None
    set: Callable[[int | None], object]
    about: str

    def help(self) -> str:
        return self.about

    def adjust(self, direction: int) -> None:
        before = -1 if self.value is None else self.value
        value = min(TOP_RATING, before + direction)
        self.set(value if value >= 0 else None)

    def click(self, x: float, row: pygame.Rect) -> None:
        for value in range(TOP_RATING + 1):
            if self._step(row, value).collidepoint(x, row.centery):
                self.set(None if value == self.value else value)

    def draw_value(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> int:
        for value in range(TOP_RATING + 1):
            step, chosen = self._step(row, value), value == self.value
            box(surface, step.inflate(-4, -12), theme.ACCENT if chosen else theme.INK, radius=8)
            ink = theme.INK if chosen else theme.TEXT
            write(surface, str(value), step.center, theme.BODY, ink, anchor="center", bold=chosen)
        return self._step(row, 0).left

    def _step(self, row: pygame.Rect, value: int) -> pygame.Rect:
        width = (row.width - LABEL_WIDTH - PADDING // 2) // (TOP_RATING + 1)
        left = row.right - PADDING // 2 - (TOP_RATING + 1 - value) * width
        return pygame.Rect(left, row.top, width, row.height)


class RatingsScreen(ParticipantPage):
    menu_width = 620

    def __init__(
        self,
        arcade: Arcade,
        record: SessionRecord,
        grace_s: float = 0.0,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        subtitle = "Ask the participant for both ratings. Each is saved as you enter it."
        super().__init__(arcade, ending_of(record), subtitle)
        self.record, self._then = record, then
        self.access = CLICKING  # a pointer that is left lying on a scale must rate nothing
        self._grace_s = self._quiet_s = grace_s
        self._armed: int | None = None
        self._facts = session_facts(SessionMeasures.of(record))

    def shown(self) -> None:
        super().shown()
        self.badge = f"{self.profile.label}, {self.record.hand} hand"

    def items(self) -> list[Item]:
        record = self.record
        effort, pain = map("\n".join, QUESTIONS.values())
        note = record.note or "The export holds every note. The report shows one only if you ask."
        return [
            Scale("Effort", record.effort, partial(self._save, "effort"), effort),
            Scale("Pain", record.pain, partial(self._save, "pain"), pain),
            Button("Therapist's note", self._ask_note, note, lambda: record.note or "None"),
            Button("Done", self.back, primary=True),
        ]

    def back(self) -> None:
        super().back()
        self._then()

    def handle(self, event: Event) -> None:
        """Take no rating from a hand that is still playing: it must stop, and a stick must ask."""
        on_scale = isinstance(self.menu.focused, Scale)
        if self._grace_s > 0:
            if event.source:
                self._grace_s = self._quiet_s
        elif on_scale and event.kind == "confirm" and is_on_a_pad(event.source):
            self._armed = None if self._armed == self.menu.focus else self.menu.focus
        elif on_scale and event.source in STICK_ACROSS and self._armed != self.menu.focus:
            key = self.app.inputs.prompt("confirm")
            self.arcade.toast(f"To rate with a stick, press {key} first.")
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        self._grace_s -= dt

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        draw_facts(canvas, area, session_title(self.record), self._facts)
        below = self.below_menu()
        self.draw_help(canvas, below if self.record.note else help_area(below))

    def _ask_note(self) -> None:
        title, save = f"Note on {self.profile.label}", partial(self._save, "note")
        self.arcade.push(NoteEntry(self.arcade, title, save, self.record.note, LONGEST_NOTE))

    def _save(self, column: str, value: Any) -> None:
        self.record.update(**{column: value})
        self.record = self.record.afresh()
        self.refresh()


def session_facts(session: SessionMeasures, assessment: str = "") -> list[tuple[str, str]]:
    def share(value: float | None, sign: str = "") -> str:
        return "–" if value is None else f"{value:{sign}z.0%}".replace("-", "−")

    if session.record.by_switch:
        return [
            ("Switch play", f"{len(session.attempts)} targets in {session.minutes:.1f} minutes"),
            ("Scan time", f"{session.record.settings['scan_s']:g} s"),
            ("Hits", share(session.hit_rate)),
            ("Presses that hit nothing", str(session.stray_presses)),
        ]
    used = f"{session.record.hand}, {session.record.device}".replace("_", " ")
    ranges = ["–" if cells is None else f"{cells:.1f}" for cells in session.ranges.values()]
    return [
        ("Hand and device", used.capitalize()),
        ("Dose", f"{counted(len(session.reaches), 'reach')} in {session.minutes:.1f} minutes"),
        ("Assessment", (assessment or _usable(session)).capitalize()),
        ("Hits in training", share(session.hit_rate)),
        ("Slowing in training", share(session.fatigue, "+")),
        ("Extra time to the left", share(session.left_right, "+")),
        ("Range left, right, up, down", ", ".join(ranges)),
    ]


def _usable(session: SessionMeasures) -> str:
    states = (each.problem or "finished" for each in session.assessments)
    return ", ".join(dict.fromkeys(states)) or "none"


def session_title(record: SessionRecord) -> str:
    return f"Session {record.number}: {record.plan['title']}"
