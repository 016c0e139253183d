"""The meaning of each condition that ``content/rulebase.py`` lets a rule name."""

from collections.abc import Callable

from game.fps.opponent.mind import Mind
from game.fps.snapshot import MAX_HP

# The slides do not give their rules, so these are judgements.
NEAR, FAR = 4.0, 7.0
HURT_HP = 0.6 * MAX_HP
LOW_BULLETS = 20


def _ready(mind: Mind, kind: str) -> bool:
    return any(each.kind == kind and not each.wait_s for each in mind.view.pickups)


CONDITIONS: dict[str, Callable[[Mind], bool]] = {
    "sees_foe": lambda mind: mind.sees_foe,
    "foe_near": lambda mind: mind.distance < NEAR,
    "foe_far": lambda mind: mind.sees_foe and mind.distance > FAR,
    "foe_hurt": lambda mind: mind.view.foe_hp <= HURT_HP,
    "has_trail": lambda mind: mind.trail is not None,
    "hurt": lambda mind: mind.view.me.hp <= HURT_HP,
    "behind": lambda mind: mind.view.me.hp < mind.view.foe_hp,
    "has_bullets": lambda mind: mind.view.me.bullets > 0,
    "has_rockets": lambda mind: mind.view.me.rockets > 0,
    "low_bullets": lambda mind: mind.view.me.bullets < LOW_BULLETS,
    "health_ready": lambda mind: mind.thinks_of_health and _ready(mind, "health"),
    "ammo_ready": lambda mind: _ready(mind, "ammo"),
    "rocket_incoming": lambda mind: mind.threat is not None,
    "barrel_by_foe": lambda mind: mind.barrel_by_foe() is not None,
    "power_ready": lambda mind: mind.wants_power,
    "powered": lambda mind: mind.view.power_s > 0,
    "foe_powered": lambda mind: mind.view.foe_power_s > 0,
}
