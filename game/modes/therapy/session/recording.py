"""Measuring and committing trials on a thread of their own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from game.modes.therapy.measures.trial_measures import measured
from game.modes.therapy.records.sessions import Learnt, SessionRecord
from game.modes.therapy.records.trials import STORED_FLOAT, Paths, Trial
from game.mole.rules.trace import Trace


class Recording:
    """A session's writes, in order. A failure is raised by the next ``check`` or ``wait``."""

    def __init__(self, record: SessionRecord) -> None:
        self.record = record
        self._writer = ThreadPoolExecutor(1, "recording")
        self._pending: deque[Future[None]] = deque()

    def add(self, trial: Trial, trace: Trace, learnt: Learnt | None) -> None:
        self._later(partial(self._commit, trial, trace, learnt))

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

    def _commit(self, trial: Trial, trace: Trace, learnt: Learnt | None) -> None:
        parts = (trace.raw, trace.assisted, trace.presses)
        paths = Paths(*(np.array(part, STORED_FLOAT) for part in parts))
        self.record.add_trial(measured(trial, paths, self.record), paths, learnt)
