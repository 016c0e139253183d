"""The styles in which a simulated person plays."""

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.fps.level import Level
from game.fps.players.person import Person, Style
from game.fps.rules.stand_in import StandIn
from game.fps.rules.steering import Intent
from game.fps.settings import FpsSettings
from game.fps.view import View

STYLES = {
    COMMON_STYLE: Style(),
    "rusher": Style(range=1.5, rockets_per_s=0.3, sidesteps=0.4),
    "camper": Style(sidesteps=0.15, greed=0, waits=True),
    "rocket": Style(range=4.5, rockets_per_s=10, restocks_rockets=True),
    "hider": Style(rockets_per_s=3, hides=True),
}
# Rockets and rushing pay so well that, at full skill, they would outplay skill:1. No style may.
STYLE_CEILING = 0.8


class SimulatedPlayer(StandIn):
    """A fresh :class:`Person` for each duel, in the context's style unless given another."""

    def __init__(
        self, context: PlayerContext[Level, FpsSettings], style: Style | None = None
    ) -> None:
        super().__init__(context)
        self._style = style or STYLES[context.style]

    def start(self, view: View) -> None:
        self._person = Person(self._style, self.random)

    def play(self, view: View, skill: float) -> Intent:
        if self.context.style != COMMON_STYLE:
            skill = min(skill, STYLE_CEILING)
        return self._person.think(view, skill)
