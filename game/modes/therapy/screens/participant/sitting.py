"""A session in the window: its rests and blocks in turn, and then the ratings."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.modes.therapy.home.limits import pain_warning
from game.modes.therapy.measures.conditions import CELL_SIZE
from game.modes.therapy.measures.pain import pain_words, unresolved
from game.modes.therapy.records.sessions import (
    INTERRUPTED,
    STOPPED,
    SessionRecord,
    reported_sessions,
)
from game.modes.therapy.screens.page import tell, who
from game.modes.therapy.screens.participant.block import BlockScreen, cell_px
from game.modes.therapy.screens.participant.facing import GRACE_S, BigButton, FacingPage
from game.modes.therapy.screens.participant.garden import GardenScreen
from game.modes.therapy.screens.participant.hurting import LABEL
from game.modes.therapy.screens.participant.keys import SessionKeys
from game.modes.therapy.screens.participant.own_ratings import ask_for_ratings
from game.modes.therapy.screens.ratings import RatingsScreen
from game.modes.therapy.session.comparing import Restart, restart_by
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.running import Session
from game.modes.therapy.setup.programme import ASSESSMENT, TRAINING, WARM_UP
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.text import paragraph, write
from game.shell.ui.widgets import Item
from game.shell.window.screen import Screen
from game.store.lists import is_at_home

READING_S, OFFERED_REST_S = 5.0, 60.0
SELECTING = {"click": "press on", "dwell": "stay on", "touch": "touch"}
OUT_AND_BACK = (
    "Go to the circle in the centre and {select} it. Keep still until a target appears, then go "
    "to it{how} and {select} it. Come back to the centre each time."
)
INSTRUCTIONS = {
    WARM_UP: OUT_AND_BACK.replace("{how}", " at your ease"),
    ASSESSMENT: OUT_AND_BACK.replace("{how}", " as quickly as you comfortably can"),
    TRAINING: "Reach each target and {select} it before its ring runs out. The game keeps to your "
    "pace, so some will always get away.",
}
SCANNING = (
    "Rows light in turn. Press when the target's row is lit, and again when the target itself is."
)
STRETCHES = " If one says “As far as you can”, just go that far and stop."
DECOYS = " Leave the hedgehogs alone."
PAUSING = {
    "dwell": "To pause, keep still, or rest on Pause in a top corner.",
    "switch": "To pause, hold the switch down, or let three targets pass.",
}


class Sitting(Screen):
    """Never seen itself: it lies under a session's screens, so closing the window closes it."""

    def __init__(self, arcade: Arcade, plan: Plan) -> None:
        self.arcade = arcade
        profile, person = arcade.profile, plan.participant
        if is_at_home(profile):
            self._warning = pain_warning(profile)
        else:
            self._warning = pain_words(unresolved(reported_sessions(profile), person.hand))
        self.access = self.own_access = person.access(profile)
        self.keys = SessionKeys(arcade, person.mole)
        self.session = Session(profile, plan)
        self._checked_px = 0.0
        self.badge = who(arcade, plan.participant)

    def shown(self) -> None:
        session, programme = self.session, self.session.plan.programme
        if (block := session.upcoming) is None:
            self._end(None)
            return
        setup = session.plan.setup(session.index + 1)
        settings = setup.settings
        select = SELECTING.get(settings.selection)
        words = INSTRUCTIONS[block.kind].format(select=select) if select else SCANNING
        if settings.attention.decoys:
            words += DECOYS
        if any(target.stretch for target in setup.level.script):
            words += STRETCHES
        step = f"{block.title}, part {session.index + 2} of {len(programme.blocks)}"
        if session.match is None:
            rest = RestScreen(self, "Ready?", step, words, None, self._start_block)
            rest.subtitle = self._warning
        else:
            rest_s = max(READING_S, programme.rest_after(session.block))
            rest = RestScreen(self, "Rest", f"Next: {step}", words, rest_s, self._start_block)
        self.arcade.push(rest)

    def closed(self) -> None:
        self.session.end(INTERRUPTED)

    def pause(self, reason: str) -> None:
        self.session.pause()
        self.arcade.push(PauseScreen(self, reason))

    def offer_rest(self) -> None:
        self.session.rest_advised = False
        self.session.pause()
        words = (
            "Reaching has slowed, which may be tiredness. Rest your arm, carry on if you feel "
            "fine, or stop for today."
        )
        self.arcade.push(
            RestScreen(
                self, "Time for a rest?", "A rest may help", words, OFFERED_REST_S, self.arcade.pop
            )
        )

    def block_over(self) -> None:
        self.arcade.pop_to(self)

    def stop(self) -> None:
        self._end(STOPPED)

    def hurts(self) -> None:
        self._end(STOPPED, hurt=True)

    def ask_to_stop(self) -> None:
        """From a menu, where a stray push and press could choose it."""
        if self.session.match is None and not self.arcade.hands_free.chose_last:
            self.stop()
            return
        rows = [BigButton("Cancel", self.arcade.pop), BigButton("Stop", self.stop)]
        question = FacingPage(self.arcade, "Stop the session?", rows)
        question.badge, question.heading = self.badge, "Everything so far is saved"
        question.words = "If you stop now, this session cannot be carried on afterwards."
        self.arcade.push(question)

    def fail(self, error: UserError) -> None:
        """Nothing more can be saved, so play must not go on as though it could."""
        with suppress(UserError):
            self.session.end(INTERRUPTED)
        self._leave()
        words = f"{error}\n\nThe trials that were saved before this are safe."
        tell(self.arcade, "The session has stopped", words)

    def _start_block(self) -> None:
        if restart := self._restart():
            self._warn_of(restart)
        else:
            self.arcade.replace(BlockScreen(self))

    def _restart(self) -> Restart | None:
        """Asked on beginning, and again before an assessment if the window has been resized."""
        session, upcoming = self.session, self.session.upcoming
        size = cell_px(self.arcade, session.plan.setup(0).level)
        if size == self._checked_px or (session.match and upcoming and upcoming.kind != ASSESSMENT):
            return None
        restart = restart_by(session.profile, session.plan, size)
        if restart and is_at_home(session.profile):  # all else is the therapist's doing
            restart = restart._replace(
                changes=[c for c in restart.changes if c.startswith(CELL_SIZE)]
            )
        if restart and restart.changes:
            return restart
        self._checked_px = size
        return None

    def _warn_of(self, restart: Restart) -> None:
        arcade, level = self.arcade, self.session.plan.setup(0).level

        def carry_on() -> None:
            self._checked_px = cell_px(arcade, level)
            arcade.pop()
            self._start_block()

        def put_back() -> None:
            arcade.window.zoom_to(arcade.window.zoom * restart.cell_px / cell_px(arcade, level))
            arcade.pop()

        rows = [
            BigButton("Carry on anyway", carry_on),
            BigButton("Stop the session", self.ask_to_stop),
        ]
        if any(change.startswith(CELL_SIZE) for change in restart.changes):
            rows.insert(0, BigButton("Put the window back as it was", put_back, primary=True))
        page = FacingPage(arcade, "This would start a new comparison", rows)
        page.heading = "Something has changed"
        page.words = (
            f"Since the last assessment: {'; '.join(restart.changes)}. "
            "If you carry on, today cannot be compared with earlier days."
        )
        if isinstance(arcade.screen, RestScreen) and self.session.match:
            arcade.screen.back()  # which holds its countdown
        arcade.push(page)

    def _end(self, status: str | None, hurt: bool = False) -> None:
        try:
            record = self.session.end(status, hurt)
        except UserError as error:
            self.fail(error)
            return
        self._leave()
        if record:
            self.arcade.audio.play("shell/confirm" if hurt else "shell/result")
            self._close_with(record)

    def _close_with(self, record: SessionRecord) -> None:
        """The ratings, and then the garden. In the clinic, the therapist's page is always seen."""
        arcade = self.arcade

        def garden(then: Callable[[], object] = lambda: None) -> None:
            arcade.push(GardenScreen(arcade, record.afresh(), then))

        def therapists_page() -> None:
            arcade.push(RatingsScreen(arcade, record.afresh()))

        if is_at_home(record.profile):
            ask_for_ratings(arcade, record, garden)
        elif self.own_access.way != "click":
            ask_for_ratings(arcade, record, partial(garden, therapists_page))
        else:
            arcade.push(RatingsScreen(arcade, record, GRACE_S, garden))

    def _leave(self) -> None:
        screens = self.arcade.screens
        self.arcade.pop_to(screens[screens.index(self) - 1])


