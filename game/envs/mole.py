"""The whack-a-mole. An episode is a whole game, and each hit earns 1."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box

from game.core.match.runner import Match
from game.envs.base import GameEnv, levers, metadata
from game.mole.snapshot import Hand
from game.mole.view import View

TICKS = 4
MOST_CELLS = 0.125  # a tick, along each axis
LONG_S = 4


class MoleEnv(GameEnv):
    game = "mole"
    metadata = metadata(game, TICKS)

    def describe(self) -> None:
        self.actions = ("right", "down", "press")
        self.action_space = Box(-1, 1, (len(self.actions),), np.float32)
        self.features = ("x", "y", "mole_up", "mole_dx", "mole_dy", "time_left")

    def observe(self, view: View) -> list[float]:
        (x, y), (mole_x, mole_y) = view.pointer, view.target or view.pointer
        return [
            (x + 0.5) / view.columns,
            (y + 0.5) / view.rows,
            view.target is not None,
            (mole_x - x) / view.columns,
            (mole_y - y) / view.rows,
            view.time_left / LONG_S,
        ]

    def commands(self, action: Any, view: View) -> list[Hand]:
        """The press comes on the last tick, so that each step can make a new one."""
        (right, down, press), (x, y) = levers(action, len(self.actions)), view.pointer
        return [
            Hand(
                min(view.columns - 1, max(0.0, x + right * MOST_CELLS * tick)),
                min(view.rows - 1, max(0.0, y + down * MOST_CELLS * tick)),
                press > 0 and tick == TICKS,
            )
            for tick in range(1, TICKS + 1)
        ]

    def is_over(self, match: Match) -> bool:
        last = self._opened_at + self.setup.game.rounds_per_match - 1
        return not match.in_round and match.round == last

    def worth(self, match: Match) -> float:
        own = match.history.rounds[-self.setup.game.rounds_per_match :]
        return sum(each.outcome.success for each in own if each.round >= self._opened_at) + 0.0

    def result(self, match: Match) -> dict[str, Any]:
        return {"hit_rate": self.worth(match) / self.setup.game.rounds_per_match}
