"""The most notable true thing to say of a game."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import dist
from statistics import median

from game.mole.coaching.bests import longest_streak
from game.mole.coaching.tips import ENOUGH_HITS, pace
from game.mole.rules.directions import Row, by_direction

# The figures that are as notable as each other, on the even challenge. Each is a judgement.
STREAK, FINISH, GOLDEN, ONE_WAY, LONG_REACHES = 9, 6, 5, 12, 7  # moles, all hit
QUICKER = 0.1  # the share of the first half's time that the second half saved
BEST_HIT = 4.0  # times the typical hit's points
FEWEST = 3  # moles, to be worth a mention
LONG_CELLS = 4.0

Praise = tuple[float, str]  # how notable it is, and its words


def went_well(moles: Sequence[Row], by_switch: bool) -> str:
    """One sentence, or none if nothing went well. A switch has no reaches to praise."""
    hits = [mole for mole in moles if _is_fair_hit(mole)]
    found = list(_runs(moles))
    if hits and not by_switch:
        found += [*_reaches(moles), *_speed(hits)]
    return max(found, default=(0, ""))[1]


def _runs(moles: Sequence[Row]) -> Iterator[Praise]:
    if (streak := longest_streak(moles)) >= FEWEST:
        after = " after the warm-up" if moles[0]["warm_up"] else ""
        yield streak / STREAK, f"You built a streak of {streak}{after}."
    finish = list(takewhile(_is_fair_hit, reversed(moles)))
    yield from _all_hit(finish, FINISH, "You finished with {} hits in a row.")
    golden = [mole for mole in moles if mole["golden"]]
    yield from _all_hit(golden, GOLDEN, "You hit all {} golden moles.")


def _reaches(moles: Sequence[Row]) -> Iterator[Praise]:
    for way, those in by_direction(moles).items():
        yield from _all_hit(those, ONE_WAY, f"You hit all {{}} moles that had you reach {way}.")
    far = [mole for mole in moles if dist(mole["start"], mole["target"]) >= LONG_CELLS]
    yield from _all_hit(
        far, LONG_REACHES, "You hit all {} moles that were four or more holes away."
    )


def _speed(hits: Sequence[Row]) -> Iterator[Praise]:
    best = max(hits, key=lambda hit: hit["points"])
    words = f"Your best hit took {best['reach_s']:.2f} s, and scored {best['points']}."
    yield best["points"] / median(hit["points"] for hit in hits) / BEST_HIT, words
    if (half := len(hits) // 2) >= ENOUGH_HITS:
        saved = 1 - pace(hits[-half:]) / pace(hits[:half])
        if saved >= QUICKER:
            yield saved / QUICKER, f"Your later hits took {saved:.0%} less time than your first."


def _all_hit(moles: Sequence[Row], notable: int, words: str) -> Iterator[Praise]:
    if len(moles) >= FEWEST and all(map(_is_fair_hit, moles)):
        yield len(moles) / notable, words.format(len(moles))


def _is_fair_hit(mole: Row) -> bool:
    return bool(mole["points"] > 0)
