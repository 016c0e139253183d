"""Dynamic difficulty adjustment methods that know no game and no pygame.

The names here are all a game needs for adaptive difficulty. Each published method is a module of
its own, imported by name, so that ``import ddalib`` stays quick.
"""

from ddalib.controller import Controller, ControllerParameters
from ddalib.difficulty import Difficulty
from ddalib.explanation import Explanation
from ddalib.levels import Level, Levels
from ddalib.strength import FixedStrength, Observation, StrengthEngine

__version__ = "0.3.0"
__all__ = [
    "Controller",
    "ControllerParameters",
    "Difficulty",
    "Explanation",
    "FixedStrength",
    "Level",
    "Levels",
    "Observation",
    "StrengthEngine",
]
