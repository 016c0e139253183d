"""Speed and memory. Each game is measured in a process of its own, with its compile cache warm."""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np

from game.catalog import GAMES, load_settings
from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.lab.workers import end_with_parent

FRAME_S = 1 / 60
# Game time that is drawn, and that is played headless. A judgement: enough for steady figures.
DRAWN_S, HEADLESS_S = 60, 600
PLAYER = "average"


def bench(name: str, engine: str, level: str | None, seed: int) -> dict[str, float | None]:
    """One game's figures, by name. A first process fills the cache that the second then uses."""
    _in_a_new_process(_compile, name)
    figures: dict[str, float | None] = _in_a_new_process(_measure, name, engine, level, seed)
    return figures


def _in_a_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent) as pool:
        return pool.submit(function, *arguments).result()


def _compile(name: str) -> None:
    GAMES[name].logic().warm_up()
    GAMES[name].presentation()


def _measure(name: str, engine: str, level: str | None, seed: int) -> dict[str, float | None]:
    _compile(name)
    game = GAMES[name]
    settings = getattr(load_settings(), name)
    setup = prepare(game, settings, engine=engine, player=PLAYER, level=level, seed=seed)
    first_round_s = Match(setup).play_round().outcome.seconds
    frames_ms = _frame_times(setup, skip_s=first_round_s - DRAWN_S)
    figures: dict[str, float | None] = {
        "frame_ms_median": float(np.median(frames_ms)),
        "frame_ms_p99": float(np.percentile(frames_ms, 99)),
        "frame_ms_max": max(frames_ms),
        "headless_speedup": _speedup(setup),
        "peak_rss_mb": _peak_rss_mb(),
    }
    own = game.logic().bench
    return figures | dict(own(setup.level, settings) if own else {})


def _speedup(setup: Setup) -> float:
    """Game time over processor time."""
    match, played_s, started = Match(setup), 0.0, time.process_time()
    while played_s < HEADLESS_S:
        played_s += match.play_round().outcome.seconds
    return played_s / (time.process_time() - started)


def _frame_times(setup: Setup, skip_s: float) -> list[float]:
    """Whole frames' times in ms, recording included. A long round is joined for its busy end."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.shell.match.live import LiveMatch
    from game.shell.window.app import App

    app = App(load_settings())
    match = Match(setup, record=True)
    while match.round_seconds < skip_s:
        match.step()
    live = LiveMatch(app, match, PLAYER)
    live.display.overlay_open = True
    live.display.draw(app.window.canvas)
    times = []
    for _ in range(round(DRAWN_S / FRAME_S)):
        started = time.perf_counter()
        app.inputs.poll()
        live.advance(FRAME_S, live.display.scene_area())
        live.display.draw(app.window.canvas)
        app.window.present()
        times.append(1000 * (time.perf_counter() - started))
    app.close()
    return times


def _peak_rss_mb() -> float | None:
    """The most memory this process has held, where the system says."""
    if sys.platform == "win32":
        return None
    import resource

    unit_bytes = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit_bytes / 1e6
