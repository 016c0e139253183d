"""Silva et al.'s Figures 8 to 15, from our matches."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

from ddalib.intervals import share
from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.findings import EVEN
from game.lab.papers.silva_claims import PAPER_MATCHES, PAPER_WINS, wins
from game.lab.papers.silva_matches import BASELINE, CONTROL, LEVEL_SETS, ByPairing, Pairing
from game.lab.reproduction import Plot
from game.moba.content.parts import PAPER_AGENTS

BETA = 1  # the paper's threshold
APART = 0.15  # between points that share a place on an axis


def plots(logs: ByPairing, matches: ByPairing) -> list[Plot]:
    """Every plot of the page, from each pairing's log of one match and its rows of all."""
    baseline, (change, total) = new_figure(1, 2)
    _draw_changes(change, logs[BASELINE], "easy", "hard")
    _draw_totals(total, logs[BASELINE], "easy", "hard")
    found = [Plot("baseline", "Easy against hard, with no adjustment (Figures 8 and 9)", baseline)]
    for number, agent in enumerate(PAPER_AGENTS):
        figure, axes = new_figure(2, 2, (8, 5.2))
        log = logs[Pairing("shipped", "switcher", agent)]
        _draw_changes(axes[0], log, agent, "switcher")
        _draw_alpha(axes[1], log)
        _draw_totals(axes[2], log, agent, "switcher")
        _draw_totals(axes[3], logs[Pairing("shipped", "adaptive", agent)], agent, "adaptive (ours)")
        first = 10 + 2 * number
        caption = (
            f"One match against the shipped {agent} (Figures {first} and {first + 1}), and P itself"
        )
        found.append(Plot(f"against-{agent}", caption, figure))
    return [_wins(matches), *found, _gaps(matches)]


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


def _wins(matches: ByPairing) -> Plot:
    figure, panels = new_figure(1, len(LEVEL_SETS), sharey=True)
    for axes, levels in zip(panels, LEVEL_SETS, strict=True):
        series = {"the paper": [share(PAPER_WINS[agent], PAPER_MATCHES) for agent in PAPER_AGENTS]}
        for engine, label in (("switcher", "switcher"), (CONTROL, "never switching")):
            series[label] = [wins(matches[Pairing(levels, engine, each)]) for each in PAPER_AGENTS]
        for number, (label, shares) in enumerate(series.items()):
            places = [place + APART * (number - 1) for place in range(len(shares))]
            errors = [[each.value - each.low for each in shares]]
            errors.append([each.high - each.value for each in shares])
            values = [each.value for each in shares]
            axes.errorbar(places, values, errors, marker="xos"[number], linestyle="", label=label)
        axes.axhline(EVEN, color="grey", linewidth=0.5)
        axes.set_xticks(range(len(PAPER_AGENTS)), [f"against {each}" for each in PAPER_AGENTS])
        axes.set(title=f"With the {levels} levels", ylim=(-0.03, 1.03))
    panels[0].set_ylabel("The engine's share of wins")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return Plot("wins", "The switcher beside its control and the paper, with 95% intervals", figure)


def _gaps(matches: ByPairing) -> Plot:
    figure, panels = new_figure(len(LEVEL_SETS), len(PAPER_AGENTS), (8, 5.2), sharey="row")
    for axes, (levels, agent) in zip(panels, product(LEVEL_SETS, PAPER_AGENTS), strict=True):
        engines = {"its equal": agent, "switcher": "switcher", "never\nswitching": CONTROL}
        played = (matches[Pairing(levels, engine, agent)] for engine in engines.values())
        axes.boxplot([[row["mean_gap"] for row in each] for each in played], tick_labels=engines)
        axes.set_title(f"Against the {levels} {agent}")
    for axes in panels[:: len(PAPER_AGENTS)]:
        axes.set_ylabel("Mean gap in P")
    return Plot("gaps", "How far apart the sides were, over every match", figure)
