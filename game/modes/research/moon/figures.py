"""The tables and the plot that set our figures beside the paper's."""

from collections.abc import Sequence

from ddalib.player_state import SEARCH
from game.fighter.content.state_names import STATES
from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.reproduction import Plot, Table
from game.modes.research.analysis.fitting import KINDS
from game.modes.research.analysis.rated_rounds import (
    by_rater,
)
from game.modes.research.moon.paper import BUDGET_MS, PAPER_ACCURACY, PAPER_BASELINE


def accuracy_table(accuracy: Sequence[Row]) -> Table:
    found = {(row["classifier"], row["state"]): row for row in accuracy}
    rows = []
    for kind, title in KINDS.items():
        rows.append([title, "paper", *(f"{value:.1%}" for value in PAPER_ACCURACY[kind])])
        for split in ("fragment", "player"):
            values = (found[kind, state][f"by_{split}"] for state in STATES)
            rows.append(["", f"ours, by {split}", *(f"{value:.1%}" for value in values)])
    rows.append(["Majority baseline", "paper", *(f"{value:.1%}" for value in PAPER_BASELINE)])
    rows.append(["", "ours", *(f"{found['svm', state]['baseline']:.1%}" for state in STATES)])
    return Table("Table 3: cross-validated accuracy", ("Classifier", "From", *STATES), rows)


def iterations_table(counts: Sequence[Row]) -> Table:
    return Table(
        f"Appendix: iterations in {BUDGET_MS} ms, from the CPU time of whole decisions",
        ("Agent", "Paper", "Ours", f"Our time for {SEARCH.iterations:,} (ms)"),
        [[row["agent"], f"{row['paper']:,}", f"{row['ours']:,}", row["ms"]] for row in counts],
    )


def engine_table(played: Sequence[Row]) -> Table:
    def mean(engine: str, key: str) -> float:
        return float(by_rater(played, engine, key).mean())

    def cell(engine: str, state: str) -> str:
        return f"{mean(engine, f'predicted_{state}'):.2f} ({mean(engine, f'rule_{state}'):+.2f})"

    return Table(
        "Each engine, with our default: the mean predicted chance of each state, and in brackets "
        "what the raters' own rule gives, in standard units",
        ("Engine", *STATES, "Player wins"),
        [
            [name, *(cell(name, state) for state in STATES), f"{mean(name, 'player_won'):.0%}"]
            for name in dict.fromkeys(row["engine"] for row in played)
        ],
    )


def accuracy_plot(accuracy: Sequence[Row]) -> Plot:
    figure, panels = new_figure(1, len(STATES), (8, 2.8), sharex=True, sharey=True)
    titles = list(KINDS.values())
    for index, (axes, state) in enumerate(zip(panels, STATES, strict=True)):
        rows = [row for row in accuracy if row["state"] == state]
        axes.plot([row["by_fragment"] for row in rows], titles, "s", label="ours, by fragment")
        axes.plot([row["by_player"] for row in rows], titles, "o", label="ours, by player")
        axes.plot([PAPER_ACCURACY[kind][index] for kind in KINDS], titles, "x", label="paper")
        axes.axvline(rows[0]["baseline"], color="0.4", linestyle="--", label="our baseline")
        axes.set_title(state)
        axes.margins(y=0.2)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    return Plot("accuracy", "Accuracy split by fragment, beside accuracy split by player.", figure)
