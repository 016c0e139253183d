"""Measuring and committing trials on a thread of their own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from ddalib.targets import Point, covers
from game.mole.trace import Trace
from game.rehab.movement import measure
from game.store.sessions import Paths, SessionRecord, Trial

KEYS = "keys"
# The game glides the mallet from hole to hole for a key, so that path says nothing of the hand.
NOT_FOR_KEYS = ("peak_speed", "path_efficiency", "sparc")


class Recording:
    """Writes in the order given. A failure is raised by the next :meth:`check` or :meth:`wait`."""

    def __init__(self, record: SessionRecord) -> None:
        self.record = record
        self._writer = ThreadPoolExecutor(1, "recording")
        self._pending: deque[Future[None]] = deque()

    def add(
        self,
        trial: Trial,
        trace: Trace,
        goal: Point,
        learnt: tuple[str, str, Mapping[str, Any]] | None,
    ) -> None:
        self._later(partial(self._commit, trial, trace, goal, learnt))

    def update(self, **columns: Any) -> None:
        self._later(partial(self.record.update, **columns))

    def check(self) -> None:
        while self._pending and self._pending[0].done():
            self._pending.popleft().result()

    def wait(self) -> None:
        while self._pending:
            self._pending.popleft().result()

    def close(self) -> None:
        self._writer.shutdown()
        self.wait()

    def _later(self, write: Callable[[], None]) -> None:
        self._pending.append(self._writer.submit(write))

    def _commit(
        self,
        trial: Trial,
        trace: Trace,
        goal: Point,
        learnt: tuple[str, str, Mapping[str, Any]] | None,
    ) -> None:
        raw = np.array(trace.raw)
        if trial.hit is not None:
            needed = not covers(trial.target, trial.start)
            measures = measure(raw, trace.assisted[-1][0], goal, trial.hit, needed)._asdict()
            if trial.input == KEYS:
                measures.update(dict.fromkeys(NOT_FOR_KEYS))
            trial = trial._replace(**measures)
        paths = Paths(raw, np.array(trace.assisted), np.array(trace.presses))
        self.record.add_trial(trial, paths, learnt)
