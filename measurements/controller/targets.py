"""How near the controller comes to its target, untuned, in toy games."""

from statistics import fmean

from game.lab.batch import run_all
from measurements.controller.toys import GAMES, MARGINS, TARGETS, in_reach, wins
from measurements.printing import show

ROUNDS = 60
SPANS = ((10, 30), (30, ROUNDS))
LEARNER = (0.3, 0.8, 0.08)  # first skill, last skill and width


def targets_table(runs: int = 100) -> None:
    """The controller's points off each target in toy games, over rounds 11-30 and 31-60."""
    players = [*((skill, skill, width) for skill, width in GAMES), LEARNER]
    jobs = [(*player, margins, runs) for player in players for margins in MARGINS]
    header = ("Skill", "Width", "Margins", *(f"{target:.0%}" for target in TARGETS))
    show(header, run_all(_row, jobs, "Playing"))


def _row(first: float, last: float, width: float, margins: str, runs: int) -> list[str]:
    skills = [first + (last - first) * index / (ROUNDS - 1) for index in range(ROUNDS)]
    row = [f"{first}" if first == last else f"{first} rising to {last}", f"{width}", margins]
    for target in TARGETS:
        if not in_reach(first, width, target):
            row.append("out of reach")
            continue
        played = [wins(skills, width, margins, target, seed) for seed in range(runs)]
        shares = (fmean(won for run in played for won in run[low:high]) for low, high in SPANS)
        row.append(", ".join(_points(share - target) for share in shares))
    return row


def _points(share: float) -> str:
    points = round(100 * share)
    return f"{points:+}" if points else "0"
