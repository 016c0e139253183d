"""Whether the whack-a-mole's score and rank measure skill."""

from dataclasses import replace
from statistics import fmean, median
from typing import Any

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME

PLAYERS = ("novice", "average", "expert")
RUNS = 20
DAWDLED_MOLES = 10


def play(player: str, seed: int, target: float, state: Any = None, dawdle: bool = False) -> Match:
    setup = prepare(GAME, player=player, seed=seed, target=target)
    match = Match(replace(setup, engine_state=state or {}))
    if dawdle:
        usual = match.skill.start
        match.set_skill(0)
        match.play(DAWDLED_MOLES)
        match.set_skill(usual)
    match.play(GAME.rounds_per_match - len(match.history.rounds))
    return match


def score(matches: list[Match]) -> str:
    return f"{fmean(each.history.rounds[-1].outcome.fields['score'] for each in matches):,.0f}"


def main() -> None:
    print("| Hand | Reach | First game | Second | Second, dawdling | Rank: Relaxed, Even, Tough |")
    print("|---|---|---|---|---|---|")
    even = GAME.default_target
    for player in PLAYERS:
        firsts = {aim: [play(player, seed, aim) for seed in range(RUNS)] for aim in GAME.targets}
        states = list(enumerate((each.save() for each in firsts[even]), RUNS))
        later = [
            [play(player, seed, even, state, slow) for seed, state in states]
            for slow in (False, True)
        ]
        moles = [each.outcome.fields for match in later[0] for each in match.history.rounds]
        reach_s = median(mole["reach_s"] for mole in moles if mole["hit"])
        ranks = ", ".join(
            f"{fmean(each.history.rounds[-1].rank_points or 0 for each in own):.0f}"
            for own in firsts.values()
        )
        scores = " | ".join(map(score, (firsts[even], *later)))
        print(f"| `{player}` | {reach_s:.2f} s | {scores} | {ranks} |", flush=True)


if __name__ == "__main__":
    main()
