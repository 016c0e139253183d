"""The programme editor's pages for one block, and for the holes that training uses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import pygame

from game.launcher.arcade import Arcade
from game.modes.therapy.screens.page import ParticipantPage
from game.modes.therapy.session.plan import COMPASS
from game.modes.therapy.setup.programme import (
    ASSESSMENT,
    TRAINING,
    USUAL_DEADLINE_S,
    USUAL_MINUTES,
    WARM_UP,
    Block,
    Programme,
)
from game.mole.level import GROUND, HOLE
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.widgets import Button, Choice, Item, Slider

# Where the sliders end: judgements. A programme's file may go further.
MOST_REST_S, MOST_BLOCK_MINUTES, MOST_REACHES, MOST_DEADLINE_S = 300, 20, 96, 30
NEW_BLOCKS: dict[str, dict[str, float]] = {
    WARM_UP: {"reaches": len(COMPASS)},
    ASSESSMENT: {"reaches": 3 * len(COMPASS)},
    TRAINING: {"minutes": USUAL_MINUTES},
}
HOLE_PITCH = 54


class Editor(Protocol):
    """The screen whose programme these pages change."""

    arcade: Arcade
    programme: Programme

    def edit(self, **changes: Any) -> None:
        """Change some fields of the programme."""


class BlockPage(ParticipantPage):
    menu_width = 620

    def __init__(self, editor: Editor, index: int) -> None:
        super().__init__(editor.arcade, "")
        self._editor, self._index = editor, index

    @property
    def block(self) -> Block:
        return self._editor.programme.blocks[self._index]

    def items(self) -> list[Item]:
        count, block = len(self._editor.programme.blocks), self.block
        self.title = f"Block {self._index + 1} of {count}"
        kinds = [(kind, kind.replace("_", "-").capitalize()) for kind in NEW_BLOCKS]
        about = Block.model_fields["kind"].description or ""
        rows: list[Item] = [Choice("Kind", kinds, lambda: self.block.kind, self._set_kind, about)]
        if block.kind == TRAINING:
            rows.append(self._slider("Minutes", "minutes", 0.5, MOST_BLOCK_MINUTES, 0.5))
        else:
            step = len(COMPASS)
            rows.append(self._slider("Reaches", "reaches", step, MOST_REACHES, step))
            label = "Time for each (s)"
            rows.append(self._slider(label, "deadline_s", 1, MOST_DEADLINE_S, 1, USUAL_DEADLINE_S))
        usual_s = self._editor.programme.rest_s
        rows.append(self._slider("Rest after it (s)", "rest_s", 0, MOST_REST_S, 5, usual_s))
        if count > 1:
            rows += [Button("Move it earlier", self._move), Button("Remove it", self._remove)]
        return [*rows, Button("Done", self.back, primary=True)]

    def _slider(
        self, label: str, key: str, low: float, high: float, step: float, usual: float = 0
    ) -> Slider:
        def get() -> float:
            value = getattr(self.block, key)
            return usual if value is None else float(value)

        def put(value: float) -> None:
            self._put({**self.block.model_dump(), key: value})

        return Slider(label, low, high, step, get, put, Block.model_fields[key].description or "")

    def _set_kind(self, kind: str) -> None:
        self._put({"kind": kind, "rest_s": self.block.rest_s, **NEW_BLOCKS[kind]})
        self.refresh()

    def _put(self, block: dict[str, Any]) -> None:
        blocks = self._editor.programme.blocks
        self._editor.edit(blocks=[*blocks[: self._index], block, *blocks[self._index + 1 :]])

    def _move(self) -> None:
        """Move the block one place earlier. The first goes round to the end."""
        blocks = list(self._editor.programme.blocks)
        to = (self._index - 1) % len(blocks)
        blocks.insert(to, blocks.pop(self._index))
        self._editor.edit(blocks=blocks)
        self._index = to
        self.refresh()

    def _remove(self) -> None:
        self.back()  # first, since this page cannot be shown without its block
        blocks = self._editor.programme.blocks
        self._editor.edit(blocks=[*blocks[: self._index], *blocks[self._index + 1 :]])


@dataclass
class HoleRow(Item):
    marks: str
    column: int
    toggle: Callable[[int], object]

    def help(self) -> str:
        return "Select a hole to use it or leave it. Limits and comfortable reach still apply."

    def parts(self, row: pygame.Rect) -> list[pygame.Rect]:
        first = row.move_to(width=row.height)
        return [first.move(HOLE_PITCH * x, 0) for x in range(len(self.marks))]

    def activate(self) -> None:
        self.toggle(self.column)

    def click(self, x: float, row: pygame.Rect) -> None:
        for column in pygame.Rect(x, row.centery, 1, 1).collidelistall(self.parts(row)):
            self.toggle(column)

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        for column, part in enumerate(self.parts(row)):
            edge = theme.ACCENT if focused and column == self.column else None
            box(surface, part, theme.PANEL, edge)
            colour, radius = (theme.GOOD, 15) if self.marks[column] == HOLE else (theme.LINE, 4)
            pygame.draw.aacircle(surface, colour, part.center, radius)


class HolesPage(ParticipantPage):
    def __init__(self, editor: Editor) -> None:
        subtitle = "The assessment keeps its own targets. To rule a direction out, use Hard limits."
        super().__init__(editor.arcade, "Holes for training", subtitle)
        self._editor, self._column = editor, 0

    @property
    def holes(self) -> tuple[str, ...]:
        grid, holes = self.participant.mole.grid, self._editor.programme.holes
        return holes if len(holes) == grid else (HOLE * grid,) * grid

    def items(self) -> list[Item]:
        rows = (
            HoleRow(f"Row {y + 1}", marks, self._column, partial(self._toggle, y))
            for y, marks in enumerate(self.holes)
        )
        return [
            *rows,
            Button("Use them all", partial(self._keep, ())),
            Button("Done", self.back, primary=True),
        ]

    def handle(self, event: Event) -> None:
        if event.kind in ("left", "right"):
            self._column = (self._column + (1 if event.kind == "right" else -1)) % len(self.holes)
            self.refresh()
        else:
            super().handle(event)

    def _toggle(self, y: int, x: int) -> None:
        rows = [list(row) for row in self.holes]
        rows[y][x] = GROUND if rows[y][x] == HOLE else HOLE
        self._column = x
        holes = tuple(map("".join, rows))
        if "".join(holes).count(HOLE) < 2:
            self.arcade.toast("Training needs at least two holes.")
        else:
            self._keep(holes if GROUND in "".join(holes) else ())

    def _keep(self, holes: tuple[str, ...]) -> None:
        self._editor.edit(holes=holes)
        self.refresh()
