"""Importing and compiling games behind the menu, so that the window never freezes."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from game.core.plugins.game_entry import Game

T = TypeVar("T")

# The compiler is mostly Python. Handing the interpreter back this often keeps the menu moving.
# Windows counts it in whole milliseconds, and would take less for none.
SWITCH_INTERVAL_S = 0.001 if sys.platform == "win32" else 0.0002


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start ``work`` on a thread that does not keep the program alive."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    sys.setswitchinterval(SWITCH_INTERVAL_S)
    threading.Thread(target=run, daemon=True).start()
    return future


class Warmer:
    """Gets games ready in the background.

    Jobs take turns, since two threads importing numba at once can each see the other's half of it.
    """

    def __init__(self) -> None:
        self._imports: dict[str, Future[object]] = {}
        self._jobs: dict[str, Future[object]] = {}

    def load(self, game: Game) -> None:
        """Import its presentation, which is quick beside compiling it."""
        if game.name not in self._imports:
            self._imports[game.name] = self._in_turn(game.presentation)

    def loaded(self, game: Game) -> bool:
        """Whether its presentation has been imported."""
        self.load(game)
        job = self._imports[game.name]
        return job.done() and job.result() is not None

    def start(self, game: Game) -> None:
        """Import the game, and then compile it."""
        self.load(game)
        if game.name not in self._jobs:
            self._jobs[game.name] = self._in_turn(lambda: game.logic().warm_up())

    def ready(self, game: Game) -> bool:
        """Whether the game can start at once. An error from its preparation is raised here."""
        self.start(game)
        job = self._jobs[game.name]
        return self.loaded(game) and job.done() and job.result() is None

    def _in_turn(self, work: Callable[[], object]) -> "Future[object]":
        earlier = [*self._imports.values(), *self._jobs.values()]

        def run() -> object:
            wait(earlier)
            return work()

        return in_background(run)
