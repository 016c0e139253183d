"""Choosing what sets a game's difficulty: a page for the curious."""

from functools import partial

from game.core.plugins.game_entry import EngineInfo, Game
from game.launcher.arcade import Arcade
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Item


class EnginesScreen(MenuScreen):
    def __init__(self, arcade: Arcade, game: Game) -> None:
        subtitle = "What sets the difficulty. Only the first moves your rank."
        super().__init__(arcade, f"{game.title} engines", subtitle=subtitle)
        self.arcade, self.game = arcade, game
        self._chosen = arcade.choices(game).engine
        self.menu.focus = [engine.name for engine in game.engines].index(self._chosen)

    def items(self) -> list[Item]:
        settings = self.arcade.game_settings(self.game)
        return [
            Button(
                engine.label,
                partial(self._choose, engine),
                f"{engine.describe(settings)}\n\nThe overlay and the manual call it {engine.name}.",
                (lambda: "in use") if engine.name == self._chosen else None,
            )
            for engine in self.game.engines
        ]

    def _choose(self, engine: EngineInfo) -> None:
        self.arcade.choose(self.game, engine=engine.name)
        self.back()
