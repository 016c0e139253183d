"""The tips that are true of a game. Each one's cost is about the points that it lost.

`python -m measurements mole-tips` shows what a simulated hand gains by following each.
"""

from collections.abc import Iterator, Sequence
from math import dist
from statistics import fmean, median

from ddalib.reach.time import DIRECTIONS, UNITS
from ddalib.targets import HALF_CELL, Point
from game.mole.rules.directions import Row, by_direction
from game.mole.rules.scoring import bits
from game.mole.scene.hud import press_whack
from game.shell.match.presentation import Context
from game.shell.match.review import Tip

# Each of these is a judgement.
HABIT = 3  # times in a game. Fewer may be accidents
ENOUGH_HITS = 8  # to speak of a typical one
NOTABLY_SLOWER = 1.35  # times the opposite direction's time, for the same length of reach
USUAL_WAIT, LONG_WAIT = 0.25, 0.35  # shares of a reach, spent over the mole before pressing
WRONG_PRESSES = 0.3  # the share of moles lost after pressing, from which a scan is too quick
# What following a tip wins back, as a share of a hit's points for each time, or of the score.
STREAK_COST, LAPSE_COST, SIDE_COST = 0.1, 0.1, 0.04

OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}
SETTINGS = "under Options, Accessibility"


def tips(moles: Sequence[Row], context: Context) -> Iterator[Tip]:
    """Every tip that is true of these moles, and would have helped."""
    hits = [mole for mole in moles if mole["hit"] and not mole["wild"]]
    a_hit = fmean(hit["points"] for hit in hits) if hits else 1.0
    yield from _forfeits(moles, context, a_hit)
    if context.settings.selection == "switch":
        yield from _scanning(moles, a_hit)
    elif hits:
        yield from _lapses(moles, hits, a_hit)
        yield from _waiting_to_press(hits, context)
        yield from _slow_side(hits, context.level.centre)
    elif not any(mole["hit"] or mole["paused"] for mole in moles):
        yield from _first_steps(moles, context)


def wild_hits(moles: Sequence[Row]) -> int:
    """The hits that were too wild to score. A wild miss had no points to lose."""
    return sum(mole["hit"] and mole["wild"] for mole in moles)


def _forfeits(moles: Sequence[Row], context: Context, a_hit: float) -> Iterator[Tip]:
    wild, paused = wild_hits(moles), sum(mole["paused"] for mole in moles)
    if wild >= HABIT:
        advice = "Wait until you see the mole, then go straight to it."
        if context.settings.selection == "click":
            advice = f"Go to the mole first, then {press_whack(context)} once."
        words = f"{wild} hits scored nothing, as you went all over the board. {advice}"
        yield Tip("aim first", words, wild * a_hit)
    if paused >= HABIT:
        words = f"{paused} moles got away while you paused. Play on, or pause just after a hit."
        yield Tip("play on", words, paused * a_hit)
    taken = sum(bool(mole["decoy_taken"]) for mole in moles)
    if taken >= HABIT:
        words = f"You picked the hedgehog {taken} times, which ends a streak. Leave it be."
        yield Tip("leave the hedgehog", words, taken * STREAK_COST * a_hit)


def _scanning(moles: Sequence[Row], a_hit: float) -> Iterator[Tip]:
    lost = sum(mole["swings"] > 0 and not (mole["hit"] or mole["paused"]) for mole in moles)
    if lost > WRONG_PRESSES * len(moles):
        words = f"{lost} moles got away although you pressed. Try a longer scan time, {SETTINGS}."
        yield Tip("slower scan", words, lost * a_hit)


def _lapses(moles: Sequence[Row], hits: Sequence[Row], a_hit: float) -> Iterator[Tip]:
    typical_s = median(hit["reach_s"] for hit in hits)
    unseen = sum(_was_still(mole) and mole["deadline"] >= typical_s for mole in moles)
    if unseen >= HABIT:
        words = f"{unseen} moles came and went before you moved. Keep watching the board."
        yield Tip("keep watching", words, unseen * LAPSE_COST * a_hit)


def _waiting_to_press(hits: Sequence[Row], context: Context) -> Iterator[Tip]:
    if context.settings.selection != "click" or len(hits) < ENOUGH_HITS:
        return
    wait_s = median(hit["reach_s"] - hit["entered_s"] for hit in hits)
    share = wait_s / median(hit["reach_s"] for hit in hits)
    if share >= LONG_WAIT:
        words = (
            f"You took about {wait_s:.2f} s to press once on a mole. Its whole square counts, "
            f"so {press_whack(context)} as soon as you are in it."
        )
        yield Tip("press sooner", words, (share - USUAL_WAIT) * _points(hits))


def _slow_side(hits: Sequence[Row], centre: Point) -> Iterator[Tip]:
    ways = by_direction(hits)
    waited_at = [fmean(hit["start"][axis] for hit in hits) - centre[axis] for axis in (0, 1)]
    for way, unit in zip(DIRECTIONS, UNITS, strict=True):
        there, back = ways[way], ways[OPPOSITES[way]]
        waits_there_already = unit @ waited_at > HALF_CELL
        if min(len(there), len(back)) < ENOUGH_HITS or waits_there_already:
            continue
        if (slower := pace(there) / pace(back)) >= NOTABLY_SLOWER:
            words = (
                f"Reaching {way} took you {slower - 1:.0%} longer than reaching {OPPOSITES[way]}. "
                f"Drift {way} while you wait."
            )
            yield Tip("wait on the slow side", words, SIDE_COST * _points(hits))


def _first_steps(moles: Sequence[Row], context: Context) -> Iterator[Tip]:
    """The tips for someone who hit nothing. Each costs as many points as it lost moles."""
    still = sum(map(_was_still, moles))
    reached = sum(mole["entered_s"] is not None for mole in moles)
    short = sum(mole["came_nearer"] and mole["entered_s"] is None for mole in moles)
    if still >= HABIT:
        words = f"You stayed still for {still} moles. The tutorial shows how to move."
        yield Tip("move", words, still)
    if reached >= HABIT and context.settings.selection == "click":
        words = (
            f"You got to {reached} moles. Once on one, {press_whack(context)}. Or select by "
            f"touch, {SETTINGS}."
        )
        yield Tip("press", words, reached)
    if short >= HABIT and not reached:
        words = f"You fell short of {short} moles. Gain, {SETTINGS}, takes you further."
        yield Tip("more gain", words, short)


def _was_still(mole: Row) -> bool:
    return not (mole["moved"] or mole["came_nearer"] or mole["paused"])


def pace(hits: Sequence[Row]) -> float:
    """The typical time for each bit of aiming, by which long and short reaches compare."""
    return float(median(hit["reach_s"] / bits(dist(hit["start"], hit["target"])) for hit in hits))


def _points(hits: Sequence[Row]) -> int:
    return sum(hit["points"] for hit in hits)
