"""What training found, for the terminal and the page."""

from collections.abc import Sequence

from ddalib.intervals import Estimate
from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.reproduction import Plot, Table
from game.modes.research.analysis.findings import SIMULATED_NOTE, Findings
from game.modes.research.analysis.fitting import KINDS
from game.modes.research.analysis.training import FOLDS, Dataset, StateFit


def with_interval(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.0%} to {estimate.high:.0%})"


def training_findings(data: Dataset, fits: Sequence[StateFit]) -> Findings:
    fitted = [each for each in fits if each.best]
    notes = [
        f"{len(data.ratings)} rounds from {data.player_count} participants gave "
        f"{len(data.windows):,} fragments. Accuracy is on participants whom the model had not "
        f"seen, over {FOLDS} folds, with a 95% interval.",
        *data.notes,
    ]
    title = "Player-state models"
    if data.simulated:
        title += ", trained on simulated players"
        notes.insert(0, SIMULATED_NOTE)
    tables = [_accuracy_table(fitted)] if fitted else []
    importance = [
        {"state": each.state, "feature": name, "importance": share, "simulated": data.simulated}
        for each in fitted
        for name, share in each.importance.items()
    ]
    return Findings(
        title,
        notes,
        [*tables, _models_table(fits)],
        [_accuracy_plot(fitted)] if fitted else [],
        {"accuracy": _accuracy_rows(data, fitted), "importance": importance},
    )


def _accuracy_table(fits: Sequence[StateFit]) -> Table:
    rows = [
        [title, *(with_interval(each.accuracy[kind]) for each in fits)]
        for kind, title in KINDS.items()
    ]
    rows.append(["Majority baseline", *(f"{each.baseline:.1%}" for each in fits)])
    return Table("Accuracy", ("Classifier", *(each.state for each in fits)), rows)


def _models_table(fits: Sequence[StateFit]) -> Table:
    rows = []
    for each in fits:
        if each.earned:
            card = each.earned.card
            rows.append([each.state, KINDS[card.kind], ", ".join(card.top_features)])
        else:
            rows.append([each.state, f"Not installed. {each.problem}", ""])
    return Table("Models", ("State", "Model", "Most important features"), rows)


def _accuracy_rows(data: Dataset, fits: Sequence[StateFit]) -> list[Row]:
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
        for each in fits
        for kind, estimate in each.accuracy.items()
    ]


def _accuracy_plot(fits: Sequence[StateFit]) -> Plot:
    figure, panels = new_figure(1, len(fits), (8, 2.4), sharex=True, sharey=True)
    for axes, fit in zip(panels, fits, strict=True):
        values, lows, highs, _ = zip(*(fit.accuracy[kind] for kind in KINDS), strict=True)
        axes.hlines(list(KINDS.values()), lows, highs, linestyle="-")
        axes.plot(values, list(KINDS.values()), "o")
        axes.axvline(fit.baseline, color="0.4", linestyle="--")
        axes.set_title(fit.state)
        axes.margins(y=0.2)
    caption = "Accuracy on unseen participants. The dashed line is the majority baseline."
    return Plot("accuracy", caption, figure)
