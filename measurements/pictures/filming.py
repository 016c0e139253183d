"""Running the arcade frame by frame, and finding the best moment of a round."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
import pygame

from game.core.match.runner import Match
from game.launcher.arcade import Arcade
from game.shell.match.live import LiveMatch

Interest = Callable[[Any], float]  # how much there is to see in a snapshot

FRAME_S = 1 / 60
SETTLING_S = 3.0  # for fades, effects and cameras to catch up


def run(app: Arcade, seconds: float) -> pygame.Surface:
    """Let the screen on top run, and return a copy of its last frame."""
    for _ in range(max(1, round(seconds / FRAME_S))):
        app.frame(FRAME_S)
    return app.window.canvas.copy()


def best_tick(match: Match, interest: Interest, span_s: float = 0.0) -> int:
    """The tick that starts the most interesting span of this round, found by playing a twin."""
    twin, rate = copy.deepcopy(match), match.setup.game.ticks_per_second
    scores = []
    while twin.in_round:
        twin.step()
        scores.append(interest(twin.snapshot()))
    totals = np.convolve(scores, np.ones(max(1, round(span_s * rate))), "valid")
    return match.round_ticks + 1 + int(totals.argmax())


def run_to(app: Arcade, live: LiveMatch, tick: int) -> None:
    """Play on to a tick of this round, and draw only the last seconds of the way."""
    match = live.match
    while match.round_ticks < tick - SETTLING_S * live.game.ticks_per_second:
        match.step()
    live.catch_up()
    while match.round_ticks < tick:
        app.frame(FRAME_S)
