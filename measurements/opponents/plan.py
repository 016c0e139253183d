"""What a game tells the shared tables about itself, in ``measurements/GAME/plan.py``."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, NamedTuple

from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.core.plugins.game_entry import Game, Sample
from game.lab import fairness_tests
from game.lab.batch import Row, for_run, run_all

SEED = 1  # of every reported figure. Tune on others, with --seed.
# Each goes before the name of a stranger in the game's file of that name.
FRESH, VISITORS = "fresh.", "visitors."
COMMON_PLAYERS = ("beginner", "novice", "average", "expert")


class Matchup(NamedTuple):
    """How one rival is measured.

    Attributes:
        player: One who is about a match for it.
        with_counter: Makes the same match with a player who follows the rival's counter.
        settings: Those that make the plain opponent like it in all but behaviour.
    """

    player: str
    with_counter: Callable[[Setup], Match] | None = None
    settings: Any = None


@dataclass(frozen=True)
class Plan:
    """A game's players, columns and sample sizes.

    Attributes:
        styles: Built-in players to measure beside the common four.
        strangers: Players who use only the documented view, by their names in ``strangers_module``.
        newcomers: The true beginners among all of those.
        sample: Runs against ``adaptive``, the rounds of each, and the pairs from each.
        first_matches: How many each newcomer plays.
        fixed_rounds: The rounds behind each figure for a rival or a fixed strength.
        habits: Plays some rounds of a match, and returns figures of the opponent's behaviour.
        habit_formats: How each of those is printed, by its heading.
        matchups: By the rival's name.
        own_columns: More columns for the fairness table, each made from the rows that count.
    """

    game: Game
    styles: tuple[str, ...]
    strangers_module: ModuleType
    strangers: tuple[str, ...]
    newcomers: tuple[str, ...]
    sample: Sample
    first_matches: int
    fixed_rounds: int
    habits: Callable[[Match, int], dict[str, float]]
    habit_formats: Mapping[str, str]
    matchups: Mapping[str, Matchup]
    own_columns: Mapping[str, Callable[[Sequence[Row]], str]] = field(default_factory=dict)

    def setup(self, player: str, settings: Any = None, **choices: Any) -> Setup:
        """As ``prepare`` makes it, but a stranger needs only the name of its class."""
        if hasattr(self.strangers_module, player) and player[0].isupper():
            player = f"{self.strangers_module.__file__}:{player}"
        elif player.startswith((FRESH, VISITORS)):
            module, _, name = player.partition(".")
            player = f"{Path(str(self.strangers_module.__file__)).with_stem(module)}:{name}"
        return prepare(self.game, settings, player=player, **choices)

    def play(self, setup: Setup, runs: int | None, rounds: int | None) -> list[fairness_tests.Run]:
        """Runs without pairs. The sample's sizes stand in for any that are not given."""
        sample = replace(self.sample, rounds=rounds or self.sample.rounds, pairs=0)
        jobs = [(for_run(setup, run), sample) for run in range(runs or sample.runs)]
        return run_all(fairness_tests.play_run, jobs, "Playing")


def plan_of(game: str) -> Plan:
    plan: Plan = resolve_name(f"measurements.{game}.plan:PLAN")
    return plan


def named(players: str | None, usual: Sequence[str]) -> Sequence[str]:
    """The players that ``--players`` names, with commas between, or else the usual ones."""
    return players.split(",") if players else usual


def values(setup: Setup, runs: Sequence[fairness_tests.Run]) -> dict[str, float]:
    """The value of each row of ``ddalib.fairness`` that the runs allow."""
    return {score.test: score.value for score in fairness_tests.score(setup, runs)}
