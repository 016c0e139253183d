"""For each of the arena's tips: a simulated player with the habit, and one who mends it.

Both are the usual simulated person, late and shaky, and differ only in that habit.
"""

import random
from dataclasses import replace

from game.core.match.contracts import PlayerContext
from game.fps.level import Level
from game.fps.players.person import Person, Style
from game.fps.players.styles import SimulatedPlayer
from game.fps.rules.steering import Intent
from game.fps.settings import FpsSettings
from game.fps.snapshot import Point
from game.fps.view import Sighting, View

USUAL = Style()


class Usual(Person):
    style = USUAL

    def __init__(self, chance: random.Random) -> None:
        super().__init__(self.style, chance)


class Gunless(Usual):
    def think(self, view: View, skill: float) -> Intent:
        return super().think(view, skill)._replace(gun=False)


class Distant(Usual):
    style = replace(USUAL, range=8)


class Close(Usual):
    style = replace(USUAL, range=3)


class Rocketless(Usual):
    style = replace(USUAL, rockets_per_s=0)


class Rocketeer(Usual):
    style = replace(USUAL, rockets_per_s=3)


class Reckless(Rocketeer):
    """Fires rockets at arm's length, or into the wall at its elbow."""

    style = replace(Rocketeer.style, range=1.5)

    def _fight(self, view: View, past: View, foe: Sighting, errand: Point | None) -> Intent:
        intent = super()._fight(view, past, foe, errand)
        return intent._replace(rocket=True, gun=False) if self._wants_rocket else intent


class Careful(Rocketeer):
    style = Reckless.style


class Planted(Usual):
    style = replace(USUAL, sidesteps=0)


class Sidestepper(Usual):
    style = replace(USUAL, sidesteps=2)


class Unhealed(Usual):
    heals = False

    def _errand(self, view: View, hiding: bool) -> Point | None:
        self._prudent, usual = self.heals, self._prudent
        errand = super()._errand(view, hiding)
        self._prudent = usual
        return errand


class Healer(Unhealed):
    heals = True


PAIRS = {
    "fire": (Gunless, Usual),
    "get closer": (Distant, Close),
    "use rockets": (Rocketless, Rocketeer),
    "own blasts": (Reckless, Careful),
    "sidestep": (Planted, Sidestepper),
    "heal": (Unhealed, Healer),
}
# A skill, and the strength that is about its match.
MATCHES = ((0.2, 0.33), (0.7, 0.55))


def seat(player: type[Usual], context: PlayerContext[Level, FpsSettings]) -> SimulatedPlayer:
    class Seat(SimulatedPlayer):
        def start(self, view: View) -> None:
            self._person = player(self.random)

    return Seat(context)
