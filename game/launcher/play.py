"""A person's match, and the menu that pauses it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.config.settings import changed, lookup
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.core.plugins.game_entry import CHALLENGES, Game
from game.launcher.arcade import Arcade
from game.launcher.game_page.guide import GuideScreen, ReferenceScreen
from game.launcher.options import GameOptionsScreen, OptionsScreen, open_controls
from game.launcher.progress import Progress
from game.launcher.results.match_result import settle
from game.launcher.results.screen import ResultScreen
from game.shell.match.live import LiveMatch
from game.shell.match.match_screen import MatchScreen
from game.shell.match.presentation import Amend
from game.shell.ui.widgets import Button, Choice, Item, toggle


class PlayScreen(MatchScreen):
    """An ordinary match, which the active profile remembers, or a rival's, which teaches nothing.

    Attributes:
        target: As chosen on the pause menu. It takes effect when play resumes.
    """

    def __init__(
        self,
        arcade: Arcade,
        make_setup: Callable[[], Setup],
        rematches: int = 0,
        target: float | None = None,
    ) -> None:
        setup = make_setup()
        setup = replace(setup, target=target or setup.target)
        self._progress = Progress(arcade.profile, setup.game)
        state = {} if setup.rival else arcade.profile.engine_state(setup.game.name, setup.engine)
        seed = derive(setup.seed, "rematch", rematches) if rematches else setup.seed
        match = Match(replace(setup, seed=seed, engine_state=state), record=True)
        super().__init__(arcade, match, arcade.profile.label, setup.game.rounds_per_match)
        self.arcade = arcade
        self.live.display.overlay_open = arcade.overlay_open
        self._make_setup, self._rematches = make_setup, rematches
        self._learnt: tuple[int, dict[str, Any]] = (0, {})
        self._remembered = 0
        self.target = self._easiest_target = setup.target

    def shown(self) -> None:
        context, chosen = self.live.context, self.arcade.game_settings(self.game)
        for key in self.game.live_options:
            if (value := lookup(chosen, key)[0]) != lookup(context.settings, key)[0]:
                context.settings = changed(context.settings, key, value)
        if self.target != self.match.setup.target:
            self._remember()
            self.match.aim_for(self.target)
            context.target = self.target
            self._easiest_target = max(self.target, self._easiest_target)
        super().shown()

    def choose_target(self, target: float) -> None:
        self.target = target
        if target in self.game.targets:
            self.arcade.choose(self.game, challenge=CHALLENGES[self.game.targets.index(target)])

    def update(self, dt: float) -> None:
        super().update(dt)
        self._note_learning()
        if self.game.outro_s:  # the pause after a round hides the time that the disk takes
            self._remember()

    def closed(self) -> None:
        self.arcade.overlay_open = self.live.display.overlay_open
        self._note_learning()
        self._remember()

    def pause_rows(self) -> list[Item]:
        arcade, game, display = self.arcade, self.game, self.live.display
        rows: list[Item] = [
            Button("Rematch", self.rematch, "Start again. Finished rounds still count."),
            Button("Quit to menu", self.leave),
        ]
        if self.match.rank:
            rows.append(challenge_item(game, lambda: self.target, self.choose_target))
        return [
            *rows,
            *help_buttons(arcade, self.live),
            toggle(
                "Overlay",
                lambda: display.overlay_open,
                partial(setattr, display, "overlay_open"),
                "Show beside the game what the engine is thinking.",
            ),
            *tool_buttons(arcade, self.live),
            Button(
                "Game options", lambda: arcade.push(GameOptionsScreen(arcade, game, in_match=True))
            ),
            *options_buttons(arcade, game),
        ]

    def finish(self) -> None:
        result = settle(self.live, self._progress, self._easiest_target)
        self.arcade.replace(ResultScreen(self.arcade, self.live, result, self.rematch))

    def rematch(self) -> None:
        """Start again in place of whichever of this match's screens is on top."""
        self.arcade.leave(self if self in self.arcade.screens else self.arcade.screen)
        again = PlayScreen(self.arcade, self._make_setup, self._rematches + 1, self.target)
        self.arcade.push(again)

    def _note_learning(self) -> None:
        """Keep the engine's state as of the last finished round, so quitting teaches it nothing."""
        if (played := len(self.match.history.rounds)) > self._learnt[0]:
            self._learnt = (played, self.match.save())

    def _remember(self) -> None:
        """Save the rounds that have ended since last time, and what the engine learnt."""
        played, state = self._learnt
        fresh = self.match.history.rounds[self._remembered : played]
        self._remembered = played
        try:
            if fresh and not self.match.setup.rival:
                self.arcade.profile.remember(self.match.setup, fresh, state)
        except UserError as error:
            self.arcade.toast(f"This result was not saved. {error}")


def start_match(arcade: Arcade, game: Game, make_setup: Callable[[], Setup]) -> None:
    """Once the game has compiled: ask for its last choices, if it has any, and then play."""

    def start(amend: Amend) -> None:
        arcade.push(PlayScreen(arcade, lambda: amend(make_setup())))

    if pick := game.presentation().pick:
        arcade.push(pick(arcade, arcade.profile, make_setup(), start))
    else:
        arcade.push(PlayScreen(arcade, make_setup))


def challenge_item(
    game: Game, get: Callable[[], float], put: Callable[[float], None], aims: bool = True
) -> Item:
    """The row that chooses a target. Without ``aims``, the engine in use may pay it no heed."""
    note = (
        "Your rank follows your skill, not this choice."
        if aims
        else "A paper's engine may have an aim of its own."
    )
    targets = sorted({*game.targets, get()}, reverse=True)
    return Choice(
        "Challenge",
        [(target, game.challenge(target)) for target in targets],
        get,
        put,
        lambda target: f"Your share of {game.success_word}: {target:.0%}. {note}",
    )


def help_buttons(arcade: Arcade, live: LiveMatch) -> list[Item]:
    """How to play, and any page of reference that the game has."""
    game = live.match.setup.game
    rows: list[Item] = [Button("How to play", lambda: arcade.push(GuideScreen(arcade, game)))]
    if reference := live.display.presentation.reference:
        table = reference(live.context)
        rows.append(Button(table.title, lambda: arcade.push(ReferenceScreen(arcade, table))))
    return rows


def options_buttons(arcade: Arcade, game: Game) -> list[Item]:
    """The game's controls, and the options that all games share."""
    return [
        Button("Controls", lambda: open_controls(arcade, game.controls)),
        Button("Options", lambda: arcade.push(OptionsScreen(arcade))),
    ]


def tool_buttons(arcade: Arcade, live: LiveMatch) -> list[Item]:
    """The game's own screens that suit this match."""
    return [
        Button(tool.label, partial(lambda own: arcade.push(own.open(arcade, live.match)), tool))
        for tool in live.display.presentation.tools
        if tool.suits(live.match)
    ]
