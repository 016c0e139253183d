"""How a demonstration moves through time: at a speed, hurried to a round, and held at another."""

import math
import time
from collections.abc import Sequence

import pygame

from game.modes.classroom.transport.screen import AUDIBLE_SPEED
from game.shell.match.live import LiveMatch

# Both were chosen by eye.
HURRY_S = 0.025  # of each frame that a hurried match may take, so that the window keeps answering
HELD_OUTRO_SHARE = 0.7  # a planned pause comes this far into the outro, once its banner has opened


class Pacing:
    """Advances one match, or two together.

    Attributes:
        skip_rounds: Rounds to hurry through before anything is watched.
        pause_after: The round after which each match waits, with its result up.
    """

    def __init__(self, lives: Sequence[LiveMatch], skip_rounds: int, pause_after: float) -> None:
        self.skip_rounds, self.pause_after = skip_rounds, pause_after
        self._lives = lives
        self._owed_ticks = 0.0

    @property
    def skipping(self) -> bool:
        return bool(self._short_of(self.skip_rounds))

    def skip(self, dt: float) -> None:
        self._hurry(dt, math.inf, self.skip_rounds)

    def play(self, dt: float, speed: float, stage: pygame.Rect) -> bool:
        """Let a frame pass. Returns whether every match has reached the planned pause."""
        playing = self._short_of(self.pause_after)
        ending = [
            live
            for live in self._lives
            if live not in playing and live.display.phase_s < live.game.outro_s * HELD_OUTRO_SHARE
        ]
        for live in ending:
            live.display.age(dt)
        if not (playing or ending):
            self.pause_after = math.inf
            return True
        if speed > AUDIBLE_SPEED:
            self._hurry(dt, speed, self.pause_after)
        else:
            for live in playing:
                live.advance(dt * speed, stage)
        return False

    def _short_of(self, rounds: float) -> list[LiveMatch]:
        return [live for live in self._lives if len(live.match.history.rounds) < rounds]

    def _hurry(self, dt: float, speed: float, rounds: float) -> None:
        """Step towards ``rounds`` without showing each tick, for as long as one frame can spare."""
        hurried, until = self._short_of(rounds), time.perf_counter() + HURRY_S
        if speed == math.inf:
            self._owed_ticks = math.inf
        else:
            self._owed_ticks += dt * speed * self._lives[0].game.ticks_per_second
        while self._owed_ticks >= 1 and time.perf_counter() < until:
            self._owed_ticks -= 1
            for live in self._short_of(rounds):
                live.match.step()
        if self._owed_ticks >= 1:  # the machine cannot keep up, and will not catch up later
            self._owed_ticks = 0.0
        for live in hurried:
            live.catch_up()
            live.display.age(dt)
