"""Open-loop Monte Carlo tree search, compiled, for any game that fits in an integer array.

It follows section II of Demediuk et al. (2017). A node stands for a sequence of the agent's
actions, not for a state, so every iteration replays its path from the root. Selection is by
mean + C * sqrt(2 ln N / n). A game supplies a :class:`Simulator` and an :class:`Evaluator`.
"""

import copy
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numba
import numpy as np
from numba import types
from numpy.typing import NDArray

# These are part of this module's API. They live apart so that using them need not load numba.
from ddalib.branches import LEAF as LEAF
from ddalib.branches import Branch as Branch
from ddalib.branches import arg_max as arg_max
from ddalib.branches import highest_score as highest_score
from ddalib.branches import most_visited as most_visited
from ddalib.compiling import LEAN, compiled, inlined

Integers = NDArray[np.int32]
Reals = NDArray[np.float64]
Dice = NDArray[np.uint64]

# What ``advance`` may be given in place of an action.
CARRY_ON = -1
AT_RANDOM = -2

ROOT = 0

# One action at one node. ``doubt`` is 1 / sqrt(visits), kept so that selection takes no roots.
_EDGE = np.dtype([("visits", "i4"), ("child", "i4"), ("mean", "f8"), ("doubt", "f8")])


class _Status(NamedTuple):
    """A search's settings and progress, as a new tree has them. Compiled code changes a copy."""

    exploration: float
    relative: int
    expand_after: int
    frames: int
    lowest: float = math.inf  # of the scores so far
    highest: float = -math.inf
    nodes: int = 1
    done: int = 0  # iterations
    score: float = 0.0  # of the latest iteration, as are the next two
    depth: int = 0
    played: int = 0  # frames


_STATUS = np.dtype(
    [(name, "f8" if kind is float else "i8") for name, kind in _Status.__annotations__.items()]
)

_ROW, _ROWS, _DICE = types.int32[::1], types.int32[:, ::1], types.uint64[::1]
_LEGAL = types.int64(_ROW, _ROW, _ROW)
_ADVANCE = types.int64(_ROW, _ROW, types.int64, types.int64, _DICE)
_SCORE = types.float64(_ROWS, _ROW, types.float64[::1])


@dataclass(frozen=True)
class Simulator:
    """A game as the search sees it. Both functions are compiled with numba.

    Attributes:
        actions: Actions are numbered from 0 to one less than this.
        legal: ``legal(state, rules, out)`` writes the agent's options to ``out`` and returns how
            many there are: none once the game is over.
        advance: ``advance(state, rules, action, frames, dice)`` takes ``action`` and plays on,
            with the other side at random, until the agent must choose again, the game ends or
            ``frames`` have passed. It returns the frames played. ``CARRY_ON`` takes no new
            action. ``AT_RANDOM`` makes the agent's choices too, and does not stop for them.
        rules: Whatever both functions need that a playout never changes.
    """

    actions: int
    legal: Callable[[Integers, Integers, Integers], int]
    advance: Callable[[Integers, Integers, int, int, Dice], int]
    rules: Integers


@dataclass(frozen=True)
class Evaluator:
    """What values a playout for the agent: ``score(samples, rules, data)``, compiled.

    ``samples`` has one state a row, evenly spaced through the playout, with the final state last.
    ``data`` is the evaluator's own, and may be changed in place between searches.
    """

    score: Callable[[Integers, Integers, Reals], float]
    data: Reals


@dataclass(frozen=True)
class SearchParameters:
    """The shape of a search.

    Attributes:
        iterations: The most that one tree can be given.
        depth: The longest sequence of actions in the tree.
        frames: The length of a playout, the tree's own actions included.
        exploration: C.
        relative: Whether C is a share of the range of scores seen so far, or in their units.
        expand_after: Visits that a leaf needs before it gets children.
        samples: States that the evaluator is shown: 2 of 30 frames are those after 15 and 30.
    """

    iterations: int = 400
    depth: int = 3
    frames: int = 60
    exploration: float = 0.2
    relative: bool = True
    expand_after: int = 1
    samples: int = 1

    def __post_init__(self) -> None:
        if min(self.iterations, self.depth, self.expand_after, self.samples) < 1:
            raise ValueError("iterations, depth, expand_after and samples must be at least 1")
        if self.frames < self.samples:
            raise ValueError("a playout needs at least one frame for each sample")


