"""Interrupts a call that has used too much processor time, so that an endless loop is reported.

Waiting costs no processor time, so a student may stop in a debugger for as long as they like.
"""

import ctypes
import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

LOOK_EVERY_S = 0.2


class Overdue(BaseException):
    """Raised within the call. It is no ``Exception``, so that the loop is unlikely to catch it."""


class Watchdog:
    """Watches one call at a time, from a thread of its own.

    Attributes:
        most_s: A ceiling on every call's own limit.
    """

    def __init__(self) -> None:
        self.most_s = math.inf
        self._call: tuple[int, float] | None = None  # its thread and its limit
        self._watcher: threading.Thread | None = None

    def allowed(self, limit_s: float) -> float:
        """The processor time that a call with this limit really gets."""
        return min(limit_s, self.most_s)

    def call(self, limit_s: float, function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
        """Return what the function does, or raise :class:`Overdue` within it."""
        if not (self._watcher and self._watcher.is_alive()):
            self._watcher = threading.Thread(target=self._watch, daemon=True)
            self._watcher.start()
        outer, self._call = self._call, (threading.get_ident(), limit_s)
        try:
            return function(*arguments)
        finally:
            self._call = outer

    def _watch(self) -> None:
        seen, since = None, 0.0
        while True:
            time.sleep(LOOK_EVERY_S)
            call, now = self._call, time.process_time()
            if call is None or call is not seen:
                seen, since = call, now
            elif now - since > self.allowed(call[1]) and self._call is call:
                thread, error = ctypes.c_ulong(call[0]), ctypes.py_object(Overdue)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)


WATCHDOG = Watchdog()
