"""The tutorial: each thing once, and then a duel with the enemy hero for its ancient."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.moba.coaching.sparring import SparringPartner
from game.moba.content.geometry import Point, toward
from game.moba.level import load_level
from game.moba.rules import spawning
from game.moba.rules.combat import hurt
from game.moba.rules.rounds import MobaRules
from game.moba.rules.units import Unit
from game.moba.rules.world import World
from game.moba.settings import USUAL_HERO, ticks
from game.moba.snapshot import BOLT, KEEP, Snapshot
from game.shell.match.presentation import Idle, Task, Tutorial

NEVER_S = 3600
# The tutorial's figures are chosen by eye.
# How far the first task has the hero walk, and how far along the lane it meets the dummies.
WALK, MEETS_DUMMIES = 260, 650
# Far enough that the hero must be told to attack, and near enough for a bolt.
AHEAD, APART = 300, 56
# The health of what dies in one hit, in a few, and not at all.
FRAIL, WEAKENED, HARDY = 20, 260, 2000
WOUNDED_SHARE = 0.25
CREEPS_IN_A_ROW = 3
# The duel is fought this far along the lane, with the enemy hero starting this far off.
DUEL_AT, DUEL_GAP = 920, 400
# The card lies over the scoreboard, which says nothing here.
CARD_TOP = 4


def tutorial(setup: Setup) -> Tutorial:
    choices = {"map": "one_lane", "hero": USUAL_HERO, "hints": False, "auto_learn": False}
    settings = setup.settings.model_copy(update=choices)
    level = load_level(settings)
    plan = level.map
    assert plan.warden
    quiet = {
        "waves": plan.waves.model_copy(update={"melee": 0, "ranged": 0, "golems_from_s": NEVER_S}),
        "warden": plan.warden.model_copy(update={"first_s": NEVER_S, "again_s": NEVER_S}),
        "storm": plan.storm.model_copy(update={"start_s": NEVER_S}),
        "time_limit_s": NEVER_S,
    }
    level = level.model_copy(update={"map": plan.model_copy(update=quiet), "roster": []})
    match = Match(
        replace(setup, settings=settings, level=level, engine="easy", rival=None, engine_state={})
    )
    match.seats[OPPONENT] = Idle(KEEP)
    return Tutorial(match, TASKS, CARD_TOP)


def _arranging(arrange: Callable[[World], None]) -> Callable[[Match], None]:
    return lambda match: arrange(cast(MobaRules, match.rules).world)


def _event(kind: str, detail: str = "") -> Callable[[Match, Snapshot], bool]:
    return lambda match, snapshot: any(
        (each.kind, each.detail) == (kind, detail) for each in snapshot.events
    )


def _has_walked(match: Match, snapshot: Snapshot) -> bool:
    return bool(snapshot.heroes[PLAYER].x > match.setup.level.map.fountain[0] + WALK)


def _place_hero(world: World, at: Point, team: int = PLAYER) -> None:
    hero = world.heroes[team]
    if hero.alive:
        world.leave(hero)
    (hero.x, hero.y), hero.order = at, "stop"
    hero.health, hero.mana = hero.max_health, hero.max_mana
    world.enter(hero)
    world.announce("appear", hero)


def _clear_creeps(world: World, team: int) -> None:
    for creep in world.creeps[team]:
        world.leave(creep)
    world.creeps[team], world.bolts = [], []


def _dummies(world: World, health: float) -> None:
    _clear_creeps(world, OPPONENT)
    lane = world.lanes[PLAYER][0]
    _place_hero(world, lane.at(MEETS_DUMMIES))
    for place in range(CREEPS_IN_A_ROW):
        at = lane.at(MEETS_DUMMIES + AHEAD + APART * place)
        creep = spawning.enlist(world, "melee", OPPONENT, 0, at)
        creep.health, creep.stunned_until = min(health, creep.health), ticks(NEVER_S)
    for tower in world.structures[PLAYER]:
        tower.damage = 0


def _targets(world: World) -> None:
    hero = world.heroes[PLAYER]
    hero.ranks[BOLT] = max(1, hero.ranks[BOLT])
    _dummies(world, HARDY)


def _wound(world: World) -> None:
    _clear_creeps(world, OPPONENT)
    hero = world.heroes[PLAYER]
    hero.health = WOUNDED_SHARE * hero.max_health


def _warden(world: World) -> None:
    if world.warden is None:
        world.lair_side = PLAYER
        spawning.wake_warden(world)
    assert world.warden
    world.warden.health = world.warden.max_health = WEAKENED
    _place_hero(world, toward((world.warden.x, world.warden.y), world.fountains[PLAYER], AHEAD))


def _lay_open(world: World, goal: Unit) -> None:
    for each in world.structures[OPPONENT][: world.structures[OPPONENT].index(goal)]:
        hurt(world, each, each.health, None, "melee")


def _duel(match: Match) -> None:
    """Face the heroes off at the same level. After a lost duel the enemy keeps its wounds."""
    world = cast(MobaRules, match.rules).world
    (hero, foe), lane = world.heroes, world.lanes[PLAYER][0]
    _lay_open(world, world.ancients[OPPONENT])
    _clear_creeps(world, PLAYER)
    foe.level, foe.xp = hero.level, 0
    foe.refit(world.level.shop)
    health = max(FRAIL, foe.health)
    for each in world.heroes:
        each.ranks[BOLT] = max(1, each.ranks[BOLT])
    _place_hero(world, lane.at(DUEL_AT))
    _place_hero(world, lane.at(DUEL_AT + DUEL_GAP), OPPONENT)
    foe.health = health
    match.seats[OPPONENT] = SparringPartner(OPPONENT, match.setup.seed)


def _finish(match: Match) -> None:
    world = cast(MobaRules, match.rules).world
    match.seats[OPPONENT] = Idle(KEEP)
    if world.heroes[OPPONENT].alive:
        _place_hero(world, world.fountains[OPPONENT], OPPONENT)
    _besiege(world, world.ancients[OPPONENT])


def _is_down(team: int) -> Callable[[Match, Snapshot], bool]:
    return lambda match, snapshot: snapshot.heroes[team].respawn_s > 0


def _besiege(world: World, goal: Unit) -> None:
    """Lay a structure open, beside a harmless escort, so that the blow must be the player's."""
    _lay_open(world, goal)
    goal.health = min(goal.health, WEAKENED)
    lane = world.lanes[PLAYER][0]
    along = lane.locate((goal.x, goal.y))[1] - goal.range
    _place_hero(world, lane.at(along - 2 * APART))
    for place in range(CREEPS_IN_A_ROW):
        creep = spawning.enlist(world, "melee", PLAYER, 0, lane.at(along + APART * place))
        creep.health = creep.max_health = HARDY
        creep.waypoint = len(lane.points)
    for creep in world.creeps[PLAYER]:
        creep.damage = 0


