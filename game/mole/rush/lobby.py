"""Rush's own page: who is who, how the last run went, and the high scores."""

from datetime import date

import pygame

from game.core.errors import UserError
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.mole.rush.play import AREA, RushScreen
from game.mole.rush.rules import RushRules
from game.mole.rush.scene import Wardrobe
from game.mole.rush.scores import PLACES, Entry, enter, high_scores
from game.mole.rush.start import fit
from game.mole.rush.waves import WAVES
from game.shell.input.inputs import Event
from game.shell.match.presentation import Keeper
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import write
from game.shell.ui.widgets import Button, Item
from game.shell.window.app import App

GRACE_S = 0.5
CAST = (
    ("mole", "Mole", "If it gets away, so does a life"),
    ("hat", "Hard hat", "Takes two hits"),
    ("golden", "Golden", "Worth three, and free to miss"),
    ("bomb", "Bomb", "Hitting it costs a life"),
    ("king", "The Mole King", f"Waits in wave {len(WAVES)}"),
)
CAST_ROW, CAST_SIZE, ROW, PADDING = 76, 64, 42, 22
# Each column's heading, and where its right edge lies.
COLUMNS = (("", 0.06), ("Score", 0.28), ("Reached", 0.54), ("Streak", 0.72), ("Day", 0.98))


class Lobby(MenuScreen):
    menu_width = 400

    def __init__(self, app: App, keeper: Keeper, setup: Setup) -> None:
        self.fit = own = fit(setup, keeper.engine_state(setup.game.name, "adaptive"))
        pace = (
            f"Three lives, at your own pace of {own.pace_s:.2f} s. A quicker pace scores more."
            if own.measured
            else "Three lives, at a gentle pace. After one calm game, Rush starts at your pace."
        )
        pressing = "In Rush you must point and press, however you select in the calm game."
        clicks = setup.settings.selection == "click"
        super().__init__(app, "Rush", subtitle=pace if clicks else pressing)
        self.badge, self._keeper, self._seed = keeper.label, keeper, setup.seed
        board = own.calm.setup
        self._look = Wardrobe(board.settings.theme, AREA.size, board.level, own.cells)
        self._cast = [
            pygame.transform.smoothscale(
                self._look.wearing(kind).target("up", kind == "golden"), (CAST_SIZE, CAST_SIZE)
            )
            for kind, _, _ in CAST
        ]
        self.table = high_scores(keeper)
        self.place: int | None = None
        self._runs, self._age_s = 0, GRACE_S

    def items(self) -> list[Item]:
        start = Button("Play again" if self._runs else "Start", self._start, primary=True)
        return [start, Button("Back", self.back)]

    def shown(self) -> None:
        super().shown()
        self.app.audio.music("shell/menu")

    def handle(self, event: Event) -> None:
        if self._age_s >= GRACE_S:
            super().handle(event)

    def update(self, dt: float) -> None:
        self._age_s += dt

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self._draw_cast(canvas, area)
        box(canvas, area)
        inner = area.inflate(-2 * PADDING, -PADDING)
        write(
            canvas, "High scores", inner.move(0, 4).topleft, theme.HEADING, theme.ACCENT, bold=True
        )
        row = inner.move_to(height=ROW).move(0, 36)
        _draw_row(canvas, row, [name for name, _ in COLUMNS], theme.SMALL, theme.MUTED)
        for place in range(PLACES):
            row, fresh = row.move(0, ROW), place == self.place
            if fresh or not place % 2:
                box(canvas, row, theme.ACCENT if fresh else theme.NIGHT, radius=8)
            cells = _cells(self.table[place]) if place < len(self.table) else []
            colour = theme.INK if fresh else theme.TEXT if cells else theme.LINE
            _draw_row(canvas, row, [str(place + 1), *cells], theme.BODY, colour)

    def _draw_cast(self, canvas: pygame.Surface, side: pygame.Rect) -> None:
        area = self.menu.area.move_to(height=len(CAST) * CAST_ROW + PADDING)
        area.bottom = side.bottom
        box(canvas, area)
        for index, ((_, name, about), image) in enumerate(zip(CAST, self._cast, strict=True)):
            at = canvas.blit(image, area.move(14, 16 + index * CAST_ROW))
            write(canvas, name, (at.right + 14, at.top + 6), bold=True)
            write(canvas, about, (at.right + 14, at.top + 34), theme.SMALL, theme.MUTED)

    def _start(self) -> None:
        self._runs += 1
        seed, best = (
            derive(self._seed, "rush", self._runs),
            self.table[0].score if self.table else 0,
        )
        self.app.push(RushScreen(self.app, self.fit, self._look, seed, best, self._ended))

    def _ended(self, rules: RushRules) -> None:
        entry, self._age_s, self.place = Entry.of(rules), 0.0, None
        try:
            self.place = enter(self._keeper, entry)
        except UserError as error:
            self.app.toast(f"This score was not saved. {error}")
        self.table = high_scores(self._keeper)
        self.title = f"{'A new high score: ' * (self.place == 0)}{entry.score:,} points"
        reached = f"You reached wave {entry.wave} of {len(WAVES)}"
        how = "You beat the Mole King" if entry.won else reached
        self.subtitle = f"{how}, with a best streak of {entry.combo}."


def _cells(entry: Entry) -> list[str]:
    day, reached = date.fromisoformat(entry.day), "Victory" if entry.won else f"Wave {entry.wave}"
    return [f"{entry.score:,}", reached, str(entry.combo), f"{day.day} {day:%b %Y}"]


def _draw_row(
    canvas: pygame.Surface, row: pygame.Rect, cells: list[str], size: int, colour: theme.Colour
) -> None:
    for cell, (_, edge) in zip(cells, COLUMNS, strict=False):
        write(
            canvas,
            cell,
            (row.left + edge * row.width, row.centery),
            size,
            colour,
            anchor="midright",
        )
