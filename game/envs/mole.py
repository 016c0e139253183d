"""The whack-a-mole. An episode is a whole game, and each hit earns 1."""

from typing import Any

from game.core.match.runner import Match
from game.envs.base import GameEnv, Observation, metadata, number_in
from game.mole.snapshot import Hand
from game.mole.view import View

# The step and the scales are judgements. Trained agents rely on them, so a change needs a -v1.
TICKS = 4
MOST_CELLS = 0.125  # a tick, along each axis
LONG_S = 4


class MoleEnv(GameEnv):
    """With a ``stray_cost``, each press that hits nothing costs that much.

    The mallet then also sticks, and hits nothing until the agent has let go for a step.
    """

    game = "mole"
    metadata = metadata(game, TICKS)
    actions = ("right", "down", "press")
    continuous = True
    features = ("x", "y", "mole_up", "mole_dx", "mole_dy", "time_left")

    def __init__(self, *arguments: Any, stray_cost: float = 0.0, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._stray_cost = number_in(0, 1, "stray_cost", stray_cost)
        self._pressing = self._stuck = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        observation, info = super().reset(seed=seed, options=options)
        self._stuck = False
        return observation, info | {"stray": False}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation, hits, over, truncated, info = super().step(action)
        # The press comes on the last tick, which the end of an episode may cut off.
        stray = self._pressing and not hits and info["ticks"] == TICKS
        self._stuck = stray and self._stray_cost > 0
        reward = hits - self._stray_cost if stray else hits
        return observation, reward, over, truncated, info | {"stray": stray}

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
        self._pressing = press > 0
        return [
            Hand(
                min(view.columns - 1, max(0.0, x + right * MOST_CELLS * tick)),
                min(view.rows - 1, max(0.0, y + down * MOST_CELLS * tick)),
                self._pressing and not self._stuck and tick == TICKS,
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
