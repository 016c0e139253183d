"""The default engine on Relaxed, Even and Tough."""

from collections.abc import Callable, Sequence
from statistics import fmean

from game.core.match.setup import Setup
from game.lab.fairness_tests import Run
from measurements.opponents.plan import COMMON_PLAYERS, SEED, named, plan_of, values
from measurements.printing import percent, show


def on_target_table(
    game: str,
    players: str | None = None,
    runs: int | None = None,
    rounds: int | None = None,
    seed: int = SEED,
) -> None:
    """The player's wins at each target, from the second match on."""
    _show_by_target(_wins, game, players, runs, rounds, seed)


def rank_table(
    game: str,
    players: str | None = None,
    runs: int | None = None,
    rounds: int | None = None,
    seed: int = SEED,
) -> None:
    """Mean rank points at the end of a run, at each target."""
    _show_by_target(_last_points, game, players, runs, rounds, seed)


def _wins(setup: Setup, runs: Sequence[Run]) -> str:
    return percent(values(setup, runs).get("on_target"))


def _last_points(setup: Setup, runs: Sequence[Run]) -> str:
    return f"{fmean(run.rows[-1]['rank_points'] for run in runs):.0f}"


def _show_by_target(
    cell: Callable[[Setup, Sequence[Run]], str],
    game: str,
    players: str | None,
    runs: int | None,
    rounds: int | None,
    seed: int,
) -> None:
    plan = plan_of(game)
    targets = plan.game.targets

    def row(player: str) -> list[str]:
        setups = [plan.setup(player, target=target, seed=seed) for target in targets]
        return [f"`{player}`", *(cell(setup, plan.play(setup, runs, rounds)) for setup in setups)]

    headings = [f"{plan.game.challenge(target)} ({target:.0%})" for target in targets]
    show(("Player", *headings), map(row, named(players, COMMON_PLAYERS)))
