"""Running the experiment: the classifiers, the cost of the model, and what the four agents do."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from ddalib.intervals import Estimate
from ddalib.player_state import SEARCH
from game.core.errors import UserError
from game.core.match.seeds import derive
from game.fighter.bench import decision_ms
from game.fighter.content.model_card import SUFFIX
from game.fighter.content.state_names import AGENTS, STATES
from game.fighter.level import load_level
from game.fighter.opponent.player_state.model_file import save_model
from game.lab.batch import Row
from game.lab.reproduction import Effort, Reproduction
from game.modes.research.analysis.action_groups import action_plot, action_rows, action_table
from game.modes.research.analysis.fitting import require_libraries
from game.modes.research.analysis.rated_rounds import (
    play_rated_rounds,
    with_models,
)
from game.modes.research.analysis.raters import simulate_ratings
from game.modes.research.analysis.training import (
    Dataset,
    StateFit,
    by_player,
    cross_validate,
    dataset,
    train_state,
)
from game.modes.research.moon import claims, figures
from game.modes.research.moon.paper import (
    BUDGET_MS,
    PAPER_HP,
    PAPER_ITERATIONS,
    PAPER_PARTICIPANTS,
    PAPER_RATERS,
)


@dataclass(frozen=True)
class Size:
    """How many raters train the models, and how many participants then meet each agent.

    What an agent does varies more with the raters behind its model than with the players that it
    meets. So its actions are measured with several ``cohorts`` of raters, each with its own models.
    """

    raters: int
    rated_rounds: int
    folds: int
    participants: int
    rounds: int
    cohorts: int


PAPERS_SIZE = Size(
    PAPER_RATERS, rated_rounds=16, folds=10, participants=PAPER_PARTICIPANTS, rounds=2, cohorts=5
)
SIZES: dict[Effort, Size] = {
    "quick": Size(raters=18, rated_rounds=8, folds=3, participants=14, rounds=1, cohorts=2),
    "default": PAPERS_SIZE,
    "full": replace(PAPERS_SIZE, cohorts=20),
}
ENGINES = (*AGENTS, "adaptive")
CHOOSING_FOLDS = 3  # in a further cohort, whose accuracy is not reported
TIMINGS = 5  # of each agent, since the machine's speed varies


def reproduce(effort: Effort, seed: int) -> Reproduction:
    require_libraries()
    size = SIZES[effort]
    data = dataset(simulate_ratings(size.raters, seed, size.rated_rounds))
    with tempfile.TemporaryDirectory() as folder:
        classed = [_classify(data, state, size.folds, seed, Path(folder)) for state in STATES]
        played = play_rated_rounds(ENGINES, folder, size.participants, size.rounds, seed)
        settings = with_models(folder)
        level = load_level(settings, None)
        timings = [
            {name: decision_ms(name, level, settings) for name in AGENTS} for _ in range(TIMINGS)
        ]
    accuracy = [row for rows, _ in classed for row in rows]
    iterations = [{name: _iterations(ms) for name, ms in each.items()} for each in timings]
    times = {name: fmean(each[name] for each in timings) for name in AGENTS}
    actions = _actions(played)
    further = [_cohort(size, derive(seed, "cohort", number)) for number in range(1, size.cohorts)]
    cohorts = [actions, *further]
    found = claims.Results(accuracy, [lead for _, lead in classed], iterations, played, cohorts)
    all_actions = [row | {"cohort": number} for number, own in enumerate(cohorts) for row in own]
    counts = [
        {
            "agent": name,
            "paper": PAPER_ITERATIONS[name],
            "ours": _iterations(times[name]),
            "ms": times[name],
        }
        for name in AGENTS
    ]
    return Reproduction(
        "Player-state models inside Monte Carlo tree search",
        "J. Moon, Y. Choi, T. Park, J. Choi, J.-H. Hong and K.-J. Kim, Diversifying Dynamic "
        "Difficulty Adjustment Agent by Integrating Player State Models into Monte-Carlo Tree "
        "Search, 2022.",
        claims.conclusion(found),
        f"{size.raters} simulated raters rated {len(data.ratings)} rounds by a made-up rule, where "
        f"the paper had 43 people rate 688. Accuracy is over {size.folds} folds, split both ways. "
        f"Each agent then used its most accurate model against {size.participants} new simulated "
        f"players, for {size.rounds * size.participants} rounds in all. The claims about "
        f"attacking are from {size.cohorts} such cohorts of raters, and all else is from the "
        "first. Our fighters have "
        f"{level.max_hp} HP where the paper's have {PAPER_HP}, so the band of the agent hp, a "
        "tenth of that, is wider here. Accuracy depends on how noisy the raters were made.",
        claims.claims(found),
        [
            figures.accuracy_table(accuracy),
            figures.iterations_table(counts),
            action_table(actions),
            figures.engine_table(played),
        ],
        [figures.accuracy_plot(accuracy), action_plot(actions)],
        {"accuracy": accuracy, "iterations": counts, "actions": all_actions, "rounds": played},
    )


def _actions(played: list[Row]) -> list[Row]:
    """Each engine's shares of time, from the counts that this takes out of the rounds' rows."""
    return action_rows((row["engine"], row.pop("actions")) for row in played)


def _cohort(size: Size, seed: int) -> list[Row]:
    """What the four agents do with models that were trained on another set of raters."""
    data = dataset(simulate_ratings(size.raters, seed, size.rated_rounds))
    with tempfile.TemporaryDirectory() as folder:
        for state in STATES:
            _train(data, state, CHOOSING_FOLDS, seed, Path(folder))
        return _actions(play_rated_rounds(STATES, folder, size.participants, size.rounds, seed))


def _train(data: Dataset, state: str, folds: int, seed: int, folder: Path) -> StateFit:
    """Save the kind of model that is most accurate by player, whatever its worth."""
    fit = train_state(data, state, data.labels(state), seed, folds)
    if fit.best is None:
        raise UserError(f"This seed's raters give no model of {state}. {fit.problem}")
    save_model(folder / f"{state}{SUFFIX}", fit.best)
    return fit


def _iterations(ms: float) -> int:
    """How many iterations would fit into the paper's time for a decision."""
    return round(SEARCH.iterations * BUDGET_MS / ms)


def _classify(
    data: Dataset, state: str, folds: int, seed: int, folder: Path
) -> tuple[list[Row], Estimate]:
    """Both splits' accuracy for each kind, and how far the best trees lead the best other."""
    fit = _train(data, state, folds, seed, folder)
    leaky = cross_validate(data, state, data.labels(state), "fragment", seed, folds)
    ranked = sorted(leaky, key=lambda kind: -leaky[kind].mean())
    trees = next(kind for kind in ranked if kind in claims.TREES)
    other = next(kind for kind in ranked if kind not in claims.TREES)
    lead = by_player(leaky[trees].astype(int) - leaky[other], data.players, floor=-1)
    rows = [
        {
            "state": state,
            "classifier": kind,
            "baseline": fit.baseline,
            "by_fragment": float(leaky[kind].mean()),
            "by_player": estimate.value,
            "low": estimate.low,
            "high": estimate.high,
            "by_fragment_low": by_player(leaky[kind], data.players).low,
            "by_fragment_high": by_player(leaky[kind], data.players).high,
        }
        for kind, estimate in fit.accuracy.items()
    ]
    return rows, lead
