"""A binary classifier as plain arrays, quick enough to score every playout of a search.

One form holds linear models, forests and boosted trees::

    total = bias + weights · x + the leaves that x reaches
    p = 1 / (1 + exp(-total)) if logistic, otherwise total

The trees are one list of nodes. A split goes on to ``low`` if ``x[feature] <= value``, and
otherwise to ``high``. A leaf adds its ``value``, and both of its links lead to the next tree.
"""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ddalib.compiling import LEAN, compiled, inlined

Reals = NDArray[np.float64]
Indices = NDArray[np.int32]

LEAF = -1  # in place of a feature
END = -1  # in place of a link, after the last tree

# Limits on a model from a file. They are judgements.
MAX_NODES = 100_000
MAX_STEPS = 2_000  # nodes on the longest way through, so that no model can stall a search
MAX_MAGNITUDE = 1e9  # keeps every total finite

# A packed model is one array of reals, because that is what a search's evaluator is given: these
# four, then the weights, then the nodes.
_BIAS, _LOGISTIC, _INPUTS, _NODES, _WEIGHTS = range(5)
_NODE = np.dtype([("value", "f8"), ("feature", "i4"), ("low", "i4"), ("high", "i4"), ("_", "i4")])
_NODE_REALS = _NODE.itemsize // 8


def _no_nodes() -> Indices:
    return np.zeros(0, np.int32)


@dataclass(frozen=True, eq=False)
class Model:
    """A classifier's weights and nodes.

    Raises:
        ValueError: Unless it is safe for compiled code, which checks no index.
    """

    weights: Reals
    bias: float = 0.0
    logistic: bool = True
    feature: Indices = field(default_factory=_no_nodes)
    value: Reals = field(default_factory=lambda: np.zeros(0))
    low: Indices = field(default_factory=_no_nodes)
    high: Indices = field(default_factory=_no_nodes)

    def __post_init__(self) -> None:
        links, reals = (self.low, self.high), (self.weights, self.value, np.array([self.bias]))
        if any(each.dtype != np.int32 or each.ndim != 1 for each in (self.feature, *links)):
            raise ValueError("features and links must be lists of 32-bit integers")
        if any(each.dtype != np.float64 or each.ndim != 1 for each in reals):
            raise ValueError("the weights, values and bias must be 64-bit reals")
        if not all((np.abs(each) <= MAX_MAGNITUDE).all() for each in reals):
            raise ValueError(f"every number must lie within ±{MAX_MAGNITUDE:g}")
        count = len(self.feature)
        if count > MAX_NODES or any(len(each) != count for each in (self.value, *links)):
            raise ValueError(f"the node arrays must have one length, of at most {MAX_NODES}")
        if ((self.feature < LEAF) | (self.feature >= len(self.weights))).any():
            raise ValueError("a split tests a feature that does not exist")
        for link in links:
            if not ((link == END) | ((link > np.arange(count)) & (link < count))).all():
                raise ValueError("every link must lead to a later node")
        if (self.low != self.high)[self.feature == LEAF].any():
            raise ValueError("a leaf's two links must be the same")
        if self._longest_way() > MAX_STEPS:
            raise ValueError(f"a prediction may pass through at most {MAX_STEPS} nodes")

    def packed(self) -> Reals:
        """The form that :func:`probability` and :func:`specialise` take."""
        nodes = np.zeros(len(self.feature), _NODE)
        for name in ("value", "feature", "low", "high"):
            nodes[name] = getattr(self, name)
        header = (self.bias, self.logistic, len(self.weights), len(nodes))
        return np.concatenate([header, self.weights, nodes.view(np.float64)])

    def predict(self, rows: NDArray[Any]) -> Reals:
        """The probability of the high state for each row."""
        if rows.ndim != 2 or rows.shape[1] != len(self.weights):
            raise ValueError(f"each row must have {len(self.weights)} features")
        packed = self.packed()
        return np.array([probability(packed, row) for row in np.ascontiguousarray(rows, float)])

    def _longest_way(self) -> int:
        low, high = self.low.tolist(), self.high.tolist()
        steps = [0] * (len(low) + 1)  # the last is END's
        for node in reversed(range(len(low))):
            steps[node] = 1 + max(steps[low[node]], steps[high[node]])
        return steps[0]


@inlined
def _node_span(packed: Reals, count: float) -> tuple[int, int]:
    """Where ``count`` nodes start and stop in a packed model."""
    start = _WEIGHTS + int(packed[_INPUTS])
    return start, start + int(count) * _NODE_REALS


@compiled(forceinline=True, **LEAN)
def probability(packed: Reals, x: Reals) -> float:
    """The probability of the high state. ``x`` must have as many features as the model."""
    total = packed[_BIAS]
    for index in range(len(x)):
        total += packed[_WEIGHTS + index] * x[index]
    start, stop = _node_span(packed, packed[_NODES])
    nodes = packed[start:stop].view(_NODE)
    at = 0 if len(nodes) else END
    while at != END:
        node = nodes[at]
        if node.feature == LEAF:
            total += node.value
            at = node.low
        else:
            at = node.low if x[node.feature] <= node.value else node.high
    return 1 / (1 + math.exp(-total)) if packed[_LOGISTIC] else min(1.0, max(0.0, total))


@inlined
def _past_known(nodes: Any, at: int, known: Reals) -> int:
    """The first node from ``at`` on that the known features do not settle."""
    while at != END and LEAF < nodes[at].feature < len(known):
        node = nodes[at]
        at = node.low if known[node.feature] <= node.value else node.high
    return at


@compiled()
def specialise(packed: Reals, known: Reals, out: Reals) -> None:
    """Write to ``out`` the model of the remaining features, given the first ones.

    Within one search only the simulated frames change, so this is done once for each decision.
    ``out`` must be as long as ``packed``.
    """
    inputs = int(packed[_INPUTS])
    if len(known) > inputs or len(out) < len(packed):
        raise ValueError("there are too many known features, or too little room")
    out[_BIAS], out[_LOGISTIC], out[_INPUTS] = packed[_BIAS], packed[_LOGISTIC], inputs - len(known)
    for index in range(inputs):
        if index < len(known):
            out[_BIAS] += packed[_WEIGHTS + index] * known[index]
        else:
            out[_WEIGHTS + index - len(known)] = packed[_WEIGHTS + index]

    # Copy each node that can still be reached, in the order of discovery.
    start, stop = _node_span(packed, packed[_NODES])
    nodes = packed[start:stop].view(_NODE)
    start, stop = _node_span(out, packed[_NODES])
    copies = out[start:stop].view(_NODE)
    place, waiting = np.full(len(nodes), END, np.int32), np.empty(len(nodes) + 1, np.int32)
    waiting[0] = _past_known(nodes, 0 if len(nodes) else END, known)
    done = 0
    found = 0 if waiting[0] == END else 1
    while done < found:
        node, copy = nodes[waiting[done]], copies[done]
        low, high = _past_known(nodes, node.low, known), _past_known(nodes, node.high, known)
        for link in (low, high):
            if link != END and place[link] == END:
                place[link], waiting[found] = found, link
                found += 1
        copy.value = node.value
        copy.feature = LEAF if node.feature == LEAF else node.feature - len(known)
        copy.low = END if low == END else place[low]
        copy.high = END if high == END else place[high]
        done += 1
    out[_NODES] = found
