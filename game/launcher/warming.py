"""Importing and compiling games behind the menu, so that the window never freezes."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future

from game.core.registry import Game

# The compiler is mostly Python. Handing the interpreter back this often keeps the menu moving.
# Windows counts it in whole milliseconds, and would take less for none.
SWITCH_INTERVAL_S = 0.001 if sys.platform == "win32" else 0.0002


def in_background(work: Callable[[], object]) -> "Future[object]":
    """Start ``work`` on a thread that does not keep the program alive."""
    future: Future[object] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    sys.setswitchinterval(SWITCH_INTERVAL_S)
    threading.Thread(target=run, daemon=True).start()
    return future


class Warmer:
    def __init__(self) -> None:
        self._jobs: dict[str, Future[object]] = {}
        # One at a time: two threads importing numba at once can each see the other's half of it.
        self._turn = threading.Lock()

    def start(self, game: Game) -> None:
        if game.name not in self._jobs:
            self._jobs[game.name] = in_background(lambda: self._warm(game))

    def ready(self, game: Game) -> bool:
        """Whether the game can start at once. An error from its preparation is raised here."""
        self.start(game)
        job = self._jobs[game.name]
        return job.done() and job.result() is None

    def _warm(self, game: Game) -> None:
        with self._turn:
            game.logic().warm_up()
            game.presentation()
