"""A game's page, with every way to play it, and getting ready for a match."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import pygame

from game.core.errors import UserError
from game.core.match.setup import Setup
from game.core.plugins.game_entry import CHALLENGES, ActivityInfo, Game
from game.launcher.arcade import Arcade
from game.launcher.game_page.bests import BestsScreen
from game.launcher.game_page.engines import EnginesScreen
from game.launcher.game_page.rivals import RivalsScreen
from game.launcher.game_page.waiting import READING_S, GamePage, WaitingScreen
from game.launcher.options import GameOptionsScreen, open_controls
from game.launcher.play import PlayScreen, challenge_item, start_match
from game.launcher.progress import RANKED, Progress
from game.launcher.rank_badge import draw_points
from game.shell.match.presentation import Presentation, Tutorial
from game.shell.match.tutorial import TutorialScreen
from game.shell.ui import theme
from game.shell.ui.menu import FOOTER_Y, Menu
from game.shell.ui.text import line_height, paragraph, wrap, write
from game.shell.ui.widgets import Button, Item, Slider
from game.shell.window.screen import Screen

T = TypeVar("T")

ROW_HEIGHT = 44
ENGINES_ABOUT = "For the curious: turn adaptation off, or try a method from a research paper."
RANK_AREA = pygame.Rect(916, 26, 300, 80)


class ReadyScreen(GamePage):
    def __init__(self, arcade: Arcade, game: Game) -> None:
        super().__init__(arcade, game)
        self.badge = ""
        self.menu = Menu(arcade.audio, [], self.menu.area, ROW_HEIGHT)
        self._progress = Progress(arcade.profile, game)

    def shown(self) -> None:
        self.subtitle, self._points = self.game.tagline, self._progress.points()
        super().shown()
        self.arcade.audio.music("shell/menu")

    def update(self, dt: float) -> None:
        if not self._loaded and self.arcade.warmer.loaded(self.game):
            focused = self.menu.items[self.menu.focus].label
            self.refresh()
            self.menu.focus = [item.label for item in self.menu.items].index(focused)

    def items(self) -> list[Item]:
        game = self.game
        self._chosen, self._loaded = self.arcade.choices(game), self.arcade.warmer.loaded(game)
        engine = next(each for each in game.engines if each.name == self._chosen.engine)
        about = engine.describe(self.arcade.game_settings(game))
        if engine.name == RANKED:
            share = f"{self._chosen.target(game):.0%} {game.success_word}"
            about = f"It learns how you play, and aims for {share} for you."
        items: list[Item] = [
            Button("Play", self._play, about, primary=True),
            *(self._other_ways(game.presentation()) if self._loaded else ()),
            *self._difficulty(),
            self._page("Rank and bests", BestsScreen, "How far you have come."),
        ]
        if game.options:
            about = "Change how this game looks and handles."
            items.append(self._page("Game options", GameOptionsScreen, about))
        engines = self._page("Engine", EnginesScreen, ENGINES_ABOUT)
        engines.value = lambda: engine.label
        return [
            *items,
            Button(
                "Controls",
                lambda: open_controls(self.arcade, self.game.controls),
                "Choose your own keys and buttons.",
            ),
            engines,
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        draw_points(canvas, RANK_AREA, self._points)
        at, who = (RANK_AREA.left - 20, 56), self.arcade.profile.label
        write(canvas, who, at, colour=theme.PLAYER, anchor="midright", bold=True, max_width=380)
        about = self.menu.focused.help() if self.menu.focused else ""
        height = min(3, len(wrap(about, area.width, theme.SMALL))) * line_height(theme.SMALL)
        paragraph(
            canvas,
            about,
            area.move_to(height=height).move_to(centery=FOOTER_Y),
            theme.SMALL,
            theme.ACCENT,
        )

    def _other_ways(self, presentation: Presentation) -> list[Item]:
        game, items = self.game, list[Item]()
        if tutorial := presentation.tutorial:
            mark = ""
            if self._progress.finished_tutorial():
                mark = "Done"
            elif self._points is None and not self.arcade.profile.rounds(game.name):
                mark = "New here?"
            about = "Try each thing once, in a minute or two. You can leave at any time."
            items.append(
                Button("Tutorial", self._when_ready(self._learn, tutorial), about, lambda: mark)
            )
        if game.rivals:
            count = f"{len(self._progress.beaten())} of {len(game.rivals)}"
            climb = self._when_ready(self._open, RivalsScreen)
            about = "A ladder of opponents who never adapt, each with a style to see through."
            items.append(Button("Rivals", climb, about, lambda: count))
        return items + [
            Button(each.label, partial(self._ask_for, each), each.about) for each in game.activities
        ]

    def _ask_for(self, activity: ActivityInfo) -> None:
        self.arcade.check_allowed(self.game, other_way=True)
        self._when_ready(self._take_part, activity)()

    def _difficulty(self) -> list[Item]:
        game = self.game
        if self._chosen.engine == "fixed":
            about = "From 0, for a complete beginner, to 1, for an expert."
            put = partial(self._choose, "strength")
            return [
                Slider("Strength", 0, 1, 0.05, lambda: self._chosen.strength, put, about, "{:.2f}")
            ]
        return [
            challenge_item(
                game,
                lambda: self._chosen.target(game),
                lambda target: self._choose("challenge", CHALLENGES[game.targets.index(target)]),
                aims=self._chosen.engine == RANKED,
            )
        ]

    def _page(self, label: str, screen: Callable[[Arcade, Game], Screen], about: str) -> Button:
        return Button(label, partial(self._open, screen), about)

    def _open(self, screen: Callable[[Arcade, Game], Screen]) -> None:
        self.arcade.push(screen(self.arcade, self.game))

    def _when_ready(self, then: Callable[[T], None], what: T) -> Callable[[], None]:
        return lambda: self.arcade.push(WaitingScreen(self.arcade, self.game, partial(then, what)))

    def _learn(self, tutorial: Callable[[Setup], Tutorial]) -> None:
        arcade = self.arcade
        setup = arcade.chosen_setup(self.game)
        arcade.push(TutorialScreen(arcade, tutorial(setup), arcade.profile.label, self._learnt))

    def _learnt(self, finished: bool) -> None:
        self.menu.focus = 0
        if finished:
            self.arcade.audio.play("shell/win")
            self.subtitle = "Tutorial complete. You are ready to play."
            self._progress.finish_tutorial()
            self.refresh()

    def _take_part(self, activity: ActivityInfo) -> None:
        arcade = self.arcade
        screen = self.game.presentation().activities[activity.label]
        arcade.push(screen(arcade, arcade.profile, arcade.chosen_setup(self.game)))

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
            if self._from_command_line:
                self.arcade.push(PlayScreen(self.arcade, self._setup))
            else:
                start_match(self.arcade, self.game, self._setup)
        except UserError:
            if self._from_command_line:
                self.arcade.pop_to(None)  # with no screen left, the error goes to the terminal
            raise
