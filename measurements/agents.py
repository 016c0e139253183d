"""Plain agents for the Gymnasium environments, and a way to make any of them worse.

Their thresholds are judgements, in the units of an observation.
"""

from collections.abc import Callable, Mapping
from typing import Any

import gymnasium
import numpy as np

Seen = Mapping[str, float]
# The opponent punishes a single trick, so the clock, times a large prime, picks among several.
BLOWS, SHUFFLE = ("jab", "snap_kick", "shin_kick", "cross"), 10_007


def fight(seen: Seen) -> str:
    """Guard against a blow that will reach, and otherwise close in and strike."""
    if seen["threat_reaches"] and not seen["threat_throw"]:
        return "low_guard" if seen["threat_low"] else "high_guard"
    blow = BLOWS[int(seen["time_left"] * SHUFFLE) % len(BLOWS)]
    return "walk" if seen["distance"] > 0.2 else blow


def push(seen: Seen) -> str:
    """Follow the creeps and fight beside them, and go home when hurt."""
    if seen["health"] < 0.5 and seen["has_potion"]:
        return "drink"
    if seen["health"] < 0.3 or seen["under_tower_fire"]:
        return "retreat"
    if seen["creep_known"]:
        ready = [spell for spell in (3, 0) if seen[f"ready_{spell}"]]
        return f"cast_{ready[0]}" if ready else "hit_creep"
    is_near = max(abs(seen["structure_dx"]), abs(seen["structure_dy"])) < 0.5
    return "hit_structure" if is_near and seen["allies_near"] else "follow"


def shoot(seen: Seen) -> list[float]:
    """Sidestep and fire at a foe in sight, and otherwise run towards its last sound."""
    if seen["foe_known"]:
        sidestep = 1 if seen["wall_2"] > seen["wall_6"] else -1
        return [seen["foe_near"] < 0.75, sidestep, seen["aim"], abs(seen["aim"]) < 0.5, -1]
    if seen["heard_known"] and seen["bullets"]:
        return [seen["heard_ahead"], seen["heard_right"], 2 * seen["heard_right"], -1, -1]
    return [0, 0, 0.5, -1, -1]


def whack(seen: Seen) -> list[float]:
    """Go straight for the mole, and press on it."""
    is_on_it = seen["mole_up"] and max(abs(seen["mole_dx"]), abs(seen["mole_dy"])) < 0.05
    return [10 * seen["mole_dx"], 10 * seen["mole_dy"], 1 if is_on_it else -1]


SCRIPTS: dict[str, Callable[[Seen], Any]] = {
    "Fighter": fight,
    "Moba": push,
    "Arena": shoot,
    "Mole": whack,
}


class Agent:
    """Follows an environment's script, but takes a share of its actions at random."""

    def __init__(self, name: str, env: gymnasium.Env[Any, Any], random_share: float, seed: int):
        self._script, self._random_share = SCRIPTS[name], random_share
        self._features = env.get_wrapper_attr("features")
        self._actions = env.get_wrapper_attr("actions")
        self._space, self._luck = env.action_space, np.random.default_rng(seed)
        self._space.seed(seed + 1)

    def act(self, observation: Any) -> Any:
        if self._luck.random() < self._random_share:
            return self._space.sample()
        action = self._script(dict(zip(self._features, observation, strict=True)))
        return self._actions.index(action) if isinstance(action, str) else action
