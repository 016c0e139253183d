"""The MOBA. An action is an order, as a person gives with a click. Shopping is done for it."""

import math
from collections.abc import Iterable
from typing import Any

from game.envs.base import GameEnv, metadata
from game.moba.choices import suggested_item, suggested_spell
from game.moba.content.geometry import Point
from game.moba.snapshot import KEEP, POTION, SPELLS, Command
from game.moba.view import View

# The step and the scales are judgements. Trained agents rely on them, so a change needs a -v1.
TICKS = 8
SIGHT, CROWD, TOP_LEVEL, RICH, LONG_S = 800, 8, 18, 2000, 900
BEHIND_CREEPS = 60  # how far behind the leading creep ``follow`` keeps
COMPASS = ("east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east")
ORDERS = ("keep", "follow", "retreat", "recall", "drink", "hit_foe", "hit_creep", "hit_structure")
CASTS = tuple(f"cast_{spell}" for spell in SPELLS)
THINGS = ("foe", "creep", "structure", "leader", "danger")


class MobaEnv(GameEnv):
    game = "moba"
    metadata = metadata(game, TICKS)
    actions = (*ORDERS, *CASTS, *COMPASS)
    features = (
        *("time", "alive", "x", "y", "health", "mana", "level", "gold", "has_potion"),
        *("at_fountain", "recalling", "under_tower_fire", "allies_near", "enemies_near"),
        *("my_structures", "enemy_structures", "foe_health", "foe_level", "last_hit"),
        *(f"ready_{spell}" for spell in SPELLS),
        *(f"{thing}_{each}" for thing in THINGS for each in ("known", "dx", "dy")),
    )
    _full_health: float | None = None

    def observe(self, view: View) -> list[float]:
        me, foe, level = view.me, view.foe, view.level
        if self._full_health is None:  # taken once, before any structure has fallen
            self._full_health = sum(each.max_health for each in view.structures)
        creep, danger = _weakest_creep(view), _nearest(view, view.dangers, "start")
        things = (foe, creep, _open_structure(view), _leader(view))
        places = [*(each.at if each else None for each in things), danger.start if danger else None]
        return [
            view.seconds / LONG_S,
            me.alive,
            me.at[0] / level.map.width,
            me.at[1] / level.map.height,
            me.health / me.max_health,
            me.mana / me.max_mana,
            me.level / TOP_LEVEL,
            me.gold / RICH,
            me.potions > 0,
            me.at_fountain,
            me.recalling,
            any(each.target == me.id for each in view.enemy_structures),
            len(_near(view, view.allies)) / CROWD,
            len(_near(view, view.enemies)) / CROWD,
            sum(each.health for each in view.structures) / self._full_health,
            sum(each.health for each in view.enemy_structures) / self._full_health,
            foe.health / foe.max_health if foe else 0,
            foe.level / TOP_LEVEL if foe else 0,
            bool(creep and creep.health <= me.damage),
            *me.ready,
            *(number for place in places for number in _offset(me.at, place)),
        ]

    def commands(self, action: int, view: View) -> list[Command]:
        command = _order(self.actions[action], view)._replace(
            learn=suggested_spell(view.level.hero, view.me.level, view.me.ranks),
            buy=suggested_item(view.level.shop, view.me.items),
        )
        # A potion comes second, out of whatever an item leaves. Only the fountain sells them.
        return [command, Command(buy=POTION), *[KEEP] * (TICKS - 2)]


def _order(name: str, view: View) -> Command:
    """The command that an action's name means. One that has no target changes nothing."""
    if name in COMPASS:
        angle = math.tau * COMPASS.index(name) / len(COMPASS)
        return Command("steer", (math.cos(angle), math.sin(angle)))
    if name in CASTS:
        foe = view.foe if view.foe and _near(view, [view.foe]) else None
        aimed = foe or _weakest_creep(view)
        return Command(cast=CASTS.index(name), aim=aimed.at if aimed else view.fountain)
    match name:
        case "follow" if leader := _leader(view):
            return Command("attack_move", view.lanes[leader.lane].at(leader.along - BEHIND_CREEPS))
        case "retreat":
            return Command("move", view.fountain)
        case "recall" if not view.me.recalling:
            return Command("recall")
        case "drink":
            return Command(drink=True)
        case "hit_foe" if view.foe:
            return Command("attack", target=view.foe.id)
        case "hit_creep" if creep := _weakest_creep(view):
            return Command("attack", target=creep.id)
        case "hit_structure" if structure := _open_structure(view):
            return Command("attack", target=structure.id)
    return KEEP


def _near(view: View, units: Iterable[Any]) -> list[Any]:
    return [each for each in units if math.dist(each.at, view.me.at) < SIGHT]


def _nearest(view: View, things: Iterable[Any], place: str = "at") -> Any:
    return min(things, key=lambda each: math.dist(getattr(each, place), view.me.at), default=None)


def _weakest_creep(view: View) -> Any:
    return min(_near(view, view.enemies), key=lambda each: each.health, default=None)


def _open_structure(view: View) -> Any:
    return _nearest(view, (each for each in view.enemy_structures if not each.protected))


def _leader(view: View) -> Any:
    """The allied creep that is furthest along its lane."""
    return max(view.allies, key=lambda each: each.along, default=None)


def _offset(start: Point, place: Point | None) -> tuple[float, ...]:
    """Whether a place is known, and how far off it is along each axis."""
    if place is None:
        return 0, 0, 0
    return 1, (place[0] - start[0]) / SIGHT, (place[1] - start[1]) / SIGHT
