"""The entry with which a game registers itself. Importing one loads neither numba nor pygame."""

import importlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.core.config.actions import Action, ActionSet
from game.core.config.documents import Document
from game.core.config.settings import changed, lookup
from game.core.config.yaml_tree import plain_key
from game.core.match.contracts import Logic
from game.core.plugins.rivals import Rival, load_rivals

AnyLogic = Logic[Any, Any, Any, Any, Any]

CHALLENGES = ("relaxed", "even", "tough")  # in the order of a game's targets
COMMON_TITLES = {"adaptive": "Fits itself to you", "fixed": "Never adapts"}
ACCESSIBILITY, ADVANCED = "Accessibility", "Advanced"


@dataclass(frozen=True)
class Paper:
    """A source of engines, under which menus group them."""

    authors: str
    about: str


@dataclass(frozen=True)
class EngineInfo:
    """An engine as menus show it.

    Attributes:
        summary: One plain line, of at most about 90 characters.
        parameters: Dotted keys within the game's settings that a teacher can change live.
        note: Takes the game's settings, and returns a sentence more that depends on them.
        title: Its name in its paper, if that is not just ``name`` with a capital.
        paper: Where it was published. ``adaptive`` and ``fixed`` are our own.
    """

    name: str
    summary: str
    parameters: tuple[str, ...] = ()
    note: Callable[[Any], str] | None = None
    title: str = ""
    paper: Paper | None = None

    @property
    def label(self) -> str:
        """Its name on a menu."""
        return self.title or COMMON_TITLES.get(self.name, self.name.capitalize())

    def describe(self, settings: Any) -> str:
        return f"{self.summary} {self.note(settings)}" if self.note else self.summary


@dataclass(frozen=True)
class OptionPage:
    """A page of options, one row further in. It holds dotted keys of settings, and more pages."""

    title: str
    about: str
    rows: tuple["str | OptionPage", ...]


def option_keys(rows: tuple[str | OptionPage, ...]) -> Iterator[str]:
    """The key of every setting among these rows, and on the pages behind them."""
    for row in rows:
        if isinstance(row, OptionPage):
            yield from option_keys(row.rows)
        else:
            yield row


@dataclass(frozen=True)
class ActivityInfo:
    """Another way to play, as the game's page offers it. Its presentation opens it by ``label``.

    Attributes:
        trains: It is listed with the tutorial.
    """

    label: str
    about: str
    trains: bool = False


@dataclass(frozen=True)
class StyleInfo:
    """One of a game's own simulated players. ``name:0.8`` plays the style at another skill."""

    name: str
    summary: str
    skill: float = 0.6


@dataclass(frozen=True)
class Flag:
    """``--name VALUE`` on the command line, which sets the game's setting of that name."""

    name: str
    help: str


@dataclass(frozen=True)
class Yardstick:
    """What "close" and "lively" mean in one game, judged from a row of ``simulate``.

    Attributes:
        unfought: Whether the clock or the weather decided it.
        usual_s: How long an ordinary round lasts. In a pair, an idler waits for half of that.
        late_s: When, in a pair, a player who has been trailing on purpose begins to fight.
    """

    close: Callable[[Mapping[str, Any]], bool]
    close_means: str
    lively: Callable[[Mapping[str, Any]], bool]
    lively_means: str
    unfought: Callable[[Mapping[str, Any]], bool] = lambda row: False
    usual_s: float = 40.0
    late_s: float = 50.0


@dataclass(frozen=True)
class Sample:
    """Independent runs, rounds in each, and pairs for effort and exploits from each."""

    runs: int = 4
    rounds: int = 15
    pairs: int = 5


