"""When the opponent drinks, and when and how it goes home to heal."""

from math import dist

from game.moba.opponent import casting, tactics
from game.moba.opponent.moment import Moment
from game.moba.snapshot import Command

# The paper gives none of these figures, so they are judgements. Lengths are in map units.
# Once it has turned for home, it stays there until it has this share of its health.
RESTED_ABOVE = 0.9
# It recalls only this far from any enemy, and this far from its fountain.
SAFE_TO_RECALL, WORTH_RECALLING = 480, 700
# With judgement, it recalls this near to creeps.
CLEAR_OF_CREEPS = 300
CHASED_WITHIN = 300


def is_thirsty(now: Moment) -> bool:
    """As in the paper, it drinks where it would otherwise retreat."""
    me = now.view.me
    return now.habits.potions and me.potions > 0 and _is_hurt(now) and not me.at_fountain


def _is_hurt(now: Moment) -> bool:
    return now.view.me.health < now.habits.retreat_below * now.view.me.max_health


class Retreat:
    """Turns for home when hurt, and stays there until it has healed."""

    def __init__(self) -> None:
        self._going = False

    def command(self, now: Moment) -> Command | None:
        view, me = now.view, now.view.me
        if not me.alive or me.health >= RESTED_ABOVE * me.max_health:
            self._going = False
        elif _is_hurt(now) and not (is_thirsty(now) or me.healing):
            self._going = True
        if not self._going or (now.judging and tactics.about_to_win(view)):
            return None
        return self._go_home(now)

    def _go_home(self, now: Moment) -> Command:
        view, me, foe = now.view, now.view.me, now.view.foe
        if me.at_fountain:
            return Command("move", view.fountain, goal="Healing at the fountain")
        room = CLEAR_OF_CREEPS if now.judging or me.recalling else SAFE_TO_RECALL
        far = dist(me.at, view.fountain) > WORTH_RECALLING
        if far and (me.recalling or now.judging) and tactics.can_recall(view, room, SAFE_TO_RECALL):
            return Command("recall", goal="Going home to the fountain")
        command = Command("move", view.fountain, goal="Retreating to heal")
        chased = foe is not None and dist(me.at, foe.at) < CHASED_WITHIN
        dash = view.level.hero.escape
        if chased and dash is not None and me.ready[dash] and now.chance(now.habits.spells):
            return command._replace(cast=dash, aim=view.fountain)
        if foe and now.crafty and (cast := casting.at_hero(now, foe)) and cast[0] != dash:
            return command._replace(cast=cast[0], aim=cast[1])
        return command
