"""What a hit is worth."""

import math

# Each of these is a judgement. docs/results.md gives the scores that they lead to.
POINTS_PER_BIT_S = 20
QUICKEST_S = 0.2  # nobody reacts sooner, so a quicker hit is luck
HITS_PER_STEP, TOP_STEP = 3, 4
# Small, because an engine that holds the hit rate has a hand in how long streaks last.
BONUS_PER_STEP = 0.1
GOLDEN_WORTH, WARM_UP_WORTH = 2.0, 0.5
USUAL_HOLES, USUAL_HIT_RATE = 25, 0.75  # the open board, and the even challenge
QUICKER_PER_HALVING = 0.06  # with fewer holes to watch, a mole is found sooner, as in Hick's law
QUICKER_IF_FORESEEN = 1.2  # with only two holes, a hand can set off before the mole is up


def bits(cells: float) -> float:
    """The aiming in a reach of that length, as in Fitts's law."""
    return 1 + math.log2(1 + cells)


def reach_points(cells: float, seconds: float) -> float:
    """A hand's throughput: the bits of aiming done, over the time taken."""
    return POINTS_PER_BIT_S * bits(cells) / max(QUICKEST_S, seconds)


def streak_step(streak: int) -> int:
    """How many times this streak has raised the multiplier."""
    return min(TOP_STEP, streak // HITS_PER_STEP)


def multiplier(streak: int) -> float:
    return round(1 + BONUS_PER_STEP * streak_step(streak), 2)


def few_holes_factor(holes: int) -> float:
    """How many times longer a reach would take with the usual number of holes to watch."""
    if holes >= USUAL_HOLES:
        return 1.0
    choices = holes - 1  # none comes up under the pointer
    finding = QUICKER_PER_HALVING * math.log2((USUAL_HOLES - 1) / choices)
    return 1 + max(finding, QUICKER_IF_FORESEEN / choices**2)


def ease_worth(hit_rate: float) -> float:
    """What a hit is worth where this share can be hit, so that more time earns no more points."""
    return min(1.0, _mean_take(USUAL_HIT_RATE) / _mean_take(hit_rate))


def _mean_take(hit_rate: float) -> float:
    """The chance of a hit, times the multiplier that it can expect."""
    steps = sum(hit_rate ** (step * HITS_PER_STEP - 1) for step in range(1, TOP_STEP + 1))
    return hit_rate * (1 + BONUS_PER_STEP * steps)


def hit_points(
    cells: float, seconds: float, streak: int, golden: bool, warm_up: bool, worth: float = 1.0
) -> int:
    """The points for one hit, which are never fewer than 1. ``streak`` includes this hit."""
    if golden:
        worth *= GOLDEN_WORTH
    if warm_up:
        worth *= WARM_UP_WORTH
    return max(1, round(reach_points(cells, seconds) * multiplier(streak) * worth))
