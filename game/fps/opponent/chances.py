"""Each rule's chance of being in the next script, as ``DynamicScripting.draw_script`` draws it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

from game.fps.content.rulebase import SCRIPT_SIZE


def script_chances(weights: Mapping[str, float], culled: Collection[str]) -> dict[str, float]:
    """The chance of each rule. They add up to the size of a script."""
    return _over_every_draw(tuple(weights.items()), tuple(culled))


@lru_cache(maxsize=4)
def _over_every_draw(
    rules: tuple[tuple[str, float], ...], culled: tuple[str, ...]
) -> dict[str, float]:
    weights = dict(rules)
    chances = dict.fromkeys(weights, 0.0)
    scripts = {frozenset[str](): 1.0}
    for _ in range(min(SCRIPT_SIZE, len(weights))):
        longer: dict[frozenset[str], float] = defaultdict(float)
        for script, chance in scripts.items():
            left = {name: weight for name, weight in weights.items() if name not in script}
            for name, share in _next_draw(left, culled).items():
                chances[name] += chance * share
                longer[script | {name}] += chance * share
        scripts = longer
    return chances


def _next_draw(left: Mapping[str, float], culled: Collection[str]) -> dict[str, float]:
    odds = {name: weight for name, weight in left.items() if weight > 0 and name not in culled}
    if not odds:
        least = min(left.values())
        odds = {name: 1.0 for name, weight in left.items() if weight == least}
    total = sum(odds.values())
    return {name: weight / total for name, weight in odds.items()}
