"""How well the reach model holds its target, for steady hands and for hands that change."""

from collections.abc import Sequence
from statistics import fmean, median

from ddalib.targets import HALF_CELL, covers
from game.core.match.setup import prepare
from game.lab.batch import Row, simulate
from game.mole.entry import GAME
from game.mole.players.styles import CHANGE_AT, REST_MOLES
from measurements.mole import strangers
from measurements.printing import percent, show

RUNS, MOLES, FIRST_COUNTED = 30, 120, 20
TARGETS = (0.6, 0.75, 0.9)
# Each player, and the points from the target within which a run should fall.
TOLERANCES = {
    "expert": 5,
    "average": 5,
    "fitts": 5,
    "weak-sided": 5,
    "limited-range": 5,
    "tremor": 5,
    "lapsing": 5,
    "Teleporting": 5,
    "Constant": 5,
    "noisy": 10,
    "combined": 10,
}


def reach_model_table(runs: int = RUNS) -> None:
    """Whack-a-mole's hit rates for each hand and target, and on a weak side."""
    under_the_pointer: list[bool] = []

    def cell(player: str, target: float) -> str:
        rows = _play(player, target, runs)
        under_the_pointer.extend(covers(row["target"], row["start"]) for row in rows)
        counted = _between(rows, FIRST_COUNTED, MOLES)
        rates = [_hit_rate([row for row in counted if row["run"] == run]) for run in range(runs)]
        near = fmean(round(100 * abs(rate - target), 6) <= TOLERANCES[player] for rate in rates)
        return f"{_hit_rate(counted):.1%} ({near:.0%})"

    def row(player: str) -> list[object]:
        return [f"`{player}`", TOLERANCES[player], *(cell(player, target) for target in TARGETS)]

    headings = [f"Target {target:.0%}" for target in TARGETS]
    show(("Player", "Tolerance (points)", *headings), map(row, TOLERANCES))
    print(f"Moles under the pointer: {sum(under_the_pointer)} of {len(under_the_pointer):,}\n")
    cases = [*(("adaptive", target) for target in TARGETS), ("staircase", GAME.default_target)]
    header = ("Engine", "Target", "Hits overall", "Moves to the left", "Hits on them")
    show(header, (_weak_side(engine, target, runs) for engine, target in cases))


def _weak_side(engine: str, target: float, runs: int) -> list[str]:
    rows = _between(_play("weak-sided", target, runs, engine), FIRST_COUNTED, MOLES)
    left = [row for row in rows if row["target"][0] < row["start"][0] - HALF_CELL]
    overall, on_the_left = f"{_hit_rate(rows):.1%}", f"{_hit_rate(left):.1%}"
    return [f"`{engine}`", percent(target), overall, percent(len(left) / len(rows)), on_the_left]


def changes_table(runs: int = RUNS) -> None:
    """Whack-a-mole's hit rates after a hand's pace halves, and around a break."""

    def after_slowing(target: float) -> list[str]:
        rows = _play("slowing", target, runs)
        fives = [_between(rows, first, first + 5) for first in range(CHANGE_AT, CHANGE_AT + 20, 5)]
        return [percent(target), *(percent(_hit_rate(five)) for five in fives)]

    def around_a_break(target: float) -> list[str]:
        rows, cells = _play("resting", target, runs), [percent(target)]
        for first in (CHANGE_AT - REST_MOLES, CHANGE_AT + REST_MOLES):
            moles = _between(rows, first, first + REST_MOLES)
            cells.append(f"{_hit_rate(moles):.1%}, {median(m['deadline'] for m in moles):.2f} s")
        return cells

    show(("Target", "Moles 1 to 5", "6 to 10", "11 to 15", "16 to 20"), map(after_slowing, TARGETS))
    show(("Target", "Before", "After"), map(around_a_break, TARGETS))


def _play(player: str, target: float, runs: int, engine: str = "adaptive") -> list[Row]:
    name = f"{strangers.__file__}:{player}" if player[0].isupper() else player
    return simulate(prepare(GAME, engine=engine, player=name, target=target), MOLES, runs).rows


def _between(rows: Sequence[Row], first: int, end: int) -> list[Row]:
    return [row for row in rows if first <= row["round"] < end]


def _hit_rate(rows: Sequence[Row]) -> float:
    return fmean(row["hit"] for row in rows)
