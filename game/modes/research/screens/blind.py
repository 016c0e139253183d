"""Rounds in which nothing on screen names the engine, and the page that leads to them."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from game.core.config.settings import changed, lookup
from game.core.match.runner import Match
from game.core.match.seeds import new_seed
from game.core.match.setup import Setup
from game.fighter.entry import GAME
from game.launcher.arcade import Arcade
from game.launcher.game_page.waiting import GamePage, WaitingScreen
from game.launcher.pause_rows import help_buttons, options_buttons
from game.modes.research.ratings import participant_code
from game.modes.research.screens.joining import as_participant
from game.shell.match.match_screen import MatchScreen
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.widgets import Button, Item

NOTE_HEIGHT = 208
WARM_UP_OPPONENT = "weak"


class BlindScreen(MatchScreen):
    """A match against ``alias``, with no overlay. The profile's skill is neither read nor changed.

    ``then`` is called when it has finished and closed, and ``watch`` after every frame.
    """

    def __init__(
        self,
        arcade: Arcade,
        setup: Setup,
        alias: str,
        rounds: int,
        then: Callable[[Match], object] = lambda match: None,
        watch: Callable[[Match], object] = lambda match: None,
    ) -> None:
        settings, chosen = setup.settings, arcade.game_settings(setup.game)
        for key in setup.game.live_options:
            settings = changed(settings, key, lookup(chosen, key)[0])
        game = replace(setup.game, rounds_per_match=rounds, wins_needed=None)
        match = Match(replace(setup, game=game, settings=settings), record=True)
        super().__init__(arcade, match, arcade.profile.label, rounds)
        self.arcade = arcade
        self.live.context.engine = alias
        self.allows_overlay = False
        self._then, self._watch = then, watch

    def update(self, dt: float) -> None:
        self._watch(self.match)
        super().update(dt)

    def pause_rows(self) -> list[Item]:
        return [
            *help_buttons(self.arcade, self.live),
            *options_buttons(self.arcade, self.game),
            Button("Leave", self.leave, "You will meet this opponent again."),
        ]

    def finish(self) -> None:
        self.arcade.pop()
        self._then(self.match)


class ProgressPage(GamePage):
    """A participant's place in a series of rounds, beside the fighter's controls.

    ``again`` makes the same page for the next participant.
    """

    def __init__(self, arcade: Arcade, title: str, again: Callable[[], "ProgressPage"]) -> None:
        super().__init__(arcade, GAME)
        self.title, self._again = title, again
        self.progress = 0.0

    def shown(self) -> None:
        profile = self.arcade.profile
        self.badge = f"{profile.label}  ·  {participant_code(profile) or 'not taking part'}"
        self.menu.focus = 0
        super().shown()
        self.arcade.audio.music("shell/menu")

    def when_ready(self, then: Callable[[], object]) -> None:
        self.arcade.push(WaitingScreen(self.arcade, GAME, then))

    def playing_items(self, next_step: Item) -> list[Item]:
        about = "A gentle round in which to learn the controls. Nothing is kept."
        warm_up = Button("Warm up", lambda: self.when_ready(self._warm_up), about)
        return [next_step, warm_up, *self.leaving_items()]

    def leaving_items(self) -> list[Item]:
        return [
            Button("Next participant", self._hand_over, "Let someone else begin, or carry on."),
            Button("Stop for now", self.back, "Every finished questionnaire is already saved."),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        note = self.menu.area.move_to(height=NOTE_HEIGHT).move_to(bottom=area.bottom)
        meter(canvas, note.move_to(top=note.top - 34, height=14), self.progress, theme.GOOD)
        self.draw_help(canvas, note, theme.SMALL)

    def _hand_over(self) -> None:
        self.arcade.pop()
        as_participant(self.arcade, lambda: self.arcade.push(self._again()), someone_new=True)

    def _warm_up(self) -> None:
        from game.modes.research.collecting import rating_setup

        setup = rating_setup(WARM_UP_OPPONENT, GAME.settings(), new_seed())
        self.arcade.push(BlindScreen(self.arcade, setup, "Warm-up", 1))
