"""The MOBA's figures that ``compare`` does not give: ``python -m game.lab.checks.moba``.

``levels`` plays the paper's levels against each other, and prints the limits of a balanced match.
``switcher`` and ``adaptive`` are judged by those limits. ``strength`` plays fixed strengths.
``effort`` repeats that test of ``compare`` on a larger sample, at the skills that gain least.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product, starmap
from statistics import fmean, median
from typing import NamedTuple

from game.core.seeds import derive
from game.core.setup import prepare
from game.lab.batch import Row, play_run, run_all
from game.lab.checks.running import line, run_checks, show
from game.lab.trials import gains
from game.moba.balance import Balance
from game.moba.parts import PAPER_LEVELS
from game.moba.record import GAME

# Each check, and the matches that it plays for each figure.
CHECKS = {"levels": 100, "adaptive": 200, "switcher": 60, "styles": 40, "strength": 12}
SKILLS = ("skill:0.1", "skill:0.5", "skill:0.9")
STRENGTHS = (0, 0.25, 0.5, 0.75, 1)
MATCHES_A_RUN, EQUAL_MATCHES = 20, 100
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


@cache
def _equals(level: str | None) -> dict[Case, list[Row]]:
    return play(EQUALS, EQUAL_MATCHES, level)


def _table(name: str, usual: int) -> Callable[..., None]:
    def check(matches: int = usual, level: str | None = None) -> None:
        known = _equals(level)
        balance = Balance.between_equals([row for rows in known.values() for row in rows])
        print(f"Balanced: {balance}")
        rows = known | play([case for case in CASES[name] if case not in known], matches, level)
        show(HEADER, (summary(case, rows[case], balance) for case in CASES[name]))

    check.__name__ = name
    return check


def effort(level: str | None = None) -> None:
    for player in SKILLS[:2]:
        setup = prepare(GAME, player=player, level=level, seed=1)
        gain = gains(setup, ["better"], EFFORT_RUNS, EFFORT_TRIALS)["better"]
        line(player, f"{gain.value:+.1%} ({gain.low:+.1%} to {gain.high:+.1%})", gain.n)


if __name__ == "__main__":
    run_checks(__doc__, effort, *starmap(_table, CHECKS.items()))
