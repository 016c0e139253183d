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
        self._jobs: dict[tuple[str, bool], Future[None]] = {}

    def start(self, game: Game, every_engine: bool = True) -> None:
        """Import the game and then compile it, once every earlier job is done."""
        if every_engine:
            self.start(game, every_engine=False)
        if (game.name, every_engine) in self._jobs:
            return
        earlier = list(self._jobs.values())

        def get_ready() -> None:
            wait(earlier)
            game.presentation()
            logic = game.logic()
            warm_up = logic.warm_up if every_engine else logic.warm_up_default
            warm_up()

        self._jobs[game.name, every_engine] = in_background(get_ready)

    def ready(self, game: Game, every_engine: bool = True) -> bool:
        """Whether the game can start at once. An error from its preparation is raised here."""
        self.start(game, every_engine)
        job = self._jobs[game.name, every_engine]
        return job.done() and job.result() is None
