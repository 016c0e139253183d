"""The reach model's figures: ``python -m measurements.mole [--runs N]``. All are simulated."""

import math
from collections.abc import Sequence
from statistics import fmean, median

from ddalib.targets import HALF_CELL, covers
from game.core.match.setup import prepare
from game.lab.batch import Row, simulate
from game.mole.entry import GAME
from game.mole.players.styles import CHANGE_AT, REST_MOLES
from game.mole.snapshot import TICK_S
from game.mole.view import View
from measurements.running import run_checks

MOLES, FIRST = 120, 20
TARGETS = (0.6, 0.75, 0.9)
# Each player, and the points from the target within which a run should fall.
PANEL = {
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


class Teleporting:
    """Nothing like the model: appears on the mole after exactly the same delay every time."""

    delay_s = 0.3

    def __init__(self, seed: int) -> None:
        pass

    def act(self, view: View) -> tuple[float, float, bool]:
        if view.target is None or view.age < self.delay_s:
            return *view.pointer, False
        return *view.target, True


class Constant(Teleporting):
    """Travels at one speed with no noise at all, and presses on arrival."""

    speed = 4.0

    def act(self, view: View) -> tuple[float, float, bool]:
        x, y, pressed = super().act(view)
        (from_x, from_y), step = view.pointer, self.speed * TICK_S
        if (distance := math.dist(view.pointer, (x, y))) <= step:
            return x, y, pressed
        share = step / distance
        return from_x + (x - from_x) * share, from_y + (y - from_y) * share, False


def play(player: str, target: float, runs: int, engine: str = "adaptive") -> list[Row]:
    name = f"{__file__}:{player}" if player[0].isupper() else player
    return simulate(prepare(GAME, engine=engine, player=name, target=target), MOLES, runs)


def between(rows: Sequence[Row], first: int, last: int = MOLES) -> list[Row]:
    return [row for row in rows if first <= row["round"] < last]


def hit_rate(rows: Sequence[Row]) -> float:
    return fmean(row["hit"] for row in rows)


def leftward(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["target"][0] < row["start"][0] - HALF_CELL]


def panel(runs: int = 100) -> None:
    print("Player: mean hit rate (share of runs within tolerance) at 60, 75 and 90%")
    under = total = 0
    for player, points in PANEL.items():
        cells, sides = [], []
        for target in TARGETS:
            rows = play(player, target, runs)
            under += sum(covers(row["target"], row["start"]) for row in rows)
            total += len(rows)
            rows = between(rows, FIRST)
            rates = [hit_rate([row for row in rows if row["run"] == run]) for run in range(runs)]
            near = fmean(round(100 * abs(rate - target), 6) <= points for rate in rates)
            cells.append(f"{hit_rate(rows):.1%} ({near:.0%})")
            sides.append(_weak_side(rows))
        print(f"| `{player}` | {points} | {' | '.join(cells)} |", flush=True)
        if player == "weak-sided":
            print(f"  weak side: {'; '.join(sides)}")
    print(f"Moles under the pointer: {under} of {total}")
    rows = between(play("weak-sided", GAME.default_target, runs, "staircase"), FIRST)
    print(f"staircase, weak-sided: {hit_rate(rows):.1%} overall; weak side {_weak_side(rows)}")


def changes(runs: int = 100) -> None:
    for target in TARGETS:
        rows = play("slowing", target, runs)
        spans = [(start, start + 5) for start in range(0, 20, 5)]
        rates = (hit_rate(between(rows, CHANGE_AT + a, CHANGE_AT + b)) for a, b in spans)
        print(f"slowing at {target:.0%}, in fives after: " + ", ".join(f"{r:.0%}" for r in rates))
    for target in TARGETS:
        rows, back = play("resting", target, runs), CHANGE_AT + REST_MOLES
        for name, first in (("before", CHANGE_AT - REST_MOLES), ("after", back)):
            ten = between(rows, first, first + REST_MOLES)
            usual_s = median(row["deadline"] for row in ten)
            print(f"resting at {target:.0%}, ten {name}: {hit_rate(ten):.1%}, {usual_s:.2f} s")


def _weak_side(rows: Sequence[Row]) -> str:
    left = leftward(rows)
    return f"{len(left) / len(rows):.1%} of moves, {hit_rate(left):.1%} hits"


if __name__ == "__main__":
    run_checks(__doc__, panel, changes)
