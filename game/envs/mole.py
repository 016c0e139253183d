"""The whack-a-mole. An episode is a whole game, and each hit earns 1."""

from typing import Any

from game.core.match.runner import Match
from game.envs.base import GameEnv, metadata
from game.mole.snapshot import Hand
from game.mole.view import View

# The step and the scales are judgements. Trained agents rely on them, so a change needs a -v1.
TICKS = 4
MOST_CELLS = 0.125  # a tick, along each axis
LONG_S = 4


class MoleEnv(GameEnv):
    game = "mole"
    metadata = metadata(game, TICKS)
    actions = ("right", "down", "press")
    continuous = True
    features = ("x", "y", "mole_up", "mole_dx", "mole_dy", "time_left")

    def observe(self, view: View) -> list[float]:
        x, y = view.pointer
        mole_x, mole_y = view.target or view.pointer
        return [
            (x + 0.5) / view.columns,
            (y + 0.5) / view.rows,
            view.target is not None,
            (mole_x - x) / view.columns,
            (mole_y - y) / view.rows,
            view.time_left / LONG_S,
        ]

    def commands(self, action: list[float], view: View) -> list[Hand]:
        """Move on every tick and press on the last, so that each step can make a new press."""
        right, down, press = action
        x, y = view.pointer
        return [
            Hand(
                min(view.columns - 1, max(0.0, x + right * MOST_CELLS * tick)),
                min(view.rows - 1, max(0.0, y + down * MOST_CELLS * tick)),
                press > 0 and tick == TICKS,
            )
            for tick in range(1, TICKS + 1)
        ]

    def is_over(self, match: Match) -> bool:
        last = self._first_round + self.setup.game.rounds_per_match - 1
        return not match.in_round and match.round == last

    def worth(self, match: Match) -> float:
        """The hits of this episode so far."""
        latest = match.history.rounds[-self.setup.game.rounds_per_match :]
        return float(
            sum(each.outcome.success for each in latest if each.round >= self._first_round)
        )

    def result(self, match: Match) -> dict[str, Any]:
        return {"hit_rate": self.worth(match) / self.setup.game.rounds_per_match}
