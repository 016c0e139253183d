"""A player's table of high scores."""

from datetime import date
from typing import NamedTuple

from game.mole.rush.rules import RushRules
from game.shell.match.presentation import Keeper

KEY, PLACES = "mole.rush", 10


class Entry(NamedTuple):
    """``wave`` is counted from 1."""

    score: int
    wave: int
    won: bool
    combo: int
    day: str

    @classmethod
    def of(cls, rules: RushRules) -> "Entry":
        won, today = rules.ending == "won", date.today().isoformat()
        return cls(rules.score, rules.wave_index + 1, won, rules.best_combo, today)


def high_scores(keeper: Keeper) -> list[Entry]:
    return [Entry(*each) for each in keeper.preferences().get(KEY, ())]


def enter(keeper: Keeper, entry: Entry) -> int | None:
    """Its place from 0, if it earns one. A tie goes to whoever was there first."""
    table = high_scores(keeper)
    place = sum(each.score >= entry.score for each in table)
    if place >= PLACES or not entry.score:
        return None
    table.insert(place, entry)
    keeper.prefer(KEY, table[:PLACES])
    return place
