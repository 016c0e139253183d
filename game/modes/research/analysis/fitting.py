"""The paper's four classifiers, and their translation into plain arrays.

Only this module uses scikit-learn and LightGBM. The paper searched a grid of settings. These are
fixed, and small enough for a model to be scored inside the search.
"""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ddalib.player_state import WINDOW_FRAMES
from ddalib.state_model import END, LEAF, Model
from game.core.errors import UserError
from game.fighter.content.model_card import Kind

KINDS: dict[Kind, str] = {
    "logistic": "Logistic regression",
    "svm": "Linear SVM",
    "lightgbm": "LightGBM",
    "forest": "Random forest",
}
# These settings are judgements. A window has 1,260 inputs and a class has few players, so the
# linear models are held in tightly.
LOGISTIC = {"C": 0.001, "max_iter": 300, "tol": 1e-3}
SVM = {"C": 0.0002, "dual": False, "tol": 1e-2}
FOREST = {"n_estimators": 50, "max_depth": 8, "min_samples_leaf": 20}
LIGHTGBM = {"n_estimators": 80, "num_leaves": 12, "min_child_samples": 30, "reg_lambda": 6}
LIGHTGBM_SAMPLING = {"colsample_bytree": 0.15, "max_bin": 31}
LIGHTGBM_RUNNING = {"n_jobs": 1, "deterministic": True, "force_col_wise": True, "verbose": -1}

# (feature, value, low, high), with links counted from the tree's own root.
_Node = tuple[int, float, int, int]


class Fitted(NamedTuple):
    """A classifier in both forms.

    Attributes:
        estimator: The library's own object. It is never saved.
        importance: How much each feature of a frame matters over the whole window; the sum is 1.
    """

    estimator: Any
    model: Model
    importance: NDArray[np.float64]


def require_libraries() -> None:
    if not (find_spec("sklearn") and find_spec("lightgbm")):
        raise UserError(
            "Training needs scikit-learn and LightGBM. In Evenmatch's folder, install them with\n"
            '    pip install -e ".[train]"\n'
            "Playing needs neither."
        )
    try:
        import_module("lightgbm")
    except OSError as error:
        raise UserError(
            "LightGBM is installed but cannot start. It needs the OpenMP library: on a Mac, run "
            f"`brew install libomp`; on Debian or Ubuntu, install libgomp1. ({str(error)[:120]})"
        ) from None


def fit(kind: Kind, windows: NDArray[Any], labels: NDArray[np.bool_], seed: int) -> Fitted:
    if kind == "forest":
        estimator, model, weight = _forest(windows, labels, seed)
    elif kind == "lightgbm":
        estimator, model, weight = _lightgbm(windows, labels, seed)
    else:
        estimator, model, weight = _linear(kind, windows, labels, seed)
    importance = abs(weight.reshape(WINDOW_FRAMES, -1).sum(axis=0))
    return Fitted(estimator, model, importance / (importance.sum() or 1))


def _linear(kind: Kind, windows: Any, labels: Any, seed: int) -> tuple[Any, Model, Any]:
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.frozen import FrozenEstimator
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import LinearSVC

    line = LinearSVC(**SVM, random_state=seed) if kind == "svm" else LogisticRegression(**LOGISTIC)
    scaler = StandardScaler()
    estimator = make_pipeline(scaler, line).fit(windows, labels)
    weights = line.coef_[0] / scaler.scale_
    bias = line.intercept_[0] - weights @ scaler.mean_
    if kind == "svm":  # Platt scaling turns the margin into a probability
        everything = np.arange(len(labels))
        estimator = CalibratedClassifierCV(
            FrozenEstimator(estimator), cv=[(everything, everything)]
        )
        (platt,) = estimator.fit(windows, labels).calibrated_classifiers_[0].calibrators
        weights, bias = -platt.a_ * weights, -(platt.a_ * bias + platt.b_)
    return estimator, Model(weights, float(bias)), line.coef_[0]


def _forest(windows: Any, labels: Any, seed: int) -> tuple[Any, Model, Any]:
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(**FOREST, random_state=seed).fit(windows, labels)
    trees = []
    for tree in (each.tree_ for each in forest.estimators_):
        is_leaf, votes = tree.children_left < 0, tree.value[:, 0, 1] / len(forest.estimators_)
        tests = np.where(is_leaf, LEAF, tree.feature), np.where(is_leaf, votes, tree.threshold)
        trees.append(list(zip(*tests, tree.children_left, tree.children_right, strict=True)))
    return forest, _chained(trees, windows.shape[1], logistic=False), forest.feature_importances_


def _lightgbm(windows: Any, labels: Any, seed: int) -> tuple[Any, Model, Any]:
    from lightgbm import LGBMClassifier

    settings = {**LIGHTGBM, **LIGHTGBM_SAMPLING, **LIGHTGBM_RUNNING}
    boosted = LGBMClassifier(**settings, importance_type="gain", random_state=seed)
    boosted.fit(windows, labels)
    dumped = boosted.booster_.dump_model()["tree_info"]
    trees = [_flattened(tree["tree_structure"], 0) for tree in dumped]
    return boosted, _chained(trees, windows.shape[1], logistic=True), boosted.feature_importances_


def _flattened(node: dict[str, Any], at: int) -> list[_Node]:
    if "leaf_value" in node:
        return [(LEAF, node["leaf_value"], END, END)]
    low = _flattened(node["left_child"], at + 1)
    high = _flattened(node["right_child"], at + 1 + len(low))
    return [(node["split_feature"], node["threshold"], at + 1, at + 1 + len(low)), *low, *high]


def _chained(trees: Iterable[list[_Node]], inputs: int, logistic: bool) -> Model:
    """One list of nodes, in which each tree's leaves lead to the next tree."""
    nodes: list[_Node] = []
    for tree in trees:
        root, after = len(nodes), len(nodes) + len(tree)
        for feature, value, low, high in tree:
            links = (after, after) if feature == LEAF else (root + low, root + high)
            nodes.append((feature, value, *links))
    features, values, lows, highs = map(np.array, zip(*nodes, strict=True))
    lows[lows == len(nodes)] = END
    highs[highs == len(nodes)] = END
    features, lows, highs = (each.astype(np.int32) for each in (features, lows, highs))
    return Model(np.zeros(inputs), 0.0, logistic, features, values.astype(float), lows, highs)
