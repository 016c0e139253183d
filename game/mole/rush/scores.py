"""A player's table of high scores."""

from datetime import date
from typing import NamedTuple, Self

from game.mole.rush.snapshot import RushSnapshot
from game.shell.match.presentation import Keeper

KEY, PLACES = "mole.rush", 10


class HighScore(NamedTuple):
    """One run, as a profile stores it: a list in this order. ``wave`` is counted from 1."""

    score: int
    wave: int
    won: bool
    streak: int
    day: str

    @classmethod
    def of(cls, last: RushSnapshot) -> Self:
        """The run that has got as far as this snapshot, dated today."""
        won, today = last.winner == "player", date.today().isoformat()
        return cls(last.score, last.wave_number, won, last.best_streak, today)


def high_scores(keeper: Keeper) -> list[HighScore]:
    return [HighScore(*each) for each in keeper.preferences().get(KEY, ())]


def enter(keeper: Keeper, run: HighScore) -> int | None:
    """Keep a run if it earns a place, and return that place from 0. A tie goes to the earlier."""
    table = high_scores(keeper)
    place = sum(each.score >= run.score for each in table)
    if place >= PLACES or not run.score:
        return None
    table.insert(place, run)
    keeper.prefer(KEY, table[:PLACES])
    return place
