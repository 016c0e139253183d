"""The report's plots of each session."""

import base64
import io
import math
from typing import Any

from matplotlib.ticker import MaxNLocator

from ddalib.intervals import Z_95
from game.lab.figures import COLOURS, new_figure
from game.modes.therapy.report.progress import Progress
from game.modes.therapy.report.table import Row

SIZE = (8.2, 2.3)
MOST_MARKED = 40  # beyond this many sessions, markers would hide the line
TYPE_SIZE = 7.5


def trends_picture(progress: Progress) -> str:
    """Six small plots as the source of an image. It is SVG, so that it prints sharply."""
    figure, (time, reached, covered, reach, dose, felt) = new_figure(2, 3, SIZE, sharex=True)
    rows, sessions = {row.measure.key: row for row in progress.rows}, progress.sessions
    numbers = [session.record.number for session in sessions]
    marker = {"marker": "o" if len(numbers) <= MOST_MARKED else "", "markersize": 2.5}
    style: dict[str, Any] = {**marker, "linewidth": 1.1}

    _plot_row(time, rows["time_s"], **style)
    _plot_row(covered, rows["range"], 100, **style)
    _plot_row(reached, rows["hit_rate"], 100, **style)
    for way in ("left", "right", "up", "down"):
        _plot(reach, {each.record.number: each.ranges[way] for each in sessions}, way, style)
    dose.bar(numbers, [len(session.reaches) for session in sessions], 0.7, color=COLOURS[0])
    for name in ("effort", "pain"):
        ratings = {each.record.number: getattr(each.record, name) for each in sessions}
        _plot(felt, ratings, name, style)

    titles = {
        time: "Time to target (s)",
        covered: "Range (% of the way)",
        reached: "Targets reached (%)",
        reach: "Farthest (cells)",
        dose: "Dose (reaches)",
        felt: "Ratings (0 to 10)",
    }
    for axes, title in titles.items():
        _finish(axes, title)
    for axes in (reached, covered):
        if axes.has_data():
            axes.set(ylim=(0, 108), yticks=(0, 50, 100))
    if felt.has_data():
        felt.set(ylim=(-0.5, 13), yticks=(0, 5, 10))
    time.set_xlim(numbers[0] - 0.6, numbers[-1] + 0.6)
    time.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()


def _plot_row(axes: Any, row: Row, scale: float = 1, **style: Any) -> None:
    """An assessed measure, with a band for the uncertainty that its reaches give it."""
    if not row.means:
        return
    low, middle, high = (
        [
            scale * row.measure.shown(mean + side * Z_95 * math.sqrt(variance))
            for mean, variance in row.means.values()
        ]
        for side in (-1, 0, 1)
    )
    if row.measure.unit == "%":
        high = [min(scale, each) for each in high]
    (line,) = axes.plot(list(row.means), middle, **style)
    axes.fill_between(list(row.means), low, high, color=line.get_color(), alpha=0.18, linewidth=0)


def _plot(axes: Any, values: dict[int, float | None], label: str, style: dict[str, Any]) -> None:
    if known := {number: value for number, value in values.items() if value is not None}:
        axes.plot(list(known), list(known.values()), label=label, **style)


def _finish(axes: Any, title: str) -> None:
    axes.set_title(title, loc="left", fontsize=TYPE_SIZE + 0.5, fontweight="bold", pad=4)
    axes.tick_params(labelsize=TYPE_SIZE, length=2, pad=2)
    axes.yaxis.set_major_locator(MaxNLocator(3))
    if not axes.has_data():
        axes.text(0.5, 0.5, "none yet", ha="center", color="gray", transform=axes.transAxes)
        axes.set_yticks([])
        return
    high = axes.dataLim.intervaly[1]
    labels = axes.get_legend_handles_labels()[1]
    axes.set_ylim(0, max(high, 0.1) * (1.45 if labels else 1.1))
    if labels:
        axes.legend(
            loc="upper right",
            ncols=len(labels),
            fontsize=TYPE_SIZE - 1,
            borderaxespad=0,
            borderpad=0,
            handlelength=2,
            handletextpad=0.3,
            columnspacing=0.7,
            markerscale=0,
        )
