"""What is worth a picture in each game. Each function scores one snapshot."""

import math

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter import snapshot as fighter
from game.fps import snapshot as fps
from game.moba import snapshot as moba
from game.mole import snapshot as mole
from game.mole.rush.snapshot import RushSnapshot

# All were chosen by eye.
MID_STAGE, MID_FIGHT_HP, WAIST = (200, 720), (120, 420), 100
FALL_COST = 3  # in blows. A fighter who lies on the floor is dull to watch
ROBOT_CELLS, ROBOT_RADIANS = (1.8, 4.0), 0.2  # so that it is large, whole and ahead
HEALTHY = 80
SIEGE_VIEW, SPELL_WORTH = 300, 4  # a distance from the hero, and a spell's worth in creeps
RISEN_S = 0.3
MALLET_CELLS = (1.0, 1.6)  # from the mole, so that it is near and hides nothing
KIND_WORTH = 3  # in moles


def clean_blow(now: fighter.Snapshot) -> float:
    """The damage of a high blow by Tide, from the left, in mid-fight."""
    tide, ember = now.fighters
    hits = [each for each in now.events if each.kind == "hit"]
    if len(hits) != 1 or not MID_STAGE[0] < tide.x < ember.x < MID_STAGE[1]:
        return 0
    if tide.y or ember.y or hits[0].y < WAIST or not MID_FIGHT_HP[0] < ember.hp < MID_FIGHT_HP[1]:
        return 0
    return hits[0].damage if hits[0].side == OPPONENT else 0


def exchanges(now: fighter.Snapshot) -> float:
    """Blows that land or are blocked, less falls."""
    kinds = [each.kind for each in now.events]
    return kinds.count("hit") + kinds.count("block") - FALL_COST * kinds.count("floor")


def robot_in_sight(now: fps.Snapshot) -> float:
    """Shots that hit the robot while it is close ahead, unless the player is being hurt."""
    player, robot = now.sides
    bearing = math.atan2(robot.y - player.y, robot.x - player.x)
    aside = abs(math.remainder(bearing - player.heading, math.tau))
    cells, (nearest, farthest) = math.dist(player.place, robot.place), ROBOT_CELLS
    if aside > ROBOT_RADIANS or not nearest < cells < farthest:
        return 0
    if player.hp < HEALTHY or now.power_s(OPPONENT):  # either would put a warning over the view
        return 0
    own = [each for each in now.events if each.side == PLAYER]
    hits = sum(each.kind == "shot" and each.amount > 0 for each in own)
    return (hits - sum(each.kind == "hurt" for each in own)) / cells


def skirmish(now: moba.Snapshot) -> float:
    """Creeps and spells around both heroes. Larger units would hide them."""
    hero = now.heroes[PLAYER]

    def is_near(thing: moba.UnitState | moba.MissileState | moba.BlastState) -> bool:
        return math.hypot(thing.x - hero.x, thing.y - hero.y) < SIEGE_VIEW

    kinds = [each.kind for each in now.units if each.seen and is_near(each)]
    if kinds.count("hero") < len(now.heroes) or "warden" in kinds or "golem" in kinds:
        return 0
    missiles, blasts = sum(map(is_near, now.missiles)), sum(map(is_near, now.blasts))
    return len(kinds) + missiles + SPELL_WORTH * blasts


def mallet_on_its_way(now: mole.Snapshot) -> float:
    """1 for a mole that has risen, with the mallet near it and clear of the top row."""
    if now.mole is None or now.age_s < RISEN_S or now.pointer[1] < 1:
        return 0
    return float(MALLET_CELLS[0] < math.dist(now.pointer, now.mole.cell) < MALLET_CELLS[1])


def popups(now: RushSnapshot) -> float:
    """How many moles have risen, and how many kinds of thing."""
    kinds = [each.looks_like for each in now.up if now.clock_s - each.since_s > RISEN_S]
    return len(kinds) - kinds.count("bomb") + KIND_WORTH * len(set(kinds))
