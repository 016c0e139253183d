"""A fighter in one file. Try it with:

python main.py watch fighter --player examples/fighter_player.py:Counterpuncher
"""

import random

from game.fighter.view import Move, View


class Counterpuncher:
    """Guards what it sees coming, and otherwise walks in and uses its quickest blows."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def act(self, view: View) -> Move | None:
        distance = abs(view.foe.x - view.me.x)
        named = {move.name: move for move in view.moves}

        threat = view.foe.move
        if threat and threat.reach >= distance and view.foe.move_ticks <= threat.startup:
            return named.get("low_guard" if threat.height == "low" else "high_guard")

        in_reach = [move for move in view.moves if move.damage and move.reach >= distance]
        if in_reach and self.chance.random() < 0.6:
            return min(in_reach, key=lambda move: move.startup + self.chance.uniform(0, 10))
        return named.get("walk")  # in the air there is no walk, and None waits for a tick
