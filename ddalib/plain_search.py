"""The search of :mod:`ddalib.mcts` in plain Python: slower, but any function can steer it."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ddalib.branches import Branch, ucb
from ddalib.mcts import (
    AT_RANDOM,
    CARRY_ON,
    Evaluator,
    Integers,
    SearchParameters,
    Simulator,
    new_dice,
)


@dataclass(slots=True)
class _Node:
    visits: int = 0
    mean: float = 0.0
    children: dict[int, "_Node"] = field(default_factory=dict)


class PlainSearch:
    """A search that is used as :class:`ddalib.mcts.Search` is, with no need to compile anything.

    Attributes:
        selection: Takes what ``ucb`` takes. The action that it values most is tried next.
    """

    def __init__(
        self,
        game: Simulator,
        evaluator: Evaluator,
        parameters: SearchParameters,
        seed: int = 0,
        selection: Callable[[float, int, int, float], float] = ucb,
    ) -> None:
        self.game, self.evaluator, self.parameters = game, evaluator, parameters
        self.selection = selection
        self._chance, self._dice = random.Random(seed), new_dice(seed)
        self._options = np.zeros(game.actions, np.int32)
        self.start(np.zeros(0, np.int32))

    @property
    def iterations(self) -> int:
        return self._root.visits

    @property
    def exploration(self) -> float:
        if self.parameters.relative and self._highest > self._lowest:
            return self.parameters.exploration * (self._highest - self._lowest)
        return self.parameters.exploration

    def start(self, state: Integers) -> None:
        self._roots = np.array(state, np.int32, ndmin=2)
        self._root, self._lowest, self._highest = _Node(), math.inf, -math.inf

    def run(self, iterations: int | None = None) -> None:
        if not self._roots.size:
            raise ValueError("call start() before run()")
        left = self.parameters.iterations - self.iterations
        for _ in range(left if iterations is None else min(left, iterations)):
            self._iterate()

    def branches(self) -> list[Branch]:
        """The actions tried so far at the root."""
        tried = sorted(self._root.children.items())
        return [Branch(action, node.visits, node.mean) for action, node in tried]

    def _iterate(self) -> None:
        shape, path = self.parameters, [self._root]
        state = self._roots[self.iterations % len(self._roots)].copy()
        samples: list[Integers] = []
        played = 0
        while played < shape.frames and len(path) <= shape.depth:
            node = path[-1]
            count = self.game.legal(state, self.game.rules, self._options)
            if not count or (node is not self._root and node.visits < shape.expand_after):
                break
            action = self._select(node, self._options[:count].tolist())
            path.append(node.children.setdefault(action, _Node()))
            played = self._play(state, action, played, samples)
        self._play(state, AT_RANDOM, played, samples)
        samples += [state] * (shape.samples - len(samples))

        score = self.evaluator.score(np.array(samples), self.game.rules, self.evaluator.data)
        self._lowest, self._highest = min(self._lowest, score), max(self._highest, score)
        for node in path:
            node.visits += 1
            node.mean += (score - node.mean) / node.visits

    def _select(self, node: _Node, actions: list[int]) -> int:
        c = self.exploration
        untried, first = _Node(), self._chance.randrange(len(actions))
        best, best_value = actions[first], -math.inf
        for action in actions[first:] + actions[:first]:
            child = node.children.get(action, untried)
            value = self.selection(child.mean, child.visits, node.visits, c)
            if value == math.inf:
                return action
            if value > best_value:
                best, best_value = action, value
        return best

    def _play(self, state: Integers, action: int, played: int, samples: list[Integers]) -> int:
        """Play one action, stopping for each sample, and return the frames played in all."""
        shape = self.parameters
        while len(samples) < shape.samples:
            due = shape.frames * (len(samples) + 1) // shape.samples
            played += self.game.advance(state, self.game.rules, action, due - played, self._dice)
            if played < due:
                break
            samples.append(state.copy())
            action = AT_RANDOM if action == AT_RANDOM else CARRY_ON
        return played