class Search:
    """One agent's search. :meth:`start` plants a tree and :meth:`run` grows it.

    With ``filmed``, it keeps every frame of the latest playout. That changes only its speed.
    """

    def __init__(
        self,
        game: Simulator,
        evaluator: Evaluator,
        parameters: SearchParameters,
        seed: int = 0,
        filmed: bool = False,
    ) -> None:
        self.game, self.evaluator, self.parameters = game, evaluator, parameters
        self._dice = new_dice(seed)
        self._film_frames = parameters.frames if filmed else 0
        self._samples = self._film = self._roots = np.zeros((0, 0), np.int32)
        self._state = np.zeros(0, np.int32)
        self._functions = (
            _pointer(game.legal, _LEGAL),
            _pointer(game.advance, _ADVANCE),
            _pointer(evaluator.score, _SCORE),
        )
        nodes = parameters.iterations + parameters.depth
        self._edges = np.zeros((nodes, game.actions), _EDGE)
        self._visits = np.zeros(nodes, np.int32)
        self._path = np.zeros((parameters.depth, 2), np.int32)
        self._options = np.zeros(game.actions, np.int32)
        self._status = np.zeros(1, _STATUS)
        self._iterate = _compiled_search()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Search":
        """A search with its own tree and dice. Compiled code cannot be copied, and is shared."""
        given = (self.game.legal, self.game.advance, self.evaluator.score)
        memo.update({id(code): code for code in (*given, *self._functions, self._iterate)})
        memo[id(self._edges)] = self._edges.copy()  # deepcopy would visit each edge in turn
        twin = memo[id(self)] = copy.copy(self)
        twin.__dict__ = copy.deepcopy(vars(self), memo)
        return twin

    @property
    def iterations(self) -> int:
        """How many iterations the tree has had."""
        return int(self._status["done"][0])

    @property
    def exploration(self) -> float:
        """C in units of score, as the next iteration would use it."""
        spread = float(self._status["highest"][0] - self._status["lowest"][0])
        scale = spread if self.parameters.relative and spread > 0 else 1.0
        return self.parameters.exploration * scale

    @property
    def last_path(self) -> list[int]:
        """The actions that the latest iteration took within the tree."""
        return self._path[: self._status["depth"][0], 1].tolist()

    @property
    def last_score(self) -> float:
        """The score of the latest playout."""
        return float(self._status["score"][0])

    @property
    def last_film(self) -> Integers:
        """The state after each frame of the latest playout, if the search is filmed."""
        return self._film[: self._status["played"][0]]

    def start(self, state: Integers) -> None:
        """Begin at ``state``. Given several guesses, one a row, iterations take them in turn."""
        shape = self.parameters
        self._roots = np.array(state, np.int32, ndmin=2, order="C")
        if self._roots.shape[1] != len(self._state):
            self._state = self._roots[0].copy()
            self._samples = np.zeros((shape.samples, len(self._state)), np.int32)
            self._film = np.zeros((self._film_frames, len(self._state)), np.int32)
        self._status[0] = _Status(
            shape.exploration, shape.relative, shape.expand_after, shape.frames
        )
        self._edges[ROOT] = (0, LEAF, 0.0, 0.0)
        self._visits[ROOT] = 0

    def run(self, iterations: int | None = None) -> None:
        """Grow the tree by ``iterations``, or by all that it has left."""
        if not self._roots.size:
            raise ValueError("call start() before run()")
        left = self.parameters.iterations - self.iterations
        self._iterate(
            *self._functions,
            self.game.rules,
            self.evaluator.data,
            self._roots,
            self._state,
            self._samples,
            self._film,
            self._edges,
            self._visits,
            self._path,
            self._options,
            self._status,
            self._dice,
            left if iterations is None else min(left, iterations),
        )

    def branches(self, node: int = ROOT) -> list[Branch]:
        """The actions tried so far at the root, or at another node."""
        if node == LEAF:
            return []
        return [
            Branch(action, visits, mean, child)
            for action, (visits, child, mean, _) in enumerate(self._edges[node].tolist())
            if visits
        ]


def new_dice(seed: int) -> Dice:
    """A random stream for compiled code."""
    return np.array([random.Random(seed).getrandbits(64)], np.uint64)


@compiled(forceinline=True, **LEAN)
def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to ``sides - 1``, from the top bits of Knuth's 64-bit congruential stream."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return numba.int64((dice[0] >> np.uint64(33)) * np.uint64(sides) >> np.uint64(31))


@inlined
def _select(edges: Any, options: Integers, count: int, bonus: float, dice: Dice) -> int:
    """UCT among the legal actions, untried ones first. A random start shuffles ties."""
    first = roll(dice, count)
    best, best_value = options[first], -math.inf
    for turn in range(first, first + count):
        # An unsigned index is quicker, since it cannot count from the end.
        action = options[np.uint64(turn if turn < count else turn - count)]
        edge = edges[np.uint32(action)]
        if edge.visits == 0:
            return action
        value = edge.mean + bonus * edge.doubt
        if value > best_value:
            best, best_value = action, value
    return best


