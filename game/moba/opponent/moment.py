"""What each of the opponent's strategies is given, when it decides."""

from collections.abc import Callable
from typing import NamedTuple

from game.moba.content.parts import Habits
from game.moba.view import View


class Moment(NamedTuple):
    """One decision.

    Attributes:
        chance: Whether something happens that has the given chance.
        judging: This time, it weighs a fight.
        crafty: This time, it works the wave well.
        careless: This time, it does not mind the towers.
    """

    view: View
    habits: Habits
    chance: Callable[[float], bool]
    judging: bool = False
    crafty: bool = False
    careless: bool = False
