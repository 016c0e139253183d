"""Whether Ember tries at every strength, and whether mashing, stalling or trailing pays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import fmean

import numpy as np

from game.core.match.rounds import RoundResult
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import Setup, prepare
from game.fighter.entry import GAME
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import starts, tracks
from game.lab.batch import for_run, run_all
from measurements.fighter import keys
from measurements.fighter.plan import EQUALS
from measurements.opponents.in_turn import matches_in_turn
from measurements.opponents.plan import SEED
from measurements.printing import percent, show

WITH_A_GUARD = (*keys.FOUR_KEYS, keys.GUARD)
WITH_A_THROW = (keys.PUNCH, keys.LOW_GUARD, keys.LOW_KICK, keys.CROSS, keys.GUARD, keys.THROW)
A_CHAIN = (keys.PUNCH, keys.KICK, keys.CROSS, keys.THROW)
LOOPS: dict[str, Callable[[Setup], keys.AtTheKeys]] = {
    "Four keys, 8 ticks apart": partial(keys.BlindLoop, keys=keys.FOUR_KEYS, gap_ticks=8),
    "Four keys and guard, 20 apart": partial(keys.BlindLoop, keys=WITH_A_GUARD, gap_ticks=20),
    "A chain and a throw, 12 apart": partial(keys.BlindLoop, keys=A_CHAIN, gap_ticks=12),
    "Both guards and a throw, 14 apart": partial(keys.BlindLoop, keys=WITH_A_THROW, gap_ticks=14),
    "Four keys, 40 apart": partial(keys.BlindLoop, keys=keys.FOUR_KEYS, gap_ticks=40),
    "Four keys and guard, 40 apart": partial(keys.BlindLoop, keys=WITH_A_GUARD, gap_ticks=40),
}
BLIND = LOOPS | {
    f"Random pokes, {gap} apart": partial(keys.RandomPoker, gap_ticks=gap) for gap in (12, 20, 40)
}
AT_THE_KEYS = BLIND | {"Watcher": keys.Watcher, "Staller": keys.Staller, "Trailer": keys.Trailer}
STRENGTHS = (0, 0.1, 0.25, 0.5, 0.75, 1)


def motionless_table(rounds: int = 10, seed: int = SEED) -> None:
    """What the fighter's opponent does to a player who touches nothing."""
    setups = [prepare(GAME, engine="fixed", strength=each, seed=seed) for each in STRENGTHS]
    found = run_all(against_motionless, [(setup, rounds) for setup in setups], "Playing")
    rows = (
        (strength, percent(lost), percent(landed), f"{seconds:.0f}")
        for strength, (lost, landed, seconds) in zip(STRENGTHS, found, strict=True)
    )
    show(("Strength", "Health lost", "Attacks that land", "Seconds"), rows)


def against_motionless(setup: Setup, rounds: int) -> tuple[float, float, float]:
    """The share of health lost, the share of attacks that land, and the length of a round."""
    match, begun = keys.AtTheKeys(setup).seated(setup), 0
    rules = match.rules
    assert isinstance(rules, FighterRules)
    attacks = [move.row for move in rules.moves if move.damage]
    for _ in range(rounds):
        match.play_round()
        begun += int(np.isin(starts(tracks(rules.log[: rules.now + 1])[OPPONENT]), attacks).sum())
    outcomes = [result.outcome for result in match.history.rounds]
    lost = fmean(1 - each.fields["player_hp"] / each.fields["max_hp"] for each in outcomes)
    landed = sum(each.notes["hits_taken"] for each in outcomes) / begun
    return lost, landed, fmean(each.seconds for each in outcomes)


def keys_table(runs: int = 10, matches: int = 10, seed: int = SEED) -> None:
    """Where blind players, a watcher and a staller settle, through the fighter's real controls."""

    def row(name: str) -> list[object]:
        setup = prepare(GAME, seed=seed)
        jobs = [(for_run(setup, run), name, matches) for run in range(runs)]
        played = run_all(_play_matches, jobs, "Playing")
        later = [each for run in played for each in run[len(run) // 2 :]]
        ranks = [run[-1].rank_points or 0 for run in played]
        clock = fmean(each.outcome.fields["ending"] == "time" for each in later)
        strength = fmean(each.strength or 0 for each in later)
        return [name, f"{strength:.2f}", round(fmean(ranks)), max(ranks), percent(clock)]

    show(("Player", "Strength", "Rank", "Best rank", "On the clock"), map(row, AT_THE_KEYS))


def trailing_table(runs: int = 200, seed: int = SEED) -> None:
    """The fighter's first match, for a watcher who tries, stalls when ahead, or trails."""

    def row(name: str) -> list[object]:
        setup = prepare(GAME, seed=seed)
        jobs = [(for_run(setup, run), name, GAME.rounds_per_match) for run in range(runs)]
        wins = [list(map(_is_won, run)) for run in run_all(play_at_the_keys, jobs, "Playing")]
        matches = fmean(sum(run) > len(run) / 2 for run in wins)
        return [name, percent(fmean(map(fmean, wins))), percent(matches)]

    show(("Player", "Rounds won", "Matches won"), map(row, ("Watcher", "Staller", "Trailer")))


def ladder_table(rounds: int = 60, seed: int = SEED) -> None:
    """Rounds won against each of the fighter's rivals, with no help from its hint."""
    players = EQUALS.values()
    setups = [prepare(GAME, rival=rival.name, seed=seed) for rival in GAME.rivals]

    def row(name: str) -> list[str]:
        played = run_all(play_at_the_keys, [(setup, name, rounds) for setup in setups], "Playing")
        title = f"`{name}`" if name in players else name
        return [title, *(percent(fmean(map(_is_won, each))) for each in played)]

    show(("Player", *(rival.title for rival in GAME.rivals)), map(row, (*players, *BLIND)))


def play_at_the_keys(setup: Setup, name: str, rounds: int) -> list[RoundResult]:
    """Rounds by one of ``AT_THE_KEYS`` or, failing that, by a built-in player."""
    if name in AT_THE_KEYS:
        return AT_THE_KEYS[name](setup).seated(setup).play(rounds)
    return Match(replace(setup, player=name)).play(rounds)


def _play_matches(setup: Setup, name: str, matches: int) -> list[RoundResult]:
    played = matches_in_turn(setup, matches, lambda each: AT_THE_KEYS[name](each).seated(each))
    return [result for match in played for result in match.history.rounds]


def _is_won(result: RoundResult) -> bool:
    return result.outcome.winner == "player"
