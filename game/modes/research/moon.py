"""Moon et al. (2022): the classifiers, the cost of the model, and what the four agents do.

The paper's ratings are not available, so simulated raters stand in. Whatever it says of how people
felt is not tested.
"""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from ddalib.player_state import SEARCH
from game.core.errors import UserError
from game.fighter.content.model_card import SUFFIX, Kind
from game.fighter.content.state_names import AGENTS, BASELINE, STATES
from game.fighter.level import load_level
from game.fighter.opponent.player_state.model_file import save_model
from game.fighter.opponent.player_state.speed import decision_ms
from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.reproduction import Claim, Effort, Plot, Reproduction, Table
from game.modes.research.analysis.action_groups import action_plot, action_rows, action_table
from game.modes.research.analysis.fitting import KINDS, require_libraries
from game.modes.research.analysis.rated_rounds import (
    by_rater,
    gain,
    play_trials,
    style_p,
    with_models,
)
from game.modes.research.analysis.raters import simulate_ratings
from game.modes.research.analysis.training import Dataset, cross_validate, dataset, train_state


@dataclass(frozen=True)
class Size:
    raters: int
    rated_rounds: int
    folds: int
    participants: int
    rounds: int


SIZES: dict[Effort, Size] = {
    "quick": Size(raters=18, rated_rounds=8, folds=3, participants=14, rounds=1),
    "default": Size(raters=43, rated_rounds=16, folds=10, participants=20, rounds=2),
    "full": Size(raters=43, rated_rounds=16, folds=10, participants=20, rounds=2),
}
ENGINES = (*AGENTS, "adaptive")
BUDGET_MS = 165
SIGNIFICANCE = 0.05
CLEAR_SHARE = 0.05
TREES = ("lightgbm", "forest")

# Table 3, in the order of STATES, and the appendix's mean iterations.
PAPER_ACCURACY: dict[Kind, tuple[float, ...]] = {
    "logistic": (0.692, 0.667, 0.663, 0.718),
    "svm": (0.695, 0.675, 0.679, 0.724),
    "lightgbm": (0.715, 0.694, 0.684, 0.722),
    "forest": (0.611, 0.691, 0.683, 0.731),
}
PAPER_BASELINE = (0.533, 0.537, 0.533, 0.535)
PAPER_ITERATIONS = dict(zip(AGENTS, (1158, 1132, 1115, 1097, 1022), strict=True))
# Section 6.1: the share of attacks with the state low, and with it high, where the text gives it.
PAPER_ATTACKS = {
    "challenge": "48% when low; fewer when high",
    "competence": "17% when low, 48% when high",
    "valence": "33% when low, 59% when high",
    "flow": "6% when low, 51% when high",
}


def reproduce(effort: Effort, seed: int) -> Reproduction:
    require_libraries()
    size = SIZES[effort]
    data = dataset(simulate_ratings(size.raters, seed, size.rated_rounds))
    with tempfile.TemporaryDirectory() as folder:
        accuracy = [r for s in STATES for r in _classify(data, s, size.folds, seed, Path(folder))]
        played = play_trials(ENGINES, folder, size.participants, size.rounds, seed)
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
            *classifier_claims(accuracy),
            *cost_claims(iterations),
            *action_claims(actions),
            *agent_claims(played),
            *_needing_people(),
        ],
        [
            _accuracy_table(accuracy),
            Table(
                f"Appendix: iterations in {BUDGET_MS} ms, from the CPU time of whole decisions",
                ("Agent", "Paper", "Ours", f"Our time for {SEARCH.iterations:,} (ms)"),
                [
                    [each["agent"], f"{each['paper']:,}", f"{each['ours']:,}", each["ms"]]
                    for each in counts
                ],
            ),
            action_table(actions),
            _engine_table(played),
        ],
        [_accuracy_plot(accuracy), action_plot(actions)],
        {"accuracy": accuracy, "iterations": counts, "actions": actions, "rounds": played},
    )


def _classify(data: Dataset, state: str, folds: int, seed: int, folder: Path) -> list[Row]:
    """Both splits' accuracy for each kind. The best by player is saved, whatever its worth."""
    labels = data.labels(state)
    result = train_state(data, state, labels, seed, folds)
    if result.best is None:
        raise UserError(f"This seed's raters give no model of {state}. {result.problem}")
    save_model(folder / f"{state}{SUFFIX}", result.best)
    leaky = cross_validate(data, state, labels, "fragment", seed, folds)
    return [
        {
            **{"state": state, "classifier": kind, "baseline": result.baseline},
            **{"by_fragment": float(leaky[kind].mean()), "by_player": estimate.value},
            **{"low": estimate.low, "high": estimate.high},
        }
        for kind, estimate in result.accuracy.items()
    ]


