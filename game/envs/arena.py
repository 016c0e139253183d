"""The arena. Directions are measured from the way that the agent faces."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from game.envs.base import GameEnv, metadata
from game.fps.content.grid import POWER
from game.fps.level import Level
from game.fps.snapshot import MAX_BULLETS, MAX_HP, MAX_ROCKETS, POWER_S, RUN_SPEED, Command, Point
from game.fps.view import View

# The step and the scales are judgements. Trained agents rely on them, so a change needs a -v1.
TICKS = 4
MOST_TURN = 0.1  # radians a tick
FAR = 16  # cells
RAYS = 8
FORGOTTEN_S = 8  # for a sound
AIM_RANGE = TICKS * MOST_TURN
THINGS = ("foe", "heard", "rocket", "health", "ammo")
ABOUT_A_THING = ("known", "ahead", "right", "near")


class ArenaEnv(GameEnv):
    """The observation has no room for the power-up, so it is left out unless ``power_up`` is true.

    With it, ``info["power_up"]`` has ``ABOUT_A_THING`` and then each side's time left with it.
    """

    game = "fps"
    metadata = metadata(game, TICKS)
    actions = ("forward", "strafe", "turn", "gun", "rocket")
    continuous = True
    features = (
        *("time_left", "my_hp", "foe_hp", "bullets", "rockets", "reloading"),
        *("aim", "foe_crossing"),
        *(f"{thing}_{each}" for thing in THINGS for each in ABOUT_A_THING),
        *(f"wall_{ray}" for ray in range(RAYS)),
    )

    def __init__(self, *arguments: Any, power_up: bool = False, **named: Any) -> None:
        super().__init__(*arguments, **named)
        if power_up not in (True, False):
            raise ValueError(f"power_up is True or False, not {power_up!r}.")
        self._has_power_up = power_up
        if not power_up:
            self.setup = replace(self.setup, level=_without_power_up(self.setup.level))

    def observe(self, view: View) -> list[float]:
        me, foe, heard, place = view.me, view.foe, view.heard, view.place
        rockets = [(each.x, each.y) for each in view.rockets]
        fresh = max(0.0, 1 - (view.seconds - heard.seconds) / FORGOTTEN_S) if heard else 0.0
        rays = (me.heading + math.tau * ray / RAYS for ray in range(RAYS))
        crossing = foe.vy * math.cos(me.heading) - foe.vx * math.sin(me.heading) if foe else 0
        return [
            view.seconds_left / (view.seconds + view.seconds_left),
            me.hp / MAX_HP,
            view.foe_hp / MAX_HP,
            me.bullets / MAX_BULLETS,
            me.rockets / MAX_ROCKETS,
            me.reload_ticks > 0,
            view.turn_to(foe.x, foe.y) / AIM_RANGE if foe else 0,
            crossing / RUN_SPEED,
            *_towards(view, foe.place if foe else None),
            *_towards(view, heard.place if heard and fresh else None, fresh, on_foot=True),
            *_towards(view, min(rockets, key=lambda at: math.dist(at, place), default=None)),
            *_towards(view, _stocked(view, "health"), on_foot=True),
            *_towards(view, _stocked(view, "ammo"), on_foot=True),
            *(math.dist(place, view.terrain.sight_end(place, ray)) / FAR for ray in rays),
        ]

    def commands(self, action: list[float], view: View) -> list[Command]:
        forward, strafe, turn, gun, rocket = action
        return [Command(forward, strafe, turn * MOST_TURN, gun > 0, rocket > 0)] * TICKS

    def inform(self, view: View) -> dict[str, Any]:
        if not self._has_power_up:
            return {}
        there = view.power_up.place if view.power_up and not view.power_up.wait_s else None
        held = (view.power_s / POWER_S, view.foe_power_s / POWER_S)
        return {"power_up": np.array([*_towards(view, there, on_foot=True), *held], np.float32)}


def _without_power_up(level: Level) -> Level:
    """The same arenas, with plain floor in the power-up's place."""
    first, *later = (
        arena.model_copy(update={"map": arena.map.upper().replace(POWER, ".")})
        for arena in level.arenas
    )
    return level.model_copy(update={"arena": first, "later": tuple(later)})


def _stocked(view: View, kind: str) -> Point | None:
    """The place of the nearest such pickup that is there to be taken."""
    pickup = view.nearest(kind)
    return pickup.place if pickup and not pickup.wait_s else None


def _towards(
    view: View, place: Point | None, known: float = 1.0, on_foot: bool = False
) -> tuple[float, ...]:
    """The numbers of ``ABOUT_A_THING`` for a place."""
    if place is None:
        return 0, 0, 0, 0
    turn = view.turn_to(*(view.terrain.next_step(view.place, place) if on_foot else place))
    return known, math.cos(turn), math.sin(turn), max(0.0, 1 - math.dist(view.place, place) / FAR)
