"""A search that can be followed one phase at a time, on a copy of a match's position."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from ddalib.mcts import CARRY_ON, ROOT, Integers, Search, new_dice
from game.core.printed import printed
from game.fighter.content.move_file import MAX_ROWS
from game.fighter.level import TICKS_PER_SECOND, action_title
from game.fighter.opponent import playout
from game.fighter.opponent.planner import Planner
from game.fighter.rules.rounds import FighterRules

PHASES = ("Selection", "Expansion", "Simulation", "Back-propagation")
SELECTION, EXPANSION, SIMULATION, BACK_PROPAGATION = range(4)
LONGEST_WAIT_TICKS = 600  # for the next choice. Longer than any move

Path = tuple[int, ...]


@dataclass
class Node:
    visits: int
    score: float
    children: dict[int, "Node"] = field(default_factory=dict)


class GrowingTree:
    """A search on show. Each iteration is run whole by the real search, then shown in phases.

    Attributes:
        root: The tree as it is at this phase.
        path: The actions of this iteration, the new one included.
    """

    def __init__(self, engine: Planner, rules: FighterRules) -> None:
        self._level = rules.level
        game = replace(engine.search.game, rules=engine.table.copy())
        evaluator = replace(engine.evaluator, data=engine.evaluator.data.copy())
        self.search = Search(game, evaluator, engine.search.parameters, rules.now, filmed=True)
        self.position = _next_choice(rules)
        self.root = Node(0, 0.0)
        self.path: Path = ()
        self.phase = SELECTION
        self._is_new = False
        self._scores: list[float] = []
        self._engine = engine
        self.restart()

    @property
    def finished(self) -> bool:
        spent = self.search.iterations >= self.search.parameters.iterations
        return spent and self.phase == BACK_PROPAGATION

    @property
    def shown_path(self) -> Path:
        """As much of the path as is in the tree yet."""
        return self.path[:-1] if self.phase == SELECTION and self._is_new else self.path

    def restart(self) -> None:
        self.search.start(self.position)
        self._scores = []
        self._begin_iteration()

    def next_phase(self) -> None:
        if self.phase == BACK_PROPAGATION:
            if not self.finished:
                self._begin_iteration()
            return
        self.phase += 1
        if self.phase == EXPANSION and self._is_new:
            self.node_at(self.path[:-1]).children[self.path[-1]] = Node(0, 0.0)
        elif self.phase == BACK_PROPAGATION:
            self.root = self._read()

    def skip(self, iterations: int) -> None:
        """Finish this iteration if it is under way, or more of them."""
        left = self.search.parameters.iterations - self.search.iterations
        if iterations > 1 and left:
            for _ in range(min(iterations, left) - 1):
                self._iterate()
            self._begin_iteration()
        self.next_phase()
        while self.phase != BACK_PROPAGATION:
            self.next_phase()

    def node_at(self, path: Path) -> Node:
        node = self.root
        for action in path:
            node = node.children[action]
        return node

    @property
    def exploration(self) -> float:
        """C in units of score, as the next selection from ``root`` uses it."""
        parameters, known = self.search.parameters, self._scores[: self.root.visits]
        spread = max(known) - min(known) if known and parameters.relative else 0
        return parameters.exploration * (spread or 1.0)

    def bonus(self, action: int) -> float:
        """What selection adds to the mean of a root action: C √(2 ln N / n)."""
        visits = self.root.children[action].visits
        return float(printed(self.exploration, 2)) * math.sqrt(
            2 * math.log(self.root.visits) / visits
        )

    @property
    def choice(self) -> tuple[int, str] | None:
        """Once the search is complete, the move that the engine would play, and by what rule."""
        return self._engine.conclude(self.search.branches()) if self.finished else None

    def sentence(self) -> str:
        """What this phase does, in words."""
        names = [action_title(self._level, action) for action in self.path]
        known = ", then ".join(names[:-1] if self._is_new else names)
        if self.phase == SELECTION:
            if not known:
                return "The root still has moves that were never tried, so selection stops there."
            mean = printed(self.node_at(self.path[:1]).score, 1)
            bonus = printed(self.bonus(self.path[0]), 1)
            return (
                f"At each step down, take the best mean plus bonus: {known}. At the root, "
                f"{names[0]} has {mean:+} + {bonus} = {mean + bonus:+z}."
            )
        if self.phase == EXPANSION:
            if self._is_new:
                return f"Add one move that has not been tried from here: {names[-1]}."
            return "This branch cannot grow now, so nothing is added."
        if self.phase == SIMULATION:
            seconds = self.search.parameters.frames / TICKS_PER_SECOND
            return f"Play the path's moves, then random ones, until {seconds:.1f} s have passed."
        if choice := self.choice:
            action, why = choice
            return f"The search is complete. It chooses {action_title(self._level, action)}: {why}."
        return (
            f"The playout scored {self.search.last_score:+.1f}. Each move on the path gains a "
            f"visit, and takes that into its mean."
        )

    def _iterate(self) -> None:
        self.search.run(1)
        self._scores.append(self.search.last_score)

    def _begin_iteration(self) -> None:
        self.root = self._read()
        self._iterate()
        self.path = tuple(self.search.last_path)
        self._is_new = self.path[-1] not in self.node_at(self.path[:-1]).children
        self.phase = SELECTION

    def _read(self, node: int = ROOT, visits: int | None = None, score: float = 0.0) -> Node:
        children = {
            branch.action: self._read(branch.node, branch.visits, branch.score)
            for branch in self.search.branches(node)
        }
        return Node(self.search.iterations if visits is None else visits, score, children)


def _next_choice(rules: FighterRules) -> Integers:
    """The position at the opponent's next choice or, if the round ends first, at an earlier one."""
    options = np.zeros(MAX_ROWS, np.int32)
    for tick in range(rules.now, 0, -TICKS_PER_SECOND // 2):
        state = rules.log[tick].copy()
        playout.advance(state, rules.table, CARRY_ON, LONGEST_WAIT_TICKS, new_dice(tick))
        if playout.legal(state, rules.table, options):
            return state
    return rules.log[0].copy()
