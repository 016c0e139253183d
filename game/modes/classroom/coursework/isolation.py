"""Jobs in processes of their own, with limits on time and memory. It is not a sandbox."""

import io
import math
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import Any, Literal, NamedTuple

import cloudpickle
import psutil

from game.core.errors import UserError
from game.core.plugins.user_code import OutOfTime
from game.core.plugins.watchdog import WATCHDOG
from game.lab.workers import SPAWN, cpu_count, end_with_parent

Status = Literal["ok", "error", "timeout", "unmarked"]
MEGABYTE = 2**20
# These are judgements. docs/assignments.md gives teachers the limits.
POLL_S = 0.05
CALL_S = 10.0  # for any one call of a student's code, loading included
PRINTED = 4000  # characters that are kept
# A process that gets under this share of a core for this long is waiting for something.
IDLE_SHARE, IDLE_S = 0.01, 15.0
CLOCK_FACTOR = 6  # the clock allows this many times the processor time, for a busy machine
GRACE_S = 2.0  # past a step's limit, in which its own process may still interrupt it
MOST_RESTARTS = 8  # of one job


class Unmarked(UserError):
    """A job cannot be judged here, through no fault of its own."""


class Fatal(UserError):
    """A step was left out, because it ended the process the last time that the job ran."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Limits:
    processor_s: float
    memory_mb: float


@dataclass(frozen=True)
class Finished:
    """How a job ended. ``value`` is what it returned or, unless it is ``ok``, a message."""

    status: Status
    value: Any
    printed: str
    processor_s: float


class _Step(NamedTuple):
    key: str
    limit_s: float


@dataclass
class _Steps:
    """What a job's own process knows of its steps. Any other process has no ``pipe``."""

    pipe: Any = None
    fatal: dict[str, tuple[Status, str]] = field(default_factory=dict)
    current: _Step | None = None

    def enter(self, step: _Step | None) -> None:
        self.current = step
        if self.pipe:
            self.pipe.send(("step", step))


_STEPS = _Steps()


@contextmanager
def step(key: str, limit_s: float = math.inf) -> Iterator[None]:
    """A part that a job can do without.

    If the process crashes or has to be stopped within it, the job starts again, and this time
    the step with that ``key`` raises :class:`Fatal` and does not run.
    """
    if key in _STEPS.fatal:
        raise Fatal(*_STEPS.fatal[key])
    outer = _STEPS.current
    _STEPS.enter(_Step(key, limit_s))
    try:
        yield
    except UserError:  # anything else ends the process, so the step stays open to take the blame
        _STEPS.enter(outer)
        raise
    _STEPS.enter(outer)


def run_isolated(
    function: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], limits: Limits
) -> Generator[tuple[int, Finished], None, None]:
    """Yield each job's place among ``jobs`` and how it ended, as it finishes."""
    waiting, cores = deque(enumerate(jobs)), cpu_count()
    running: dict[int, _Child] = {}
    try:
        while waiting or running:
            while waiting and len(running) < cores:
                place, job = waiting.popleft()
                running[place] = _Child(function, job, limits)
            wait([child.pipe for child in running.values()], POLL_S)
            for place, child in list(running.items()):
                if finished := child.poll():
                    running.pop(place).stop()
                    yield place, finished
    finally:
        for child in running.values():
            child.stop()


