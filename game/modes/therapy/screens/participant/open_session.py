"""A session that is open in the window, and the ways in which it ends."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.core.config.access import Access
from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.modes.therapy.records.sessions import INTERRUPTED, STOPPED, SessionRecord
from game.modes.therapy.screens.page import tell, who
from game.modes.therapy.screens.participant.facing import GRACE_S, BigButton, question
from game.modes.therapy.screens.participant.garden import GardenScreen
from game.modes.therapy.screens.participant.keys import SessionKeys
from game.modes.therapy.screens.participant.own_ratings import ask_for_ratings
from game.modes.therapy.screens.ratings import RatingsScreen
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.running import Session
from game.shell.input.inputs import Event
from game.shell.window.screen import Screen
from game.store.lists import is_at_home


class OpenSession(Screen):
    """What all of a session's screens share. Ending it leads on to the ratings.

    It is never seen. It lies under those screens, so that closing the window closes it.
    """

    def __init__(self, arcade: Arcade, plan: Plan) -> None:
        self.arcade = arcade
        profile, person = arcade.profile, plan.participant
        self.access: Access = person.access(profile)
        self.keys = SessionKeys(arcade, person.mole)
        self.session = Session(profile, plan)
        self.badge = who(arcade, person)

    def closed(self) -> None:
        self.session.end(INTERRUPTED)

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
        elif self.access.way != "click":
            ask_for_ratings(arcade, record, partial(garden, therapists_page))
        else:
            arcade.push(RatingsScreen(arcade, record, GRACE_S, garden))
