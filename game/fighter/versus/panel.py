"""The overlay in versus: the handicap, and how it is found."""

import pygame

from ddalib.handicap import LEAST_SCALE, MEMORY, MOST_SCALE
from game.core.match.readings import Reading, at
from game.fighter.scene.costumes import COSTUMES, names_for
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.charts import ROW_HEIGHT, bar_row
from game.shell.ui.text import paragraph, write_note

METHOD = (
    "After each round, the game compares the damage that you each dealt, with the handicap taken "
    f"out. It averages about the last {MEMORY} rounds, and cancels whatever gap is too large to "
    "be luck.\n\n"
    "It never changes during a round, and it touches nothing but damage. So whoever plays better "
    "than they usually do should win.\n\n"
    f"It stops at ×{LEAST_SCALE:g} and ×{MOST_SCALE:g}, so a round stays a fight of many blows."
)


class Scales(Reading):
    """What each person's damage is multiplied by, in versus."""

    left: float = at("changed", "left_scale")
    right: float = at("changed", "right_scale")
    ratio: float = at("estimate", "damage_ratio")
    rounds: int = at("observed", "rounds")


class VersusPanel(Panel):
    def __init__(self, context: Context) -> None:
        self._names = names_for(context)

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        write_note(surface, "Damage is multiplied by", area.topleft)
        row = pygame.Rect(area.left, area.top, area.width, ROW_HEIGHT + 6)
        if now := Scales.of(frame.history.latest):
            scales = now.left, now.right
            for name, costume, scale in zip(self._names, COSTUMES, scales, strict=True):
                row.y += row.height
                bar_row(surface, row, name, scale / MOST_SCALE, f"×{scale:.2f}", costume.colour)
            seen = (
                f"Rounds together: {now.rounds}. With no handicap, {self._names[0]} would deal "
                f"about {now.ratio:.1f} damage for each 1 taken."
            )
            if now.rounds:
                paragraph(surface, seen, area.move(0, 108).move_to(height=80), theme.SMALL)
        paragraph(surface, METHOD, area.move(0, 190).move_to(height=350), theme.SMALL, theme.MUTED)