@dataclass(frozen=True)
class Game:
    """Everything that the launcher, command line, replays and experiments know about a game.

    Attributes:
        name: Also names its package, its settings section and its folders of assets and levels.
        tagline: One short line for its card.
        method: The family of difficulty adjustment that it shows.
        how_to: Three to five sentences for the card shown before play. ``{hero}`` stands for
            the name of the player's character.
        rounds_per_match: The most rounds that a person plays before the result screen.
        wins_needed: With this many, a side has won the match and it ends.
        rival_model: The model of its rivals' files, if it has rivals.
        usual_hero: If its rivals can be played, who the player is otherwise. Its setting ``hero``
            then names the player's character, and its ``scene.hero_card`` shows one.
        rank_rounds: Roughly how many rounds rank points are averaged over.
        rank_scale: (skill estimate, share of the most rank points), joined by straight lines.
        round_word: What players call a round, such as "duel".
        success_word: What the target is a share of: "wins" or "hits".
        targets: The player's share at the relaxed, even and tough preferences.
        settings: The model of its settings section. Every field has a default.
        options: Dotted keys within that section that players change from the launcher: the few
            that most people want, and then pages called ``ACCESSIBILITY`` and ``ADVANCED``.
        ranked_only_if_usual: Settings that change the contest. Unless each is at its default, a
            person's match moves no rank and sets no best.
        has_tutorial: Its presentation gives one.
        live_options: Those of them that the scene and controls read afresh and the rules never
            do, so that they can change in the middle of a match.
        more_controls: Further sets of actions, which its own screens use and rebind.
        mouse_prompts: (input, what it does) for what is not an action, such as mouse look.
        pad_prompts: The same on a gamepad, such as its sticks.
        suit_prompts: Given its settings and the usual prompts, returns those that apply.
        engines: ``adaptive`` first.
        styles: Its own simulated players. A game with an opponent includes ``hider``, who stays
            out of reach and strikes at the last moment.
        yardstick: ``None`` in a game with no opponent.
        ramp_rounds: Rounds over which ``improving`` and ``tiring`` change.
        columns_shown: Those of ``simulate``'s that are printed, which fit in 80 letters.
        sample: How much ``compare`` plays unless told otherwise.
        intro_s: Pause on the opening position of a round, while its scene announces it.
        outro_s: Pause on the closing position.
        variants: Ways to play it by other rules. Each shares its name, and so its settings and
            controls, and is known by an engine of its own, which no menu offers.
        room: For a variant, the subpackage that holds its ``logic`` and ``presentation``.
    """

    name: str
    title: str
    tagline: str
    method: str
    how_to: tuple[str, ...]
    ticks_per_second: int
    rounds_per_match: int
    settings: type[Document]
    options: tuple[str | OptionPage, ...]
    actions: tuple[Action, ...]
    engines: tuple[EngineInfo, ...]
    styles: tuple[StyleInfo, ...]
    yardstick: Yardstick | None = None
    ranked_only_if_usual: tuple[str, ...] = ()
    has_tutorial: bool = False
    activities: tuple[ActivityInfo, ...] = ()
    live_options: tuple[str, ...] = ()
    more_controls: tuple[ActionSet, ...] = ()
    mouse_prompts: tuple[tuple[str, str], ...] = ()
    pad_prompts: tuple[tuple[str, str], ...] = ()
    suit_prompts: Callable[[Any, list[tuple[str, str]]], list[tuple[str, str]]] | None = None
    round_word: str = "round"
    success_word: str = "wins"
    targets: tuple[float, float, float] = (0.7, 0.5, 0.3)
    ramp_rounds: int = 30
    columns_shown: tuple[str, ...] = (
        "match",
        "winner",
        "margin",
        "seconds",
        "strength",
        "rank_points",
    )
    sample: Sample = field(default_factory=Sample)
    intro_s: float = 1.5
    outro_s: float = 2.0
    wins_needed: int | None = None
    rival_model: type[Rival] | None = None
    usual_hero: str = ""
    rank_rounds: int = 12
    flags: tuple[Flag, ...] = ()
    rank_scale: tuple[tuple[float, float], ...] = ((0, 0), (1, 1))
    variants: tuple["Game", ...] = ()
    room: str = ""

    @property
    def controls(self) -> ActionSet:
        return ActionSet(self.name, self.title, self.actions)

    @cached_property
    def rivals(self) -> tuple[Rival, ...]:
        """Its rivals, from the weakest to the boss. Their files are read on first use."""
        return load_rivals(self.name, self.rival_model) if self.rival_model else ()

    def hero_in(self, settings: Any) -> str:
        """Who these settings make the player, or nothing if its rivals cannot be played."""
        return plain_key(settings.hero) if self.usual_hero else ""

    def with_hero(self, settings: Any, name: str = "") -> Any:
        """These settings with the player as that rival or, with none named, as the usual hero."""
        return changed(settings, "hero", name or self.usual_hero) if self.usual_hero else settings

    def guide(self, hero: str = "") -> list[str]:
        """``how_to``, for someone who plays that rival or else the usual hero."""
        title = (hero or self.usual_hero).title()
        return [sentence.replace("{hero}", title) for sentence in self.how_to]

    def has_usual_rules(self, settings: Document) -> bool:
        usual = self.settings()
        keys = self.ranked_only_if_usual
        return all(lookup(settings, key)[0] == lookup(usual, key)[0] for key in keys)

    def engine(self, name: str) -> EngineInfo:
        return next(each for each in self.engines if each.name == name)

    def rival(self, name: str | None) -> Rival | None:
        if name is None:
            return None
        return next((each for each in self.rivals if each.name == name), None)

    def challenge(self, target: float) -> str:
        """A target's name for players."""
        known = dict(zip(self.targets, CHALLENGES, strict=True))
        return known[target].capitalize() if target in known else f"{target:.0%}"

    @property
    def default_target(self) -> float:
        return self.targets[1]

    def variant(self, engine: str | None) -> "Game":
        """The variant that this engine belongs to, or else the game itself."""
        for variant in self.variants:
            if engine and plain_key(engine) == variant.engines[0].name:
                return variant
        return self

    @property
    def package(self) -> str:
        return f"game.{self.name}.{self.room}" if self.room else f"game.{self.name}"

    def logic(self) -> AnyLogic:
        """``LOGIC`` from the game's ``logic`` module, imported on first use."""
        logic: AnyLogic = importlib.import_module(f"{self.package}.logic").LOGIC
        return logic

    def presentation(self) -> Any:
        """``PRESENTATION`` from the game's ``presentation`` module, which imports pygame."""
        return importlib.import_module(f"{self.package}.presentation").PRESENTATION

    def hero_card(self) -> Any:
        """``hero_card`` from the module of that name, which need not wait for the compiler."""
        return importlib.import_module(f"{self.package}.scene.hero_card").hero_card
