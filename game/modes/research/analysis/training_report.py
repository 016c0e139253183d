"""What training found, for the terminal and the page."""

from collections.abc import Sequence

from ddalib.intervals import Estimate
from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.reproduction import Plot, Table
from game.modes.research.analysis.findings import SIMULATED_NOTE, Findings
from game.modes.research.analysis.fitting import KINDS
from game.modes.research.analysis.training import FOLDS, Dataset, Result

BASELINE_TITLE = "Majority baseline"


def with_interval(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.0%} to {estimate.high:.0%})"


def training_findings(data: Dataset, results: Sequence[Result]) -> Findings:
    fitted = [each for each in results if each.best]
    notes = [
        *[SIMULATED_NOTE] * data.simulated,
        f"{len(data.ratings)} rounds from {data.player_count} participants gave "
        f"{len(data.windows):,} fragments. Accuracy is on participants whom the model had not "
        f"seen, over {FOLDS} folds, with a 95% interval.",
        *data.notes,
    ]
    accuracy = [
        *(
            [title, *(with_interval(r.accuracy[kind]) for r in fitted)]
            for kind, title in KINDS.items()
        ),
        [BASELINE_TITLE, *(f"{each.baseline:.1%}" for each in fitted)],
    ]
    chosen = [
        [
            each.state,
            f"Not installed. {each.problem}"
            if each.problem or not each.best
            else KINDS[each.best.card.kind],
            ", ".join(each.best.card.top_features) if each.best and not each.problem else "",
        ]
        for each in results
    ]
    tables = [Table("Models", ("State", "Model", "Most important features"), chosen)]
    if fitted:
        tables.insert(0, Table("Accuracy", ("Classifier", *(r.state for r in fitted)), accuracy))
    importance = [
        {"state": each.state, "feature": name, "importance": share, "simulated": data.simulated}
        for each in fitted
        for name, share in each.importance.items()
    ]
    return Findings(
        "Player-state models" + ", trained on simulated players" * data.simulated,
        notes,
        tables,
        [_accuracy_plot(fitted)] if fitted else [],
        {"accuracy": accuracy_rows(data, fitted), "importance": importance},
    )


def accuracy_rows(data: Dataset, results: Sequence[Result]) -> list[Row]:
    return [
        {
            "state": each.state,
            "classifier": kind,
            "accuracy": estimate.value,
            "low": estimate.low,
            "high": estimate.high,
            "baseline": each.baseline,
            "players": estimate.n,
            "simulated": data.simulated,
        }
        for each in results
        for kind, estimate in each.accuracy.items()
    ]


def _accuracy_plot(results: Sequence[Result]) -> Plot:
    figure, panels = new_figure(1, len(results), (8, 2.4), sharex=True, sharey=True)
    for axes, result in zip(panels, results, strict=True):
        values, lows, highs, _ = zip(*(result.accuracy[kind] for kind in KINDS), strict=True)
        axes.hlines(list(KINDS.values()), lows, highs, linestyle="-")
        axes.plot(values, list(KINDS.values()), "o")
        axes.axvline(result.baseline, color="0.4", linestyle="--")
        axes.set_title(result.state)
        axes.margins(y=0.2)
    caption = "Accuracy on unseen participants. The dashed line is the majority baseline."
    return Plot("accuracy", caption, figure)
