"""Hoffmann's experiment: dynamic scripting against a static agent, and three ways to scale it."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np

from ddalib.intervals import Estimate
from game.lab.batch import Row
from game.lab.estimates import mean_of, span
from game.lab.figures import new_figure
from game.lab.findings import EVEN
from game.lab.papers.hoffmann_claims import HIGH_FITNESS, claims, conclusion
from game.lab.papers.hoffmann_duels import (
    BEATEN,
    DUELS,
    ENGINES,
    LEARNT,
    PAPER_BATCHES,
    PLAYERS,
    STATIC_AGENTS,
    Batch,
    Counts,
    Played,
    play_all,
    wins,
)
from game.lab.reproduction import Effort, Plot, Reproduction, Table

COUNTS: dict[Effort, Counts] = {
    "quick": Counts(2, 2, 2),
    "default": Counts(30, 12, 4),
    "full": Counts(100, 40, 20),
}
WINDOW = 10  # duels in each point of a curve


def reproduce(effort: Effort, seed: int) -> Reproduction:
    counts = COUNTS[effort]
    played = play_all(counts, seed)
    statics = "; ".join(f"{name} ({', '.join(rules)})" for name, rules in STATIC_AGENTS.items())
    return Reproduction(
        "Dynamic scripting in a first-person shooter",
        'Marshall Hoffmann, "Dynamic Difficulty Adjustment", slides, University of Minnesota, '
        "Morris, 2019. They present the experiment of Policarpo, Urbano and Loureiro.",
        conclusion(played),
        f"The learning agent plays {counts.learning} batches of {DUELS} duels against each of "
        f"three static agents, where the slides have {PAPER_BATCHES} batches against one. Each has "
        f"four rules, chosen by weight: {statics}. Weapons and reflexes are equal, and weights are "
        f"reset between batches. Scaling is judged on {counts.scaling} batches against {BEATEN}, "
        f"and every other pairing gets {counts.others}. The slides give neither their rules nor "
        "their constants, so those are ours.",
        claims(played),
        [_wins_table(played), _weights_table(played)],
        [_learning_plot(played), _scaling_plot(played)],
        {
            "duels": [_flat(row) for each in played.values() for one in each for row in one.duels],
            "weights": [
                {"batch": number, **batch.weights, "static": static}
                for static in STATIC_AGENTS
                for number, batch in enumerate(played["learning", static])
            ],
        },
    )


def _flat(row: Row) -> Row:
    """A row as CSV can hold it."""
    kept = {name: value for name, value in row.items() if name != "rule_seconds"}
    return kept | {"script": "; ".join(row["script"])}


def _title(player: str) -> str:
    return f"static, with {player}" if player in STATIC_AGENTS else player


def _wins_table(played: Played) -> Table:
    def cell(engine: str, player: str) -> str:
        late = wins(played[engine, player])
        return f"{late.value:.0%} ({span(late)})"

    return Table(
        f"The agent's wins in duels {LEARNT + 1} to {DUELS}, with 95% intervals. 50% is even.",
        ("Engine", *map(_title, PLAYERS)),
        [(engine, *(cell(engine, player) for player in PLAYERS)) for engine in ENGINES],
    )


def _weights_table(played: Played) -> Table:
    own = [played["learning", static] for static in STATIC_AGENTS]
    means = {
        name: [round(fmean(batch.weights[name] for batch in batches)) for batches in own]
        for name in own[0][0].weights
    }
    return Table(
        "The learning agent's mean final weights against each static agent. Each began at 100.",
        ("Rule", *map(str.capitalize, STATIC_AGENTS)),
        [(name, *means[name]) for name in sorted(means, key=lambda name: -sum(means[name]))],
    )


def _learning_plot(played: Played) -> Plot:
    figure, (winning, fitness) = new_figure(1, 2)
    stretches = [(start, start + WINDOW) for start in range(0, DUELS, WINDOW)]
    for static in STATIC_AGENTS:
        batches = played["learning", static]
        _draw_curve(winning, [wins(batches, *each) for each in stretches], _title(static))
        means = [mean_of([batch.fitness(*each) for batch in batches]) for each in stretches]
        _draw_curve(fitness, means, None)
    winning.set(xlabel="Duel", ylabel="The agent's share of wins", ylim=(0, 1))
    winning.legend(loc="lower right")
    fitness.axhline(HIGH_FITNESS, color="grey", linestyle=":", label="the slides' level")
    fitness.set(xlabel="Duel", ylabel="The agent's fitness", ylim=(0, 1))
    fitness.legend(loc="lower right")
    caption = f"The learning curves, {WINDOW} duels to a point, with 95% intervals over batches."
    return Plot("fitness", caption, figure)


def _draw_curve(axes: Any, points: Sequence[Estimate], label: str | None) -> None:
    middles = [WINDOW * (number + 0.5) for number in range(len(points))]
    values, lows, highs, _ = zip(*points, strict=True)
    (line,) = axes.plot(middles, values, marker=".", label=label)
    axes.fill_between(middles, lows, highs, color=line.get_color(), alpha=0.15, linewidth=0)


def _scaling_plot(played: Played) -> Plot:
    figure, axes = new_figure(1, len(PLAYERS), sharey=True)
    for plot, player in zip(axes, PLAYERS, strict=True):
        for engine in ENGINES:
            so_far = _share_so_far(played[engine, player])
            plot.plot(range(WINDOW, DUELS + 1), so_far[WINDOW - 1 :], label=engine)
        plot.axhline(EVEN, color="grey", linewidth=0.5)
        plot.set(title=f"Against {_title(player)}", xlabel="Duel", ylim=(0, 1.03))
    axes[0].set_ylabel("The agent's share of wins so far")
    axes[-1].legend()
    return Plot("scaling", "The three scaling methods, beside no scaling and our default.", figure)


def _share_so_far(batches: Sequence[Batch]) -> Any:
    by_duel = np.mean([batch.won(0) for batch in batches], axis=0)
    return np.cumsum(by_duel) / range(1, DUELS + 1)
