"""What every search engine does alike: see the fight late, guess the present, and search it."""

import random
import time
from collections.abc import Sequence
from typing import Any

import numpy as np

from ddalib.mcts import (
    Branch,
    Evaluator,
    Integers,
    Search,
    SearchParameters,
    Simulator,
    most_visited,
    new_dice,
)
from game.core.match.contracts import Engine, EngineContext
from game.core.match.seats import OPPONENT
from game.core.match.seeds import derive
from game.fighter.level import Level
from game.fighter.opponent import playout, scores
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import build_table
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command

FighterContext = EngineContext[Level, FighterSettings]


class Planner(Engine[FighterRules, Command, FighterSettings]):
    """An engine that searches whenever its fighter has a choice. Subclasses supply :meth:`decide`.

    Attributes:
        evaluator: What a playout is worth, by ``score``, with ``data_size`` numbers for it to read.
        table: Its own copy of the rules, in which it may note the player's habits.
        guesses: How many versions of the present each search starts from.
    """

    guesses = 1

    def __init__(
        self, context: FighterContext, score: Any = scores.health_advantage, data_size: int = 0
    ) -> None:
        self.level = context.level
        self.evaluator = Evaluator(score, np.zeros(data_size))
        self.table = build_table(self.level)
        self.chance = random.Random(derive(context.seed, "choices"))
        self._dice = new_dice(derive(context.seed, "guesses"))
        self._sent = np.zeros(self.level.round_ticks, np.int32)
        self._search_ms = 0.0
        self.configure(context.settings)

    @property
    def delay_ticks(self) -> int:
        return self.settings.search.delay_ticks

    def search_parameters(self) -> SearchParameters:
        chosen = self.settings.search
        return SearchParameters(
            chosen.iterations, chosen.depth, chosen.playout_ticks, chosen.exploration
        )

    def decide(self, rules: FighterRules) -> Command:
        """Choose a move, usually from :meth:`think`, and set ``explanation``."""
        raise NotImplementedError

    def conclude(self, branches: Sequence[Branch]) -> tuple[int, str]:
        """The action that it would take from a finished search, and why. It changes nothing."""
        return most_visited(branches, random.Random(0)).action, "it was visited most"

    def prepare(self, rules: FighterRules, present: Integers) -> None:
        """Ready the evaluator for a search from ``present``, which has one guess a row."""

    def configure(self, settings: FighterSettings) -> None:
        self.settings = settings
        game = Simulator(len(self.level.names), playout.legal, playout.advance, self.table)
        seed = self.chance.getrandbits(31)
        self.search = Search(game, self.evaluator, self.search_parameters(), seed)

    def start_round(self, rules: FighterRules) -> None:
        self._sent[:] = array_fields.NOTHING

    def command(self, rules: FighterRules) -> Command:
        if not rules.is_ready(OPPONENT):
            return array_fields.NOTHING
        command = self.decide(rules)
        self._sent[rules.now] = command
        return command

    def seen_tick(self, rules: FighterRules) -> int:
        """The latest tick that it has seen."""
        return max(0, rules.now - self.delay_ticks)

    def guess(self, rules: FighterRules, count: int) -> Integers:
        """Versions of the present, one a row, from what it has seen."""
        present: Integers = np.empty((count, array_fields.STATE_SIZE), np.int32)
        seen, now = self.seen_tick(rules), rules.now
        playout.guess_present(rules.log, self._sent, seen, now, self.table, present, self._dice)
        return present

    def think(self, rules: FighterRules, iterations: int | None = None) -> list[Branch]:
        """Search from the present as it is guessed to be, and return the root actions."""
        began = time.perf_counter()
        present = self.guess(rules, self.guesses)
        self.prepare(rules, present)
        self.search.start(present)
        self.search.run(iterations)
        self._search_ms = 1000 * (time.perf_counter() - began)
        return self.search.branches()

    def detail(self, branches: Sequence[Branch], chosen: Branch, digits: int = 2) -> dict[str, Any]:
        """The latest search for the overlay. Each root action is [row, visits, score]."""
        return {
            "root": [[each.action, each.visits, round(each.score, digits)] for each in branches],
            "chosen": chosen.action,
            "iterations": self.search.iterations,
            "c": round(self.search.exploration, 2),
            "ms": round(self._search_ms, 2),
        }
