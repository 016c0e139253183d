"""When the opponent drinks, and when and how it goes home to heal."""

from math import dist

from game.moba.opponent import casting, tactics
from game.moba.opponent.moment import Moment
from game.moba.snapshot import Command
from game.moba.view import View

# The paper gives none of these figures, so they are judgements. Lengths are in map units.
# Once it has turned for home, it stays there until it has this share of its health.
RESTED_ABOVE = 0.9
# It recalls only this far from any enemy, and this far from its fountain.
SAFE_TO_RECALL, WORTH_RECALLING = 480, 700
# With judgement, it recalls this near to creeps.
CLEAR_OF_CREEPS = 300
CHASED_WITHIN = 300
PARTING = 1
# With judgement, it fights on against a hero in reach who has this share of its own health.
FINISHES_BELOW = 0.6
DRINKS_SOONER = 0.6
POTION_BUYS = 1.0
RETURNS_ABOVE = 1.0


def is_thirsty(now: Moment) -> bool:
    """The paper drinks where it would retreat. With judgement, it drinks sooner."""
    me, habits = now.view.me, now.habits
    limit = habits.retreat_below * (1 + DRINKS_SOONER * habits.judgement)
    has_one = habits.potions and me.potions > 0
    return has_one and me.health <= limit * me.max_health and not me.at_fountain


class Retreat:
    """Turns for home when hurt, or when spent in a lull, and stays there until it has healed."""

    def __init__(self) -> None:
        self._going = False

    def command(self, now: Moment) -> Command | None:
        view, me = now.view, now.view.me
        health = me.health / me.max_health
        if not me.alive or (health >= RESTED_ABOVE and (me.at_fountain or not me.recalling)):
            self._going = False
        elif health < now.habits.retreat_below:
            relying = not now.judging or health > now.habits.retreat_below * (1 - POTION_BUYS)
            self._going |= not (relying and (is_thirsty(now) or me.healing))
        elif now.judging and health > RETURNS_ABOVE and not (me.at_fountain or me.recalling):
            self._going = False
        spent = (health + me.mana / me.max_mana) / 2 < now.habits.rests_below
        if me.alive and spent and not me.at_fountain and _is_a_lull(view):
            return Command("recall", goal="Going home between waves")
        if not self._going or (now.judging and _is_worth_staying(view)):
            return None
        return self._go_home(now)

    def _go_home(self, now: Moment) -> Command:
        view, me, foe = now.view, now.view.me, now.view.foe
        if me.at_fountain:
            return Command("move", view.fountain, goal="Healing at the fountain")
        room = CLEAR_OF_CREEPS if now.judging or me.recalling else SAFE_TO_RECALL
        far = dist(me.at, view.fountain) > WORTH_RECALLING
        if far and _is_alone(view, room) and (me.recalling or now.judging):
            return Command("recall", goal="Going home to the fountain")
        command = Command("move", view.fountain, goal="Retreating to heal")
        chased = foe is not None and dist(me.at, foe.at) < CHASED_WITHIN
        dash = view.level.hero.escape
        if chased and dash is not None and me.ready[dash] and now.chance(now.habits.spells):
            return command._replace(cast=dash, aim=view.fountain)
        if PARTING and foe and now.judging and now.chance(now.habits.spells):
            if (cast := casting.at_hero(now, foe)) and cast[0] != dash:
                return command._replace(cast=cast[0], aim=cast[1])
        return command


def _is_alone(view: View, room: float) -> bool:
    here, foe = view.me.at, view.foe
    if tactics.tower_over(view, here) or (foe and dist(here, foe.at) <= SAFE_TO_RECALL):
        return False
    return all(dist(here, each.at) > room for each in view.enemies)


def _is_a_lull(view: View) -> bool:
    """Whether there is nobody to fight, and no siege on either side."""
    sieges = any(each.under_attack for each in (*view.structures, *view.enemy_structures))
    room = CLEAR_OF_CREEPS if view.me.recalling else SAFE_TO_RECALL
    return _is_alone(view, room) and (view.me.recalling or not sieges)


def _is_worth_staying(view: View) -> bool:
    me, foe = view.me, view.foe
    if tactics.about_to_win(view):
        return True
    if foe is None or tactics.tower_over(view, me.at):
        return False
    return tactics.is_in_range(view, foe) and foe.health < FINISHES_BELOW * me.health
