"""The fighter. A step is one move, and lasts until the agent is free to start another."""

from typing import Any

import numpy as np

from game.core.match.seats import PLAYER
from game.envs.base import GameEnv, metadata
from game.fighter.rules.array_fields import NOTHING
from game.fighter.rules.move_reach import described_moves
from game.fighter.view import Fighter, Move, View

# The step and the scales are judgements. Trained agents rely on them, so a change needs a -v1.
FAR, HIGH, LONG_TICKS = 600, 200, 60
USUAL_STEP_TICKS = 15
THREATS = ("high", "low", "mid", "throw")
SIDE = ("hp", "energy", "height", "room_behind")


class FighterEnv(GameEnv):
    game = "fighter"
    metadata = metadata(game, USUAL_STEP_TICKS)
    features = (
        *("time_left", "distance"),
        *(f"{who}_{each}" for who in ("my", "foe") for each in SIDE),
        *(f"threat_{height}" for height in THREATS),
        *("threat_reaches", "threat_in", "foe_guards_high", "foe_guards_low", "foe_busy_for"),
        *("shot_coming", "shot_distance"),
    )

    def describe(self) -> None:
        level = self.setup.level
        self._moves = [described_moves(level)[row] for row in level.moves_of(PLAYER)]
        self.actions = tuple(move.name for move in self._moves)

    def observe(self, view: View) -> list[float]:
        me, foe, level = view.me, view.foe, self.setup.level
        distance, move, shot = abs(foe.x - me.x), foe.move, next(iter(foe.projectiles), None)
        if move and move.damage and foe.move_ticks <= move.startup:
            threat: Move | None = move
            threat_ticks = move.startup - foe.move_ticks
        else:
            threat = foe.announced
            threat_ticks = threat.startup if threat else 0
        guard = move.height if move and move.group == "guard" else None
        return [
            view.ticks_left / level.round_ticks,
            distance / FAR,
            *self._side(me, foe),
            *self._side(foe, me),
            *(bool(threat and threat.height == height) for height in THREATS),
            bool(threat and threat.reach >= distance),
            threat_ticks / LONG_TICKS,
            guard == "high",
            guard == "low",
            max(0, move.ticks - foe.move_ticks) / LONG_TICKS if move else 0,
            shot is not None,
            abs(shot.x - me.x) / FAR if shot else 0,
        ]

    def commands(self, action: int, view: View) -> list[int]:
        move = self._moves[action]
        return [move.row if move in view.moves else NOTHING]

    def inform(self, view: View) -> dict[str, Any]:
        return {"action_mask": np.array([move in view.moves for move in self._moves], np.int8)}

    def _side(self, one: Fighter, other: Fighter) -> tuple[float, ...]:
        level = self.setup.level
        behind = one.x if one.x < other.x else level.width - one.x
        return (
            one.hp / level.max_hp,
            one.energy / level.max_energy,
            one.y / HIGH,
            behind / level.width,
        )
