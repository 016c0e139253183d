"""From ratings to models: fragments, labels, cross-validation by player, and the verdict."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from ddalib.intervals import Estimate
from ddalib.player_state import HIGH, fragments, high_labels
from game.core.errors import UserError
from game.fighter.content.model_card import Card, Kind
from game.fighter.content.state_names import FEATURES, STATES
from game.fighter.opponent.player_state.model_file import Trained
from game.fighter.snapshot import RULES_VERSION
from game.lab.batch import run_all
from game.modes.research.analysis.fitting import KINDS, fit
from game.modes.research.pools.pool import Pool
from game.modes.research.ratings import Rating, unpack_frames

FOLDS = 5
FRAGMENTS_PER_ROUND = 10
MOST_FRAGMENTS = 20_000  # a very large pool takes fewer from each round, to bound memory
LEAST_PLAYERS, LEAST_ROUNDS, LEAST_IN_A_CLASS = 5, 40, 8
TOP_FEATURES = 5
ALPHA = 0.05

Split = Literal["player", "fragment"]
Labels = NDArray[np.bool_]


@dataclass(frozen=True)
class Dataset:
    """Rated rounds, cut into fragments.

    Attributes:
        windows: One fragment a row.
        rounds: For each fragment, the index of its rating.
        players: For each fragment, the number of its player.
        notes: A sentence for each kind of rating that was left out, or is from earlier rules.
    """

    ratings: Sequence[Rating]
    simulated: bool
    windows: NDArray[np.int16]
    rounds: NDArray[np.int64]
    players: NDArray[np.int64]
    notes: Sequence[str] = ()

    @property
    def player_count(self) -> int:
        return int(self.players.max()) + 1

    def labels(self, state: str) -> Labels:
        """One for each round."""
        return high_labels([rating.scores[state] for rating in self.ratings])


@dataclass(frozen=True)
class Result:
    """What training found for one state.

    Attributes:
        baseline: The accuracy of always giving the commoner label (ZeroR).
        best: The most accurate kind, fitted to all the data.
        problem: Why it is not to be installed, if so.
    """

    state: str
    problem: str
    baseline: float | None = None
    accuracy: dict[Kind, Estimate] = field(default_factory=dict)
    best: Trained | None = None
    importance: dict[str, float] = field(default_factory=dict)


def dataset(pool: Pool) -> Dataset:
    """Rating mode's rounds under today's or earlier rules, and the most used questionnaire."""
    rated = [rating for rating in pool.ratings if rating.frames]
    current = [rating for rating in rated if rating.rules_version <= RULES_VERSION]
    commonest = Counter(rating.questionnaire for rating in current).most_common(1)
    ratings = [rating for rating in current if rating.questionnaire == commonest[0][0]]
    left_out = [
        f"Rounds left out because they {why}: {count}."
        for count, why in (
            (len(rated) - len(current), "were played under newer rules"),
            (len(current) - len(ratings), "were rated on a less used questionnaire"),
        )
        if count
    ]
    codes = sorted({rating.participant for rating in ratings})
    if len(codes) < LEAST_PLAYERS or len(ratings) < LEAST_ROUNDS:
        raise UserError(
            " ".join(
                [
                    f"Too little data: training needs at least {LEAST_ROUNDS} rated rounds from "
                    f"{LEAST_PLAYERS} participants, and has {len(ratings)} from {len(codes)}.",
                    *left_out,
                    "Collect more with `evenmatch rate`, or practise with `evenmatch train "
                    "--simulate 12`. No model was installed.",
                ]
            )
        )
    ratings.sort(key=lambda rating: rating.uid)  # the order of importing must not matter
    most = max(1, min(FRAGMENTS_PER_ROUND, MOST_FRAGMENTS // len(ratings)))
    pieces = [fragments(unpack_frames(rating.frames or b""), most) for rating in ratings]
    rounds = np.repeat(np.arange(len(ratings)), [len(each) for each in pieces])
    players = np.searchsorted(codes, [rating.participant for rating in ratings])[rounds]
    earlier = [
        f"Rounds used that were played under version {version} of the fighter's rules, which are "
        f"now at version {RULES_VERSION}: {count}."
        for version, count in sorted(Counter(each.rules_version for each in ratings).items())
        if version < RULES_VERSION
    ]
    notes = [*left_out, *earlier]
    return Dataset(ratings, pool.simulated, np.concatenate(pieces), rounds, players, notes)


def train(data: Dataset, seed: int, folds: int = FOLDS) -> list[Result]:
    asked = data.ratings[0].questionnaire
    return [
        train_state(data, state, data.labels(state), seed, folds)
        if state in asked.scales
        else Result(state, f"The questionnaire has no scale called {state}.")
        for state in STATES
    ]


def train_state(data: Dataset, state: str, labels: Labels, seed: int, folds: int = FOLDS) -> Result:
    """Compare the four kinds on unseen players, given one label for each round."""
    high = int(labels.sum())
    if min(high, len(labels) - high) < LEAST_IN_A_CLASS:
        fault = "Only one class" if high in (0, len(labels)) else "Too few in one class"
        return Result(
            state,
            f"{fault}: {high} of {len(labels)} rounds were rated above the median, and at least "
            f"{LEAST_IN_A_CLASS} are needed on each side.",
        )
    wanted = labels[data.rounds]
    right = cross_validate(data, state, labels, "player", seed, folds)
    accuracy = {kind: by_player(each, data.players) for kind, each in right.items()}
    kind = max(accuracy, key=lambda each: accuracy[each].value)
    # Taken over all the data. Within folds it can fall below a half, and flatter a useless model.
    always = wanted == (wanted.mean() > 0.5)
    # The best of four has had four chances.
    gain = by_player(right[kind].astype(int) - always, data.players, ALPHA / len(KINDS), floor=-1)
    fitted = fit(kind, data.windows, wanted, seed)
    ranked = sorted(zip(FEATURES, fitted.importance.tolist(), strict=True), key=lambda p: -p[1])
    card = Card(
        state=state,
        kind=kind,
        trained=date.today(),
        rules_version=min(rating.rules_version for rating in data.ratings),
        simulated=data.simulated,
        questionnaire=data.ratings[0].questionnaire.title,
        players=data.player_count,
        rounds=len(data.ratings),
        accuracy=accuracy[kind].value,
        accuracy_low=accuracy[kind].low,
        accuracy_high=accuracy[kind].high,
        baseline=float(always.mean()),
        top_features=tuple(name for name, _ in ranked[:TOP_FEATURES]),
    )
    problem = (
        f"Not shown to beat the baseline: {card.accuracy:.1%} against {card.baseline:.1%}, but "
        f"with {card.players} participants, and allowing for the best of {len(KINDS)} kinds being "
        f"picked, the gain could lie anywhere from {100 * gain.low:+.0f} to "
        f"{100 * gain.high:+.0f} points. More participants would narrow that."
        if card.accuracy > card.baseline
        else f"No better than the baseline: {card.accuracy:.1%} against {card.baseline:.1%}."
    )
    best = Trained(card, fitted.model)
    return Result(
        state, "" if gain.low > 0 else problem, card.baseline, accuracy, best, dict(ranked)
    )


def cross_validate(
    data: Dataset, state: str, labels: Labels, split: Split, seed: int, folds: int = FOLDS
) -> dict[Kind, Labels]:
    """For each kind, whether each fragment was classed rightly while it was held out."""
    units = data.players if split == "player" else np.arange(len(data.players))
    fold_of = (np.random.default_rng(seed).permutation(units.max() + 1) % folds)[units]
    wanted = labels[data.rounds]
    plan = [(kind, fold_of == fold) for kind in KINDS for fold in np.unique(fold_of)]
    jobs = [(kind, data.windows, wanted, held_out, seed) for kind, held_out in plan]
    right = {kind: np.zeros(len(wanted), bool) for kind in KINDS}
    for (kind, held_out), said in zip(
        plan, run_all(_predict_held_out, jobs, f"Training {state}, split by {split}"), strict=True
    ):
        right[kind][held_out] = said == wanted[held_out]
    return right


def by_player(
    values: NDArray[Any], players: NDArray[np.int64], alpha: float = ALPHA, floor: float = 0
) -> Estimate:
    """A mean over fragments, with an interval that counts only players as independent."""
    mean, sizes = float(values.mean()), np.bincount(players)
    residuals, count = np.bincount(players, values) - mean * sizes, len(sizes)
    error = math.sqrt(count / (count - 1) * (residuals**2).sum()) / len(values)
    half = float(stats.t.isf(alpha / 2, count - 1)) * error
    return Estimate(mean, max(floor, mean - half), min(1.0, mean + half), count)


def _predict_held_out(
    kind: Kind, windows: NDArray[Any], wanted: Labels, held_out: Labels, seed: int
) -> Labels:
    known = wanted[~held_out]
    if known.all() or not known.any():
        return np.full(held_out.sum(), known[0])
    return fit(kind, windows[~held_out], known, seed).model.predict(windows[held_out]) >= HIGH
