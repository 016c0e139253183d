"""The enemy hero of the tutorial's duel. It owes nothing to the opponent's ladder."""

from itertools import cycle
from math import dist

from game.moba.content.geometry import toward
from game.moba.rules.reactions import Bot
from game.moba.snapshot import BOLT, Command
from game.moba.view import Foe, Me, View

# The figures in this file are judgements.
REACTION_S = 0.7
# It comes this near: within reach of its bolt, but not of a hero who merely stands there.
STANDS_OFF, NEAR_ENOUGH = 310, 45
# Between blows it steps aside and back, which is what lets a beginner out-hit it.
SIDESTEP = 130
FOOTWORK = (1, -1, 0)  # to one side, to the other, and a blow


class SparringPartner(Bot):
    """Throws bolts from afar, trades blows slowly with whoever comes near, and never runs."""

    def forget(self) -> None:
        self._footwork = cycle(FOOTWORK)

    def decide(self, view: View) -> tuple[Command, float]:
        return self._choose(view), REACTION_S

    def _choose(self, view: View) -> Command:
        me, foe = view.me, view.foe
        if foe is None:
            return Command("move", view.enemy_structures[-1].at)
        gap = dist(me.at, foe.at)
        if gap <= me.range + NEAR_ENOUGH:
            return self._trade_blows(me, foe)
        if me.ready[BOLT] and gap <= view.level.hero.spells[BOLT].range:
            return Command(cast=BOLT, aim=foe.at)
        if gap > STANDS_OFF + NEAR_ENOUGH:
            return Command("move", toward(foe.at, me.at, STANDS_OFF))
        return Command("stop")

    def _trade_blows(self, me: Me, foe: Foe) -> Command:
        side = next(self._footwork)
        if not side:
            return Command("attack", target=foe.id)
        (x, y), (foe_x, foe_y) = me.at, foe.at
        across = (x + foe_y - y, y - foe_x + x)
        return Command("move", toward(me.at, across, side * SIDESTEP))
