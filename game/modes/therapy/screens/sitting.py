"""A session in the window: its rests and blocks in turn, and then the ratings."""

import math
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.core.access import CLICKING
from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.modes.therapy.pain import pain_words, unresolved
from game.modes.therapy.plan import Plan
from game.modes.therapy.programme import ASSESSMENT, TRAINING, WARM_UP
from game.modes.therapy.screens.block import BlockScreen, is_stop, stop_prompt
from game.modes.therapy.screens.facing import BUTTON_HEIGHT, BUTTONS, BigButton, FacingPage
from game.modes.therapy.screens.page import tell, who
from game.modes.therapy.screens.ratings import OwnRatingsScreen, RatingsScreen
from game.modes.therapy.session import Session
from game.modes.therapy.stored_sessions import INTERRUPTED, STOPPED, reported_sessions
from game.shell import theme
from game.shell.app import Screen
from game.shell.art import meter
from game.shell.inputs import Event
from game.shell.menu import OverMatch
from game.shell.text import paragraph, write
from game.shell.widgets import Item
from game.store.lists import is_at_home

GRACE_S = 0.6  # a late press at the last target must not choose anything
RESUME_TOP = 364  # over the centre hole, which leaves Stop clear of it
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
DECOYS = " Leave the hedgehogs alone."
PAUSING = {
    "dwell": "To pause, rest on Pause in a top corner, or keep still.",
    "switch": "To pause, hold the switch down, or let three targets pass.",
}


class Sitting(Screen):
    """Never seen itself: it lies under a session's screens, so closing the window closes it."""

    def __init__(self, arcade: Arcade, plan: Plan) -> None:
        self.arcade = arcade
        self._warning = pain_words(unresolved(reported_sessions(arcade.profile)))
        self.session = Session(arcade.profile, plan)
        self.access = plan.participant.mole.access
        self.badge = who(arcade, plan.participant)

    def shown(self) -> None:
        session, programme = self.session, self.session.plan.programme
        if (block := session.upcoming) is None:
            self._end(None)
            return
        settings = session.plan.setup(session.index + 1).settings
        select = SELECTING.get(settings.selection)
        words = INSTRUCTIONS[block.kind].format(select=select) if select else SCANNING
        words += DECOYS * bool(settings.attention.decoys)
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
        self.arcade.replace(BlockScreen(self))

    def _end(self, status: str | None) -> None:
        try:
            record = self.session.end(status)
        except UserError as error:
            self.fail(error)
            return
        self._leave()
        if record:
            self.arcade.audio.play("shell/result")
            alone = self.access != CLICKING or is_at_home(record.profile)
            self.arcade.push(
                (OwnRatingsScreen if alone else RatingsScreen)(self.arcade, record, GRACE_S)
            )

    def _leave(self) -> None:
        screens = self.arcade.screens
        self.arcade.pop_to(screens[screens.index(self) - 1])


class RestScreen(FacingPage):
    """Goes on by itself after ``rest_s``, for those who cannot press. With none, it waits."""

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
        return [go, *hold, BigButton("Stop the session", self._sitting.ask_to_stop)]

    def back(self) -> None:
        """Hold the countdown; or before anything has been played, leave."""
        if self._sitting.session.match is None:
            self._sitting.stop()
            return
        self._rest_s, self.menu.focus = None, 0
        self.subtitle = "Take as long as you need."
        self.refresh()

    def handle(self, event: Event) -> None:
        if is_stop(event):
            self._sitting.stop()
        elif (event.kind == "interrupt" or event.source == "pad:start") and self._rest_s:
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
            (stop_prompt(self.app), "Stop"),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        inner = area.inflate(-64, -40)
        if self._rest_s:
            left_s = self._rest_s - self._age_s
            minutes, seconds = divmod(math.ceil(left_s), 60)
            at = (inner.centerx, inner.bottom - 16)
            write(canvas, f"{minutes}:{seconds:02}", at, theme.TITLE, anchor="midbottom", bold=True)
            bar = pygame.Rect(inner.left, inner.bottom - 12, inner.width, 12)
            meter(canvas, bar, left_s / self._rest_s, theme.PLAYER)
            return
        pause = self.app.inputs.prompt("pause")
        if self._sitting.session.plan.participant.can_pause:
            pause += " or B" if self.app.inputs.device == "pad" else " or a right click"
        usual = f"{pause} pauses, and {stop_prompt(self.app)} stops."
        words = f"Stop if anything hurts. {PAUSING.get(self.app.access.way, usual)}"
        foot = inner.move_to(height=60).move_to(bottom=inner.bottom + 8)
        paragraph(canvas, words, foot, theme.BODY, theme.MUTED, centred=True)


class PauseScreen(OverMatch):
    row_height = BUTTON_HEIGHT
    can_be_left = False

    def __init__(self, sitting: Sitting, reason: str) -> None:
        super().__init__(sitting.arcade, "Paused", subtitle=reason)
        self.menu.area = BUTTONS.move_to(top=RESUME_TOP)
        self.badge, self._sitting = sitting.badge, sitting

    def items(self) -> list[Item]:
        return [
            BigButton("Resume", self.back, primary=True),
            BigButton("Stop the session", self._sitting.ask_to_stop),
        ]

    def handle(self, event: Event) -> None:
        if is_stop(event):
            self._sitting.stop()
        else:
            super().handle(event)