TASKS = (
    Task(
        "Walk to the right, along the lane: {order} the ground, or use the arrow keys.",
        _has_walked,
        pad_words="Walk to the right, along the lane, with the left stick.",
    ),
    Task(
        "You start with gold. Press {buy} to buy an item. The shop reaches you anywhere.",
        lambda match, snapshot: bool(snapshot.heroes[PLAYER].items),
    ),
    Task(
        "Each level brings a spell point. Press {learn} to spend yours.",
        lambda match, snapshot: any(snapshot.heroes[PLAYER].ranks),
    ),
    Task(
        "Enemy creeps! Hold {bolt} to aim Star Bolt at them, and let go to fire.",
        _event("hit", "bolt"),
        _arranging(_targets),
    ),
    Task(
        "A coin means that one more hit kills, and pays. {order} one, or step up and "
        "press {attack}.",
        _event("gold"),
        _arranging(lambda world: _dummies(world, FRAIL)),
        "A coin means that one more hit kills, and pays. Step up to one and press {attack}.",
    ),
    Task(
        "You are badly hurt. Press {recall} and stand still, to go home to the fountain.",
        lambda match, snapshot: snapshot.heroes[PLAYER].at_fountain,
        _arranging(_wound),
    ),
    Task(
        "A warden wakes in the river now and then. Attack it: once felled, it marches for you.",
        _event("enlist"),
        _arranging(_warden),
    ),
    Task(
        "A dashed ring means that the tower is busy with your creeps. Go in and destroy it.",
        _event("death", "tower"),
        _arranging(lambda world: _besiege(world, world.structures[OPPONENT][0])),
    ),
    Task(
        "A duel! {order} the enemy hero, or step up and hold {attack}. Cast {bolt} whenever "
        "it is ready.",
        _is_down(OPPONENT),
        _duel,
        "A duel! Step up to the enemy hero and hold {attack}. Cast {bolt} whenever it is ready.",
        failed=_is_down(PLAYER),
    ),
    Task(
        "With their hero down and their towers gone, the ancient is yours. Destroy it to win!",
        _event("death", "ancient"),
        _finish,
    ),
)
