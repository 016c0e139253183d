"""A game's page, with every way to play it, and getting ready for a match."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.errors import UserError
from game.core.match.setup import Setup
from game.core.plugins.game_entry import CHALLENGES, ActivityInfo, Game
from game.launcher.arcade import Arcade
from game.launcher.game_page.bests import BestsScreen
from game.launcher.game_page.engines import EnginesScreen
from game.launcher.game_page.play_row import PlayAs
from game.launcher.game_page.rivals import RivalsScreen
from game.launcher.game_page.waiting import READING_S, GamePage, WaitingScreen
from game.launcher.options import GameOptionsScreen
from game.launcher.pause_rows import challenge_item
from game.launcher.play import PlayScreen, start_match
from game.launcher.progress import RANKED, Progress
from game.launcher.rank_badge import draw_points
from game.shell.match.tutorial import TutorialScreen
from game.shell.ui import theme
from game.shell.ui.menu import FOOTER_Y, MenuScreen
from game.shell.ui.text import line_height, paragraph, wrap, write_fitted
from game.shell.ui.widgets import Button, Choice, Item, Slider
from game.shell.window.screen import Screen

RANK_AREA = pygame.Rect(916, 26, 300, 80)
NAME_AREA = pygame.Rect(0, 36, 480, 40).move_to(right=RANK_AREA.left - 20)
ENGINES_ABOUT = "For the curious: turn adaptation off, or try a method from a research paper."
OPTIONS_ABOUT = "Controls, sound, how this game looks and handles, and its engine."
TUTORIAL_ABOUT = "Try each thing once, in a minute or two. You can leave at any time."
PLAYED_BEFORE_ABOUT = (
    "Say Yes if you have played games like this one. Your first opponent then starts at "
    "middling strength, and not at its gentlest."
)


class ReadyScreen(GamePage):
    """A game's page. It keeps to seven rows, so whatever few people need is under Options."""

    row_height = 60

    def __init__(self, arcade: Arcade, game: Game) -> None:
        super().__init__(arcade, game)
        self.badge = ""
        self._progress = Progress(arcade.profile, game)

    def shown(self) -> None:
        self.subtitle, self._points = self.game.tagline, self._progress.points()
        if (engine := self.arcade.choices(self.game).engine) != RANKED:
            self.subtitle = f"Engine: {self.game.engine(engine).label}. Your rank will not move."
        elif not self.game.has_usual_rules(self.arcade.game_settings(self.game)):
            self.subtitle = "The rules have been changed in Options, so your rank will not move."
        super().shown()
        self.arcade.audio.music("shell/menu")

    def items(self) -> list[Item]:
        self._chosen, self.hero = self.arcade.choices(self.game), self.arcade.hero(self.game)
        return [
            self._play_row(),
            self._played_before() if self._asks_newcomer() else self._rank_and_bests(),
            self._difficulty(),
            *self._training(),
            *self._other_ways(),
            Button("Options", self._open_options, OPTIONS_ABOUT),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if isinstance(row := self.menu.focused, PlayAs):
            row.card.draw(canvas, area)
        else:
            super().draw_side(canvas, area)
        draw_points(canvas, RANK_AREA, self._points)
        who = self.arcade.profile.label
        write_fitted(canvas, who, NAME_AREA, colour=theme.PLAYER, bold=True, side="right")
        about = self.menu.focused.help() if self.menu.focused else ""
        height = min(3, len(wrap(about, area.width, theme.SMALL))) * line_height(theme.SMALL)
        paragraph(
            canvas,
            about,
            area.move_to(height=height).move_to(centery=FOOTER_Y),
            theme.SMALL,
            theme.ACCENT,
        )

    def _play_row(self) -> Item:
        """Play. Once a rival has been beaten, left and right on it choose who to play as."""
        heroes = self._progress.heroes()
        if len(heroes) <= 1:
            return Button("Play", self._play, self._play_about(), primary=True)
        return PlayAs(
            "Play",
            self._play,
            self._play_about(),
            primary=True,
            heroes=heroes,
            hero=self.hero,
            choose=self._choose_hero,
            card=self.game.hero_card()(self.arcade, self.hero, heroes),
        )

    def _choose_hero(self, name: str) -> None:
        self._progress.choose_hero(name)
        self.refresh()

    def _play_about(self) -> str:
        game, engine = self.game, self.game.engine(self._chosen.engine)
        if engine.name != RANKED:
            return engine.describe(self.arcade.game_settings(game))
        share = f"{self._chosen.target(game):.0%} {game.success_word}"
        return f"It learns how you play, and aims for {share} for you."

    def _asks_newcomer(self) -> bool:
        """Whether an opponent has yet to be placed. Until then there is no rank or best to show."""
        has_opponent, is_ranked = bool(self.game.yardstick), self._chosen.engine == RANKED
        return has_opponent and is_ranked and self.arcade.is_newcomer(self.game)

    def _played_before(self) -> Item:
        return Choice(
            "Played before?",
            [(False, "No"), (True, "Yes")],
            lambda: self._chosen.played_before,
            partial(self._choose, "played_before"),
            PLAYED_BEFORE_ABOUT,
        )

    def _rank_and_bests(self) -> Item:
        return Button("Rank and bests", partial(self._open, BestsScreen), "How far you have come.")

    def _difficulty(self) -> Item:
        game = self.game
        if self._chosen.engine == "fixed":
            about = "From 0, for a complete beginner, to 1, for an expert."
            put = partial(self._choose, "strength")
            return Slider(
                "Strength", 0, 1, 0.05, lambda: self._chosen.strength, put, about, "{:.2f}"
            )
        return challenge_item(
            game,
            lambda: self._chosen.target(game),
            lambda target: self._choose("challenge", CHALLENGES[game.targets.index(target)]),
            aims=self._chosen.engine == RANKED,
        )

    def _training(self) -> list[Item]:
        """The tutorial or, where there is more training than that, one row that leads to it all."""
        rows = [self._activity(each) for each in self.game.activities if each.trains]
        done, mark = self._progress.finished_tutorial(), self._tutorial_mark()
        if self.game.has_tutorial:
            learn = self._when_ready(self._learn, self.game.usual_hero)
            rows.insert(0, Button("Tutorial", learn, TUTORIAL_ABOUT, lambda: mark))
        if len(rows) <= 1:
            return rows
        page = MenuScreen(self.arcade, "Training", rows, self.game.title)
        about = " and ".join(row.label for row in rows) + ": learn the game, with nothing at stake."
        return [
            Button("Training", partial(self.arcade.push, page), about, lambda: "" if done else mark)
        ]

    def _tutorial_mark(self) -> str:
        if self._progress.finished_tutorial():
            return "Done"
        knows_it = self._chosen.played_before or self.arcade.profile.has_played(self.game.name)
        return "" if knows_it else "New here?"

    def _other_ways(self) -> list[Item]:
        game, rows = self.game, list[Item]()
        if game.rivals:
            count = f"{len(self._progress.beaten())} of {len(game.rivals)}"
            climb = self._when_ready(partial(self._open, RivalsScreen))
            about = "A ladder of opponents who never adapt, each with a style to see through."
            rows.append(Button("Rivals", climb, about, lambda: count))
        return rows + [self._activity(each) for each in game.activities if not each.trains]

    def _activity(self, activity: ActivityInfo) -> Item:
        return Button(activity.label, partial(self._ask_for, activity), activity.about)

    def _ask_for(self, activity: ActivityInfo) -> None:
        self.arcade.check_allowed(self.game, other_way=True)
        self._when_ready(partial(self._take_part, activity))()

    def _take_part(self, activity: ActivityInfo) -> None:
        arcade, screen = self.arcade, self.game.presentation().activities[activity.label]
        arcade.push(screen(arcade, arcade.profile, arcade.chosen_setup(self.game)))

    def _open_options(self) -> None:
        label = self.game.engine(self._chosen.engine).label
        engines = Button("Engine", partial(self._open, EnginesScreen), ENGINES_ABOUT, lambda: label)
        self.arcade.push(GameOptionsScreen(self.arcade, self.game, [engines]))

    def _open(self, screen: Callable[[Arcade, Game], Screen]) -> None:
        self.arcade.push(screen(self.arcade, self.game))

    def _when_ready(self, then: Callable[[], None], hero: str = "") -> Callable[[], None]:
        def wait() -> None:
            self.arcade.push(
                WaitingScreen(self.arcade, self.game, then, hero or self.hero, self._chosen.engine)
            )

        return wait

    def _learn(self) -> None:
        arcade = self.arcade
        tutorial = self.game.presentation().tutorial(arcade.chosen_setup(self.game))
        arcade.push(TutorialScreen(arcade, tutorial, arcade.profile.label, self._learnt))

    def _learnt(self, finished: bool) -> None:
        self.arcade.pop_to(self)
        self.menu.focus = 0
        if finished:
            self.arcade.audio.play("shell/win")
            self.subtitle = "Tutorial complete. You are ready to play."
            self._progress.finish_tutorial()
            self.refresh()

    def _choose(self, key: str, value: object) -> None:
        self.arcade.choose(self.game, **{key: value})
        self.refresh()

    def _play(self) -> None:
        setup = partial(self.arcade.chosen_setup, self.game)
        self.arcade.push(
            StartingScreen(self.arcade, self.game, setup, self._chosen.engine, hero=self.hero)
        )


class StartingScreen(WaitingScreen):
    """Leads into a match. From the command line, it leaves time to read the controls."""

    def __init__(
        self,
        arcade: Arcade,
        game: Game,
        setup: Callable[[], Setup],
        engine: str | None,
        from_command_line: bool = False,
        hero: str = "",
    ) -> None:
        super().__init__(arcade, game, self._start, hero, engine or RANKED)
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