class RestScreen(FacingPage):
    """Goes on by itself after ``rest_s``, for those who cannot press. With none, it waits."""

    foot_height = 58

    def __init__(
        self,
        sitting: Sitting,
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
        if self._sitting.keys.asks_for("stop", event):
            self._sitting.stop()
        elif self._sitting.keys.asks_for("hurts", event):
            self._sitting.hurts()
        elif (event.kind == "interrupt" or event.pauses) and self._rest_s:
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
            minutes, seconds = divmod(math.ceil(left_s), 60)
            at = (inner.centerx, inner.bottom - 14)
            write(
                canvas, f"{minutes}:{seconds:02}", at, theme.HEADING, anchor="midbottom", bold=True
            )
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

    def __init__(self, sitting: Sitting, reason: str) -> None:
        super().__init__(sitting.arcade, "Paused")
        self.badge, self._sitting = sitting.badge, sitting
        self.heading, self.words = "Take as long as you need", reason

    def items(self) -> list[Item]:
        return [BigButton("Resume", self.back, primary=True), *_ways_out(self._sitting)]

    def handle(self, event: Event) -> None:
        if self._sitting.keys.asks_for("stop", event):
            self._sitting.stop()
        elif self._sitting.keys.asks_for("hurts", event):
            self._sitting.hurts()
        elif event.pauses:
            self.back()
        else:
            super().handle(event)


def _ways_out(sitting: Sitting) -> list[Item]:
    return [BigButton(LABEL, sitting.hurts), BigButton("Stop the session", sitting.ask_to_stop)]
