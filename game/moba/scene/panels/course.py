"""How a match has gone so far, as the engine reported it."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.core.match.rounds import History
from game.moba.content.geometry import Point
from game.moba.content.parts import PAPER_AGENTS, PAPER_ENGINES, Habits
from game.moba.level import Level
from game.moba.opponent.readings import Standing

# The time axis is at least this long, and grows a minute at a time.
SHORTEST_AXIS_S = 180


class Switch(NamedTuple):
    seconds: float
    is_up: bool
    to: Habits
    reason: str


class Course:
    """The engine's reports during play, and the opponent levels that it chooses among.

    Attributes:
        steps: Those opponent levels, weakest first.
        moments: The reports, with their times. The closing one, about the next match, is left out.
    """

    def __init__(self, level: Level, engine: str, history: History) -> None:
        if engine in PAPER_ENGINES:
            self._indices = [level.opponents.index_of(name) for name in PAPER_AGENTS]
            self.steps = [level.opponents.named(name) for name in PAPER_AGENTS]
        else:
            self._indices = list(range(len(level.opponents.rungs)))
            self.steps = level.opponents.rungs
        self.moments = self._with_closing = Standing.through(history)
        if history.rounds and history.rounds[-1].explanation == history.latest:
            self.moments = self.moments[:-1]

    @property
    def latest(self) -> Standing | None:
        return self.moments[-1][1] if self.moments else None

    @property
    def span(self) -> tuple[float, float]:
        """The time axis, in seconds."""
        last_s = self.moments[-1][0] if self.moments else 0
        return 0, max(SHORTEST_AXIS_S, math.ceil(last_s / 60) * 60)

    def step_of(self, standing: Standing) -> int:
        """The opponent's place in ``steps``."""
        gaps = [abs(index - standing.opponent_level) for index in self._indices]
        return gaps.index(min(gaps))

    def points(self, figure: Callable[[Standing], float | None]) -> list[Point]:
        found = ((seconds, figure(standing)) for seconds, standing in self.moments)
        return [(seconds, value) for seconds, value in found if value is not None]

    def performances(self) -> tuple[list[Point], list[Point]]:
        """The player's P and the opponent's, to the very end of the match."""
        return (
            [(seconds, each.player_p) for seconds, each in self._with_closing],
            [(seconds, each.opponent_p) for seconds, each in self._with_closing],
        )

    def switches(self) -> list[Switch]:
        return [
            Switch(
                seconds,
                now.opponent_level > before.opponent_level,
                self.steps[self.step_of(now)],
                now.switch,
            )
            for (_, before), (seconds, now) in pairwise(self.moments)
            if now.switch
        ]

    def gains(self) -> tuple[float, float] | None:
        """What the player and the opponent gained in P between the switcher's last two checks."""
        if len(self.moments) < 2:
            return None
        (_, before), (_, now) = self.moments[-2:]
        return now.player_p - before.player_p, now.opponent_p - before.opponent_p
