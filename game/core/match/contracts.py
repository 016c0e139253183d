"""The seams between the match runner and a game's rules, seats and engines.

Commands and snapshots are frozen dataclasses or named tuples of finite numbers, text and tuples of
the same. Replays store them as JSON and read them back by their annotations, so a field added
after a release goes last and has a default.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from ddalib import ControllerParameters, Explanation
from game.core.config.documents import Document
from game.core.match.dial import Dial
from game.core.match.rounds import Outcome
from game.core.match.seats import FileRules, Seat
from game.core.match.skill import Skill
from game.core.plugins.user_code import UserCode

# The names that a game's factories receive for the common players and for an engine from a file.
COMMON_STYLE = "skill"
USER_ENGINE = "user"

JsonValues = Mapping[str, Any]

_Player = TypeVar("_Player", contravariant=True)
_Opponent = TypeVar("_Opponent", contravariant=True)
_View = TypeVar("_View", covariant=True)
_Snapshot = TypeVar("_Snapshot", covariant=True)
_Rules = TypeVar("_Rules", contravariant=True)
_Command = TypeVar("_Command", covariant=True)
_Settings = TypeVar("_Settings", contravariant=True)


class Rules(Protocol[_Player, _Opponent, _View, _Snapshot]):
    """A game's world. Its seed, level, settings and the commands decide everything in it."""

    @property
    def outcome(self) -> Outcome | None:
        """How the round ended, or ``None``. It is read every tick, so keep it an attribute."""

    @property
    def lead(self) -> float:
        """How far the player is ahead, from -1 to 1. It is 0 where there is no one to beat."""

    def start_round(self, index: int) -> None:
        """Set up the opening position of a round. ``index`` counts from 0."""

    def step(self, player: _Player, opponent: _Opponent, /) -> None:
        """Advance one tick from both sides' commands."""

    def view(self, side: int, /) -> _View:
        """What whoever sits on that side can know."""

    def snapshot(self) -> _Snapshot:
        """All that a scene needs, with the last tick's events. Headless runs never ask for it."""


class Engine(Generic[_Rules, _Command, _Settings]):
    """The computer in the opponent's seat, which accounts for itself and may learn.

    Every engine supplies :meth:`command`. Unless it says otherwise, it has no settings, no target
    and no memory.

    Attributes:
        explanation: Its latest. A new object marks a new decision.
    """

    explanation: Explanation | None = None

    @property
    def strength(self) -> float | None:
        """The strength that it plays at, from 0 to 1, or ``None`` if it has no such number."""
        return None

    def start_round(self, rules: _Rules, /) -> None:
        """Get ready for the round that the rules have just set up."""

    def command(self, rules: _Rules, /) -> _Command:
        """Return the opponent's command for the coming tick."""
        raise NotImplementedError

    def finish_round(self, rules: _Rules, outcome: Outcome, /) -> JsonValues:
        """Learn from the round, and return the engine's own columns of ``simulate``."""
        return {}

    def configure(self, settings: _Settings, /) -> None:
        """Take up changed settings at once, keeping what has been learnt."""

    def aim_for(self, target: float, /) -> None:
        """Take up a new target at once. One that reads the dial, or has no target, does nothing."""

    def start_at(self, strength: float, /) -> bool:
        """Begin the next round at a strength, and return whether it can. A dial does this too."""
        return False

    def save(self) -> JsonValues:
        """Return a copy of what has been learnt, as JSON values."""
        return {}

    def load(self, state: JsonValues, /) -> None:
        """Carry on from what :meth:`save` returned, in this release or an earlier one."""


AnyRules = Rules[Any, Any, Any, Any]
LevelT = TypeVar("LevelT", bound=Document)
SettingsT = TypeVar("SettingsT", bound=Document)
RulesT = TypeVar("RulesT", bound=AnyRules)
PlayerCommand = TypeVar("PlayerCommand")
OpponentCommand = TypeVar("OpponentCommand")


