"""The default difficulty controller. It needs no more than who won each round.

*Skill* is the strength at which the player would win half the time. Each step of
``docs/methods/controller.md`` is one module, and :mod:`.engine` takes them in order:

1. :mod:`.evidence` reads a finished round.
2. :mod:`.skill_model` learns skill from it, and how sharply the game responds to strength.
3. :mod:`.debt` counts the wins that the player is owed, which set the next round's strength.
4. :mod:`.within_round` moves strength with the lead.

:mod:`.conditions` describes a round that is not an ordinary one, such as a hard level.
"""

from ddalib.controller.conditions import Conditions
from ddalib.controller.engine import Controller
from ddalib.controller.parameters import ControllerParameters

__all__ = ["Conditions", "Controller", "ControllerParameters"]
