"""The seams between the shell and a game's scene, controls and overlay panel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

import pygame

from game.core.config.settings import ComfortSettings
from game.core.match.rounds import History
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.setup import Setup
from game.core.plugins.game_entry import Game
from game.core.plugins.rivals import Rival
from game.shell.audio.mixer import Audio
from game.shell.input.seat_input import SeatInput
from game.shell.match.review import Review
from game.shell.window.app import App
from game.shell.window.screen import Screen

Phase = Literal["intro", "play", "outro"]
Amend = Callable[[Setup], Setup]

# A scene lays itself out for any size from this up to the whole canvas. For a smaller space, the
# shell scales the picture down.
SMALLEST_SCENE = (840, 600)


@dataclass
class Context:
    """What scenes, controls and panels are built from, in live play and in replays alike.

    The shell replaces fields as options change, so read them when needed and keep no copies.

    Attributes:
        settings: The game's own section of the settings.
        engine: The engine's name, which for one from a file is ``file.py:Class``.
        player_label: A profile's name, or a simulated player's.
        human: Whether a person has the controls.
        input: The devices of whoever sits on ``side``.
    """

    game: Game
    level: Any
    settings: Any
    engine: str
    target: float
    player_label: str
    human: bool
    comfort: ComfortSettings
    audio: Audio
    input: SeatInput
    side: int = PLAYER
    rival: Rival | None = None


@dataclass(frozen=True)
class Frame:
    """What to draw now.

    Attributes:
        previous: The snapshot before, or the same one at a round's start or after a seek.
        blend: How far the present lies from ``previous`` to ``snapshot``.
        dt: Seconds by which to advance effects; 0 while paused.
        phase: The rules stand still in ``intro`` and ``outro``, while the scene announces the
            round or its result.
        phase_s: Seconds since the phase began.
        overlay: Whether the overlay is open, so that a scene can add hit boxes and the like.
        pointer: Where a person's pointer is at this very moment, in the game's own units.
    """

    snapshot: Any
    previous: Any
    blend: float
    dt: float
    phase: Phase
    phase_s: float
    overlay: bool
    history: History
    pointer: tuple[float, float] | None = None


class Scene:
    """Draws a game from snapshots alone."""

    def observe(self, snapshot: Any) -> None:
        """Start the sounds and effects for one tick's events. A hurried match skips ticks."""

    def reset(self) -> None:
        """Drop passing effects, after a seek."""

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        """Fill the surface, which is at least ``SMALLEST_SCENE`` in size."""
        raise NotImplementedError

    def point(
        self, size: tuple[int, int], at: tuple[float, float], clicked: bool, held: bool
    ) -> None:
        """Follow the pointer and left button of someone who is only watching."""

    def has_action_in(self, area: pygame.Rect) -> bool:
        """Whether a panel there would hide a fight, as last drawn."""
        return False

    def music(self) -> str:
        """The tune to loop, as ``folder/name``, or nothing."""
        return ""


class Controls:
    """Turns a person's input into commands. ``area`` is where the scene lies on the canvas.

    The three flags mean what they do on a :class:`Screen`.
    """

    captures_mouse = False
    hides_pointer = False
    fine_input = False

    def command(self, snapshot: Any, area: pygame.Rect) -> Any:
        """The command for the next tick."""
        raise NotImplementedError

    def poll(self, area: pygame.Rect) -> None:
        """Called on every frame before its ticks and, with ``fine_input``, between frames."""

    def pointer(self, snapshot: Any, area: pygame.Rect, blend: float) -> tuple[float, float] | None:
        """Where their pointer is, ``blend`` of a tick after ``snapshot``, if the scene draws it."""
        return None

    def resume(self) -> None:
        """Play goes on after a pause or an intro: forget input made in the meantime."""

    def back(self) -> bool:
        """Back was pressed. If that closed something of its own, the game is not paused."""
        return False

    def pause_reason(self, snapshot: Any) -> str | None:
        """Asked after each tick. A sentence pauses the game and is shown on the pause menu."""
        return None


class Panel:
    """A game's part of the overlay, below the engine's name and its sentence.

    Attributes:
        pages: Names of its pages, if one is not enough. A shortcut turns them.
    """

    pages: tuple[str, ...] = ()

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        """Fill ``area``, which is 408 by 540, with text no smaller than ``theme.SMALL``."""
        raise NotImplementedError

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        """Show how difficulty moved on the result screen, or return False for the usual chart."""
        return False


