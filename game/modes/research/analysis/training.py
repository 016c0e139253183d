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
from game.core.plurals import counted
from game.fighter.content.model_card import Card, Kind
from game.fighter.content.state_names import FEATURES, STATES
from game.fighter.opponent.player_state.model_file import Trained
from game.fighter.snapshot import RULES_VERSION
from game.lab.batch import run_all
from game.modes.research.analysis.fitting import KINDS, fit
from game.modes.research.analysis.statistics import SIGNIFICANCE
from game.modes.research.pools.pool import Pool
from game.modes.research.ratings import Rating, unpack_frames

# These are judgements.
FOLDS = 5
FRAGMENTS_PER_ROUND = 10
MOST_FRAGMENTS = 20_000  # a very large pool takes fewer from each round, to bound memory
LEAST_PLAYERS, LEAST_ROUNDS, LEAST_IN_A_CLASS = 5, 40, 8
TOP_FEATURES = 5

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
        """For each round, whether the state was rated high.

        That is above the median. If ties at the median leave too few above it, they are high too.
        """
        scores = np.array([rating.scores[state] for rating in self.ratings])
        above, below = high_labels(scores), high_labels(-scores)
        return ~below if above.sum() < LEAST_IN_A_CLASS <= below.sum() else above


@dataclass(frozen=True)
class StateFit:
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

    @property
    def earned(self) -> Trained | None:
        """The model to install, if any."""
        return None if self.problem else self.best


def dataset(pool: Pool) -> Dataset:
    """Cut a pool's usable rounds into fragments. Raises ``UserError`` if there are too few."""
    ratings, left_out = _usable(pool)
    codes = sorted({rating.participant for rating in ratings})
    if len(codes) < LEAST_PLAYERS or len(ratings) < LEAST_ROUNDS:
        lack = (
            f"Too little data: training needs at least {LEAST_ROUNDS} rated rounds from "
            f"{LEAST_PLAYERS} participants, and has {len(ratings)} from {len(codes)}."
        )
        advice = "Collect more with `evenmatch rate`, or try `evenmatch train --simulate 12`."
        raise UserError(" ".join([lack, *left_out, advice, "No model was installed."]))
    ratings.sort(key=lambda rating: rating.uid)  # the order of importing must not matter
    most = max(1, min(FRAGMENTS_PER_ROUND, MOST_FRAGMENTS // len(ratings)))
    pieces = [fragments(unpack_frames(rating.frames or b""), most) for rating in ratings]
    rounds = np.repeat(np.arange(len(ratings)), [len(each) for each in pieces])
    players = np.searchsorted(codes, [rating.participant for rating in ratings])[rounds]
    earlier = [
        f"The fighter's rules are now at version {RULES_VERSION}. This uses "
        f"{counted(count, 'round')} played under version {version}."
        for version, count in sorted(Counter(each.rules_version for each in ratings).items())
        if version < RULES_VERSION
    ]
    notes = [*left_out, *earlier]
    return Dataset(ratings, pool.simulated, np.concatenate(pieces), rounds, players, notes)


def _usable(pool: Pool) -> tuple[list[Rating], list[str]]:
    """Rating mode's rounds that can be trained on together, and notes on those left out."""
    rated = [rating for rating in pool.ratings if rating.frames]
    known = [rating for rating in rated if rating.rules_version <= RULES_VERSION]
    uses = Counter(rating.questionnaire for rating in known)
    commonest = max(uses, key=uses.__getitem__, default=None)
    usable = [rating for rating in known if rating.questionnaire == commonest]
    left_out = {
        "were played under newer rules": len(rated) - len(known),
        "were rated on a less used questionnaire": len(known) - len(usable),
    }
    notes = [f"Rounds left out because they {why}: {n}." for why, n in left_out.items() if n]
    return usable, notes


def train(data: Dataset, seed: int) -> list[StateFit]:
    asked = data.ratings[0].questionnaire
    return [
        train_state(data, state, data.labels(state), seed)
        if state in asked.scales
        else StateFit(state, f"The questionnaire has no scale called {state}.")
        for state in STATES
    ]


def train_state(
    data: Dataset, state: str, labels: Labels, seed: int, folds: int = FOLDS
) -> StateFit:
    """Compare the four kinds on unseen players, given one label for each round."""
    high = int(labels.sum())
    if min(high, len(labels) - high) < LEAST_IN_A_CLASS:
        fault = "Only one class" if high in (0, len(labels)) else "Too few in one class"
        return StateFit(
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
    alpha = SIGNIFICANCE / len(KINDS)
    gain = by_player(right[kind].astype(int) - always, data.players, alpha, floor=-1)
    fitted = fit(kind, data.windows, wanted, seed)
    importance = zip(FEATURES, fitted.importance.tolist(), strict=True)
    ranked = sorted(importance, key=lambda pair: -pair[1])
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
    best = Trained(card, fitted.model)
    return StateFit(state, _problem(card, gain), card.baseline, accuracy, best, dict(ranked))


def _problem(card: Card, gain: Estimate) -> str:
    """Why a model's gain over the baseline does not earn it a place, if it does not."""
    if gain.low > 0:
        return ""
    figures = f"{card.accuracy:.1%} against {card.baseline:.1%}"
    if card.accuracy <= card.baseline:
        return f"No better than the baseline: {figures}."
    return (
        f"Not shown to beat the baseline: {figures}, but with {card.players} participants, and "
        f"allowing for the best of {len(KINDS)} kinds being picked, the gain could lie anywhere "
        f"from {100 * gain.low:+.0f} to {100 * gain.high:+.0f} points. More participants would "
        "narrow that."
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
    predictions = run_all(_predict_held_out, jobs, f"Training {state}, split by {split}")
    for (kind, held_out), said in zip(plan, predictions, strict=True):
        right[kind][held_out] = said == wanted[held_out]
    return right


def by_player(
    values: NDArray[Any], players: NDArray[np.int64], alpha: float = SIGNIFICANCE, floor: float = 0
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
