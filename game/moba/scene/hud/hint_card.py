"""The card that a hint is written on, which keeps to wherever nothing is happening."""

import pygame

from game.moba.scene.hud.layout import MARGIN, Layout
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import line_height, paragraph, wrap

# Chosen by eye. The card fits beside the hero's bar.
WIDTH, PADDING = 372, (14, 9)
# It takes a new place only with this much to spare, so that it need not soon move again.
CLEARANCE = 40
# The buttons that raise a spell stand this far above the hero's bar.
ABOVE_BAR = 42


class HintCard:
    """``area`` is where it lies, or ``None`` while there is no hint or no room for one."""

    def __init__(self) -> None:
        self.area: pygame.Rect | None = None
        self._place: int | None = None

    def place(self, layout: Layout, words: str, action: list[pygame.Rect]) -> None:
        """Stay put, unless some of the action has come there. Then take the first clear place."""
        places = _places(layout, words) if words else []
        stays = (
            self._place in range(len(places)) and places[self._place or 0].collidelist(action) < 0
        )
        if not stays:
            roomy = (each.inflate(2 * CLEARANCE, 2 * CLEARANCE) for each in places)
            clear = (index for index, each in enumerate(roomy) if each.collidelist(action) < 0)
            self._place = next(clear, None)
        self.area = None if self._place is None else places[self._place]

    def draw(self, surface: pygame.Surface, words: str) -> None:
        if self.area:
            box(surface, self.area, theme.NIGHT, theme.ACCENT)
            inner = self.area.inflate(-2 * PADDING[0], -2 * PADDING[1])
            paragraph(surface, words, inner, theme.SMALL)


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
