"""The seams between the match runner and a game's rules, players and engines.

Commands and snapshots are frozen dataclasses or named tuples of finite numbers, text and tuples of
the same. Replays store them as JSON and read them back by their annotations, so a field added
after a release goes last and has a default.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from ddalib import Explanation
from game.core.documents import Document
from game.core.rounds import Outcome
from game.core.skill import Skill

# The names that a game's factories receive for the common players and for an engine from a file.
COMMON_STYLE = "skill"
OUTSIDE_ENGINE = "outside"


class Rules(Protocol):
    """A game's world. Its seed, level, settings and the commands decide everything in it."""

    @property
    def outcome(self) -> Outcome | None:
        """``None`` until the round is over. Read every tick, so keep it a plain attribute."""

    def start_round(self, index: int) -> None: ...

    def step(self, player: Any, opponent: Any, /) -> None:
        """Advance one tick from both sides' commands."""

    def snapshot(self) -> Any:
        """All that a scene needs, with the last tick's events. Headless runs never ask for it."""


class Player(Protocol):
    """A simulated player. It takes from the rules only what a person could see."""

    def command(self, rules: Any, /) -> Any: ...


class Engine(Protocol):
    """The other side: an opponent, or whatever places the targets. It never changes the rules."""

    @property
    def strength(self) -> float | None:
        """From 0 to 1, or ``None`` for an engine that has no such number."""

    @property
    def explanation(self) -> Explanation | None:
        """The latest one. A new object marks a new decision."""

    def start_round(self, rules: Any, /) -> None: ...

    def command(self, rules: Any, /) -> Any: ...

    def finish_round(self, rules: Any, outcome: Outcome, /) -> Mapping[str, Any]:
        """Learn from the round, and return the engine's own columns of ``simulate``."""

    def configure(self, settings: Any, /) -> None:
        """Take up changed settings at once, keeping what has been learnt."""

    def save(self) -> dict[str, Any]:
        """What has been learnt, as JSON values that share nothing with the engine."""

    def load(self, state: Mapping[str, Any], /) -> None: ...


@dataclass(frozen=True)
class EngineContext:
    """What an engine is built from.

    Attributes:
        name: One of the game's engines, or ``OUTSIDE_ENGINE``.
        settings: The game's own section of the settings.
        target: The player's wanted share of wins or hits.
        strength: The setting of ``fixed``.
        outside: The instance of a user's class, when ``name`` is ``OUTSIDE_ENGINE``.
    """

    name: str
    seed: int
    settings: Any
    level: Any
    target: float
    strength: float
    outside: Any = None


@dataclass(frozen=True)
class PlayerContext:
    """What a simulated player is built from. ``style`` is a game's own or ``COMMON_STYLE``."""

    style: str
    seed: int
    settings: Any
    level: Any
    skill: Skill


def _nothing() -> None:
    return None


@dataclass(frozen=True)
class Logic:
    """A game without its window.

    Attributes:
        rules_version: Raised whenever the same commands would play out differently.
        level: The type of a resolved level, which holds all the YAML that the game reads.
        load_level: Takes the game's settings and ``--level`` (a name, a path or ``None``).
        rules: Takes the level, the game's settings and a seed.
        outside_player: Takes an object with ``act(view)`` and the context.
        warm_up: Compiles whatever the game compiles. It may run on another thread.
        bench: Takes the level and the game's settings, and returns the game's own figures.
    """

    rules_version: int
    level: type[Document]
    snapshot: Any
    player_command: Any
    opponent_command: Any
    load_level: Callable[[Any, str | None], Any]
    rules: Callable[[Any, Any, int], Rules]
    engine: Callable[[EngineContext], Engine]
    player: Callable[[PlayerContext], Player]
    outside_player: Callable[[Any, PlayerContext], Player]
    warm_up: Callable[[], None] = _nothing
    bench: Callable[[Any, Any], Mapping[str, float]] | None = None
