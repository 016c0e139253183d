"""What the default opponent does when it does not take its best move: plausible, but loose."""

import random
from collections.abc import Sequence

from ddalib.mcts import Branch
from game.fighter import layout
from game.fighter.level import Level
from game.fighter.proving import described_moves
from game.fighter.state import Body

# Each pair is the value at strength 0 and at strength 1.
BOLDNESS = (0.1, 0.5)  # the share of its choices within reach that are attacks
OVERREACH = (70, 0)  # how far beyond its reach a blow may be thrown
CAUTION = (0.1, 0.35)  # the share of moves, worst first, that it sees through and rules out
TASTE_FOR_DAMAGE = (-1.5, 0.0)  # an attack's weight is its damage to this power
GUARDING = (0.3, 2.0)

SHOT_WEIGHT = 0.25  # projectiles reach from anywhere, and would crowd out everything else
CLOSE, FAR = 150, 300
# The weights of footwork when close, at middle distance, and far away.
FOOTWORK = {
    "walk": (3, 8, 8),
    "retreat": (2.5, 1, 0),
    "dash": (0, 0.6, 3),
    "back_step": (0.3, 0.1, 0),
    "jump_forward": (0.1, 0.3, 0.5),
    "stand": (1, 0.3, 0),
    "crouch": (0.3, 0, 0),
    "fall": (1, 1, 1),
}
GUARD_WEIGHTS = (0.5, 0.2, 0)


def _between(ends: tuple[float, float], strength: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * strength


class Instinct:
    def __init__(self, level: Level, chance: random.Random) -> None:
        self._moves = described_moves(level)
        self._shots = {move.name for move in level.moves if move.shot}
        self._chance = chance

    def choose(self, branches: Sequence[Branch], me: Body, foe: Body, strength: float) -> Branch:
        """One of the root actions, given the foe as it was last seen."""
        chance = self._chance
        ranked = sorted(branches, key=lambda branch: branch.score)
        sound = ranked[int(len(ranked) * _between(CAUTION, strength)) :]
        distance = abs(foe.x - me.x)
        floored = foe.move in (layout.TUMBLE, layout.DOWN)
        weights = []
        if not floored and chance.random() < _between(BOLDNESS, strength):
            judged = distance - chance.random() * _between(OVERREACH, strength)
            weights = [self._attack(branch.action, judged, strength) for branch in sound]
            if distance > CLOSE and chance.random() > sum(map(bool, weights)) * SHOT_WEIGHT:
                weights = []
        if not any(weights):
            zone = (distance > CLOSE) + (distance > FAR)
            weights = [self._footwork(branch.action, zone, strength) for branch in sound]
        if any(weights):
            return chance.choices(sound, weights)[0]
        return min(sound, key=lambda branch: self._moves[branch.action].damage)

    def _attack(self, row: int, distance: float, strength: float) -> float:
        move = self._moves[row]
        if not move.damage or move.reach < distance:
            return 0.0
        weight = float(move.damage ** _between(TASTE_FOR_DAMAGE, strength))
        return weight * SHOT_WEIGHT if move.name in self._shots else weight

    def _footwork(self, row: int, zone: int, strength: float) -> float:
        move = self._moves[row]
        if row == layout.NOTHING:
            return 1.0
        if move.group == "guard":
            return GUARD_WEIGHTS[zone] * _between(GUARDING, strength)
        return FOOTWORK[move.name][zone] if move.name in FOOTWORK else 0.0
