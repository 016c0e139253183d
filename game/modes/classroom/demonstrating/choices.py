"""The choices that lead to a demonstration."""

from functools import partial
from typing import Any

from game.catalog import GAMES
from game.core.match.setup import prepare
from game.core.plugins.game_entry import Game
from game.core.plugins.names import player_names
from game.launcher.arcade import Arcade
from game.launcher.game_page.waiting import WaitingScreen
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Choice, Item, Slider

COMMON_SUMMARIES = {
    "novice": "Skill 0.15: slow to react, and often wrong.",
    "average": "Skill 0.5.",
    "expert": "Skill 0.9: quick and precise.",
    "improving": "Skill rises from 0.2 to 0.8 as play goes on.",
    "tiring": "Skill falls from 0.8 to 0.2 as play goes on.",
    "sandbagger": "Skill 0.7, but plays the first half of each round badly on purpose.",
}
MAX_SEED = 99


class DemoChoicesScreen(MenuScreen):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Demonstrate", subtitle="A simulated player against an engine")
        self.arcade = arcade
        self.seed = 0
        self.strength = 0.5
        self._pick(next(iter(GAMES.values())))

    def items(self) -> list[Item]:
        game = self.game
        engines = {
            engine.name: engine.describe(self.arcade.game_settings(game)) for engine in game.engines
        }
        players = COMMON_SUMMARIES | {style.name: style.summary for style in game.styles}
        named = [(name, name) for name in engines]

        def field(name: str) -> tuple[partial[Any], partial[None]]:
            """The getter and the setter of one of this screen's choices."""
            return partial(getattr, self, name), partial(setattr, self, name)

        aim = f"The share of {game.success_word} that the adaptive engine aims to give the player."
        only_fixed = "Only the fixed engine uses this."
        return [
            Button(
                "Start",
                lambda: self.arcade.push(WaitingScreen(self.arcade, game, self._start)),
                "The toolbar under the match pauses it, steps it, changes its speed and tunes the "
                "engine. Choose More there for the shortcuts.",
                primary=True,
            ),
            Choice(
                "Game",
                [(each, each.title) for each in GAMES.values()],
                lambda: self.game,
                self._pick,
                lambda each: f"Method: {each.method}.",
            ),
            Choice("Engine", named, *field("engine"), engines.__getitem__),
            Choice(
                "Simulated player",
                [(name, name) for name in player_names(game)],
                *field("player"),
                players.__getitem__,
            ),
            Choice(
                "Side by side with",
                [(None, "nothing"), *named],
                *field("beside"),
                lambda name: engines.get(name, "A second engine, on the same seed and player."),
            ),
            Slider("Target", 0.1, 0.9, 0.05, *field("target"), aim, "{:.0%}"),
            Slider("Strength of fixed", 0, 1, 0.05, *field("strength"), only_fixed, "{:.2f}"),
            Slider("Seed", 0, MAX_SEED, 1, *field("seed"), "The same seed gives the same match."),
        ]

    def _pick(self, game: Game) -> None:
        self.game, self.target = game, game.default_target
        self.engine, self.player = "adaptive", "average"
        self.beside: str | None = None
        self.arcade.warmer.start(game)
        self.refresh()

    def _start(self) -> None:
        settings = self.arcade.game_settings(self.game)
        setups = [
            prepare(
                self.game,
                settings,
                engine=engine,
                player=self.player,
                target=self.target,
                strength=self.strength,
                seed=round(self.seed),
            )
            for engine in (self.engine, self.beside)
            if engine
        ]
        self.arcade.push(DemoScreen(self.arcade, setups, overlay=len(setups) == 1))
