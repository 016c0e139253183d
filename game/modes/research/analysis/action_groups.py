"""The paper's figure 2: what an opponent does while a predicted state is low, and while high."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from game.fighter.content.state_names import GROUPS, STATES
from game.lab.batch import Row
from game.lab.figures import COLOURS, new_figure
from game.lab.reproduction import Plot, Table

ANY = "any"
HATCHES = ("", "////", "....", "xxxx", "\\\\\\\\", "++++")


def action_rows(played: Iterable[tuple[str, Mapping[str, Any]]]) -> list[Row]:
    """Shares of time from (engine, ``Summary.actions``) pairs.

    A state agent has a row for its own state low and one for it high. Every engine has one for
    all its time.
    """
    totals: dict[str, Any] = {}
    for engine, actions in played:
        # Low and high add up to the same for every state, so any serves for another engine.
        ticks = np.array(actions[engine if engine in STATES else STATES[0]])
        totals[engine] = totals.get(engine, 0) + ticks
    rows = []
    for engine, (low, high) in totals.items():
        parts = {"low": low, "high": high} if engine in STATES else {}
        for name, ticks in {**parts, ANY: low + high}.items():
            shares = (ticks / ticks.sum()).tolist() if ticks.any() else [None] * len(GROUPS)
            row = {"engine": engine, "predicted": name, "ticks": int(ticks.sum())}
            rows.append(row | dict(zip(GROUPS, shares, strict=True)))
    return rows


def action_table(rows: Sequence[Row]) -> Table:
    return Table(
        "The opponent's time in each action group, by its own predicted state",
        ("Engine", "Predicted", "Ticks", *(group.replace("_", " ") for group in GROUPS)),
        [
            [
                *(row["engine"], row["predicted"], row["ticks"]),
                *(f"{row[group]:.0%}" if row["ticks"] else None for group in GROUPS),
            ]
            for row in rows
        ],
    )


def action_plot(rows: Sequence[Row]) -> Plot:
    """Two bars for each state agent, low and high, and one for any other engine."""
    shown = [row for row in rows if row["predicted"] != ANY or row["engine"] not in STATES]
    shown = [row for row in shown if row["ticks"]]
    labels = [f"{row['engine']}, {row['predicted']}".removesuffix(f", {ANY}") for row in shown]
    figure, (axes,) = new_figure(size=(8, 1.2 + 0.3 * len(shown)))
    left = np.zeros(len(shown))
    for group, colour, hatch in zip(GROUPS, COLOURS, HATCHES, strict=True):
        widths = [100 * row[group] for row in shown]
        style = {"color": colour, "hatch": hatch, "edgecolor": "white", "linewidth": 0}
        axes.barh(labels, widths, left=left, label=group.replace("_", " "), **style)
        left += widths
    axes.invert_yaxis()
    axes.set(xlabel="Share of time (%)", xlim=(0, 100))
    figure.legend(loc="outside upper center", ncols=len(GROUPS))
    return Plot("actions", "The opponent's actions, with its predicted state low and high.", figure)
