"""Choosing what sets a game's difficulty: our own engines, and then each paper's."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.core.plugins.game_entry import EngineInfo, Game, Paper
from game.launcher.arcade import Arcade
from game.launcher.game_page.waiting import GamePage
from game.shell.ui import theme
from game.shell.ui.art import focus_box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import line_height, paragraph, wrap, write, write_note
from game.shell.ui.widgets import PADDING, Button, Item

NAME_WIDTH, MARK_WIDTH = 290, 90
MOST_LINES = 3


@dataclass(kw_only=True)
class EngineRow(Button):
    """A wide row: a name with a note below it, a plain line, and a mark if it is in use."""

    note: str
    in_use: bool

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        focus_box(surface, row, focused)
        inner, room = row.inflate(-2 * PADDING, 0), NAME_WIDTH - PADDING
        at = (inner.left, row.centery + 2)
        write(surface, self.label, at, anchor="bottomleft", bold=True, max_width=room)
        write_note(surface, self.note, at, max_width=room)
        words = inner.move_to(width=inner.width - NAME_WIDTH - MARK_WIDTH).move(NAME_WIDTH, 0)
        size = theme.BODY if len(wrap(self.about, words.width)) < MOST_LINES else theme.SMALL
        height = min(MOST_LINES, len(wrap(self.about, words.width, size))) * line_height(size)
        paragraph(surface, self.about, words.move_to(height=height, centery=row.centery), size)
        if self.in_use:
            write(
                surface, "In use", inner.midright, colour=theme.GOOD, anchor="midright", bold=True
            )


class EnginesScreen(MenuScreen):
    """The engines of one paper or, with none given, our own and a row for each paper."""

    menu_width = MenuScreen.column.width
    row_height = 78

    def __init__(self, arcade: Arcade, game: Game, paper: Paper | None = None) -> None:
        title = paper.authors if paper else f"{game.title} engines"
        subtitle = "An engine sets the difficulty. Only the first one here moves your rank."
        if paper:
            subtitle = "These are as the paper gives them, faults and all. None moves your rank."
        super().__init__(arcade, title, subtitle=subtitle)
        self.arcade, self.game, self._paper = arcade, game, paper
        self.side = pygame.Rect()
        self._chosen = game.engine(arcade.choices(game).engine)
        in_use = [row.in_use for row in self._rows()]
        self.menu.focus = in_use.index(True) if True in in_use else 0

    def items(self) -> list[Item]:
        return list(self._rows())

    def _rows(self) -> list[EngineRow]:
        engines = self.game.engines
        rows = [self._engine_row(each) for each in engines if each.paper == self._paper]
        if self._paper is None:
            papers = dict.fromkeys(each.paper for each in engines if each.paper)
            rows += map(self._paper_row, papers)
        return rows

    def _engine_row(self, engine: EngineInfo) -> EngineRow:
        return EngineRow(
            engine.label,
            partial(self._choose, engine),
            engine.describe(self.arcade.game_settings(self.game)),
            note=f"In the overlay: {engine.name}",
            in_use=engine is self._chosen,
        )

    def _paper_row(self, paper: Paper) -> EngineRow:
        names = ", ".join(each.label for each in self.game.engines if each.paper == paper)
        return EngineRow(
            paper.authors,
            lambda: self.arcade.push(EnginesScreen(self.arcade, self.game, paper)),
            f"{paper.about}\n{names}",
            note="From a research paper",
            in_use=self._chosen.paper == paper,
        )

    def _choose(self, engine: EngineInfo) -> None:
        """Take it, and go back to the game's page, from which it can be played at once."""
        self.arcade.choose(self.game, engine=engine.name)
        page = next(each for each in self.arcade.screens[::-1] if isinstance(each, GamePage))
        page.menu.focus = 0
        self.arcade.pop_to(page)
