"""Dynamic scripting: an agent that learns which of its rules work against this player.

It follows Hoffmann, "Dynamic Difficulty Adjustment" (slides, 2019), and its four components:

1. *Set of rules*: :class:`Rule`.
2. *Script selection*: :meth:`DynamicScripting.draw_script`.
3. *Rule policy*: :meth:`DynamicScripting.select`.
4. *Rule value updating*: :func:`duel_fitness`, :func:`weight_change` and
   :meth:`DynamicScripting.learn`.

Left alone, it learns to win. :mod:`ddalib.script_scaling` has the three ways to hold it back.
"""

import math
import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ddalib.strength import clip

State = TypeVar("State")
Policy = Literal["weight", "priority"]

# Weight this small is rounding error, and is neither drawn nor shared out.
NEGLIGIBLE = 1e-9


@dataclass(frozen=True, eq=False)
class Rule(Generic[State]):
    """An ``action`` that the agent may take when ``condition`` holds for the game's state."""

    name: str
    condition: Callable[[State], bool]
    action: Any = None
    priority: int = 0


@dataclass(frozen=True)
class LearningParameters:
    """The size of a script, the bounds of a weight, and Rmax and Pmax.

    The slides give only the script size. The rest are this library's choices.
    """

    script_size: int = 4
    initial_weight: float = 100
    min_weight: float = 0
    max_weight: float = 2000
    max_reward: float = 100
    max_penalty: float = 70

    def __post_init__(self) -> None:
        if not 0 <= self.min_weight <= self.initial_weight <= self.max_weight:
            raise ValueError("weights need 0 <= min_weight <= initial_weight <= max_weight")


class Fitness(NamedTuple):
    """The terms H, D and T of the first-person shooter's fitness, each from 0 to 1."""

    health: float
    damage: float
    time: float

    @property
    def value(self) -> float:
        """F = (4H + 4D + 2T) / 10."""
        return (4 * self.health + 4 * self.damage + 2 * self.time) / 10


def simple_fitness(health: float, damage: float) -> float:
    """The slides' introductory fitness: F = 0.5 H + 0.5 D."""
    return 0.5 * health + 0.5 * damage


def duel_fitness(health: float, damage: float, duration: float, won: bool) -> Fitness:
    """Fitness from the shares of health left, of damage dealt and of the time limit used.

    T rewards a quick win or a slow loss. D is capped at 1, since healing lets damage pass it.
    """
    return Fitness(health, min(1.0, damage), 1 - duration if won else duration)


def weight_change(fitness: float, won: bool, parameters: LearningParameters) -> float:
    """ΔW = Rmax · F on a win, and −Pmax · (1 − F) on a loss."""
    return parameters.max_reward * fitness if won else -parameters.max_penalty * (1 - fitness)


class Scaling:
    """The points at which a scaling method can step in. As it stands, it changes nothing.

    Attributes:
        cap: A weight above this is cut down to it if ``clips``, and otherwise cannot be drawn.
    """

    cap = math.inf
    clips = False

    def change(self, fitness: float, won: bool, parameters: LearningParameters) -> float:
        """ΔW for every rule of the script."""
        return weight_change(fitness, won, parameters)

    def adapt(self, won: bool, mean_weight: float, total_weight: float) -> None:
        """Hear whether the agent won, before the weights change."""

    def culled(self, weights: Mapping[str, float]) -> list[str]:
        """The rules that are too heavy to be drawn."""
        return [name for name, weight in weights.items() if weight > self.cap + NEGLIGIBLE]

    def save(self) -> dict[str, float]:
        """Return the limit that it moves, as JSON values."""
        return {}

    def load(self, state: Mapping[str, float]) -> None:
        """Carry on from :meth:`save`."""


