"""A person's run of Rush."""

from collections.abc import Callable

from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.mole.rush.engine import Announcer
from game.mole.rush.guide import Guide
from game.mole.rush.resuming import FREE_PAUSES
from game.mole.snapshot import Hand
from game.shell.match.match_screen import MatchScreen
from game.shell.ui.widgets import Button
from game.shell.window.app import App


class RushScreen(MatchScreen):
    """The screen of one run. ``then`` is called once it has gone, however the run ended."""

    def __init__(self, app: App, setup: Setup, label: str, then: Callable[[], None]) -> None:
        super().__init__(app, Match(setup, record=True), label, setup.game.rounds_per_match)
        self.allows_overlay = False
        self._then = then

    def update(self, dt: float) -> None:
        self.app.audio.music(self.live.display.scene.music())  # the Mole King has his own tune
        super().update(dt)

    def pause(self, reason: str = "") -> None:
        now, words = self.match.snapshot(), [reason]
        if now.streak and now.pauses >= FREE_PAUSES and not now.mark:
            words.append(f"After {FREE_PAUSES} pauses, each one ends the streak.")
        elif now.up:
            words.append("The moles will change holes, and keep the time that they had left.")
        super().pause(" ".join(words).strip())

    def pause_rows(self) -> list[Button]:
        return [
            Button("How to play", self._show_guide, "Who is who, and the rules in brief."),
            Button("End this run", self.leave, "Your score so far counts."),
        ]

    def finish(self) -> None:
        self.leave()

    def closed(self) -> None:
        if self.match.in_round:
            assert isinstance(self.match.engine, Announcer)
            self.match.engine.gives_up = True
            self.match.step(Hand(*self.match.snapshot().raw))
        self._then()

    def _show_guide(self) -> None:
        self.app.push(Guide(self.app, self.match.setup))
