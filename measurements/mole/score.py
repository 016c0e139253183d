"""Whether whack-a-mole's score and rank measure skill."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from measurements.printing import show

PLAYERS = ("novice", "average", "expert")
DAWDLED_MOLES = 10


def score_table(runs: int = 20) -> None:
    """Whack-a-mole's mean scores and rank points, and what dawdling gains."""
    games = ("First game", "Second", "Second, dawdling")
    header = ("Hand", "Reach", *games, "Rank: Relaxed, Even, Tough")
    show(header, (_row(player, runs) for player in PLAYERS))


def _row(player: str, runs: int) -> list[str]:
    by_target = {
        target: [_first_game(player, seed, target) for seed in range(runs)]
        for target in GAME.targets
    }
    firsts = by_target[GAME.default_target]
    seconds = [_second_game(first, first.setup.seed + runs, dawdles=False) for first in firsts]
    dawdled = [_second_game(first, first.setup.seed + runs, dawdles=True) for first in firsts]
    moles = [result.outcome.fields for match in seconds for result in match.history.rounds]
    reach_s = median(mole["reach_s"] for mole in moles if mole["hit"])
    ranks = ", ".join(map(_rank_points, by_target.values()))
    return [f"`{player}`", f"{reach_s:.2f} s", *map(_score, (firsts, seconds, dawdled)), ranks]


def _first_game(player: str, seed: int, target: float) -> Match:
    match = Match(prepare(GAME, player=player, seed=seed, target=target))
    match.play(GAME.rounds_per_match)
    return match


def _second_game(first: Match, seed: int, dawdles: bool) -> Match:
    match = Match(replace(first.setup, seed=seed, engine_state=first.save()))
    if dawdles:
        usual = match.skill.start
        match.set_skill(0)
        match.play(DAWDLED_MOLES)
        match.set_skill(usual)
    match.play(GAME.rounds_per_match - len(match.history.rounds))
    return match


def _score(matches: Sequence[Match]) -> str:
    return f"{fmean(each.history.rounds[-1].outcome.fields['score'] for each in matches):,.0f}"


def _rank_points(matches: Sequence[Match]) -> str:
    return f"{fmean(each.history.rounds[-1].rank_points or 0 for each in matches):.0f}"
