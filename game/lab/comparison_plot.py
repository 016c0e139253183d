"""The picture of a comparison: a panel for each test, with every engine's interval per player."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from game.lab.figures import COLOURS, new_figure
from game.lab.five_tests import EFFORT, MAX_STEP, MOST, STEADY, TEN_POINTS, Score

MARKERS = "osD^vP"
COLUMNS = 3


def plot_scores(scores: Sequence[Score], target: float) -> Figure:
    tests, engines, players = (
        list(dict.fromkeys(getattr(score, part) for score in scores))
        for part in ("test", "engine", "player")
    )
    marks = {"on_target": target, "on_target_early": target, "settled_step": MAX_STEP}
    marks |= {"close": MOST, "lively": MOST, "thrown_rounds": 0, "effort_pays": EFFORT}
    marks |= {"first_match": target - 0.15, "first_pressed": MOST, "steady": STEADY}
    rows, columns = -(-len(tests) // COLUMNS), min(COLUMNS, len(tests))
    figure, panels = new_figure(rows, columns, (max(7, 4 * columns), 2.6 * rows + 0.6))
    for panel, test in zip(panels, tests, strict=False):
        for place, engine in enumerate(engines):
            own = [score for score in scores if (score.test, score.engine) == (test, engine)]
            shift = 0.6 * ((place + 0.5) / len(engines) - 0.5)
            panel.errorbar(
                [players.index(score.player) + shift for score in own],
                [score.value for score in own],
                [[s.value - s.low for s in own], [s.high - s.value for s in own]],
                marker=MARKERS[place % len(MARKERS)],
                color=COLOURS[place % len(COLOURS)],
                linestyle="none",
                label=engine,
            )
        panel.axhline(marks.get(test, TEN_POINTS), color="grey", linestyle="--", linewidth=1)
        panel.set_xticks(range(len(players)), players, rotation=20 if len(players) > 3 else 0)
        panel.set(title=test.replace("_", " "), xlim=(-0.5, len(players) - 0.5))
    for panel in panels[len(tests) :]:
        panel.set_visible(False)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    figure.suptitle("Simulated players, 95% intervals. Dashed: the target or the pass mark.")
    return figure
