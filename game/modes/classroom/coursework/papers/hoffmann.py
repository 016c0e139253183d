"""Dynamic scripting's weight update, with top culling."""

import random
from collections.abc import Callable, Mapping
from typing import Any

from game.modes.classroom.coursework.tasks import (
    Assignment,
    Function,
    Task,
    Unusable,
    items,
    number,
)

Weights = dict[str, float]
NAMES = ("shoot", "heal", "chase", "hide", "rocket", "reload", "patrol")


def weight_change(fitness: float, won: bool, max_reward: float, max_penalty: float) -> float:
    return max_reward * fitness if won else -max_penalty * (1 - fitness)


def update_weights(weights: Weights, script: list[str], change: float) -> Weights:
    return _moved(weights, script, change, -change * len(script) / (len(weights) - len(script)))


def next_cap(cap: float, won: bool, step: float, lowest: float, highest: float) -> float:
    return min(highest, max(lowest, cap * (1 - step if won else 1 + step)))


def culled(weights: Weights, cap: float) -> list[str]:
    return [name for name, weight in weights.items() if weight > cap]


def _moved(weights: Weights, script: list[str], own: float, others: float) -> Weights:
    return {name: weight + (own if name in script else others) for name, weight in weights.items()}


def _paying(share: Callable[[int, int], float]) -> Function:
    """An update in which each other rule pays ``share(rules drawn, all rules)`` of the change."""
    return lambda weights, script, change: _moved(
        weights, script, change, -change * share(len(script), len(weights))
    )


def _all_weights(answer: Any, weights: Weights, *_: Any) -> Weights:
    if not isinstance(answer, Mapping) or answer.keys() != weights.keys():
        raise Unusable("a dictionary with a weight for every rule")
    return {name: number(answer[name]) for name in weights}


def _names(answer: Any, weights: Weights, *_: Any) -> list[str]:
    wanted = "a list of rules' names"
    if not all(isinstance(name, str) and name in weights for name in items(answer, wanted)):
        raise Unusable(wanted)
    return sorted(answer)


def _weights(draw: random.Random) -> Weights:
    return {name: 10.0 * draw.randint(0, 30) for name in draw.sample(NAMES, draw.randint(3, 7))}


def _duel(draw: random.Random) -> tuple[float, bool, int, int]:
    fitness, won = draw.randint(0, 100) / 100, draw.random() < 0.5
    return fitness, won, draw.randint(10, 200), draw.randint(10, 200)


def _update(draw: random.Random) -> tuple[Weights, list[str], float]:
    weights = _weights(draw)
    script = draw.sample(list(weights), draw.randint(1, len(weights) - 1))
    return weights, script, float(draw.randint(-70, 100))


def _cap(draw: random.Random) -> tuple[float, bool, float, float, float]:
    low, high = float(draw.randint(80, 120)), float(draw.randint(200, 400))
    return round(draw.uniform(low, high)), draw.random() < 0.5, draw.randint(1, 40) / 100, low, high


_EVEN = {"shoot": 100.0, "heal": 100.0, "chase": 100.0}
CHANGE = Task(
    weight_change,
    """How far each rule of the script moves after a duel.

    fitness is F, from 0 to 1, and won says whether the robot won. The change is Rmax * F after
    a win, and -Pmax * (1 - F) after a loss. max_reward is Rmax and max_penalty is Pmax.""",
    number,
    _duel,
    [(0.75, True, 100, 70), (0.2, False, 100, 70)],
    {
        "A loss lowers the weights, so its change is negative.": lambda *each: abs(
            weight_change(*each)
        ),
        "A loss costs more the worse it was: use 1 - F.": (
            lambda fitness, won, reward, penalty: fitness * (reward if won else -penalty)
        ),
        "Use the arguments: Rmax and Pmax can change.": (
            lambda fitness, won, *_: weight_change(fitness, won, 100, 70)
        ),
        "A loss uses max_penalty.": (
            lambda fitness, won, reward, _: weight_change(fitness, won, reward, reward)
        ),
    },
)
UPDATE = Task(
    update_weights,
    """The weights after a duel, as a dictionary from each rule's name.

    Every rule named in script moves by change. The other rules share the opposite equally, so
    that the sum stays the same. Ignore bounds: the game clips the weights afterwards.""",
    _all_weights,
    _update,
    [(_EVEN, ["shoot"], 60.0), (_EVEN, ["shoot", "heal"], -20.0)],
    {
        "The other rules must pay for it, or the sum drifts.": _paying(lambda drawn, rules: 0),
        "The others share what the whole script gained, not what one rule did.": _paying(
            lambda drawn, rules: 1 / (rules - drawn)
        ),
        "Only the rules outside the script share the cost.": _paying(
            lambda drawn, rules: drawn / rules
        ),
        "Share the cost among the others, so that the sum stays the same.": _paying(lambda *_: 1),
    },
)
CAP = Task(
    next_cap,
    """Top culling's cap after a duel.

    It falls by the share step if the robot won, and rises by that share if it lost: a step of
    0.1 takes 400 to 360 or 440. It never leaves the range from lowest to highest.""",
    number,
    _cap,
    [(400, True, 0.1, 100, 1400), (400, False, 0.1, 100, 1400), (105, True, 0.1, 100, 1400)],
    {
        "won is the robot's result. A robot that wins must be held back.": (
            lambda cap, won, *rest: next_cap(cap, not won, *rest)
        ),
        "Keep the cap from lowest to highest.": lambda cap, won, step, *_: next_cap(
            cap, won, step, 0, 1e9
        ),
        "step is a share of the cap, not an amount.": lambda cap, won, step, *ends: next_cap(
            cap, won, step / cap, *ends
        ),
    },
)
CULLED = Task(
    culled,
    """The names of the rules that may not be drawn, as a list: those heavier than the cap.""",
    _names,
    lambda draw: (_weights(draw), 10.0 * draw.randint(10, 30)),
    [({"shoot": 500.0, "heal": 400.0, "chase": 30.0}, 400.0)],
    {
        "A rule that is exactly at the cap may still be drawn.": (
            lambda weights, cap: culled(weights, cap - 1)
        ),
        "Those are the rules that may be drawn.": (
            lambda weights, cap: [name for name in weights if weights[name] <= cap]
        ),
    },
)

ASSIGNMENT = Assignment(
    "hoffmann",
    "A robot that learns, and holds back",
    "Hoffmann, 2019",
    "fps",
    "culling",
    "novice",
    "Before each duel the robot draws a script of four rules, favouring those of high weight. "
    "After it, the weights follow the result. Left alone, it learns to win. Top culling holds it "
    "back by barring its best rules.",
    "After each duel, the weights and the cap move as your functions say. Page 3 shows them.",
    "Watch 30 duels against novice, and 30 against expert. Why can culling even out only one?",
    (CHANGE, UPDATE, CAP, CULLED),
)