@inlined
def _expand(edges: Any, visits: Integers, status: Any) -> int:
    node = status.nodes
    status.nodes += 1
    visits[node] = 0
    for action in range(edges.shape[1]):
        edge = edges[node, action]
        edge.visits, edge.child, edge.mean = 0, LEAF, 0.0
    return node


@inlined
def _back_propagate(edges: Any, visits: Integers, path: Integers, status: Any) -> None:
    status.lowest = min(status.lowest, status.score)
    status.highest = max(status.highest, status.score)
    for step in range(status.depth):
        node, action = path[step, 0], path[step, 1]
        edge = edges[node, action]
        visits[node] += 1
        edge.visits += 1
        edge.mean += (status.score - edge.mean) / edge.visits
        edge.doubt = 1 / math.sqrt(edge.visits)


@inlined
def _copy(source: Integers, target: Integers) -> None:
    for index in range(len(target)):
        target[index] = source[index]


@inlined
def _play(
    advance: Any,
    state: Integers,
    rules: Integers,
    action: int,
    clock: tuple[int, int],
    frames: int,
    kept: tuple[Integers, Integers],
    dice: Dice,
) -> tuple[int, int]:
    """Play one action, stopping for each sample. ``clock`` is (frames played, samples taken)."""
    (played, taken), (samples, film) = clock, kept
    while taken < len(samples):
        due = frames * (taken + 1) // len(samples)
        stop = played + 1 if len(film) else due
        played += advance(state, rules, action, stop - played, dice)
        if played < stop:
            break
        if len(film):
            _copy(state, film[played - 1])
        if played == due:
            _copy(state, samples[taken])
            taken += 1
        action = AT_RANDOM if action == AT_RANDOM else CARRY_ON
    return played, taken


def _iterate(
    legal: Any,
    advance: Any,
    score: Any,
    rules: Integers,
    data: Reals,
    roots: Integers,
    state: Integers,
    samples: Integers,
    film: Integers,
    edges: Any,
    visits: Integers,
    path: Integers,
    options: Integers,
    statuses: Any,
    dice: Dice,
    iterations: int,
) -> None:
    """Select, expand, simulate and back-propagate, ``iterations`` times."""
    status, kept = statuses[0], (samples, film)
    for _ in range(iterations):
        _copy(roots[status.done % len(roots)], state)
        c = status.exploration
        if status.relative and status.highest > status.lowest:
            c *= status.highest - status.lowest
        node, clock, status.depth = ROOT, (0, 0), 0

        # Selection, and expansion of a leaf that has had its visits.
        while node != LEAF and clock[0] < status.frames:
            count = legal(state, rules, options)
            if count == 0:
                break
            bonus = c * math.sqrt(2 * math.log(max(1, visits[node])))
            action = numba.int64(_select(edges[node], options, count, bonus, dice))
            path[status.depth, 0], path[status.depth, 1] = node, action
            status.depth += 1
            clock = _play(advance, state, rules, action, clock, status.frames, kept, dice)
            edge = edges[node, action]
            ripe = edge.visits >= status.expand_after and status.depth < len(path)
            if edge.child == LEAF and ripe and clock[0] < status.frames:
                edge.child = _expand(edges, visits, status)
            node = edge.child

        # Simulation. If the game ends early, its last state stands for the samples still due.
        clock = _play(advance, state, rules, AT_RANDOM, clock, status.frames, kept, dice)
        for late in range(clock[1], len(samples)):
            _copy(state, samples[late])
        status.played, status.score = clock[0], score(samples, rules, data)

        _back_propagate(edges, visits, path, status)
        status.done += 1


@cache
def _pointer(function: Any, signature: Any) -> Any:
    """A compiled function as a plain address, so that one cached search serves every game."""
    function.compile(signature)
    pointer = types.CompileResultWAP(function.overloads[signature.args])
    pointer._numba_type_ = types.FunctionType(signature)  # spares each call a slow look-up
    return pointer


@cache
def _compiled_search() -> Callable[..., None]:
    signature = types.void(
        *map(types.FunctionType, (_LEGAL, _ADVANCE, _SCORE)),
        *(_ROW, types.float64[::1], _ROWS, _ROW, _ROWS, _ROWS),
        *(numba.from_dtype(_EDGE)[:, ::1], _ROW, _ROWS, _ROW, numba.from_dtype(_STATUS)[::1]),
        *(_DICE, types.int64),
    )
    return compiled(signature, **LEAN)(_iterate)
