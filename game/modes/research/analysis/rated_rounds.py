"""Engines against the same simulated raters, as the models and the raters' own rule see them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import stats

from ddalib.intervals import Estimate
from game.core.config.settings import changed
from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.fighter.content.state_names import BASELINE, GROUPS, STATES
from game.fighter.entry import GAME
from game.fighter.opponent.player_state.model_file import load_models
from game.fighter.opponent.player_state.summary import round_frames, summarise
from game.fighter.settings import FighterSettings
from game.lab.batch import Row, run_all
from game.lab.estimates import mean_of
from game.modes.research.analysis.raters import RULE, Rater, feeling, measures

STYLE = (*GROUPS, "margin")  # the columns by which two engines' play is told apart


def with_models(models: str) -> FighterSettings:
    return changed(FighterSettings(), "player_state.models", models)


def play_rated_rounds(
    engines: Sequence[str], models: str, raters: int, rounds: int, seed: int
) -> list[Row]:
    """A row for each round. The raters are new: none of them gave the models any data."""
    jobs = [
        (engine, models, Rater(derive(seed, "unseen"), number), rounds)
        for engine in engines
        for number in range(raters)
    ]
    return [row for rows in run_all(_play, jobs, "Fighting") for row in rows]


def by_rater(rows: Sequence[Row], engine: str, key: str) -> Any:
    """Each rater's mean of one column against one engine, in a fixed order."""
    values: dict[str, list[float]] = {}
    for row in rows:
        if row["engine"] == engine:
            values.setdefault(row["rater"], []).append(row[key])
    return np.array([np.mean(values[code]) for code in sorted(values)])


def gain(rows: Sequence[Row], engine: str, key: str, over: str = BASELINE) -> Estimate:
    """How far one column is higher with ``engine``, paired by rater, with a 95% t interval."""
    return mean_of(by_rater(rows, engine, key) - by_rater(rows, over, key))


def style_p(rows: Sequence[Row], first: str, second: str) -> float:
    """The p of two engines' playing alike: paired t tests on ``STYLE``, after Bonferroni."""
    tested = [by_rater(rows, first, key) - by_rater(rows, second, key) for key in STYLE]
    p_values = [float(stats.ttest_1samp(each, 0).pvalue) for each in tested if np.ptp(each)]
    return min(1.0, len(STYLE) * min(p_values, default=1.0))


def _play(engine: str, models: str, rater: Rater, rounds: int) -> list[Row]:
    setup = prepare(GAME, with_models(models), engine=engine, player=rater.player, seed=rater.seed)
    match, rows = Match(setup), []
    rules: Any = match.rules
    for _ in range(rounds):
        outcome = match.play_round().outcome
        summary = summarise(rules, load_models(models))
        measured = measures(round_frames(rules))
        ticks = summary.actions[STATES[0]].sum(axis=0)
        row: Row = {"engine": engine, "rater": rater.code, "player": rater.player}
        row |= {"player_won": outcome.success, "margin": outcome.margin}
        row |= {f"predicted_{state}": mean for state, mean in summary.means().items()}
        row |= {f"rule_{state}": feeling(RULE[state], measured) for state in STATES}
        row |= dict(zip(GROUPS, (ticks / ticks.sum()).tolist(), strict=True))
        rows.append({**row, **measured, "actions": summary.actions})
    return rows
