"""Waiting for a game to compile, with its guide to read meanwhile."""

import math
from collections.abc import Callable

import pygame

from game.core.plugins.game_entry import Game
from game.launcher.arcade import Arcade
from game.launcher.game_page.guide import draw_guide
from game.launcher.progress import RANKED
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph

READING_S = 3.0


class GamePage(MenuScreen):
    """A page with a game's guide on its right, for ``hero`` or else the usual one."""

    menu_width = 384

    def __init__(self, arcade: Arcade, game: Game, hero: str = "") -> None:
        arcade.check_allowed(game)
        super().__init__(arcade, game.title, subtitle=game.tagline)
        self.arcade, self.game, self.hero = arcade, game, hero
        self.badge = arcade.profile.label
        arcade.warmer.start(game, every_engine=False)

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        draw_guide(canvas, area, self.arcade, self.game, self.hero)


class WaitingScreen(GamePage):
    """Shows the guide until the game has compiled, then closes and calls ``then``.

    The wait is shorter when ``engine`` is the default one. With none named, it is for them all.
    """

    fades_in = False

    def __init__(
        self,
        arcade: Arcade,
        game: Game,
        then: Callable[[], object],
        hero: str = "",
        engine: str = "",
    ) -> None:
        super().__init__(arcade, game, hero)
        self._then, self._every_engine = then, engine != RANKED
        self._waited_s = 0.0
        self._least_s = 0.0

    def handle(self, event: Event) -> None:
        super().handle(event)
        if event.source:
            self._least_s = 0.0

    def update(self, dt: float) -> None:
        self._waited_s += dt
        is_ready = self.arcade.warmer.ready(self.game, self._every_engine)
        if is_ready and self._waited_s >= self._least_s:
            self.arcade.pop()
            self._then()

    def footer(self) -> list[tuple[str, str]]:
        return super().footer()[:1]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        card = pygame.Rect(self.menu.area.topleft, (self.menu_width, 190))
        box(canvas, card)
        for index, colour in enumerate((theme.PLAYER, theme.ACCENT, theme.OPPONENT)):
            bounce = 12 * abs(math.sin(4 * self._waited_s - 0.7 * index))
            pygame.draw.aacircle(
                canvas, colour, (card.centerx + 32 * (index - 1), card.top + 56 - bounce), 10
            )
        slow = self._waited_s > READING_S
        words = "Getting ready. This takes longer the first time." if slow else "Getting ready"
        paragraph(canvas, words, card.inflate(-48, 0).move(0, 96), centred=True)
