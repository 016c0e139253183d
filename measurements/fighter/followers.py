"""For each of the fighter's tips about a habit: a simulated player with it, and one without.

Both are the all-round script, with its late eyes and its lapses, and differ only in that habit.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.fighter.level import Level
from game.fighter.players.styles import STYLES, ScriptedPlayer, Style
from game.fighter.settings import FighterSettings
from game.fighter.view import Move, View

USUAL = STYLES[COMMON_STYLE]
HEEDS = 0.5  # the share of its chances at which a player remembers a tip. A judgement


class Usual(ScriptedPlayer):
    style = USUAL

    def _style(self, view: View) -> Style:
        return self.style


class Timid(Usual):
    style = replace(USUAL, aggression=0.05)


class Unguarded(Usual):
    def _guard(self, height: str) -> str:
        return "stand"


class Repeater(Usual):
    """Has one attack."""

    favourite = "jab"

    def _attack(self, moves: Sequence[Move], gap: float) -> str | None:
        return super()._attack([move for move in moves if move.name == self.favourite], gap)


class Hoarder(Usual):
    """Spends no energy."""

    def _choose(self, view: View) -> str:
        free = tuple(move for move in view.moves if not move.cost)
        return super()._choose(view._replace(moves=free))


class Spender(Hoarder):
    """Uses its super when its own blow has just landed, or the foe is attacking."""

    def _choose(self, view: View) -> str:
        ready = [move.name for move in view.moves if move.name in self._supers]
        busy = view.me.move or (view.foe.move and view.foe.move.damage)
        if ready and busy and self._happens(HEEDS):
            return ready[0]
        return super()._choose(view)


PAIRS = {
    "attack more": (Timid, Usual),
    "mix": (Repeater, Usual),
    "super": (Hoarder, Spender),
    "guard": (Unguarded, Usual),
}
# A skill, and the strength that is about its match.
MATCHES = ((0.05, 0.29), (0.3, 0.42), (0.8, 0.68))


def seat(player: type[Usual], context: PlayerContext[Level, FighterSettings]) -> Usual:
    return player(context)