@dataclass(frozen=True)
class Reference:
    """A table of reference, such as a move list.

    Attributes:
        widths: The columns' shares of the whole. Words that are too long for theirs are wrapped.
        breaks: The places of the rows that must start a page.
    """

    title: str
    header: tuple[str, ...]
    widths: tuple[float, ...]
    rows: tuple[tuple[str, ...], ...]
    breaks: tuple[int, ...] = ()


@dataclass(frozen=True)
class Tool:
    """A screen of a game's own, offered on the pause menu and in the classroom.

    Attributes:
        is_option: The pause menu lists it under Options, and not under Help.
    """

    label: str
    suits: Callable[[Match], bool]
    open: Callable[[App, Match], Screen]
    is_option: bool = False
    about: str = ""


class Keeper(Protocol):
    """Whoever is playing, as far as a game may know them. Values are JSON."""

    @property
    def label(self) -> str:
        """Their name, for a screen."""

    def engine_state(self, game: str, engine: str) -> dict[str, Any]:
        """Return what that engine has learnt about them."""

    def preferences(self) -> dict[str, Any]:
        """Return everything that has been kept with :meth:`prefer`."""

    def prefer(self, key: str, value: Any) -> None:
        """Keep a value in their profile."""


# Opens another way to play. It takes the app, the player and an ordinary match's setup.
Activity = Callable[[App, Keeper, Setup], Screen]


@dataclass(frozen=True)
class Task:
    """One step of a game's tutorial.

    Attributes:
        words: What to do. An action's name in braces stands for its key or button.
        pad_words: What to say instead to someone with a gamepad.
        done: Asked after each tick, with the match and its snapshot.
        arrange: Sets the scene as the step begins, and again if a round ends before it is done.
        failed: Asked as ``done`` is. After a moment the scene is then set again.
    """

    words: str
    done: Callable[[Match, Any], bool]
    arrange: Callable[[Match], None] = lambda match: None
    pad_words: str = ""
    failed: Callable[[Match, Any], bool] = lambda match, snapshot: False


@dataclass(frozen=True)
class Idle:
    """A seat that always gives ``nothing``, its game's command for standing still."""

    nothing: Any

    def command(self, rules: object, /) -> Any:
        return self.nothing


@dataclass(frozen=True)
class Tutorial:
    """A match in which the player does each thing once. Nothing is learnt from it.

    Attributes:
        card_top: Where the card of instructions lies, so that it hides nothing that matters.
            It moves lower down while the scene has action there.
    """

    match: Match
    tasks: tuple[Task, ...]
    card_top: int = 132


@dataclass(frozen=True)
class Presentation:
    """A game's face.

    Attributes:
        controls: Takes the context and the scene, whose camera or layout it may need.
        result_lines: A few (name, value) figures for the result screen.
        tutorial: Makes the tutorial from an ordinary match's setup.
        activities: What opens each of those in the game's entry, by its label.
        pick: A screen of last choices before a match, such as a hero. It takes the setup so far,
            and what to call, once it has closed, with the means to apply them to any setup.
        pick_again: The same after a match, whose setup it takes last and whose choices it starts
            from. It gives ``None`` if there is nothing to choose.
        ending: A screen for a player who has just beaten the last rival. It takes the rivals that
            they have beaten, and what to call to go on to the result.
    """

    scene: Callable[[Context], Scene]
    controls: Callable[[Context, Any], Controls]
    panel: Callable[[Context], Panel]
    reference: Callable[[Context], Reference] | None = None
    result_lines: Callable[[History], list[tuple[str, str]]] | None = None
    tools: tuple[Tool, ...] = ()
    review: Callable[[History, Context], Review] | None = None
    tutorial: Callable[[Setup], Tutorial] | None = None
    activities: Mapping[str, Activity] = field(default_factory=dict)
    pick: Callable[[App, Keeper, Setup, Callable[[Amend], None]], Screen] | None = None
    pick_again: (
        Callable[[App, Keeper, Setup, Callable[[Amend], None], Setup], Screen | None] | None
    ) = None
    ending: Callable[[App, Context, Sequence[Rival], Callable[[], None]], Screen] | None = None
