"""What the opponent does about the player's hero."""

from math import dist

from game.moba.content.geometry import toward
from game.moba.opponent import tactics
from game.moba.opponent.moment import Moment
from game.moba.snapshot import BOLT, Command
from game.moba.view import Foe

# The figures in this file are judgements.
# Odds above 1 mean that it would outlast the player in a straight fight.
LOSING, WINNING = 0.7, 1.25
# The paper's "monitored area", within which a hunter goes for the player's hero.
HUNTING_RANGE = 300
# With lanecraft, it leaves the wave for a hero only at these odds, and only this far.
WORTH_LEAVING_THE_WAVE, SHORT_CHASE = 1.0, 80
# But it hits back at one in range, at any odds above these.
TRADES_ABOVE = 0.0
HOPELESS, KITES_BELOW, KITE_EDGE, KITE_SLACK = 0, 0, 60, 0.1
KILL_CHASE, KILL_HITS = 200, 3


def meet(now: Moment, foe: Foe) -> Command | None:
    """An attack on the player's hero or a step away from it, or else nothing."""
    view, me, habits = now.view, now.view.me, now.habits
    gap = dist(me.at, foe.at)
    crowded = gap < foe.hero.range + tactics.STEP_BACK / 2
    if crowded and not me.ready[BOLT] and now.chance(habits.keeps_away):
        return Command("move", tactics.step_back(view), goal="Keeping my distance")
    if not (habits.hunts and now.chance(habits.zeal)):
        return None
    if gap > (me.range + KILL_CHASE if now.crafty else HUNTING_RANGE):
        return None
    if now.judging or now.crafty:
        odds = tactics.odds(view, foe)
        threatened = gap < foe.hero.range + tactics.STEP_BACK / 2
        outranges = foe.hero.range + KITE_EDGE < me.range
        reloading = me.attack_in_s > habits.reaction_s + KITE_SLACK
        if now.crafty and threatened and outranges and reloading and odds < KITES_BELOW:
            return Command("move", tactics.step_back(view), goal="Keeping my distance")
        if now.crafty and threatened and odds < HOPELESS:
            return Command("move", tactics.step_back(view), goal="Backing out of a bad fight")
        if now.crafty and not _is_worth_it(now, foe, odds):
            return None
        if odds < LOSING and not now.crafty:
            return Command("move", tactics.step_back(view), goal="Backing out of a bad fight")
        if odds < WINNING and tactics.last_hit(view, habits.reaction_s):
            return None
    bold = now.careless or (now.judging and tactics.can_finish(view, foe))
    stand = toward(foe.at, me.at, min(me.range, gap))
    if tactics.tower_over(view, stand) and not bold:
        return None
    return Command("attack", target=foe.id, goal="Hunting your hero")


def _is_worth_it(now: Moment, foe: Foe, odds: float) -> bool:
    me = now.view.me
    if tactics.is_in_range(now.view, foe):
        return odds > TRADES_ABOVE
    if odds < WORTH_LEAVING_THE_WAVE:
        return False
    dying = foe.health < KILL_HITS * me.damage
    return dying or foe.hindered or dist(me.at, foe.at) < me.range + SHORT_CHASE
