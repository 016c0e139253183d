"""A session in the window: its rests and blocks in turn, and then the ratings."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.modes.therapy.home.limits import pain_warning
from game.modes.therapy.measures.conditions import CELL_SIZE
from game.modes.therapy.measures.pain import unresolved_words
from game.modes.therapy.records.sessions import INTERRUPTED, STOPPED, SessionRecord
from game.modes.therapy.screens.page import tell, who
from game.modes.therapy.screens.participant.block import BlockScreen, cell_px
from game.modes.therapy.screens.participant.facing import GRACE_S, BigButton, question
from game.modes.therapy.screens.participant.garden import GardenScreen
from game.modes.therapy.screens.participant.instructions import instructions
from game.modes.therapy.screens.participant.keys import SessionKeys
from game.modes.therapy.screens.participant.own_ratings import ask_for_ratings
from game.modes.therapy.screens.participant.rests import PauseScreen, RestScreen
from game.modes.therapy.screens.ratings import RatingsScreen
from game.modes.therapy.session.comparing import Restart, restart_by
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.running import Session
from game.modes.therapy.setup.programme import ASSESSMENT
from game.shell.input.inputs import Event
from game.shell.window.screen import Screen
from game.store.lists import is_at_home

READING_S, OFFERED_REST_S = 5.0, 60.0  # the shortest rest, and one that is offered; judgements


class Sitting(Screen):
    """What leads a session from one screen to the next.

    It is never seen. It lies under those screens, so that closing the window closes it.
    """

    def __init__(self, arcade: Arcade, plan: Plan) -> None:
        self.arcade = arcade
        profile, person = arcade.profile, plan.participant
        if is_at_home(profile):
            self._warning = pain_warning(profile)
        else:
            self._warning = unresolved_words(profile, person.hand)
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
        words = instructions(block.kind, session.plan.setup(session.index + 1))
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
        title, heading = "Time for a rest?", "A rest may help"
        self.arcade.push(RestScreen(self, title, heading, words, OFFERED_REST_S, self.arcade.pop))

    def block_over(self) -> None:
        self.arcade.pop_to(self)

    def stop(self) -> None:
        self._end(STOPPED)

    def hurts(self) -> None:
        self._end(STOPPED, hurt=True)

    def end_if_asked(self, event: Event) -> bool:
        """End the session if this is its key for stopping or for pain, and say whether it was."""
        if self.keys.asks_for("stop", event):
            self.stop()
        elif self.keys.asks_for("hurts", event):
            self.hurts()
        else:
            return False
        return True

    def ask_to_stop(self) -> None:
        """Confirm a stop from a menu, where a stray push and press could have chosen it."""
        if self.session.match is None and not self.arcade.hands_free.chose_last:
            self.stop()
            return
        rows = [BigButton("Cancel", self.arcade.pop), BigButton("Stop", self.stop)]
        words = "If you stop now, this session cannot be carried on afterwards."
        page = question(self.arcade, "Stop the session?", "Everything so far is saved", words, rows)
        page.badge = self.badge
        self.arcade.push(page)

    def fail(self, error: UserError) -> None:
        """End the session because nothing more can be saved, and say so."""
        with suppress(UserError):
            self.session.end(INTERRUPTED)
        self.arcade.leave(self)
        words = f"{error}\n\nThe trials that were saved before this are safe."
        tell(self.arcade, "The session has stopped", words)

    def _start_block(self) -> None:
        if restart := self._restart():
            self._warn_of(restart)
        else:
            self.arcade.replace(BlockScreen(self))

    def _restart(self) -> Restart | None:
        """What would restart the comparison: at first, or in a window that has been resized."""
        session, upcoming = self.session, self.session.upcoming
        size = cell_px(self.arcade, session.plan.setup(0).level)
        if size == self._checked_px or (session.match and upcoming and upcoming.kind != ASSESSMENT):
            return None
        restart = restart_by(session.profile, session.plan, size)
        if restart and is_at_home(session.profile):  # all else is the therapist's doing
            resized = [change for change in restart.changes if change.startswith(CELL_SIZE)]
            restart = restart._replace(changes=resized)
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
        words = (
            f"Since the last assessment: {'; '.join(restart.changes)}. "
            "If you carry on, today cannot be compared with earlier days."
        )
        title = "This would start a new comparison"
        page = question(arcade, title, "Something has changed", words, rows)
        if isinstance(arcade.screen, RestScreen) and self.session.match:
            arcade.screen.back()  # which holds its countdown
        arcade.push(page)

    def _end(self, status: str | None, hurt: bool = False) -> None:
        try:
            record = self.session.end(status, hurt)
        except UserError as error:
            self.fail(error)
            return
        self.arcade.leave(self)
        if record:
            self.arcade.audio.play("shell/confirm" if hurt else "shell/result")
            self._close_with(record)

    def _close_with(self, record: SessionRecord) -> None:
        """Show the ratings, then the garden. In the clinic, the therapist's page is always seen."""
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
