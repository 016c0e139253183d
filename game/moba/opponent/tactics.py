"""The opponent's judgement of a position: what is safe, what will die, and who would win."""

from collections.abc import Sequence
from math import dist

from game.moba.content.geometry import Point, gap_to_segment, sidestep, toward
from game.moba.rules.units import RADIUS
from game.moba.view import Creep, Foe, Structure, View

# The figures in this file are judgements.
# It treats a tower's ring as this much wider than it is.
TOWER_MARGIN = 35
STEP_BACK = 170
# A fight lasts about this long, over which burst damage and creeps are counted.
FIGHT_S = 4
# Roughly what a creep deals in a second, and how near it must be to join a fight.
CREEP_DPS, CREEP_REACH = 15, 170
# Whatever this many hits would kill is worth staying for.
FINISHING_HITS = 3
DODGE_MARGIN = 30
# A hero this near to a structure is raiding it.
RAIDING_RANGE = 420
# A lane's last tower needs help below this share of its health.
FAILING = 0.6


def tower_over(view: View, point: Point) -> Structure | None:
    """An enemy structure whose fire covers ``point``."""
    for tower in view.enemy_structures:
        if dist(point, tower.at) < tower.range + TOWER_MARGIN:
            return tower
    return None


def is_safe(view: View, point: Point, cover: int = 1) -> bool:
    """Whether ``point`` is out of tower range, or ``cover`` creeps are there to take the shots."""
    tower = tower_over(view, point)
    if tower is None:
        return True
    return sum(dist(each.at, tower.at) < tower.range for each in view.allies) >= cover


def is_clear(view: View, of_creeps: float, of_the_foe: float) -> bool:
    """Whether every enemy creep, and the foe, is further away than these distances."""
    here, foe = view.me.at, view.foe
    if foe and dist(here, foe.at) <= of_the_foe:
        return False
    return all(dist(here, each.at) > of_creeps for each in view.enemies)


def can_recall(view: View, of_creeps: float, of_the_foe: float) -> bool:
    """Whether it is that clear of enemies, and out of every tower's range."""
    return is_clear(view, of_creeps, of_the_foe) and not tower_over(view, view.me.at)


def step_back(view: View) -> Point:
    return toward(view.me.at, view.fountain, STEP_BACK)


def last_hit(view: View, reaction_s: float, step: float = 0) -> Creep | None:
    """A creep within a step of its range that will be one hit from death when a hit can land."""
    me = view.me
    best = None
    for creep in view.enemies:
        reach = me.range + RADIUS[creep.kind] + step
        if creep.health < 2 * me.damage and dist(me.at, creep.at) <= reach:
            attackers = sum(each.target == creep.id for each in view.allies)
            left = creep.health - attackers * CREEP_DPS * max(reaction_s, me.attack_in_s)
            if left <= me.damage and (best is None or creep.health < best.health):
                best = creep
    return best


def _burst(view: View) -> float:
    """The damage of all its ready spells together."""
    me = view.me
    held = zip(view.level.hero.spells, me.ranks, me.ready, strict=True)
    return sum(spell.power_at(rank) for spell, rank, ready in held if ready and spell.harms)


def odds(view: View, foe: Foe) -> float:
    """The share of the foe's health that a short fight would take, over the share of its own."""
    me, character, items = view.me, foe.hero, view.level.shop.items
    foe_damage = character.damage + character.damage_per_level * (foe.level - 1)
    foe_damage += sum(items[index].damage for index in foe.items)
    helpers = sum(dist(each.at, foe.at) < CREEP_REACH for each in view.allies if not each.target)
    hinderers = sum(each.target == me.id for each in view.enemies)
    first = character.spells[0]
    foe_burst = first.power_at(foe.level // 2) if foe.mana >= first.mana else 0.0
    own_dps = me.damage / view.level.hero.attack_s
    dealt = FIGHT_S * (own_dps + helpers * CREEP_DPS) + _burst(view) / 2
    taken = FIGHT_S * (foe_damage / character.attack_s + hinderers * CREEP_DPS) + foe_burst
    return (dealt / foe.health) / (taken / me.health)


def can_finish(view: View, foe: Foe) -> bool:
    """Whether the foe is so nearly dead as to be worth a tower's shots."""
    me = view.me
    return foe.health < (FINISHING_HITS - 1) * me.damage and me.health > me.max_health / 2


def about_to_win(view: View) -> bool:
    ancient = view.enemy_structures[-1]
    return not ancient.protected and ancient.health < FINISHING_HITS * view.me.damage


def escape_from_spells(view: View) -> Point | None:
    """Where to step, if it stands where a spell is about to hit."""
    here = view.me.at
    for start, end, radius, _ in view.dangers:
        depth = radius + RADIUS["hero"] - gap_to_segment(here, start, end)
        if depth > 0:
            if start == end:
                return toward(start, here, radius + RADIUS["hero"] + DODGE_MARGIN)
            return sidestep(here, start, end, depth + DODGE_MARGIN)
    return None


def most_pressing(structures: Sequence[Structure]) -> Structure:
    """The ancient if it is among them, and otherwise the weakest tower."""
    return min(structures, key=lambda each: (each.kind != "ancient", each.health))


def raided(view: View) -> Structure | None:
    """A structure that needs it: one that the foe is at, or the last of the base under attack."""
    foe = view.foe
    for each in reversed(view.structures):
        if each.under_attack:
            last = sum(other.lane == each.lane for other in view.structures[:-1]) == 1
            failing = last and each.health < each.max_health * FAILING
            if each.kind == "ancient" or failing or (foe and dist(foe.at, each.at) < RAIDING_RANGE):
                return each
    return None


def wins_the_race(view: View, home: Structure) -> bool:
    """Whether it is at an open ancient that is weaker than what it would go home for."""
    goal = view.enemy_structures[-1]
    left = home.health
    if home.kind != "ancient":
        left += view.structures[-1].health
    return not goal.protected and dist(view.me.at, goal.at) < RAIDING_RANGE and goal.health < left


def lane_past(view: View, point: Point) -> int:
    """The lane that passes nearest to ``point``."""
    if len(view.lanes) == 1:
        return 0
    return min(range(len(view.lanes)), key=lambda lane: view.lanes[lane].locate(point)[0])


def emptiest_lane(view: View, towers: Sequence[Point]) -> int:
    guarded = [lane_past(view, tower) for tower in towers]
    return min(range(len(view.lanes)), key=guarded.count)
