"""The fairness tests that ordinary rounds can score, as ``ddalib.fairness`` defines them."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from game.core.match.setup import Setup
from game.lab.fairness_tests import Run, first_counted
from measurements.opponents.plan import COMMON_PLAYERS, SEED, Plan, named, plan_of, values
from measurements.printing import percent, show

# Each column's heading, and its row of ddalib.fairness.
TESTS = {
    "First match": "first_match",
    "Pressed": "first_pressed",
    "Later": "on_target",
    "Close": "close",
    "Lively": "lively",
    "Unfought": "unfought",
    "Steady": "steady",
}


def fairness_table(
    game: str,
    players: str | None = None,
    runs: int | None = None,
    rounds: int | None = None,
    level: str | None = None,
    seed: int = SEED,
) -> None:
    """The fairness tests of ordinary rounds, for the built-in players."""
    plan = plan_of(game)

    def rows() -> Iterator[list[str]]:
        pooled: list[Run] = []
        for player in named(players, (*COMMON_PLAYERS, *plan.styles)):
            setup = plan.setup(player, level=level, seed=seed)
            played = plan.play(setup, runs, rounds)
            pooled += played
            yield [f"`{player}`", *_cells(plan, setup, played)]
        yield ["All", *_cells(plan, setup, pooled)]

    show(("Player", *TESTS, "Seconds", "Strength", *plan.own_columns), rows())


def strangers_table(
    game: str, runs: int | None = None, rounds: int | None = None, seed: int = SEED
) -> None:
    """The same tests, for players who use only the documented view."""
    fairness_table(game, ",".join(plan_of(game).strangers), runs, rounds, seed=seed)


def newcomers_table(game: str, runs: int | None = None, seed: int = SEED) -> None:
    """True beginners' wins, over many first matches."""
    plan = plan_of(game)
    matches = runs or plan.first_matches

    def row(player: str) -> list[object]:
        setup = plan.setup(player, seed=seed)
        played = plan.play(setup, matches, first_counted(plan.game))
        return [f"`{player}`", matches, percent(values(setup, played)["first_match"])]

    show(("Player", "First matches", "Wins"), map(row, plan.newcomers))


def _cells(plan: Plan, setup: Setup, runs: Sequence[Run]) -> list[str]:
    found = values(setup, runs)
    cells = [percent(found.get(test)) for test in TESTS.values()]
    counted = [row for run in runs for row in run.rows[first_counted(plan.game) :]]
    if counted:
        cells.append(f"{fmean(row['seconds'] for row in counted):.0f}")
        cells.append(f"{fmean(row['strength'] for row in counted):.2f}")
        cells += [column(counted) for column in plan.own_columns.values()]
    return cells
