"""How to play Rush: who is who, and the rules in brief."""

import pygame

from game.core.match.setup import Setup
from game.mole.rush.rules import HITS_PER_STEP, TOP_MULTIPLIER
from game.mole.rush.scene import dressed, theme_for
from game.mole.rush.snapshot import Kind
from game.mole.scene.look import Look
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write, write_note
from game.shell.ui.widgets import Button
from game.shell.window.app import App

CAST: tuple[tuple[Kind, str, str], ...] = (
    ("mole", "Mole", "If it gets away, so does a life"),
    ("hat", "Hard hat", "Takes two hits"),
    ("golden", "Golden", "Worth three, and free to miss"),
    ("bomb", "Bomb", "Hitting it costs a life"),
    ("king", "The Mole King", "Beat him, and it gets faster"),
)
CAST_ROW, CAST_SIZE, PADDING = 56, 50, 12
BLOWS = {
    "click": "Whack each mole",
    "touch": "Move the mallet onto each mole",
    "dwell": "Rest the mallet on each mole",
    "switch": "Press on each mole's row, and then on its hole,",
}
RULES = (
    "{blow} before its ring runs out. The run lasts until your three lives are gone.",
    f"Every {HITS_PER_STEP} hits in a row raise your multiplier, up to ×{TOP_MULTIPLIER}.",
    "Losing a life ends the streak, and so does a swing far from any mole. A near miss is free.",
    "The moles are timed by your pace. A quicker pace scores more.",
    "Rush never changes your rank.",
)


class Cast:
    """The card of who is who, with a portrait of each."""

    def __init__(self, setup: Setup) -> None:
        look = Look(theme_for(setup.settings), (theme.WIDTH, theme.HEIGHT), setup.level, ())
        self.portraits = {
            kind: pygame.transform.smoothscale(
                dressed(look, kind).targets["up", kind == "golden"], (CAST_SIZE, CAST_SIZE)
            )
            for kind, _, _ in CAST
        }

    def draw(self, canvas: pygame.Surface, column: pygame.Rect, bottom: int) -> None:
        area = column.move_to(height=len(CAST) * CAST_ROW + 2 * PADDING)
        area.bottom = bottom
        box(canvas, area)
        for index, (kind, name, about) in enumerate(CAST):
            at = canvas.blit(self.portraits[kind], area.move(14, 14 + index * CAST_ROW))
            write(canvas, name, (at.right + 14, at.top), bold=True)
            write_note(canvas, about, (at.right + 14, at.top + 26))


class Guide(MenuScreen):
    menu_width = 400

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, "Rush", [Button("Back", self.back, primary=True)], "How to play")
        self.text = "\n\n".join(RULES).format(blow=BLOWS[setup.settings.selection])
        self._cast = Cast(setup)

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self._cast.draw(canvas, self.menu.area, area.bottom)
        box(canvas, area)
        paragraph(canvas, self.text, area.inflate(-4 * PADDING, -4 * PADDING))
