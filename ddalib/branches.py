"""What a search found for each action, and the usual ways to choose among them."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

LEAF = -1


class Branch(NamedTuple):
    """An action tried at a node, with its mean score. ``node`` is ``LEAF`` until it is expanded."""

    action: int
    visits: int
    score: float
    node: int = LEAF


def ucb(mean: float, visits: int, parent_visits: int, c: float) -> float:
    """mean + C * sqrt(2 ln N / n). An action that has never been tried comes first."""
    return mean + c * math.sqrt(2 * math.log(parent_visits) / visits) if visits else math.inf


def most_visited(branches: Sequence[Branch], chance: random.Random) -> Branch:
    """The usual final choice."""
    return arg_max(branches, lambda branch: branch.visits, chance)


def highest_score(branches: Sequence[Branch], chance: random.Random) -> Branch:
    return arg_max(branches, lambda branch: branch.score, chance)


def arg_max(
    branches: Sequence[Branch], value: Callable[[Branch], float], chance: random.Random
) -> Branch:
    """The branch of greatest value. Ties are drawn by lot, or the first action would win them."""
    values = [value(branch) for branch in branches]
    best = max(values)
    return chance.choice([b for b, worth in zip(branches, values, strict=True) if worth == best])
