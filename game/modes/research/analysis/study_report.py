"""A study's results. Each participant counts once, as the mean of their finished sessions."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from game.core.errors import UserError
from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.reproduction import Plot, Table
from game.modes.research.analysis import statistics
from game.modes.research.analysis.action_groups import action_plot, action_rows, action_table
from game.modes.research.analysis.findings import SIMULATED_NOTE, Findings
from game.modes.research.analysis.statistics import SIGNIFICANCE
from game.modes.research.designs import Design
from game.modes.research.pools.pool import Pool
from game.modes.research.ratings import Rating
from game.modes.research.studies import Enrolment

# Scales are named with no spaces, so neither of these two can take the place of one.
ALL_ITEMS, RANK = "all items", "rank (1 is best)"
PLOT_COLUMNS = 3
WINDING_UP = ("adaptive", "fixed")

# For each measure, a row for each participant and a column for each engine.
Scores = Mapping[str, NDArray[np.float64]]


def study_findings(pool: Pool, name: str) -> Findings:
    enrolled = [each for each in pool.enrolments if each.design.name == name]
    given = [each for each in pool.ratings if each.study == name]
    places = {(each.participant, each.position): each for each in given}
    counted = {each.participant: _whole_sessions(each, places) for each in enrolled}
    included = [each for each in enrolled if counted[each.participant]]
    if not included:
        raise UserError(f"No participant has finished a session of the study '{name}' yet.")
    design = enrolled[0].design
    ratings = [each for own in counted.values() for each in own]
    scores = _scores(design, included, counted)
    actions = action_rows(
        (each.opponent, each.actions)
        for each in sorted(ratings, key=lambda each: design.engines.index(each.opponent))
    )
    data = {
        "reliability": _reliability(design, ratings),
        "means": _means(design, scores),
        "friedman": _friedman(scores),
        "wilcoxon": _wilcoxon(design, scores),
        "actions": actions,
        "participants": [_progress(each, len(counted[each.participant])) for each in enrolled],
        "ratings": [each.row() for each in given],
    }
    title, notes = f"Study: {name}", _notes(design, enrolled, included, ratings)
    if pool.simulated:
        title += ", with simulated participants"
        notes.insert(0, SIMULATED_NOTE)
    return Findings(
        title,
        notes,
        [*_tables(design, data, included), action_table(actions)],
        [_score_plot(design, scores), action_plot(actions)],
        {key: [{**row, "simulated": pool.simulated} for row in rows] for key, rows in data.items()},
    )


def _whole_sessions(
    enrolment: Enrolment, places: Mapping[tuple[str, int | None], Rating]
) -> list[Rating]:
    """A participant's ratings from each session that they both rated in full and ranked."""
    size, ratings = len(enrolment.design.engines), []
    for session in range(len(enrolment.rankings)):
        keys = [(enrolment.participant, session * size + place) for place in range(size)]
        if all(key in places for key in keys):
            ratings += [places[key] for key in keys]
    return ratings


def _scores(
    design: Design, included: Sequence[Enrolment], counted: Mapping[str, Sequence[Rating]]
) -> Scores:
    asked = design.questionnaire

    def score(person: Enrolment, engine: str, measure: str) -> float:
        if measure == RANK:
            return fmean(order.index(engine) + 1 for order in person.rankings)
        scale = None if measure == ALL_ITEMS else measure
        own = (each for each in counted[person.participant] if each.opponent == engine)
        return fmean(fmean(asked.keyed(each.answers, scale)) for each in own)

    def table(measure: str) -> list[list[float]]:
        return [[score(each, engine, measure) for engine in design.engines] for each in included]

    return {measure: np.array(table(measure)) for measure in (*asked.scales, ALL_ITEMS, RANK)}


def _reliability(design: Design, ratings: Sequence[Rating]) -> list[Row]:
    asked, rows = design.questionnaire, []
    for scale in asked.scales:
        keyed = [asked.keyed(each.answers, scale) for each in ratings]
        alpha = statistics.cronbach_alpha(keyed)
        rows.append(
            {"scale": scale, "items": len(keyed[0]), "responses": len(keyed), "alpha": alpha}
        )
    return rows


def _means(design: Design, scores: Scores) -> list[Row]:
    return [
        {
            "measure": measure,
            "engine": engine,
            "mean": float(column.mean()),
            "sd": float(column.std(ddof=1)) if len(column) > 1 else None,
            "n": len(column),
        }
        for measure, table in scores.items()
        for engine, column in zip(design.engines, table.T, strict=True)
    ]


def _friedman(scores: Scores) -> list[Row]:
    rows = []
    for measure, table in scores.items():
        chi_squared, p = statistics.friedman(table) or (None, None)
        size = {"df": table.shape[1] - 1, "n": len(table)}
        rows.append({"measure": measure, "chi_squared": chi_squared, **size, "p": p})
    return rows


