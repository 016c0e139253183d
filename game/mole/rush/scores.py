"""A player's high scores, in a table for each set of options that changes what can be scored."""

from datetime import date
from typing import NamedTuple, Self

from game.core.match.setup import Setup
from game.mole.rules.limits import Limits
from game.mole.rush.level import GRID, load_level
from game.mole.rush.snapshot import RushSnapshot
from game.mole.settings import MoleSettings
from game.shell.match.presentation import Keeper

KEY, PLACES = "mole.rush.tables", 10
# Up to 0.2.0 there was one table, of runs that ended with the King and were scored differently.
EARLIER, EARLIER_KEY = "Earlier rules", "mole.rush"
USUAL = MoleSettings()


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
        today = date.today().isoformat()
        return cls(last.score, last.wave_number, last.kings > 0, last.best_streak, today)


def table_for(setup: Setup) -> str:
    """The name of a run's table. It goes by the settings, since a learnt range comes and goes."""
    settings = setup.settings
    holes = len(Limits(load_level(settings, None), settings).cells)
    board = [] if holes == GRID**2 else [f"{holes} holes"]
    return ", ".join([_way(settings), *board, *_aids(settings)])


def _way(settings: MoleSettings) -> str:
    """The way of selecting, with its time unless that is the usual one."""
    if settings.selection == "dwell" and settings.dwell_s != USUAL.dwell_s:
        return f"Dwell {settings.dwell_s:g} s"
    if settings.selection == "switch" and settings.scan_s != USUAL.scan_s:
        return f"Switch {settings.scan_s:g} s"
    return settings.selection.capitalize()


def _aids(settings: MoleSettings) -> list[str]:
    """Whatever helps the mallet on its way. None of it does anything for a switch."""
    if settings.selection == "switch":
        return []
    assist, device, aids = settings.assist, settings.device, []
    if assist.axis != "both":
        aids.append("one axis")
    if max(assist.gain_x, assist.gain_y) > 1:
        aids.append(f"gain {assist.gain_x:g} by {assist.gain_y:g}")
    if assist.tremor_filter_s:
        aids.append(f"tremor filter {assist.tremor_filter_s:g} s")
    if device.speed > USUAL.device.speed:
        aids.append(f"stick and key speed {device.speed:g}")
    if device.stick == "position":
        aids.append("stick by position")
    return aids


def tables(keeper: Keeper) -> dict[str, list[HighScore]]:
    """Every table that holds a score, by name."""
    kept = keeper.preferences()
    stored = {**kept.get(KEY, {}), EARLIER: kept.get(EARLIER_KEY)}
    return {name: [HighScore(*each) for each in runs] for name, runs in stored.items() if runs}


def high_scores(keeper: Keeper, table: str = EARLIER) -> list[HighScore]:
    return tables(keeper).get(table, [])


def enter(keeper: Keeper, table: str, run: HighScore) -> int | None:
    """Keep a run if it earns a place, and return that place from 0. A tie goes to the earlier."""
    runs = high_scores(keeper, table)
    place = sum(each.score >= run.score for each in runs)
    if place >= PLACES or not run.score:
        return None
    runs.insert(place, run)
    keeper.prefer(KEY, {**keeper.preferences().get(KEY, {}), table: runs[:PLACES]})
    return place