@dataclass(frozen=True)
class EngineContext(Generic[LevelT, SettingsT]):
    """What an engine is built from.

    Attributes:
        name: One of the game's engines, or ``USER_ENGINE``.
        target: The player's wanted share of wins or hits.
        strength: The setting of ``fixed``.
        user_code: The instance of a user's class, when ``name`` is ``USER_ENGINE``.
        dial: The strength to play at, which the match keeps up to date. See :class:`Steering`.
        rival: One of the game's rivals, whose style ``fixed`` then plays in.
    """

    name: str
    seed: int
    settings: SettingsT
    level: LevelT
    target: float
    strength: float
    user_code: UserCode | None = None
    dial: Dial = field(default_factory=Dial)
    rival: Any = None


@dataclass(frozen=True)
class PlayerContext(Generic[LevelT, SettingsT]):
    """What a simulated player is built from. ``style`` is a game's own or ``COMMON_STYLE``."""

    style: str
    seed: int
    settings: SettingsT
    level: LevelT
    skill: Skill


@dataclass(frozen=True)
class Steering:
    """How the match turns the dial for ``adaptive``, ``fixed`` and engines from a file.

    Attributes:
        parameters: From the settings, the controller's tuning.
        active: From the rules, how far the player has taken part in the round, from 0 to 1.
        clarity: From the rules and the outcome, how clear a result it was, from -1 to 1.
        held_back: From the same, the margin by which a winner plainly could have won. The
            controller is told at least that, in a newcomer's first rounds.
        scale_version: Raised whenever a strength comes to mean a different opponent.
    """

    every_ticks: int
    parameters: Callable[[Any], ControllerParameters] = lambda settings: (
        settings.adaptive.parameters()
    )
    active: Callable[[Any], float] = lambda rules: rules.active
    clarity: Callable[[Any, Outcome], float] = lambda rules, outcome: outcome.margin or 0.0
    held_back: Callable[[Any, Outcome], float] = lambda rules, outcome: 0.0
    scale_version: int = 1


@dataclass(frozen=True)
class Logic(Generic[LevelT, SettingsT, RulesT, PlayerCommand, OpponentCommand]):
    """A game without its window.

    Attributes:
        rules_version: Raised whenever the same commands would play out differently.
        level: The type of a resolved level, which holds all the YAML that the game reads.
        load_level: Takes the settings and ``--level``, which is a name, a path or ``None``.
        rules: Takes the level, the settings and a seed, and builds the rules.
        steering: How the match turns the dial. It is ``None`` in a game with no opponent.
        warm_up: Compiles whatever the game compiles. It may run on another thread.
        warm_up_default: Compiles only what the default engine, rivals and the tutorial need.
        bench: Returns the game's own figures.
        surrender: The command with which a player gives up, if the game has one.
        with_rival: Takes a level and a rival, and adds whatever rules that rival brings.
        is_usual_level: Whether a level is the usual contest. If not, a match on it earns nothing.
    """

    rules_version: int
    level: type[LevelT]
    snapshot: type
    player_command: type[PlayerCommand]
    opponent_command: type[OpponentCommand]
    load_level: Callable[[SettingsT, str | None], LevelT]
    rules: Callable[[LevelT, SettingsT, int], RulesT]
    engine: Callable[[EngineContext[LevelT, SettingsT]], Engine[RulesT, OpponentCommand, SettingsT]]
    player: Callable[[PlayerContext[LevelT, SettingsT]], Seat[RulesT, PlayerCommand]]
    file_player: FileRules[RulesT, PlayerCommand]
    steering: Steering | None = None
    warm_up: Callable[[], None] = lambda: None
    warm_up_default: Callable[[], None] = lambda: None
    bench: Callable[[LevelT, SettingsT], Mapping[str, float]] | None = None
    surrender: PlayerCommand | None = None
    with_rival: Callable[[LevelT, Any], LevelT] = lambda level, _: level
    is_usual_level: Callable[[LevelT], bool] = lambda level: True
