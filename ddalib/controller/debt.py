"""Step 3: the debt of wins, which meets the target even where the skill model is wrong."""

from statistics import NormalDist

from ddalib.controller.parameters import ControllerParameters
from ddalib.strength import clip

PLACING_ROUNDS = 2  # a judgement: a newcomer starts low, and those wins are not taken back
MOST_LEAN = 1.2  # a judgement: standard deviations by which the debt can move the wanted chance
NEAR = 0.25  # the furthest that a game with only three strengths is from the one it was told
_NORMAL = NormalDist()


def can_be_repaid(owed: float, strength: float) -> bool:
    """Whether strength has room to go the way that would repay ``owed`` wins."""
    return strength > 0 if owed > 0 else strength < 1


def was_obeyed(told: float, played: float) -> bool:
    """Whether a round was played near enough to the strength told for the engine to answer for."""
    return abs(played - told) <= NEAR


def added(debt: float, owed: float, parameters: ControllerParameters) -> float:
    """The debt with ``owed`` more wins, up to the most that it may hold."""
    if not parameters.feedback:
        return 0.0
    most = MOST_LEAN / _lean_per_win(parameters)
    return clip(debt + owed, -most, most)


def wanted_chance(target: float, debt: float, parameters: ControllerParameters) -> float:
    """The chance to give the player in the next round: the target, leant on by the debt."""
    return _NORMAL.cdf(_NORMAL.inv_cdf(target) + _lean_per_win(parameters) * debt)


def _lean_per_win(parameters: ControllerParameters) -> float:
    return parameters.feedback / parameters.usable_spread
