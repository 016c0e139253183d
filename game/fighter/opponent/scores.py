"""What a playout is worth to the opponent. Each is the ``score`` of a ``ddalib.mcts.Evaluator``."""

from ddalib.mcts import Integers, Reals
from ddalib.outcome_sensitive import true_score
from game.fighter.rules.compiling import compiled
from game.fighter.rules.tick import fight_of

# The places in the data of ``aimed_advantage`` and of ``health_and_position``.
TARGET, BAND = 0, 1
PER_ENERGY, PER_DISTANCE = 0, 1


@compiled
def health_advantage(samples: Integers, table: Integers, data: Reals) -> float:
    """The paper's heuristic: the agent's health minus the player's."""
    fight = fight_of(samples[-1])
    return float(fight.opponent.hp - fight.player.hp)


@compiled
def aimed_advantage(samples: Integers, table: Integers, data: Reals) -> float:
    """The score of True ROSAS and True POSAS."""
    return true_score(health_advantage(samples, table, data), data[BAND], data[TARGET])


@compiled
def health_and_position(samples: Integers, table: Integers, data: Reals) -> float:
    """The advantage in health, plus a little for energy kept and for staying in reach."""
    fight = fight_of(samples[-1])
    distance = abs(fight.opponent.x - fight.player.x)
    extras = data[PER_ENERGY] * fight.opponent.energy - data[PER_DISTANCE] * distance
    return health_advantage(samples, table, data) + extras
