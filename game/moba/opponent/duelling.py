"""What the opponent does about the player's hero."""

from math import dist

from game.moba.content.geometry import toward
from game.moba.opponent import tactics
from game.moba.opponent.moment import Moment
from game.moba.snapshot import BOLT, Command
from game.moba.view import Foe, View

# The figures in this file are judgements.
# Odds above 1 mean that it would outlast the player in a straight fight.
LOSING, WINNING = 0.7, 1.25
# The paper's "monitored area", within which a hunter goes for the player's hero.
HUNTING_RANGE = 300
# With lanecraft, it leaves the wave only at these odds, for a hero this far beyond its range.
WORTH_LEAVING_THE_WAVE, SHORT_CHASE = 1.15, 140
UNDER_FIRE = 30  # beyond the foe's range


def meet(now: Moment, foe: Foe) -> Command | None:
    """An attack on the player's hero or a step away from it, or else nothing."""
    view, me, habits = now.view, now.view.me, now.habits
    gap = dist(me.at, foe.at)
    crowded = gap < foe.hero.range + tactics.STEP_BACK / 2
    if crowded and not me.ready[BOLT] and now.chance(habits.keeps_away):
        return Command("move", tactics.step_back(view), goal="Keeping my distance")
    if not (habits.hunts and now.chance(habits.zeal)):
        return None
    if gap > (me.range + SHORT_CHASE if now.crafty else HUNTING_RANGE):
        return None
    if now.crafty:
        prefers_the_wave = tactics.odds(view, foe) < WORTH_LEAVING_THE_WAVE or _has_a_last_hit(now)
        if prefers_the_wave and not _is_being_shot_at(view, foe):
            return None
    elif now.judging:
        odds = tactics.odds(view, foe)
        if odds < LOSING:
            return Command("move", tactics.step_back(view), goal="Backing out of a bad fight")
        if odds < WINNING and _has_a_last_hit(now):
            return None
    bold = now.careless or (now.judging and tactics.can_finish(view, foe))
    stand = toward(foe.at, me.at, min(me.range, gap))
    if tactics.tower_over(view, stand) and not bold:
        return None
    return Command("attack", target=foe.id, goal="Hunting your hero")


def _is_being_shot_at(view: View, foe: Foe) -> bool:
    """Whether the foe stands within range of a melee hero, who can only answer by closing in."""
    in_range = dist(view.me.at, foe.at) < foe.hero.range + UNDER_FIRE
    return view.level.hero.melee and in_range and foe.velocity == (0, 0)


def _has_a_last_hit(now: Moment) -> bool:
    return tactics.last_hit(now.view, now.habits.reaction_s) is not None
