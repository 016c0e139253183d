"""The card that a hint is written on, which opens wherever nothing is happening."""

import pygame

from game.moba.scene.hud.layout import MARGIN, Layout
from game.moba.scene.hud.see_through import SeeThrough
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import line_height, paragraph, wrap

# Chosen by eye. The card fits beside the hero's bar.
WIDTH, PADDING = 372, (14, 9)
# It takes a place only with this much to spare, so that it need not soon fade.
CLEARANCE = 40
# The buttons that raise a spell stand this far above the hero's bar.
ABOVE_BAR = 42


class HintCard:
    """``area`` is where it lies, or ``None`` while there is no hint or no room for one."""

    def __init__(self) -> None:
        self.area: pygame.Rect | None = None
        self._place: int | None = None
        self._words, self._fade = "", SeeThrough()

    def place(self, layout: Layout, words: str, action: list[pygame.Rect], dt: float) -> None:
        """A new hint takes the first clear place. It stays there, and fades over any action."""
        places = _places(layout, words) if words else []
        if words != self._words or self._place is None:
            roomy = (each.inflate(2 * CLEARANCE, 2 * CLEARANCE) for each in places)
            clear = (index for index, each in enumerate(roomy) if each.collidelist(action) < 0)
            self._words, self._place, self._fade = words, next(clear, None), SeeThrough()
        self.area = None if self._place is None else places[self._place]
        if self.area:
            self._fade.age(dt, self.area.collidelist(action) >= 0)

    def draw(self, surface: pygame.Surface) -> None:
        """Only the card fades, so that its words can still be read."""
        if self.area:
            with self._fade.drawing(surface, self.area):
                box(surface, self.area, theme.NIGHT, theme.ACCENT)
            inner = self.area.inflate(-2 * PADDING[0], -2 * PADDING[1])
            paragraph(surface, self._words, inner, theme.SMALL)


def _places(layout: Layout, words: str) -> list[pygame.Rect]:
    """The corners that the HUD leaves free, the nearest to the hero's bar first."""
    lines = wrap(words, WIDTH - 2 * PADDING[0], theme.SMALL)
    card = pygame.Rect(MARGIN, 0, WIDTH, len(lines) * line_height(theme.SMALL) + 2 * PADDING[1])
    low = layout.bar.bottom if card.right < layout.bar.left else layout.bar.top - ABOVE_BAR
    high = layout.score.top if card.right < layout.score.left else layout.score.bottom + MARGIN
    return [
        card.move_to(bottom=low),
        card.move_to(top=high),
        card.move_to(bottomright=(layout.purse.right, layout.shop_tab.top - MARGIN)),
        card.move_to(topright=(layout.way_back.right, layout.way_back.bottom + MARGIN)),
    ]
