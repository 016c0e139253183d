"""The pause menu of any match, demonstration or replay."""

from collections.abc import Callable, Sequence

from game.shell.ui.menu import OverMatch
from game.shell.ui.widgets import Button, Item
from game.shell.window.app import App


class PauseScreen(OverMatch):
    """Resume, and below it the rows of whichever screen was paused.

    Args:
        rows: Asked again whenever the menu comes back to the top.
        reason: Why play stopped, if nobody asked it to.
        resume_help: Shown beside Resume.
    """

    def __init__(
        self,
        app: App,
        rows: Callable[[], Sequence[Item]],
        reason: str = "",
        title: str = "Paused",
        resume_help: str = "",
    ) -> None:
        super().__init__(app, title, subtitle=reason)
        self._rows, self._resume_help = rows, resume_help

    def items(self) -> list[Item]:
        return [Button("Resume", self.back, self._resume_help, primary=True), *self._rows()]