def classifier_claims(accuracy: Sequence[Row]) -> list[Claim]:
    def span(values: Sequence[float]) -> str:
        return f"{100 * min(values):+.0f} to {100 * max(values):+.0f} points"

    def leads(key: str) -> list[float]:
        return [row[key] - row["baseline"] for row in accuracy]

    theirs = [
        a - b for row in PAPER_ACCURACY.values() for a, b in zip(row, PAPER_BASELINE, strict=True)
    ]
    best = [
        max((row for row in accuracy if row["state"] == state), key=lambda row: row["by_fragment"])
        for state in STATES
    ]
    return [
        Claim(
            "Every classifier beats the majority baseline, split by fragment",
            span(theirs),
            span(leads("by_fragment")),
            min(leads("by_fragment")) > 0,
            "All sixteen accuracies are above their baselines.",
            "Five seconds say little of a whole round's rating.",
        ),
        Claim(
            "They still do on players they have never seen",
            "not reported",
            span(leads("by_player")),
            min(leads("low")) > 0,
            "Split by player, all sixteen 95% intervals lie above their baselines.",
            "There are too few players for so many features.",
        ),
        Claim(
            "An ensemble of trees is the most accurate for every state",
            "lightgbm, lightgbm, lightgbm, forest",
            ", ".join(row["classifier"] for row in best),
            all(row["classifier"] in TREES for row in best),
            "Split by fragment, for challenge, competence, valence and flow.",
            "The simulated raters' rule is close to linear in the features.",
        ),
    ]


def cost_claims(iterations: Mapping[str, int]) -> list[Claim]:
    def kept(counts: Mapping[str, int]) -> float:
        return min(counts[state] for state in STATES) / counts[BASELINE]

    least = min(iterations.values())
    return [
        Claim(
            f"Every agent fits about a thousand iterations into {BUDGET_MS} ms",
            "1,022 to 1,158",
            f"{least:,} to {max(iterations.values()):,}",
            least >= min(PAPER_ITERATIONS.values()),
            "The slowest agent fits at least 1,022.",
            "This machine is slow, or compiling is turned off.",
        ),
        Claim(
            "Scoring with a model costs few iterations",
            f"keeps {kept(PAPER_ITERATIONS):.0%}",
            f"keeps {kept(iterations):.0%}",
            kept(iterations) >= kept(PAPER_ITERATIONS),
            "The slowest state agent keeps as large a share of the baseline's as in the paper.",
            "Our compiled playout is so cheap that even a specialised model is a large part of it.",
        ),
    ]


def action_claims(actions: Sequence[Row]) -> list[Claim]:
    attacks = {
        (row["engine"], row["predicted"]): row["normal_attack"] + row["special_attack"]
        for row in actions
        if row["ticks"]
    }
    claims = []
    for state in STATES:
        low, high = attacks.get((state, "low")), attacks.get((state, "high"))
        more, less = ("low", "high") if state == "challenge" else ("high", "low")
        ours, holds = "it was never in one of the two", False
        if low is not None and high is not None:
            ours = f"{low:.0%} when low, {high:.0%} when high"
            holds = attacks[state, more] - attacks[state, less] >= CLEAR_SHARE
        claims.append(
            Claim(
                f"The {state} agent attacks more when {state} is {more} than when it is {less}",
                PAPER_ATTACKS[state],
                ours,
                holds,
                "Its share of time in normal and special attacks differs by at least 5 points.",
                "What an agent does depends on what its raters liked, and ours follow a made-up "
                "rule. An attack that misses is also its quickest way to get hit.",
            )
        )
    return claims


def agent_claims(played: Sequence[Row]) -> list[Claim]:
    pairs = list(combinations(STATES, 2))
    differing = sum(style_p(played, *pair) * len(pairs) < SIGNIFICANCE for pair in pairs)
    gains = [gain(played, state, f"predicted_{state}") for state in STATES]
    return [
        Claim(
            "The four agents play differently",
            "Figure 2",
            f"{differing} of {len(pairs)} pairs differ",
            differing == len(pairs),
            "Each pair differs in an action group or in the final margin, by paired t tests with "
            "Bonferroni's correction.",
            "Two states that the raters' rule ties together lead to like play, or the sample is "
            "too small.",
        ),
        Claim(
            f"Each agent raises its own predicted state above what {BASELINE} gets",
            "by design; not measured",
            ", ".join(f"{each.value:+.2f}" for each in gains),
            all(each.low > 0 for each in gains),
            "For challenge, competence, valence and flow, the 95% interval is above zero.",
            "Half a second is too short a view for the state, or the sample is too small.",
        ),
    ]


def _needing_people() -> list[Claim]:
    return [
        Claim(claim, paper, None, None)
        for claim, paper in (
            ("People report more competence, valence and flow with those agents", "p < 0.05"),
            (
                "Those three agents give a better overall experience than hp",
                "4.62 to 4.66 against 4.2",
            ),
            ("The challenge agent raises neither challenge nor experience", "3.9 against 4.2"),
            ("People differ in which agent they like best", "15%, 20%, 35%, 30%"),
            ("The questionnaire's scales are reliable", "alpha 0.86 to 0.96"),
        )
    ]


def _accuracy_table(accuracy: Sequence[Row]) -> Table:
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


def _engine_table(played: Sequence[Row]) -> Table:
    def mean(engine: str, key: str) -> float:
        return float(by_rater(played, engine, key).mean())

    return Table(
        "Each engine, with our default: the mean predicted chance of each state, and in brackets "
        "what the raters' own rule gives, in standard units",
        ("Engine", *STATES, "Player wins"),
        [
            [
                name,
                *(
                    f"{mean(name, f'predicted_{s}'):.2f} ({mean(name, f'rule_{s}'):+.2f})"
                    for s in STATES
                ),
                f"{mean(name, 'player_won'):.0%}",
            ]
            for name in ENGINES
        ],
    )


def _accuracy_plot(accuracy: Sequence[Row]) -> Plot:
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