class _Child:
    """One job's process, and the watch that is kept on it."""

    def __init__(self, function: Callable[..., Any], job: tuple[Any, ...], limits: Limits) -> None:
        self._packed, self._limits = cloudpickle.dumps((function, job)), limits
        self._fatal: dict[str, tuple[Status, str]] = {}
        self._earlier_s = 0.0
        self._start()

    def _start(self) -> None:
        self.pipe, theirs = SPAWN.Pipe(duplex=False)
        self._process = SPAWN.Process(target=_work, args=(theirs, self._packed, self._fatal))
        self._process.start()
        theirs.close()
        self._watched = psutil.Process(self._process.pid)
        self._family = {self._watched}
        self._printed = ""
        self._step: _Step | None = None
        self._began = self._busy_at = self._step_began = time.monotonic()
        self._used_s = self._used_when_busy_s = self._used_before_step_s = 0.0

    def poll(self) -> Finished | None:
        memory_mb = self._measure()
        ending = self._hear() or self._overrun(memory_mb)
        if ending is None:
            return None
        status, value = ending
        if self._step and len(self._fatal) < MOST_RESTARTS:
            self._fatal[self._step.key] = ending
            self._earlier_s += self._used_s
            self.stop()
            self._start()
            return None
        return Finished(status, value, self._printed, self._earlier_s + self._used_s)

    def stop(self) -> None:
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _hear(self) -> tuple[Status, Any] | None:
        """Take in what it has printed, and return its status and value if it has ended."""
        alive = self._process.is_alive()  # asked first, so that its last words are not missed
        with suppress(EOFError, OSError):
            while self.pipe.poll():
                kind, value = self.pipe.recv()
                if kind == "printed":
                    self._printed += value
                elif kind == "step":
                    self._step, self._step_began = value, time.monotonic()
                    self._used_before_step_s = self._used_s
                else:
                    return kind, value
        if alive:
            return None
        return "error", f"Python itself stopped or crashed, with code {self._process.exitcode}."

    def _measure(self) -> float:
        """Note the processor time of the process and any that it started. Returns their memory."""
        used_s = memory = 0.0
        with suppress(psutil.Error):
            self._family.update(self._watched.children(recursive=True))
        for process in self._family:
            with suppress(psutil.Error):
                times = process.cpu_times()
                used_s += times.user + times.system
                memory += process.memory_info().rss
        self._used_s = max(self._used_s, used_s)
        if self._used_s - self._used_when_busy_s > IDLE_SHARE * IDLE_S:
            self._busy_at, self._used_when_busy_s = time.monotonic(), self._used_s
        return memory / MEGABYTE

    def _overrun(self, memory_mb: float) -> tuple[Status, str] | None:
        limits, now = self._limits, time.monotonic()
        if memory_mb > limits.memory_mb:
            return "error", f"It was stopped for using over {limits.memory_mb:.0f} MB of memory."
        if self._used_s > limits.processor_s:
            return "timeout", f"It was stopped after {limits.processor_s:.0f} s of processor time."
        step_s = self._step.limit_s if self._step else math.inf
        if self._used_s - self._used_before_step_s > step_s + GRACE_S:
            return "timeout", f"It was stopped after {step_s:g} s. Is this an endless loop?"
        if (
            now - self._busy_at > IDLE_S
            or now - self._began > CLOCK_FACTOR * limits.processor_s
            or now - self._step_began > CLOCK_FACTOR * step_s
        ):
            return "timeout", "It was stopped while it waited. Does it sleep, or open a window?"
        return None


class _Printing(io.TextIOBase):
    """Passes on the start of whatever is printed, and drops the rest."""

    encoding = "utf-8"

    def __init__(self, pipe: Any) -> None:
        self._pipe, self._room, self.buffer = pipe, PRINTED, sys.stdout.buffer

    def write(self, text: str) -> int:
        if self._room > 0:
            cut = "\n[The rest was cut off.]" if len(text) >= self._room else ""
            self._pipe.send(("printed", text[: self._room] + cut))
            self._room -= len(text)
        return len(text)

    def fileno(self) -> int:
        return self.buffer.fileno()

    def reconfigure(self, **_: Any) -> None: ...


def _work(pipe: Any, packed: bytes, fatal: dict[str, tuple[Status, str]]) -> None:
    """Run a job in the child, with no keyboard or window, and send back how it ended."""
    end_with_parent()
    _STEPS.pipe, _STEPS.fatal = pipe, fatal
    sys.dont_write_bytecode, WATCHDOG.most_s = True, CALL_S
    os.environ.update(MPLBACKEND="agg", SDL_VIDEODRIVER="dummy", PYTHONBREAKPOINT="0")
    with open(os.devnull, "r+") as nowhere:  # noqa: PTH123
        for descriptor in (0, 1, 2):
            os.dup2(nowhere.fileno(), descriptor)
        sys.stdin = sys.stdout = nowhere
        sys.stdout = sys.stderr = _Printing(pipe)
        try:
            function, job = cloudpickle.loads(packed)
            pipe.send(("ok", function(*job)))
        except Unmarked as error:
            pipe.send(("unmarked", str(error)))
        except UserError as error:
            pipe.send(("timeout" if isinstance(error, OutOfTime) else "error", str(error)))
        except BaseException as error:
            pipe.send(("error", f"{type(error).__name__}: {error!s:.500}"))
