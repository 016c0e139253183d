"""Whether rank tells the truth: how soon it settles, and what leaving a match gains."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.lab.batch import for_run, run_all
from measurements.opponents.plan import COMMON_PLAYERS, SEED, named, plan_of
from measurements.printing import percent, show

EARLY_MATCHES = 10
NEAR = 50  # points
# The lead at which each kind of player walks away. The first never does.
LEAVES_AT = {"Stays": -2.0, "Leaves when nearly beaten": -0.3, "Leaves when 5% behind": -0.05}

Career = list[tuple[int, int]]  # each match's lead in rounds, and the rank points after it


def rank_table(
    game: str, players: str | None = None, runs: int = 10, matches: int = 25, seed: int = SEED
) -> None:
    """Mean rank points after ten matches and at the end, on each challenge.

    In brackets are the runs that, after ten matches, were within 50 of the final mean on Even.
    """
    plan, rows = plan_of(game), []
    early = min(EARLY_MATCHES, matches)
    for player in named(players, COMMON_PLAYERS):
        careers = {
            target: _careers(plan.setup(player, target=target, seed=seed), runs, matches)
            for target in plan.game.targets
        }
        settled = _mean_points(careers[plan.game.default_target], matches)
        cells = []
        for own in careers.values():
            near = sum(abs(career[early - 1][1] - settled) <= NEAR for career in own)
            cells.append(
                f"{_mean_points(own, early):.0f} ({near}), {_mean_points(own, matches):.0f}"
            )
        played = [career for own in careers.values() for career in own]
        wrong = f"{sum(map(_moves_the_wrong_way, played))} of {matches * len(played)}"
        rows.append([f"`{player}`", *cells, wrong])
    show(("Player", *map(plan.game.challenge, plan.game.targets), "Moved the wrong way"), rows)


def leaving_table(
    game: str, players: str | None = None, runs: int = 10, matches: int = 15, seed: int = SEED
) -> None:
    """Mean rank points at the end, and matches won, for players who leave when behind."""
    plan, rows = plan_of(game), []
    for player in named(players, ("beginner", "average")):
        cells = []
        for leaves_at in LEAVES_AT.values():
            careers = _careers(plan.setup(player, seed=seed), runs, matches, leaves_at)
            won = fmean(lead > 0 for career in careers for lead, _ in career)
            cells.append(f"{_mean_points(careers, matches):.0f}, {percent(won)}")
        rows.append([f"`{player}`", *cells])
    show(("Player", *LEAVES_AT), rows)


def play_career(setup: Setup, matches: int, leaves_at: float) -> Career:
    """Play match after match, each from what was saved after the last, as in the window."""
    career = []
    for number in range(matches):
        match = Match(replace(setup, seed=derive(setup.seed, "match", number)))
        while not match.score.over:
            match.step()
            if match.in_round and match.rules.lead <= leaves_at:
                match.concede()
        assert match.rank
        career.append((match.score.lead, match.rank.points))
        setup = replace(setup, engine_state=match.save())
    return career


def _careers(
    setup: Setup, runs: int, matches: int, leaves_at: float = LEAVES_AT["Stays"]
) -> list[Career]:
    jobs = [(for_run(setup, run), matches, leaves_at) for run in range(runs)]
    return run_all(play_career, jobs, "Playing")


def _mean_points(careers: Sequence[Career], after_matches: int) -> float:
    return fmean(career[after_matches - 1][1] for career in careers)


def _moves_the_wrong_way(career: Career) -> int:
    before = [0, *(points for _, points in career)]
    return sum(
        lead * (points - old) < 0 for (lead, points), old in zip(career, before, strict=False)
    )
