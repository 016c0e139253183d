"""Running the experiment: the classifiers, the cost of the model, and what the four agents do."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from ddalib.player_state import SEARCH
from game.core.errors import UserError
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
from game.modes.research.analysis.training import Dataset, cross_validate, dataset, train_state
from game.modes.research.moon import claims, figures
from game.modes.research.moon.paper import (
    BUDGET_MS,
    PAPER_ITERATIONS,
)


@dataclass(frozen=True)
class Size:
    """How many raters train the models, and how many participants then meet each agent."""

    raters: int
    rated_rounds: int
    folds: int
    participants: int
    rounds: int


PAPERS_SIZE = Size(raters=43, rated_rounds=16, folds=10, participants=20, rounds=2)
SIZES: dict[Effort, Size] = {
    "quick": Size(raters=18, rated_rounds=8, folds=3, participants=14, rounds=1),
    "default": PAPERS_SIZE,
    "full": PAPERS_SIZE,
}
ENGINES = (*AGENTS, "adaptive")


def reproduce(effort: Effort, seed: int) -> Reproduction:
    require_libraries()
    size = SIZES[effort]
    data = dataset(simulate_ratings(size.raters, seed, size.rated_rounds))
    with tempfile.TemporaryDirectory() as folder:
        accuracy = []
        for state in STATES:
            accuracy += _classify(data, state, size.folds, seed, Path(folder))
        played = play_rated_rounds(ENGINES, folder, size.participants, size.rounds, seed)
        settings = with_models(folder)
        level = load_level(settings, None)
        times = {name: decision_ms(name, level, settings) for name in AGENTS}
    iterations = {name: round(SEARCH.iterations * BUDGET_MS / ms) for name, ms in times.items()}
    actions = action_rows((row["engine"], row.pop("actions")) for row in played)
    counts = [
        {
            "agent": name,
            "paper": PAPER_ITERATIONS[name],
            "ours": iterations[name],
            "ms": times[name],
        }
        for name in AGENTS
    ]
    return Reproduction(
        "Player-state models inside Monte Carlo tree search",
        "J. Moon, Y. Choi, T. Park, J. Choi, J.-H. Hong and K.-J. Kim, Diversifying Dynamic "
        "Difficulty Adjustment Agent by Integrating Player State Models into Monte-Carlo Tree "
        "Search, 2022.",
        f"{size.raters} simulated raters rated {len(data.ratings)} rounds by a made-up rule, where "
        f"the paper had 43 people rate 688. Accuracy is over {size.folds} folds, split both ways. "
        f"Each agent then used its most accurate model against {size.participants} new simulated "
        f"players, for {size.rounds * size.participants} rounds in all. Nothing here says how "
        "people feel, and accuracy depends on how noisy the raters were made.",
        [
            *claims.classifier_claims(accuracy),
            *claims.cost_claims(iterations),
            *claims.action_claims(actions),
            *claims.agent_claims(played),
            *claims.needing_people(),
        ],
        [
            figures.accuracy_table(accuracy),
            figures.iterations_table(counts),
            action_table(actions),
            figures.engine_table(played),
        ],
        [figures.accuracy_plot(accuracy), action_plot(actions)],
        {"accuracy": accuracy, "iterations": counts, "actions": actions, "rounds": played},
    )


def _classify(data: Dataset, state: str, folds: int, seed: int, folder: Path) -> list[Row]:
    """Both splits' accuracy for each kind. The best by player is saved, whatever its worth."""
    labels = data.labels(state)
    fit = train_state(data, state, labels, seed, folds)
    if fit.best is None:
        raise UserError(f"This seed's raters give no model of {state}. {fit.problem}")
    save_model(folder / f"{state}{SUFFIX}", fit.best)
    leaky = cross_validate(data, state, labels, "fragment", seed, folds)
    return [
        {
            "state": state,
            "classifier": kind,
            "baseline": fit.baseline,
            "by_fragment": float(leaky[kind].mean()),
            "by_player": estimate.value,
            "low": estimate.low,
            "high": estimate.high,
        }
        for kind, estimate in fit.accuracy.items()
    ]
