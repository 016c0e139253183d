"""Worker processes. They are spawned, as Windows and a frozen bundle need, and never outlive us."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing.connection import wait
from typing import Any

import cloudpickle

from game.core.errors import UserError
from game.core.plugins import user_imports

SPAWN = multiprocessing.get_context("spawn")
CORES_VARIABLE = "LOKY_MAX_CPU_COUNT"
MOST_WORKERS = 61  # Windows can wait for no more


def cpu_count() -> int:
    """How many cores to use: one within a worker, and otherwise all that we are allowed."""
    if multiprocessing.parent_process():
        return 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    asked = os.environ.get(CORES_VARIABLE, "").strip() or str(MOST_WORKERS)
    if not asked.isdecimal():
        raise UserError(f"{CORES_VARIABLE} must be a number of cores, not '{asked}'.")
    return max(1, min(allowed or 1, int(asked), MOST_WORKERS))


def end_with_parent(*lifelines: Any) -> None:
    """Make this worker stop when its parent has gone, however it went, or closes a lifeline."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        wait([parent.sentinel, *lifelines])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    threading.Thread(target=watch, daemon=True).start()


def on_workers(
    function: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], cores: int
) -> Generator[Any, None, None]:
    """``function(*job)`` for each job, in order. A failure stops the jobs under way as well."""
    user_imports.leave()
    pool, lifeline = _pool(cores)
    try:
        futures = [pool.submit(_call, cloudpickle.dumps((function, job))) for job in jobs]
        for future in futures:
            yield cloudpickle.loads(future.result())
    except BaseException as error:
        _pool.cache_clear()
        lifeline.close()
        pool.shutdown()
        if isinstance(error, BrokenProcessPool):
            raise UserError("A worker process ended abruptly. Did memory run out?") from None
        raise


@cache
def _pool(cores: int) -> tuple[ProcessPoolExecutor, Any]:
    """The workers and their lifeline. They are kept, since loading a game takes them seconds."""
    theirs, ours = SPAWN.Pipe(duplex=False)
    return ProcessPoolExecutor(cores, SPAWN, end_with_parent, (theirs,)), ours


def _call(packed: bytes) -> bytes:
    function, job = cloudpickle.loads(packed)
    return bytes(cloudpickle.dumps(function(*job)))
