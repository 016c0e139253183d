"""The MOBA's figures that ``compare`` does not give: ``python -m game.lab.checks.moba``.

``levels`` plays the paper's levels against each other, and prints the limits of a balanced match.
``switcher`` and ``adaptive`` are judged by those limits. ``strength`` plays fixed strengths.
``effort`` repeats that test of ``compare`` on a larger sample, at the skills that gain least.
"""

import argparse
from collections.abc import Sequence
from itertools import product
from statistics import fmean, median
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from game.core.seeds import derive
from game.core.setup import prepare
from game.lab.batch import Row, play_run, run_all
from game.lab.five_tests import effort_gain
from game.moba.balance import Balance
from game.moba.parts import PAPER_LEVELS
from game.moba.record import GAME

# Each check, and the matches that it plays for each figure.
CHECKS = {"levels": 100, "adaptive": 200, "switcher": 60, "styles": 40, "strength": 12}
SKILLS = ("skill:0.1", "skill:0.5", "skill:0.9")
STRENGTHS = (0, 0.25, 0.5, 0.75, 1)
MATCHES_A_RUN = 20
# An engine that learns is judged from its third match.
WARM_UP = 2
EFFORT_RUNS, EFFORT_TRIALS = 14, 25
HEADER = (
    "Player",
    "Engine",
    "Matches",
    "Player wins",
    "Balanced",
    "Switches",
    "Minutes",
    "Ancient",
    "Siege",
)


class Case(NamedTuple):
    player: str
    engine: str
    strength: float = 0.5
    target: float = 0.5

    @property
    def label(self) -> str:
        if self.engine == "fixed":
            return f"fixed {self.strength:g}"
        return self.engine + (
            f" at {self.target:.0%}" if self.target != GAME.default_target else ""
        )


EQUALS = [Case(level, level) for level in PAPER_LEVELS]
CASES = {
    "levels": [*EQUALS, Case("regular", "easy"), Case("hard", "regular")],
    "switcher": [Case(player, "switcher") for player in (*PAPER_LEVELS, *SKILLS[::2])],
    "adaptive": [Case(player, "adaptive") for player in SKILLS],
    "styles": [
        *(Case(player, "adaptive") for player in (*PAPER_LEVELS, "brawler", "farmer")),
        *(Case("average", "adaptive", target=target) for target in (0.3, 0.7)),
    ],
    "strength": [
        Case(player, "fixed", strength)
        for player, strength in product(("novice", "average", "skill:1"), STRENGTHS)
    ],
}


def play(cases: Sequence[Case], matches: int, level: str | None) -> dict[Case, list[Row]]:
    """Each case's rows, from independent runs of up to ``MATCHES_A_RUN`` counted matches."""
    jobs, owners = [], []
    for case, first in product(cases, range(0, matches, MATCHES_A_RUN)):
        setup = prepare(GAME, **case._asdict(), level=level, seed=derive(0, *case))
        skipped = WARM_UP * (case.engine == "adaptive")
        jobs.append((setup, first // MATCHES_A_RUN, skipped + min(MATCHES_A_RUN, matches - first)))
        owners.append((case, skipped))
    rows: dict[Case, list[Row]] = {case: [] for case in cases}
    for (case, skipped), run in zip(owners, run_all(play_run, jobs, "Playing"), strict=True):
        rows[case] += run[skipped:]
    return rows


def summary(case: Case, rows: Sequence[Row], balance: Balance) -> list[str]:
    """Switches are the median. Ancient: one fell. Siege: a hero or a creep felled it."""
    return [
        case.player,
        case.label,
        str(len(rows)),
        f"{fmean(row['winner'] == 'player' for row in rows):.1%}",
        f"{fmean(map(balance.holds, rows)):.1%}",
        f"{median(row['switches'] for row in rows):g}",
        f"{median(row['seconds'] for row in rows) / 60:.1f}",
        f"{fmean(row['ending'] != 'time limit' for row in rows):.0%}",
        f"{fmean(row['ending'] == 'siege' for row in rows):.0%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="+", choices=[*CHECKS, "effort"])
    parser.add_argument("--matches", type=int, help="matches for each figure")
    parser.add_argument("--equals", type=int, default=100, help="matches for each pair of equals")
    parser.add_argument("--level", help="a map's name or path")
    arguments = parser.parse_args()
    if arguments.equals < 1 or (arguments.matches is not None and arguments.matches < 1):
        parser.error("play at least one match")
    console = Console(width=120)
    for player in SKILLS[:2] if "effort" in arguments.checks else ():
        setup = prepare(GAME, player=player, level=arguments.level, seed=1)
        gain = effort_gain(setup, EFFORT_RUNS, EFFORT_TRIALS)
        console.print(f"{player}: {gain.value:+.1%} ({gain.low:+.1%} to {gain.high:+.1%})", gain.n)
    if not (tables := [check for check in arguments.checks if check in CHECKS]):
        return
    known = play(EQUALS, arguments.equals, arguments.level)
    balance = Balance.between_equals([row for rows in known.values() for row in rows])
    console.print(f"Balanced: {balance}")
    for check in tables:
        new = [case for case in CASES[check] if case not in known]
        known |= play(new, arguments.matches or CHECKS[check], arguments.level)
        table = Table(*HEADER, title=check)
        for case in CASES[check]:
            table.add_row(*summary(case, known[case], balance))
        console.print(table)


if __name__ == "__main__":
    main()
