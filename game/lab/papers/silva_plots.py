"""Silva et al.'s Figures 8 to 15, from our matches."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.reproduction import Plot
from game.moba.content.parts import PAPER_AGENTS

Rows = Mapping[tuple[str, str], Sequence[Row]]

BETA = 1  # the paper's threshold


def plots(logs: Rows, matches: Rows) -> list[Plot]:
    """Every plot of the page, from each pairing's log of one match and its rows of all."""
    baseline, (change, total) = new_figure(1, 2)
    _draw_changes(change, logs["hard", "easy"], "easy", "hard")
    _draw_totals(total, logs["hard", "easy"], "easy", "hard")
    found = [Plot("baseline", "Easy against hard, with no adjustment (Figures 8 and 9)", baseline)]
    for number, agent in enumerate(PAPER_AGENTS):
        figure, axes = new_figure(2, 2, (8, 5.2))
        log = logs["switcher", agent]
        _draw_changes(axes[0], log, agent, "switcher")
        _draw_alpha(axes[1], log)
        _draw_totals(axes[2], log, agent, "switcher")
        _draw_totals(axes[3], logs["adaptive", agent], agent, "adaptive (ours)")
        first = 10 + 2 * number
        caption = f"One match against {agent} (Figures {first} and {first + 1}), and P itself"
        found.append(Plot(f"against-{agent}", caption, figure))
    return [*found, _gaps(matches)]


def _minutes(log: Sequence[Row]) -> list[float]:
    return [entry["seconds"] / 60 for entry in log]


def _draw_changes(axes: Any, log: Sequence[Row], player: str, opponent: str) -> None:
    for key, label in (("player_p", player), ("opponent_p", opponent)):
        changes = [entry[key] - before[key] for before, entry in pairwise(log)]
        axes.plot(_minutes(log)[1:], changes, label=label)
    axes.set(xlabel="Minutes", ylabel="P′, the change in P")
    axes.legend()


def _draw_totals(axes: Any, log: Sequence[Row], player: str, opponent: str) -> None:
    for key, label in (("player_p", player), ("opponent_p", opponent)):
        axes.plot(_minutes(log), [entry[key] for entry in log], label=label)
    axes.set(xlabel="Minutes", ylabel="P")
    axes.legend()


def _draw_alpha(axes: Any, log: Sequence[Row]) -> None:
    axes.axhspan(-BETA, BETA, color="0.92")
    axes.plot(_minutes(log), [entry["alpha"] for entry in log], marker=".")
    for before, entry in pairwise(log):
        if entry["level"] != before["level"]:
            at = (entry["seconds"] / 60, entry["alpha"])
            axes.annotate(entry["level"][0].upper(), at, (3, 3), textcoords="offset points")
    axes.set(xlabel="Minutes (E, R, H: a switch to that level)", ylabel="α, against ±β")


def _gaps(matches: Rows) -> Plot:
    figure, panels = new_figure(1, len(PAPER_AGENTS), sharey=True)
    for axes, agent in zip(panels, PAPER_AGENTS, strict=True):
        engines = (agent, "switcher", "adaptive")
        gaps = [[row["mean_gap"] for row in matches[engine, agent]] for engine in engines]
        axes.boxplot(gaps, tick_labels=("its equal", *engines[1:]))
        axes.set_title(f"Against {agent}")
    panels[0].set_ylabel("Mean gap in P")
    return Plot("gaps", "How far apart the sides were, over every match", figure)
