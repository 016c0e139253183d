"""The human limit that every bot shares: it acts on what it saw a moment ago."""

import random

from game.moba.rules.rounds import MobaRules
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import KEEP, Command
from game.moba.view import View

# Reaction times vary by this share either way, which also keeps two like bots out of step.
# It is a judgement.
JITTER = 0.2


class Bot:
    """A computer player. It looks, decides, waits out its reaction time, acts, and looks again."""

    def __init__(self, team: int, seed: int) -> None:
        self.team = team
        self.random = random.Random(seed)
        self._pending: Command | None = None
        self._due = 0
        self._last_seen: tuple[int, int] | None = None

    def decide(self, view: View) -> tuple[Command, float]:
        """What to do, and the seconds that it takes to do it."""
        raise NotImplementedError

    def forget(self) -> None:
        """Drop any plan: a match has begun, or someone else has had the controls."""

    def command(self, rules: MobaRules) -> Command:
        now = rules.world.tick
        if self._last_seen != (rules.round, now - 1):
            self._pending = None
            self.forget()
        self._last_seen = (rules.round, now)
        if self._pending is None:
            self._pending, delay_s = self.decide(rules.view(self.team))
            delay_s *= self.random.uniform(1 - JITTER, 1 + JITTER)
            self._due = now + round(delay_s * TICKS_PER_SECOND)
        if now < self._due:
            return KEEP
        command, self._pending = self._pending, None
        return command

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability
