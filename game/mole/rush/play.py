"""A person's run of Rush."""

from collections.abc import Callable

from game.core.match.runner import Match
from game.core.match.setup import Setup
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

    def pause_rows(self) -> list[Button]:
        return [Button("End this run", self.leave, "Your score so far counts.")]

    def finish(self) -> None:
        self.leave()

    def closed(self) -> None:
        self._then()
