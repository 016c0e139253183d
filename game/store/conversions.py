"""What the migrations need and SQL cannot do. Like them, these never change once released.

A row that cannot be read is left as it is, so that it cannot stop the rest from opening.
"""

import json
import math
from contextlib import suppress
from functools import lru_cache

from game.core.match.rank import on_scale

UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)
# (skill, share of 1,000 points), as 0.2.0 ranked these games. In the others, the two were equal.
RANK_SCALES = {
    "fps": ((0, 0), (0.2, 0.12), (1, 1)),
    "mole": ((0, 0), (0.3, 0.06), (0.48, 0.2), (0.6, 0.44), (0.83, 0.86), (0.92, 1)),
}


def set_up_by_hand(
    preferences: str, left_out_by_left: str | None, left_out_by_right: str | None
) -> str:
    """Give each hand the assistance and limits that both shared until schema 8."""
    with suppress(*UNREADABLE):
        values = json.loads(preferences)
        if "therapy" in values or left_out_by_left or left_out_by_right:
            therapy = values.setdefault("therapy", {})
            mole = therapy.get("mole", {})
            assist, limits = mole.pop("assist", {}), mole.pop("limits", {})
            therapy["hands"] = {
                hand: {"assist": assist, "limits": limits | dict.fromkeys((ways or "").split(), 0)}
                for hand, ways in (("left", left_out_by_left), ("right", left_out_by_right))
            }
            return json.dumps(values)
    return preferences


def approach(settings: str, *places: float) -> float:
    """How much nearer to its target a trial's pointer came, by the device's nearest place."""
    with suppress(*UNREADABLE):
        start, nearest, target = places[0:2], places[2:4], places[4:6]
        centre, gains = _centre_and_gains(settings)
        pointer = [centre + (at - centre) * gain for at, gain in zip(nearest, gains, strict=True)]
        return math.dist(start, target) - math.dist(pointer, target)
    return 0.0


def first_rank(game: str, skill: float) -> str:
    """The rank, as JSON, with which someone starts who was last seen at this skill."""
    share = on_scale(skill, RANK_SCALES.get(game, ((0, 0), (1, 1))))
    return json.dumps({"steady": share, "rounds": 1, "points": round(1000 * share)})


@lru_cache(maxsize=1)
def _centre_and_gains(settings: str) -> tuple[int, tuple[float, float]]:
    values = json.loads(settings)
    assist = values["assist"]
    across = 0.0 if assist["axis"] == "vertical" else assist["gain_x"]
    upright = 0.0 if assist["axis"] == "horizontal" else assist["gain_y"]
    return values["grid"] // 2, (across, upright)
