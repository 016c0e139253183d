"""What a hit is worth. The time that the engine allowed plays no part."""

import math

# Each of these is a judgement. docs/games/mole.md gives the scores that they lead to.
POINTS_PER_BIT_S = 20
QUICKEST_S = 0.2  # nobody reacts sooner, so a quicker hit is luck
HITS_PER_STEP, TOP_STEP = 3, 4
# Small, because an engine that holds the hit rate has a hand in how long streaks last.
BONUS_PER_STEP = 0.1
GOLDEN_WORTH, WARM_UP_WORTH = 2.0, 0.5


def reach_points(cells: float, seconds: float) -> float:
    """A hand's throughput, as in Fitts's law: the bits of aiming done, over the time taken."""
    return POINTS_PER_BIT_S * (1 + math.log2(1 + cells)) / max(QUICKEST_S, seconds)


def streak_step(streak: int) -> int:
    """How many times this streak has raised the multiplier."""
    return min(TOP_STEP, streak // HITS_PER_STEP)


def multiplier(streak: int) -> float:
    return round(1 + BONUS_PER_STEP * streak_step(streak), 2)


def hit_points(cells: float, seconds: float, streak: int, golden: bool, warm_up: bool) -> int:
    """The points for one hit, which are never fewer than 1. ``streak`` includes this hit."""
    worth = 1.0
    if golden:
        worth *= GOLDEN_WORTH
    if warm_up:
        worth *= WARM_UP_WORTH
    return max(1, round(reach_points(cells, seconds) * multiplier(streak) * worth))
