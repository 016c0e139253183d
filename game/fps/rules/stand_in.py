"""The player's seat, for whatever stands in for a person and plays at a skill."""

import random

from game.core.match.contracts import PlayerContext
from game.core.match.seats import PLAYER
from game.fps.level import Level
from game.fps.rules.hands import Hands
from game.fps.rules.steering import Intent
from game.fps.settings import FpsSettings
from game.fps.view import View


class StandIn(Hands):
    """Hands that notice each new duel, and know the skill that is due at this point of it."""

    def __init__(self, context: PlayerContext[Level, FpsSettings]) -> None:
        super().__init__(PLAYER, self._think_at_skill)
        self.context = context
        self.random = random.Random(context.seed)
        self._round = -1
        self._progress = 0.0

    def start(self, view: View) -> None:
        """Get ready for a duel, given its first view."""
        raise NotImplementedError

    def play(self, view: View, skill: float) -> Intent:
        """Return the plan for the next tenth of a second."""
        raise NotImplementedError

    def _think_at_skill(self, view: View) -> Intent:
        if view.round != self._round:
            self._round, self._progress = view.round, 0.0
            self.start(view)
        self._progress = max(self._progress, view.progress)  # healing never takes it back
        return self.play(view, self.context.skill.at(view.round, self._progress))
