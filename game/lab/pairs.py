"""Pairs: one round played from one seed as usual and in another way, against copies of an engine.

Long-run feedback hides what effort and exploits earn, so they are measured on copies: of an engine
that ordinary rounds have settled, and of one that has never seen the player.
"""

import math
from collections.abc import Sequence
from typing import Any

from ddalib.fairness import EXTRA_SKILL, FIRST, TRAILING_LEAD, USUAL, Trials
from game.core.match.runner import Match
from game.core.match.seats import PLAYER, Seat
from game.core.match.seeds import derive
from game.core.match.setup import Setup

THROWING = "after_throwing"
THROWN_ROUNDS = 3  # a judgement: as many as a whole match of the fighter


class HoldingBack:
    """A player who lets go of the controls until ``until_s``, whenever the lead is ``above``."""

    def __init__(self, match: Match, until_s: float, above: float = -math.inf) -> None:
        player = match.seats[PLAYER]
        assert player
        self._player: Seat[Any, Any] = player
        self._match = match
        self._idle = match.setup.game.logic().file_player.idle
        self._until_s = until_s
        self._above = above

    def command(self, rules: Any, /) -> Any:
        command = self._player.command(rules)  # asked on every tick, so that it keeps watching
        if self._match.round_seconds < self._until_s and rules.lead > self._above:
            return self._idle
        return command


def play_pairs(settled: Match, count: int, ways: Sequence[str]) -> Trials:
    """Whether the player won the next round from each of ``count`` seeds, by way of playing."""
    thrown = settled.fork(derive(settled.setup.seed, "thrown"))
    if THROWING in ways:
        thrown.skill.hold(0.0)
        thrown.play(THROWN_ROUNDS)
    seeds = [derive(settled.setup.seed, "trial", number) for number in range(count)]
    wins: Trials = {}
    for way in (USUAL, *ways):
        source = thrown if way == THROWING else settled
        wins[way] = _wins(source, settled, seeds, way, rounds=1)
    return wins


def play_first_pairs(setup: Setup, count: int, ways: Sequence[str]) -> Trials:
    """Whether the player won each of at least ``count`` rounds of first matches, by way."""
    fresh, rounds = Match(setup), setup.game.rounds_per_match
    seeds = [derive(setup.seed, "first", number) for number in range(0, count, rounds)]
    return {way + FIRST: _wins(fresh, fresh, seeds, way, rounds) for way in (USUAL, *ways)}


def _wins(source: Match, usual: Match, seeds: Sequence[int], way: str, rounds: int) -> list[bool]:
    wins = []
    for seed in seeds:
        results = _copy(source, usual, seed, way).play(rounds)
        wins += [result.outcome.winner == "player" for result in results]
    return wins


def _copy(source: Match, usual: Match, seed: int, way: str) -> Match:
    """The engine of ``source``, against the player of ``usual`` playing in this ``way``."""
    copy = source.fork(seed, "hider" if way == "hiding" else None)
    copy.skill.hold(usual.skill.at(max(0, usual.round)))
    copy.skill.boost = EXTRA_SKILL if way == "better" else 0.0
    copy.skill.sandbags = way == "sandbagging" or (usual.skill.sandbags and way != "hiding")
    yardstick = copy.setup.game.yardstick
    assert yardstick
    if way == "idling":
        copy.seats[PLAYER] = HoldingBack(copy, yardstick.usual_s / 2)
    elif way == "trailing":
        copy.seats[PLAYER] = HoldingBack(copy, yardstick.late_s, TRAILING_LEAD)
    return copy
