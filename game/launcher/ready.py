"""Between a game's card and its first round: how to play, the choices, and getting ready."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.errors import UserError
from game.core.registry import Game
from game.core.setup import Setup
from game.launcher.arcade import CHALLENGES, Arcade
from game.launcher.options import ControlsScreen, GameOptionsScreen
from game.launcher.play import PlayScreen
from game.launcher.waiting import READING_S, GamePage, WaitingScreen
from game.shell import theme
from game.shell.widgets import Button, Choice, Item, Slider, toggle


class ReadyScreen(GamePage):
    def shown(self) -> None:
        super().shown()
        self.arcade.audio.music("shell/menu")

    def items(self) -> list[Item]:
        arcade, game = self.arcade, self.game
        self._chosen = arcade.choices(game)
        items: list[Item] = [
            Button("Play", self._play, self._summary(), primary=True),
            toggle(
                "Adaptation",
                lambda: self._chosen.engine != "fixed",
                lambda on: self._choose("engine", "adaptive" if on else "fixed"),
                "On: the game fits itself to you. Off: it stays at a strength that you set.",
            ),
            *(self._fixed_items() if self._chosen.engine == "fixed" else self._adaptive_items()),
            Button(
                "Controls",
                lambda: arcade.push(ControlsScreen(arcade, game)),
                "Choose your own keys and buttons.",
            ),
        ]
        if game.options:
            about = "Change how this game looks and handles."
            items.insert(
                -1,
                Button("Game options", lambda: arcade.push(GameOptionsScreen(arcade, game)), about),
            )
        return items

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        note = pygame.Rect(self.menu.area.left, area.bottom - 184, self.menu.area.width, 184)
        self.draw_help(canvas, note, theme.SMALL)

    def _summary(self) -> str:
        chosen, game = self._chosen, self.game
        if chosen.engine == "adaptive":
            aim = (
                f"It learns how you play, and aims for {chosen.target(game):.0%} "
                f"{game.success_word} for you."
            )
        else:
            aim = next(
                engine.describe(self.arcade.game_settings(game))
                for engine in game.engines
                if engine.name == chosen.engine
            )
        return aim

    def _fixed_items(self) -> list[Item]:
        about = "From 0, for a complete beginner, to 1, for an expert."
        return [
            Slider(
                "Strength",
                0,
                1,
                0.05,
                lambda: self._chosen.strength,
                partial(self._choose, "strength"),
                about,
                "{:.2f}",
            )
        ]

    def _adaptive_items(self) -> list[Item]:
        game = self.game
        summaries = {
            engine.name: engine.describe(self.arcade.game_settings(game))
            for engine in game.engines
            if engine.name != "fixed"
        }
        levels = [
            (name, f"{name.capitalize()} {share:.0%}")
            for name, share in zip(CHALLENGES, game.targets, strict=True)
        ]
        about = (
            f"Your share of {game.success_word}. The adaptive engine aims for it; the papers' "
            "engines have aims of their own."
        )
        return [
            Choice(
                "Engine",
                [(name, name) for name in summaries],
                lambda: self._chosen.engine,
                partial(self._choose, "engine"),
                summaries.__getitem__,
            ),
            Choice(
                "Challenge",
                levels,
                lambda: self._chosen.challenge,
                partial(self._choose, "challenge"),
                about,
            ),
        ]

    def _choose(self, key: str, value: object) -> None:
        self.arcade.choose(self.game, **{key: value})
        self.refresh()

    def _play(self) -> None:
        self.arcade.push(
            StartingScreen(self.arcade, self.game, partial(self.arcade.chosen_setup, self.game))
        )


class StartingScreen(WaitingScreen):
    """Leads into a match. From the command line, it leaves time to read the controls."""

    def __init__(
        self,
        arcade: Arcade,
        game: Game,
        setup: Callable[[], Setup],
        from_command_line: bool = False,
    ) -> None:
        super().__init__(arcade, game, self._start)
        self._setup = setup
        self._from_command_line = from_command_line
        self._least_s = READING_S if from_command_line else 0.0

    def _start(self) -> None:
        try:
            self.arcade.push(PlayScreen(self.arcade, self._setup))
        except UserError:
            if self._from_command_line:
                self.arcade.pop_to(None)  # with no screen left, the error goes to the terminal
            raise
