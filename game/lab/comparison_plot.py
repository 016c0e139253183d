"""The picture of a comparison: strength by round, then every engine's interval on each test."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ddalib import fairness
from game.core.plugins.game_entry import Game
from game.core.plugins.user_code import is_user_file
from game.lab.comparison import Comparison
from game.lab.fairness_tests import Score
from game.lab.figures import COLOURS, DASHES, new_figure

MARKERS = "osD^vPX"
COLUMNS = 3
PANEL_INCHES = (4, 2.5)
PASSING = "#dff0df"
ROOM = 0.06  # above and below the data and the marks
TITLES = {
    "on_target": "On target",
    "on_target_early": "On target early",
    "first_match": "The first match",
    "first_pressed": "Pressed in the first match",
    "settled_step": "Largest step once settled",
    "steady": "Steady strength",
    "close": "Close contests",
    "lively": "Real fighting",
    "draws": "Draws",
    "unfought": "Ended by the clock or weather",
    "effort_pays": "Trying harder",
    "exploit_early": "Starting badly on purpose",
    "exploit_hiding": "Hiding until the end",
    "exploit_idling": "Idling at the start",
    "exploit_trailing": "Trailing on purpose",
    "thrown_rounds": "After losing three on purpose",
}
LEGEND_COLUMNS = 4
TITLE_INCHES, LEGEND_ROW_INCHES = 0.35, 0.25


def short_names(names: Iterable[str]) -> dict[str, str]:
    """A label for each name. A file loses its folders, unless that would make two alike."""
    short = {name: PurePath(name).name if is_user_file(name) else name for name in names}
    taken = list(short.values())
    return {name: each if taken.count(each) == 1 else name for name, each in short.items()}


def plot_comparison(comparison: Comparison, game: Game, target: float) -> Figure:
    """A panel of strengths for each player, and then a panel for each test."""
    scores = comparison.scores
    tests = list(dict.fromkeys(score.test for score in scores))
    engines = short_names(score.engine for score in scores)
    players = short_names(score.player for score in scores)
    followed = list(dict.fromkeys(player for _, player in comparison.strengths))
    count = len(followed) + len(tests)
    rows, columns = math.ceil(count / COLUMNS), min(COLUMNS, count)
    head = TITLE_INCHES + LEGEND_ROW_INCHES * math.ceil(len(engines) / LEGEND_COLUMNS)
    size = (max(8, PANEL_INCHES[0] * columns), PANEL_INCHES[1] * rows + head + 0.2)
    figure, panels = new_figure(rows, columns, size)
    for panel, player in zip(panels, followed, strict=False):
        lines = [comparison.strengths.get((engine, player), []) for engine in engines]
        draw_strengths(panel, game, dict(zip(engines.values(), lines, strict=True)))
        panel.set_title(f"Strength against {players[player]}")
    for panel, test in zip(panels[len(followed) :], tests, strict=False):
        _draw_test(panel, [score for score in scores if score.test == test], engines, players)
        _label(panel, test, game, fairness.marks(target).get(test))
    for panel in panels[count:]:
        panel.set_visible(False)
    keys = panels[len(followed)].get_legend_handles_labels()
    title = (
        f"{game.title}, simulated players, target {target:.0%}. "
        "Bars are 95% intervals. Shaded values pass."
    )
    # As the legend's own title, since matplotlib would draw a figure's over a legend at the top.
    figure.legend(
        *keys,
        loc="outside upper center",
        ncols=LEGEND_COLUMNS,
        title=title,
        fontsize="large",
        title_fontsize="large",
    )
    return figure


def draw_strengths(panel: Any, game: Game, lines: Mapping[str, Sequence[float]]) -> None:
    """Draw a labelled line of starting strengths, round by round, for each of ``lines``."""
    for place, (label, strengths) in enumerate(lines.items()):
        style = {"color": COLOURS[place % len(COLOURS)], "linestyle": DASHES[place % len(DASHES)]}
        marker = {"marker": MARKERS[place % len(MARKERS)], "markersize": 4, "markevery": 0.15}
        panel.plot(range(1, len(strengths) + 1), strengths, label=label, **style, **marker)
    panel.set(xlabel=game.round_word.capitalize(), ylabel="Starting strength", ylim=(-0.03, 1.03))
    panel.xaxis.set_major_locator(MaxNLocator(integer=True))


def _draw_test(
    panel: Any, scores: Sequence[Score], engines: Mapping[str, str], players: Mapping[str, str]
) -> None:
    for place, (engine, label) in enumerate(engines.items()):
        own = [score for score in scores if score.engine == engine]
        shift = 0.6 * ((place + 0.5) / len(engines) - 0.5)
        panel.errorbar(
            [list(players).index(score.player) + shift for score in own],
            [score.value for score in own],
            [[s.value - s.low for s in own], [s.high - s.value for s in own]],
            marker=MARKERS[place % len(MARKERS)],
            color=COLOURS[place % len(COLOURS)],
            linestyle="none",
            label=label,
        )
    slant = 20 if len(players) > 3 else 0
    panel.set_xticks(range(len(players)), players.values(), rotation=slant)
    panel.set(xlabel="Simulated player", xlim=(-0.5, len(players) - 0.5))


def _label(panel: Any, test: str, game: Game, marks: tuple[float, float] | None) -> None:
    low, high = panel.get_ylim()
    if marks:
        inner = [mark for mark in marks if 0 < mark < 1] or marks
        panel.axhspan(*marks, color=PASSING, zorder=0)
        panel.set_ylim(min(low, min(inner) - ROOM), max(high, max(inner) + ROOM))
    if test != "settled_step":
        panel.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    panel.set(title=_title_of(test), ylabel=_measure_of(test, game))


def _title_of(test: str) -> str:
    if test.endswith(fairness.FIRST):
        return f"{TITLES[test.removesuffix(fairness.FIRST)]}, first match"
    return TITLES[test]


def _measure_of(test: str, game: Game) -> str:
    if test == "settled_step":
        return "Largest change in strength"
    if test == "first_pressed":
        return "Share of first matches"
    if test.startswith(("on_target", "first_match")):
        return f"Player's share of {game.success_word}"
    if test.removesuffix(fairness.FIRST) in fairness.WAYS.values():
        return "Share of wins gained"
    return "Share of all played"
