"""A player's standing in one game: their place among the ranks, and their personal bests."""

import pygame

from game.core.match.rank import RANKS, standing
from game.core.plugins.game_entry import Game
from game.launcher.arcade import Arcade
from game.launcher.progress import Progress
from game.launcher.rank_badge import COLOURS, emblem
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write
from game.shell.ui.widgets import Button

ROW, PADDING = 52, 20
ABOUT = "Points measure your skill, on any challenge. {rule}, and by one rank at most."


class BestsScreen(MenuScreen):
    def __init__(self, arcade: Arcade, game: Game) -> None:
        progress = Progress(arcade.profile, game)
        rows = [
            Button(best.label, lambda: None, best.note, best.text.__str__)
            for best in progress.bests()
        ]
        self._usual_subtitle = f"{game.title}, in ordinary matches"
        super().__init__(arcade, "Rank and bests", rows, self._usual_subtitle)
        rule = "They rise only on a win and fall only on a loss"
        self._about = ABOUT.format(rule=rule if game.yardstick else "They move as each game ends")
        self.badge, self._points = arcade.profile.label, progress.points()

    def update(self, dt: float) -> None:
        note = self.menu.focused.help() if self.menu.focused else ""
        self.subtitle = note or self._usual_subtitle

    def footer(self) -> list[tuple[str, str]]:
        return super().footer()[:1]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if not self.menu.items:
            empty = self.menu.area.move_to(height=2 * ROW)
            box(canvas, empty)
            words = "Finish a match to set your first bests."
            write(canvas, words, empty.center, theme.BODY, theme.MUTED, anchor="center")
        box(canvas, area)
        inner = area.inflate(-2 * PADDING, -PADDING)
        own = -1 if self._points is None else standing(self._points).tier
        for tier, (name, start) in enumerate(RANKS):
            row = inner.move_to(height=ROW).move(0, (len(RANKS) - 1 - tier) * ROW + 4)
            focus_box(canvas, row, tier == own)
            canvas.blit(emblem(tier, ROW - 8), row.move(10, 4))
            at = (row.left + ROW + 16, row.centery)
            write(canvas, name, at, theme.BODY, COLOURS[tier], anchor="midleft", bold=True)
            words = f"You: {self._points}" if tier == own else f"from {start}"
            colour = theme.TEXT if tier == own else theme.MUTED
            write(canvas, words, (row.right - 16, row.centery), colour=colour, anchor="midright")
        foot = inner.move_to(height=70).move_to(bottom=inner.bottom)
        paragraph(canvas, self._about, foot, theme.SMALL, theme.MUTED)