class DynamicScripting(Generic[State]):
    """A rulebase with a weight for each rule. The sum of the weights never changes.

    Attributes:
        reweigh: If set, ``reweigh(weights, script, change)`` gives the weights after a duel. They
            are then only kept within their bounds, at whatever sum it left them.
    """

    def __init__(
        self,
        rules: Sequence[Rule[State]],
        seed: int = 0,
        parameters: LearningParameters | None = None,
        scaling: Scaling | None = None,
    ) -> None:
        self.parameters = parameters or LearningParameters()
        self.scaling = scaling or Scaling()
        self.rules = tuple(rules)
        self.weights = {rule.name: float(self.parameters.initial_weight) for rule in rules}
        if len(self.weights) < len(rules) or len(rules) < self.parameters.script_size:
            raise ValueError("a rulebase needs distinct names, and enough rules to fill a script")
        self.total = sum(self.weights.values())
        self.reweigh: Callable[..., Mapping[str, float]] | None = None
        self._random = random.Random(seed)

    @property
    def culled(self) -> list[str]:
        """The rules that are too heavy to be drawn."""
        return self.scaling.culled(self.weights)

    def draw_script(self) -> tuple[Rule[State], ...]:
        """Draw rules by weight, without replacement. If they run out, take the lightest left."""
        left, culled = list(self.rules), self.culled
        self._random.shuffle(left)
        script: list[Rule[State]] = []
        while len(script) < self.parameters.script_size:
            allowed = [rule for rule in left if rule.name not in culled]
            drawable = [rule for rule in allowed if self._weight(rule) > NEGLIGIBLE]
            drawn = self._by_weight(drawable) if drawable else min(left, key=self._weight)
            script.append(drawn)
            left.remove(drawn)
        return tuple(script)

    def select(
        self, script: Sequence[Rule[State]], state: State, policy: Policy = "weight"
    ) -> Rule[State] | None:
        """One of the rules whose condition holds, or ``None``, which means Idle.

        The weight policy draws among them all by weight. The priority policy keeps only those
        of the highest priority, and breaks a tie by weight.
        """
        holding = [rule for rule in script if rule.condition(state)]
        if not holding:
            return None
        if policy == "priority":
            highest = max(rule.priority for rule in holding)
            holding = [rule for rule in holding if rule.priority == highest]
        return self._by_weight(holding)

    def learn(self, script: Sequence[Rule[State]], fitness: float, won: bool) -> dict[str, float]:
        """Change every rule of the script alike, and return how far each weight moved."""
        before, used = dict(self.weights), {rule.name for rule in script}
        change = self.scaling.change(fitness, won, self.parameters)
        self.scaling.adapt(won, self.total / len(self.rules), self.total)
        if self.reweigh:
            self.weights.update(self.reweigh(dict(before), [rule.name for rule in script], change))
            self.total = sum(self.weights.values())
        else:
            for name in used:
                self.weights[name] += change
        self._restore_sum(used)
        return {name: self.weights[name] - before[name] for name in before}

    def save(self) -> dict[str, Any]:
        """What has been learnt, as JSON values."""
        return {"weights": dict(self.weights), "scaling": self.scaling.save()}

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`. Rules added since start afresh; removed ones are dropped."""
        self.scaling.load(state["scaling"])
        saved, initial = state["weights"], self.parameters.initial_weight
        self.weights = {name: float(saved.get(name, initial)) for name in self.weights}
        self._restore_sum(spared=self.weights.keys() - saved.keys())

    def _weight(self, rule: Rule[State]) -> float:
        return self.weights[rule.name]

    def _by_weight(self, rules: Sequence[Rule[State]]) -> Rule[State]:
        weights = [self._weight(rule) + NEGLIGIBLE for rule in rules]
        return self._random.choices(rules, weights)[0]

    def _restore_sum(self, spared: Collection[str]) -> None:
        """Clip the weights, then share out the difference; ``spared`` rules are the last resort."""
        low, high = self.parameters.min_weight, self.parameters.max_weight
        if self.scaling.clips:
            high = min(high, self.scaling.cap)
        for name, weight in self.weights.items():
            self.weights[name] = clip(weight, low, high)
        self._share_out([name for name in self.weights if name not in spared], low, high)
        self._share_out(list(self.weights), low, high)

    def _share_out(self, names: list[str], low: float, high: float) -> None:
        """Spread what the sum lacks evenly over these rules, as far as their bounds allow."""
        while names:
            owed = self.total - sum(self.weights.values())
            if abs(owed) <= NEGLIGIBLE:
                return
            for name in names:
                self.weights[name] = clip(self.weights[name] + owed / len(names), low, high)
            with_room = [name for name in names if low < self.weights[name] < high]
            if len(with_room) == len(names):  # none met a bound, so it has all been placed
                return
            names = with_room
