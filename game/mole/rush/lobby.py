"""Rush's own page: who is who, how the last run went, and the high scores."""

from dataclasses import replace
from datetime import date

import pygame

from game.core.errors import UserError
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.mole.rush.guide import Cast
from game.mole.rush.level import rush_setup
from game.mole.rush.play import RushScreen
from game.mole.rush.scores import EARLIER, PLACES, HighScore, enter, table_for, tables
from game.mole.rush.selecting import selector_for
from game.shell.input.inputs import Event
from game.shell.match.presentation import Keeper
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write, write_fitted, write_heading
from game.shell.ui.widgets import Button, Choice, Item
from game.shell.window.app import App

GRACE_S = 0.5  # after a run, in which a late swing chooses nothing. A judgement
# The calm game's reach, once it has been set aside for the warm-up. A new one is tried afresh.
SET_ASIDE_KEY = "mole.rush.reach_set_aside"
RESULT_HEIGHT, ROW, PADDING = 220, 40, 22
# Each column's heading, and where its right edge lies.
COLUMNS = (("", 0.06), ("Score", 0.28), ("Reached", 0.54), ("Streak", 0.72), ("Day", 0.98))


class Lobby(MenuScreen):
    menu_width = 400

    def __init__(self, app: App, keeper: Keeper, setup: Setup) -> None:
        self._setup = rush_setup(setup, keeper.engine_state(setup.game.name, "adaptive"))
        super().__init__(app, "Rush")
        reach_s = self._setup.level.reach_s
        self._has_own_pace = bool(reach_s) and setup.settings.selection != "switch"
        self._warms_up = self._has_own_pace and keeper.preferences().get(SET_ASIDE_KEY) == reach_s
        self.subtitle = _pace_words(self._next_setup())
        self.badge, self._keeper = keeper.label, keeper
        self._own_table = self.table_shown = table_for(self._setup)
        self._tables = tables(keeper)
        self.result: HighScore | None = None  # of the last run
        self.place: int | None = None  # of the last run, in its own table
        self._cast = Cast(self._setup)
        self._last_run: RushScreen | None = None
        self._runs, self._age_s = 0, GRACE_S

    @property
    def table(self) -> list[HighScore]:
        """The scores on show."""
        return self._tables.get(self.table_shown, [])

    def items(self) -> list[Item]:
        start = "Play again" if self._last_run else "Start"
        items: list[Item] = [Button(start, self._start, primary=True)]
        if self._last_run:
            items.append(Button("Save the replay", self._last_run.save_replay))
        if self._has_own_pace:
            paces = [(False, "As learnt"), (True, "Warm-up")]
            items.append(Choice("Pace", paces, lambda: self._warms_up, self._choose_warm_up))
        names = list(dict.fromkeys((self._own_table, *self._tables)))
        if len(names) > 1:
            pages = [(name, f"{page} of {len(names)}") for page, name in enumerate(names, 1)]
            items.append(Choice("Scores", pages, lambda: self.table_shown, self._show_table))
        return [*items, Button("Back", self.back)]

    def shown(self) -> None:
        super().shown()
        self.app.audio.music("shell/menu")

    def handle(self, event: Event) -> None:
        if self._age_s >= GRACE_S:
            super().handle(event)

    def update(self, dt: float) -> None:
        self._age_s += dt

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self.result:
            self._draw_result(canvas, area, self.result)
        else:
            self._cast.draw(canvas, self.menu.area, area.bottom)
        box(canvas, area)
        inner = area.inflate(-2 * PADDING, -PADDING)
        corner = inner.move(0, 4).topleft
        way, _, options = self.table_shown.partition(", ")
        heading = write_heading(canvas, f"High scores: {way}", corner, colour=theme.ACCENT)
        under = pygame.Rect(inner.left, heading.bottom, inner.width, ROW - 6)
        write_fitted(canvas, options[:1].upper() + options[1:], under, colour=theme.ACCENT)
        row = inner.move_to(height=ROW).move(0, 64)
        _draw_row(canvas, row, [name for name, _ in COLUMNS], theme.SMALL, theme.MUTED)
        for place in range(PLACES):
            row = row.move(0, ROW)
            cells = _cells(self.table[place], self.table_shown) if place < len(self.table) else []
            colour = theme.TEXT if cells else theme.LINE
            if place == self.place and self.table_shown == self._own_table:
                box(canvas, row, theme.ACCENT, radius=8)
                colour = theme.INK
            elif place % 2 == 0:
                box(canvas, row, theme.NIGHT, radius=8)
            _draw_row(canvas, row, [str(place + 1), *cells], theme.BODY, colour)

    def _draw_result(self, canvas: pygame.Surface, side: pygame.Rect, run: HighScore) -> None:
        area = self.menu.area.move_to(height=RESULT_HEIGHT)
        area.bottom = side.bottom
        box(canvas, area)
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        portrait = self._cast.portraits["king" if run.won else "mole"]
        canvas.blit(portrait, portrait.get_rect(topright=inner.topright))
        heading = "A new high score" if self.place == 0 else "Your last run"
        below = write_heading(canvas, heading, inner.topleft, colour=theme.ACCENT).bottom
        points = f"{run.score:,}"
        below = write(canvas, points, (inner.left, below + 6), theme.TITLE, bold=True).bottom
        how = "beat the Mole King and reached" if run.won else "reached"
        words = f"You {how} wave {run.wave}.\nBest streak: {run.streak}"
        paragraph(canvas, words, inner.move_to(top=below + 10))

    def _start(self) -> None:
        self._runs += 1
        best = max((run.score for run in self._tables.get(self._own_table, ())), default=0)
        setup = self._next_setup()
        setup = replace(
            setup,
            seed=derive(setup.seed, "rush", self._runs),
            level=setup.level.model_copy(update={"best": best}),
        )
        self._last_run = RushScreen(self.app, setup, self._keeper.label, self._ended)
        self.app.push(self._last_run)

    def _ended(self) -> None:
        assert self._last_run
        last = self._last_run.match.snapshot()
        run = HighScore.of(last)
        self._age_s, self.place, self.menu.focus = 0.0, None, 0
        try:
            self.place = enter(self._keeper, self._own_table, run)
        except UserError as error:
            self.app.toast(f"This score was not saved. {error}")
        self._tables, self.table_shown, self.result = tables(self._keeper), self._own_table, run
        fell_early = not last.lives and last.wave_number < last.wave.king_comes_in
        if fell_early and self._has_own_pace and not self._warms_up:
            self._choose_warm_up(True)
            self.subtitle = "Too quick? The next run begins with a warm-up, to find your pace."

    def _next_setup(self) -> Setup:
        """The run to play. A warm-up finds the range as well, since the hand may be another's."""
        return rush_setup(self._setup, {}) if self._warms_up else self._setup

    def _choose_warm_up(self, warms_up: bool) -> None:
        self._warms_up = warms_up
        self.subtitle = _pace_words(self._next_setup())
        try:
            self._keeper.prefer(SET_ASIDE_KEY, self._setup.level.reach_s if warms_up else None)
        except UserError as error:
            self.app.toast(f"The choice of pace was not saved. {error}")

    def _show_table(self, name: str) -> None:
        self.table_shown = name


def _pace_words(setup: Setup) -> str:
    pace_s = selector_for(setup.level, setup.settings).pace_s
    if setup.settings.selection == "switch":
        return f"Three lives, at your scan's pace of {pace_s:.1f} s. A quicker scan scores more."
    if setup.level.reach_s:
        return f"Three lives, at your own pace of {pace_s:.2f} s. A quicker pace scores more."
    return "Three lives. The first moles find your pace, and a quicker pace scores more."


def _cells(run: HighScore, table: str) -> list[str]:
    day = date.fromisoformat(run.day)
    reached = f"Wave {run.wave}"
    if run.won and table == EARLIER:
        reached = "Victory"
    return [f"{run.score:,}", reached, str(run.streak), f"{day.day} {day:%b %Y}"]


def _draw_row(
    canvas: pygame.Surface, row: pygame.Rect, cells: list[str], size: int, colour: theme.Colour
) -> None:
    for cell, (_, edge) in zip(cells, COLUMNS, strict=False):
        at = (row.left + edge * row.width, row.centery)
        write(canvas, cell, at, size, colour, anchor="midright")
