"""The player-state agents, with simulated raters. Tables that train need the extra ``train``."""

import tempfile
from itertools import combinations
from pathlib import Path

import numpy as np

from ddalib.intervals import Estimate
from ddalib.player_state import REAL_FRAMES
from ddalib.state_model import probability, specialise
from game.fighter.content.model_card import SUFFIX
from game.fighter.content.state_names import AGENTS, BASELINE, FEATURES, GROUPS, STATES
from game.fighter.opponent.player_state.model_file import save_model
from game.fighter.settings import STARTER
from game.lab.batch import Row
from game.modes.research.analysis.fitting import KINDS, fit
from game.modes.research.analysis.rated_rounds import by_rater, gain, play_rated_rounds, style_p
from game.modes.research.analysis.raters import simulate_ratings
from game.modes.research.analysis.training import dataset, train_state
from game.modes.research.analysis.training_report import with_interval
from measurements.printing import show

SEED = 1
TRAINING_RATERS = 24
UNSEEN_RATERS, ROUNDS = 24, 2
SHUFFLES = 3
# The scale on which each preference is planted, and the measure that it is a liking for.
PLANTED = {"flow": "distance", "valence": "leaping", "challenge": "threat"}


def style_gap(rows: list[Row], first: str, second: str) -> float:
    """The share of its time that one engine would have to spend otherwise to match the other."""
    return sum(abs(gain(rows, first, group, second).value) for group in GROUPS) / 2


def signed(estimate: Estimate) -> str:
    return f"{estimate.value:+.3g} ({estimate.low:+.3g} to {estimate.high:+.3g})"


def agents_table() -> None:
    """Whether each starter agent raises its own state, and plays unlike the others."""
    engines = (*AGENTS, "adaptive")
    rows = play_rated_rounds(engines, STARTER, UNSEEN_RATERS, ROUNDS, SEED)
    for keys in (
        [f"predicted_{state}" for state in STATES],
        ["player_won", "margin", "distance", *GROUPS],
    ):
        means = [[name, *(by_rater(rows, name, key).mean() for key in keys)] for name in engines]
        print("Means")
        show(("engine", *keys), means)
    print(f"Gain in its own state over {BASELINE}")
    show(
        ("agent", "predicted", "by the raters' rule"),
        [[s, *(signed(gain(rows, s, f"{k}_{s}")) for k in ("predicted", "rule"))] for s in STATES],
    )
    pairs = [[*p, style_gap(rows, *p), style_p(rows, *p)] for p in combinations(AGENTS, 2)]
    print("Differences in action groups and margin")
    show(("first", "second", "share of time", "p"), pairs)


def planted_table() -> None:
    """Whether an agent that is trained on raters who like one thing does more of it."""
    rule = {scale: {measure: 1.0} for scale, measure in PLANTED.items()}
    data, found = dataset(simulate_ratings(TRAINING_RATERS, SEED, rule=rule)), []
    with tempfile.TemporaryDirectory() as folder:
        results = [train_state(data, scale, data.labels(scale), SEED) for scale in PLANTED]
        for result in results:
            assert result.best, result.problem
            save_model(Path(folder, f"{result.state}{SUFFIX}"), result.best)
        rows = play_rated_rounds((BASELINE, *PLANTED), folder, UNSEEN_RATERS, ROUNDS, SEED)
    for result, (scale, measure) in zip(results, PLANTED.items(), strict=True):
        assert result.best
        card = result.best.card
        found.append(
            [
                *(measure, card.kind, with_interval(result.accuracy[card.kind]), card.baseline),
                *(not result.problem, ", ".join(card.top_features[:3])),
                *(by_rater(rows, engine, measure).mean() for engine in (BASELINE, scale)),
                signed(gain(rows, scale, measure)),
            ]
        )
    header = ("liking", "model", "accuracy", "baseline", "installed", "top features")
    print("Planted preferences")
    show((*header, BASELINE, "agent", "gain"), found)


def shuffled_table() -> None:
    """Whether a model of player state is refused when its labels are dealt out at random."""
    data, found = dataset(simulate_ratings(TRAINING_RATERS, SEED)), []
    labels, chance = data.labels("flow"), np.random.default_rng(SEED)
    for turn in range(SHUFFLES + 1):
        result = train_state(data, "flow", chance.permutation(labels) if turn else labels, SEED)
        accuracies = [each.value for each in result.accuracy.values()]
        found.append(
            ["shuffled" if turn else "true", *accuracies, result.baseline, not result.problem]
        )
    print("Accuracy for flow")
    show(("labels", *KINDS, "baseline", "installed"), found)


def agreement_table() -> None:
    """How far compiled predictions of player state differ from the libraries' own."""
    data, found = dataset(simulate_ratings(TRAINING_RATERS, SEED)), []
    labels, unseen = data.labels("flow")[data.rounds], data.players % 2 == 0
    rows, known = data.windows[unseen].astype(float), REAL_FRAMES * len(FEATURES)
    for kind in KINDS:
        fitted = fit(kind, data.windows[~unseen], labels[~unseen], SEED)
        theirs, packed = fitted.estimator.predict_proba(rows)[:, 1], fitted.model.packed()
        in_search, room = [], np.zeros_like(packed)
        for row in rows:
            specialise(packed, row[:known], room)
            in_search.append(probability(room, row[known:]))
        errors = [abs(theirs - ours).max() for ours in (fitted.model.predict(rows), in_search)]
        found.append([kind, len(rows), *errors])
    print("Greatest difference from the library")
    show(("kind", "windows", "whole", "specialised"), found)
