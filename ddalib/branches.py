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
    if visits == 0:
        return math.inf
    return mean + c * math.sqrt(2 * math.log(parent_visits) / visits)


def most_visited(branches: Sequence[Branch], chance: random.Random) -> Branch:
    """The branch that was tried most, which is the usual final choice."""
    return arg_max(branches, lambda branch: branch.visits, chance)


def highest_score(branches: Sequence[Branch], chance: random.Random) -> Branch:
    """The branch with the best mean score."""
    return arg_max(branches, lambda branch: branch.score, chance)


def arg_max(
    branches: Sequence[Branch], value: Callable[[Branch], float], chance: random.Random
) -> Branch:
    """The branch of greatest value. Ties are drawn by lot, or the first action would win them."""
    values = [value(branch) for branch in branches]
    best = max(values)
    tied = [branch for branch, worth in zip(branches, values, strict=True) if worth == best]
    return chance.choice(tied)