def _wilcoxon(design: Design, scores: Scores) -> list[Row]:
    baseline, *others = design.engines
    rows = []
    for measure, table in scores.items():
        differences = (table[:, 1:] - table[:, :1]).T
        tests = [statistics.wilcoxon(each) for each in differences]
        corrected = statistics.holm([p for _, p in tests])
        for engine, each, (w, p), p_holm in zip(others, differences, tests, corrected, strict=True):
            names = {"measure": measure, "engine": engine, "baseline": baseline}
            rows.append(
                names | {"difference": float(each.mean()), "w": w, "p": p, "p_holm": p_holm}
            )
    return rows


def _progress(enrolment: Enrolment, counted: int) -> Row:
    return {
        "participant": enrolment.participant,
        "square_row": enrolment.square_row + 1,
        "ratings_counted": counted,
        **{f"ranking_{number}": order for number, order in enumerate(enrolment.rankings, 1)},
        "noticed": enrolment.noticed,
    }


def _notes(
    design: Design,
    enrolled: Sequence[Enrolment],
    included: Sequence[Enrolment],
    ratings: Sequence[Rating],
) -> list[str]:
    noticed = Counter(each.noticed for each in included)
    notes = [
        f"Participants who have finished at least one session, and are counted: {len(included)} "
        f"of {len(enrolled)}. Scores run from 1 to {design.questionnaire.points}.",
        f"Asked whether any opponent seemed to adapt to them, {noticed['yes']} said yes, "
        f"{noticed['no']} said no and {noticed['unsure']} were unsure.",
    ]
    # With n participants, no signed-rank p can be below 2 / 2^n.
    if (len(design.engines) - 1) * 2 * 0.5 ** len(included) >= SIGNIFICANCE:
        notes.append("With so few participants, no corrected Wilcoxon test can be significant.")
    uses = Counter(each.square_row % len(design.engines) for each in included)
    if len({uses[row] for row in range(len(design.engines))}) > 1:
        notes.append(
            "The rows of the Latin square were not used equally, so order may play a part."
        )
    if len({engine in WINDING_UP for engine in design.engines}) > 1:
        notes.append(
            "At lower strengths, adaptive and fixed wind up their attacks under a sign. The other "
            "engines never do, so participants may have told them apart."
        )
    models = sorted({model for each in ratings for model in each.models.items()})
    if len(models) > len(dict(models)):
        notes.append("The models were not the same for every rating, which confounds the results.")
    if len({each.rules_version for each in ratings}) > 1:
        notes.append("The rules were not the same for every rating, which confounds the results.")
    return notes + [f"Model of {state}: {summary}." for state, summary in models]


def _tables(
    design: Design, data: Mapping[str, Sequence[Row]], included: Sequence[Enrolment]
) -> list[Table]:
    def of(key: str, measure: str) -> list[Row]:
        return [row for row in data[key] if row["measure"] == measure]

    def spread(row: Row) -> str:
        return f"{row['mean']:.2f}" + ("" if row["sd"] is None else f" ({row['sd']:.2f})")

    def against(row: Row) -> str:
        star = "*" if row["p_holm"] < SIGNIFICANCE else ""
        return f"{row['difference']:+.2f}, p = {row['p_holm']:.2g}{star}"

    firsts = Counter(order[0] for each in included for order in each.rankings)
    means, differences = [], []
    for test in data["friedman"]:
        measure = test["measure"]
        means.append([measure, *map(spread, of("means", measure)), test["chi_squared"], test["p"]])
        differences.append([measure, *map(against, of("wilcoxon", measure))])
    return [
        Table(
            "Cronbach's alpha",
            ("Scale", "Items", "Responses", "Alpha"),
            [list(row.values()) for row in data["reliability"]],
        ),
        Table(
            "Mean (standard deviation), and Friedman's test across the engines",
            ("Measure", *design.engines, "Chi-squared", "p"),
            means,
        ),
        Table(
            f"Difference from {design.engines[0]}: Wilcoxon's signed-rank test, with Holm's "
            "correction within each measure",
            ("Measure", *design.engines[1:]),
            differences,
        ),
        Table("Times ranked first", design.engines, [[firsts[each] for each in design.engines]]),
    ]


def _score_plot(design: Design, scores: Scores) -> Plot:
    rows = math.ceil(len(scores) / PLOT_COLUMNS)
    figure, panels = new_figure(rows, PLOT_COLUMNS, (8, 2.2 * rows))
    for axes, (measure, table) in zip(panels, scores.items(), strict=False):
        highest = len(design.engines) if measure == RANK else design.questionnaire.points
        axes.boxplot(table, tick_labels=design.engines, showmeans=True)
        axes.set(title=measure, ylim=(0.7, highest + 0.3))
        axes.tick_params(axis="x", labelrotation=30)
    for axes in panels[len(scores) :]:
        axes.set_visible(False)
    return Plot("scores", "Each participant's mean score for each engine.", figure)
