"""A person's match, and the menu that pauses it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.errors import UserError
from game.core.match import Match
from game.core.seeds import derive
from game.core.settings import changed, lookup
from game.core.setup import Setup
from game.launcher.arcade import Arcade
from game.launcher.guide import GuideScreen, ReferenceScreen
from game.launcher.options import ControlsScreen, GameOptionsScreen, OptionsScreen
from game.launcher.result import ResultScreen
from game.shell.live import LiveMatch
from game.shell.match_screen import MatchScreen
from game.shell.menu import OverMatch
from game.shell.widgets import Button, Item, toggle


class PlayScreen(MatchScreen):
    """An ordinary match, which the active profile remembers."""

    def __init__(self, arcade: Arcade, make_setup: Callable[[], Setup], rematches: int = 0) -> None:
        setup = make_setup()
        state = arcade.profile.engine_state(setup.game.name, setup.engine)
        seed = derive(setup.seed, "rematch", rematches) if rematches else setup.seed
        match = Match(replace(setup, seed=seed, engine_state=state), record=True)
        super().__init__(arcade, match, arcade.profile.label, setup.game.rounds_per_match)
        self.arcade = arcade
        self.live.display.overlay_open = arcade.overlay_open
        self._make_setup, self._rematches = make_setup, rematches
        self._learnt: tuple[int, dict[str, Any]] = (0, {})
        self._remembered = 0

    def shown(self) -> None:
        context, chosen = self.live.context, self.arcade.game_settings(self.game)
        for key in self.game.live_options:
            if (value := lookup(chosen, key)[0]) != lookup(context.settings, key)[0]:
                context.settings = changed(context.settings, key, value)
        super().shown()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._note_learning()
        if self.game.outro_s:  # the pause after a round hides the time that the disk takes
            self._remember()

    def closed(self) -> None:
        self.arcade.overlay_open = self.live.display.overlay_open
        self._note_learning()
        self._remember()

    def pause(self, reason: str = "") -> None:
        self.arcade.push(PauseScreen(self, reason))

    def finish(self) -> None:
        self.arcade.replace(ResultScreen(self.arcade, self.live, self.rematch))

    def rematch(self) -> None:
        """Start again in place of whichever of this match's screens is on top."""
        self.leave()
        self.arcade.push(PlayScreen(self.arcade, self._make_setup, self._rematches + 1))

    def leave(self) -> None:
        screens = self.arcade.screens
        index = screens.index(self) if self in screens else len(screens) - 1
        self.arcade.pop_to(screens[index - 1] if index else None)

    def _note_learning(self) -> None:
        """Keep the engine's state as of the last finished round, so quitting teaches it nothing."""
        if (played := len(self.match.history.rounds)) > self._learnt[0]:
            self._learnt = (played, self.match.save())

    def _remember(self) -> None:
        played, state = self._learnt
        fresh, self._remembered = self.match.history.rounds[self._remembered : played], played
        try:
            if fresh:
                self.arcade.profile.remember(self.match.setup, fresh, state)
        except UserError as error:
            self.arcade.toast(f"This result was not saved. {error}")


class PauseScreen(OverMatch):
    def __init__(self, play: PlayScreen, reason: str) -> None:
        super().__init__(play.arcade, "Paused", subtitle=reason)
        self.arcade, self.play = play.arcade, play

    def items(self) -> list[Item]:
        arcade, play, game = self.arcade, self.play, self.play.game
        display = play.live.display
        items: list[Item] = [
            Button("Resume", self.back, primary=True),
            Button("Rematch", play.rematch, "Start again. Finished rounds still count."),
            Button("Quit to menu", play.leave),
            Button("How to play", lambda: arcade.push(GuideScreen(arcade, game))),
        ]
        if reference := display.presentation.reference:
            table = reference(play.live.context)
            items.append(Button(table.title, lambda: arcade.push(ReferenceScreen(arcade, table))))
        items.append(
            toggle(
                "Overlay",
                lambda: display.overlay_open,
                partial(setattr, display, "overlay_open"),
                "Show beside the game what the engine is thinking.",
            )
        )
        items += tool_buttons(arcade, play.live)
        return [
            *items,
            Button(
                "Game options", lambda: arcade.push(GameOptionsScreen(arcade, game, in_match=True))
            ),
            Button("Controls", lambda: arcade.push(ControlsScreen(arcade, game))),
            Button("Options", lambda: arcade.push(OptionsScreen(arcade))),
        ]


def tool_buttons(arcade: Arcade, live: LiveMatch) -> list[Item]:
    """The game's own screens that suit this match."""
    return [
        Button(tool.label, partial(lambda own: arcade.push(own.open(arcade, live.match)), tool))
        for tool in live.display.presentation.tools
        if tool.suits(live.match)
    ]
