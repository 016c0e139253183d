"""How to play: the card of rules and controls, and a game's pages of reference."""

import math

import pygame

from game.core.plugins.game_entry import Game
from game.launcher.arcade import Arcade
from game.shell.input import sources
from game.shell.input.bindings import play_bindings
from game.shell.input.inputs import Event
from game.shell.match.presentation import Reference
from game.shell.ui import theme
from game.shell.ui.art import box, keycap, keycap_width
from game.shell.ui.menu import BODY_HEIGHT, BODY_TOP, MARGIN, MenuScreen
from game.shell.ui.text import line_height, paragraph, width_of, wrap, write
from game.shell.ui.widgets import Button

CONTROL_ROW = 35
TWO_COLUMNS_HOLD = 16
SENTENCE_GAP = 6
SHEET = pygame.Rect(MARGIN, BODY_TOP - 16, theme.WIDTH - 2 * MARGIN, BODY_HEIGHT + 16)
TABLE = SHEET.inflate(-40, -32)
# A page holds this many rows of one line, beneath its header.
TABLE_ROWS, TABLE_ROW_HEIGHT, CELL_GAP = 15, 31, 10

# The lines of each cell in a row.
Row = list[tuple[str, ...]]


def control_prompts(arcade: Arcade, game: Game) -> list[tuple[str, str]]:
    """(input, what it does) for each action that the device in use can perform."""
    on_pad, usable = arcade.inputs.device == "pad", []
    settings = arcade.game_settings(game)
    bound = play_bindings(game, settings, arcade.settings.controls)
    for action in game.actions:
        if shown := sources.labels_to_show(bound[action.name], on_pad):
            usable.append((" / ".join(shown), action.label))
    prompts = [*(game.pad_prompts if on_pad else game.mouse_prompts), *usable]
    return game.suit_prompts(settings, prompts) if game.suit_prompts else prompts


def draw_guide(
    canvas: pygame.Surface, area: pygame.Rect, arcade: Arcade, game: Game, hero: str
) -> None:
    sentences = game.guide(hero)
    box(canvas, area)
    inner = area.inflate(-40, -32)
    prompts = control_prompts(arcade, game)
    columns = 2 if len(prompts) <= TWO_COLUMNS_HOLD else 3
    rows = math.ceil(len(prompts) / columns)
    top = inner.bottom - rows * CONTROL_ROW
    words = pygame.Rect(inner.left + 20, inner.top, inner.width - 20, top - 12 - inner.top)
    lines = sum(len(wrap(sentence, words.width)) for sentence in sentences)
    roomy = lines * line_height(theme.BODY) + len(sentences) * SENTENCE_GAP <= words.height
    size = theme.BODY if roomy else theme.SMALL
    for sentence in sentences:
        pygame.draw.aacircle(canvas, theme.ACCENT, (inner.left + 5, words.top + size * 0.62), 4)
        words.top = paragraph(canvas, sentence, words, size) + SENTENCE_GAP
    pygame.draw.line(canvas, theme.LINE, (inner.left, top - 8), (inner.right, top - 8))
    _draw_prompts(canvas, inner.move_to(top=top), prompts, rows)


def _draw_prompts(
    canvas: pygame.Surface, area: pygame.Rect, prompts: list[tuple[str, str]], rows: int
) -> None:
    """Columns of keys and what they do, each with a share of the width to suit its words."""
    columns = [prompts[first : first + rows] for first in range(0, len(prompts), rows or 1)]
    keys = [max(keycap_width(key) for key, _ in own) for own in columns]
    words = [max(width_of(does, theme.SMALL) for _, does in own) for own in columns]
    x, spare = area.left, area.width - sum(keys) - sum(words)
    for own, widest, longest in zip(columns, keys, words, strict=True):
        pitch = widest + longest + spare // len(columns)
        for row, (key, does) in enumerate(own):
            middle = area.top + (row + 0.6) * CONTROL_ROW
            keycap(canvas, key, (x, middle))
            write(
                canvas,
                does,
                (x + widest + 8, middle),
                theme.SMALL,
                anchor="midleft",
                max_width=pitch - widest - 12,
            )
        x += pitch


class GuideScreen(MenuScreen):
    menu_width = 200

    def __init__(self, arcade: Arcade, game: Game, hero: str) -> None:
        super().__init__(
            arcade, game.title, [Button("Back", self.back, primary=True)], "How to play"
        )
        self.arcade, self.game, self.hero = arcade, game, hero

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        draw_guide(canvas, area, self.arcade, self.game, self.hero)


class ReferenceScreen(MenuScreen):
    """A table in pages. Any direction, the wheel or a click turns them."""

    def __init__(self, arcade: Arcade, table: Reference) -> None:
        super().__init__(arcade, table.title)
        self.table = table
        self.page = 0
        self._widths = [round(TABLE.width * share / sum(table.widths)) for share in table.widths]
        self._pages = _paginate(table, self._widths)
        self.pages = len(self._pages)

    def handle(self, event: Event) -> None:
        super().handle(event)
        if event.kind in ("right", "down", "confirm", "click") or event.source == "mouse:wheeldown":
            self.page = (self.page + 1) % self.pages
        elif event.kind in ("left", "up") or event.source == "mouse:wheelup":
            self.page = (self.page - 1) % self.pages

    def footer(self) -> list[tuple[str, str]]:
        return [super().footer()[0], ("← →", f"Page {self.page + 1} of {self.pages}")]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, SHEET)
        header: Row = [(heading,) for heading in self.table.header]
        top = TABLE.top
        for index, row in enumerate([header, *self._pages[self.page]]):
            strip = pygame.Rect(TABLE.left, top, TABLE.width, _height_of(row))
            if index % 2:
                box(canvas, strip.inflate(20, 0), theme.NIGHT, radius=6)
            x, colour = strip.left, theme.TEXT if index else theme.ACCENT
            for lines, width in zip(row, self._widths, strict=True):
                for number, line in enumerate(lines):
                    write(
                        canvas,
                        line,
                        (x, top + TABLE_ROW_HEIGHT // 2 + number * line_height(theme.SMALL)),
                        theme.SMALL,
                        colour,
                        anchor="midleft",
                        bold=not index,
                        max_width=width - CELL_GAP,
                    )
                x += width
            top = strip.bottom


def _paginate(table: Reference, widths: list[int]) -> list[list[Row]]:
    """A table's rows, wrapped to their columns and dealt into pages."""
    pages: list[list[Row]] = [[]]
    for place, cells in enumerate(table.rows):
        row = [
            wrap(cell, width - CELL_GAP, theme.SMALL)
            for cell, width in zip(cells, widths, strict=True)
        ]
        overflows = sum(map(_height_of, [*pages[-1], row])) > TABLE_ROWS * TABLE_ROW_HEIGHT
        if pages[-1] and (overflows or place in table.breaks):
            pages.append([])
        pages[-1].append(row)
    return pages


def _height_of(row: Row) -> int:
    return TABLE_ROW_HEIGHT + (max(map(len, row)) - 1) * line_height(theme.SMALL)
