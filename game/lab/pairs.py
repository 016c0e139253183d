"""Trials: the same round played in several ways from one seed, against copies of one engine.

Long-run feedback hides what effort and exploits earn, so they are measured on copies: of an engine
that ordinary rounds have settled, and of one that has never seen the player.
"""

from collections.abc import Sequence
from typing import Any

from ddalib.fairness import (
    EXPLOITS,
    EXTRA_SKILL,
    FIRST,
    SETTLING_ROUNDS,
    TRAILING_LEAD,
    USUAL,
    WAYS,
    Trials,
    gain,
)
from ddalib.intervals import Estimate
from game.core.match.runner import Match
from game.core.match.seats import PLAYER, Seat
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.lab.batch import for_run, run_all

THROWN_ROUNDS = 3


class Holding:
    """A player who at times lets go of the controls."""

    def __init__(self, match: Match, way: str) -> None:
        player, yardstick = match.seats[PLAYER], match.setup.game.yardstick
        assert player and yardstick
        self._player: Seat[Any, Any] = player
        self._match, self._idle = match, match.setup.game.logic().file_player.idle
        self._until_s = yardstick.usual_s / 2 if way == "idling" else yardstick.late_s
        self._above = -2.0 if way == "idling" else TRAILING_LEAD

    def command(self, rules: Any, /) -> Any:
        command = self._player.command(rules)
        holds = self._match.round_seconds < self._until_s and rules.lead > self._above
        return self._idle if holds else command


def play_trials(settled: Match, count: int, ways: Sequence[str] = tuple(WAYS)) -> Trials:
    """Whether the player won the next round, in each trial of each way."""
    thrown = settled.fork(derive(settled.setup.seed, "thrown"))
    if "after_throwing" in ways:
        thrown.skill.hold(0.0)
        thrown.play(THROWN_ROUNDS)
    seeds = [derive(settled.setup.seed, "trial", trial) for trial in range(count)]
    return {
        way: [
            won
            for seed in seeds
            for won in _play(thrown if way == "after_throwing" else settled, settled, seed, way, 1)
        ]
        for way in (USUAL, *ways)
    }


def play_first_trials(setup: Setup, count: int, ways: Sequence[str] = tuple(EXPLOITS)) -> Trials:
    """The same for at least ``count`` rounds of first matches, each played wholly in one way."""
    fresh, rounds = Match(setup), setup.game.rounds_per_match
    seeds = [derive(setup.seed, "first", trial) for trial in range(0, count, rounds)]
    return {
        way + FIRST: [won for seed in seeds for won in _play(fresh, fresh, seed, way, rounds)]
        for way in (USUAL, *ways)
    }


def gains(
    setup: Setup, ways: Sequence[str], runs: int, count: int, first: bool = False
) -> dict[str, Estimate]:
    """What a few ways gain, without the other tests, which makes a large sample affordable."""
    jobs = [(for_run(setup, run), ways, count, first) for run in range(runs)]
    played, suffix = run_all(_run, jobs, "Trials"), FIRST * first
    return {way: gain(played, way + suffix, USUAL + suffix) for way in ways}


def _run(setup: Setup, ways: Sequence[str], count: int, first: bool) -> Trials:
    if first:
        return play_first_trials(setup, count, ways)
    settled = Match(setup)
    settled.play(SETTLING_ROUNDS)
    return play_trials(settled, count, ways)


def _play(source: Match, usual: Match, seed: int, way: str, rounds: int) -> list[bool]:
    copy = source.fork(seed, "hider" if way == "hiding" else None)
    copy.skill.hold(usual.skill.at(max(0, usual.round)))
    copy.skill.boost = EXTRA_SKILL if way == "better" else 0.0
    copy.skill.sandbags = way == "sandbagging" or (usual.skill.sandbags and way != "hiding")
    if way in ("idling", "trailing"):
        copy.seats[PLAYER] = Holding(copy, way)
    return [each.outcome.winner == "player" for each in copy.play(rounds)]
