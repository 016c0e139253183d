"""Which spell the opponent casts, and where it aims."""

from math import dist

from game.moba.content.geometry import Point, gap_to_segment, toward
from game.moba.opponent import duelling, tactics
from game.moba.opponent.moment import Moment
from game.moba.rules.units import RADIUS
from game.moba.snapshot import BOLT, DASH, FROST, METEOR
from game.moba.view import Foe, View

Cast = tuple[int, Point]

# The figures in this file are judgements.
# People change direction, so it leads a moving hero by less than the full flight.
LEAD_SHARE = 0.6
# It casts at creeps only with this share of its mana, and only to catch this many, or with
# lanecraft one fewer.
SPARE_MANA, WORTH_A_SPELL = 0.45, 3
AIMS_TRIED = 6
# With judgement, it keeps a spell that is this slow for a hero who is slowed or stunned.
EASILY_DODGED_S = 1.0
# With lanecraft, a ranged hero keeps its spells for the wave until the foe is down to this share.
KILL_IS_NEAR = 0.5


def spell(now: Moment) -> Cast | None:
    """A spell for which there is an opening, if it takes it."""
    view, foe, habits = now.view, now.view.foe, now.habits
    if not (any(view.me.ready) and now.chance(habits.spells)):
        return None
    if foe and (not now.crafty or _is_worth_a_spell(view, foe)) and (cast := at_hero(now, foe)):
        return cast
    return _at_creeps(now) if now.chance(habits.clears_waves) else None


def _is_worth_a_spell(view: View, foe: Foe) -> bool:
    return view.level.hero.melee or foe.hindered or foe.health < KILL_IS_NEAR * foe.max_health


def at_hero(now: Moment, foe: Foe) -> Cast | None:
    view, me = now.view, now.view.me
    if tactics.tower_over(view, me.at):
        return None
    gap = dist(me.at, foe.at)
    for slot in (METEOR, FROST, BOLT, DASH):
        spell = view.level.hero.spells[slot]
        if not me.ready[slot]:
            continue
        if spell.shape == "dash":
            covered = tactics.tower_over(view, foe.at)
            catchable = me.range < gap < me.range + spell.range and not covered
            dying = now.judging and foe.health < tactics.FINISHING_HITS * me.damage
            limit = duelling.WORTH_LEAVING_THE_WAVE if now.crafty else duelling.LOSING
            if catchable and (dying or (spell.harms and tactics.odds(view, foe) > limit)):
                return slot, foe.at
        elif not (now.judging and spell.delay_s >= EASILY_DODGED_S and not foe.hindered):
            lead_s = LEAD_SHARE * (now.habits.reaction_s + spell.delay_s)
            aim = (foe.at[0] + foe.velocity[0] * lead_s, foe.at[1] + foe.velocity[1] * lead_s)
            if dist(me.at, aim) < spell.reach:
                return slot, aim
    return None


def _at_creeps(now: Moment) -> Cast | None:
    me, spells = now.view.me, now.view.level.hero.spells
    is_attacking = me.attack_in_s > 0
    for slot in (BOLT, FROST, DASH, METEOR) if now.crafty else (BOLT, FROST):
        if not me.ready[slot]:
            continue
        if now.crafty and is_attacking and "frenzy" in spells[slot].effects:
            return slot, me.at
        worth = WORTH_A_SPELL - 1 if now.crafty else WORTH_A_SPELL
        if me.mana > SPARE_MANA * me.max_mana and (aim := _thickest(now.view, slot, worth)):
            return slot, aim
    return None


def _thickest(view: View, slot: int, worth: int) -> Point | None:
    """The aim that catches the most creeps, if that is about ``worth`` of them."""
    me, spell = view.me, view.level.hero.spells[slot]
    near = [each.at for each in view.enemies if dist(me.at, each.at) < spell.reach]
    if spell.shape in ("self", "burst"):
        return me.at if len(near) >= worth - 1 else None
    if spell.shape == "dash":
        near = [each for each in near if spell.harms and not tactics.tower_over(view, each)]
    if len(near) < worth:
        return None
    reach = spell.radius + RADIUS["melee"]

    def caught(aim: Point) -> int:
        if spell.shape == "line":
            end = toward(me.at, aim, spell.range)
            return sum(gap_to_segment(each, me.at, end) < reach for each in near)
        return sum(dist(each, aim) < reach for each in near)

    best = max(near[:AIMS_TRIED], key=caught)
    enough = worth - 1 if spell.shape == "line" else worth
    return best if caught(best) >= enough else None
