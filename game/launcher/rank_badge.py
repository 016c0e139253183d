"""A rank as players see it: an emblem, a name, and a bar toward the next."""

import pygame

from game.core.match.rank import RANKS, standing
from game.shell.ui import theme
from game.shell.ui.art import meter, picture
from game.shell.ui.text import line_height, paragraph, write

# In the order of RANKS, to match the emblems.
COLOURS: tuple[theme.Colour, ...] = (
    (166, 174, 208),
    (236, 140, 98),
    (214, 164, 96),
    (214, 222, 236),
    (255, 198, 74),
    (126, 232, 204),
    (120, 200, 255),
    (200, 160, 255),
)
GAP, BAR_HEIGHT = 12, 8
ROOMY = 76  # an area this high has room to name the next rank


def emblem(tier: int, size: int) -> pygame.Surface:
    return picture(f"shell/ranks/{RANKS[tier][0].lower()}", (size, size))


def draw_points(
    canvas: pygame.Surface, area: pygame.Rect, points: int | None, note: str = ""
) -> None:
    """Draw the badge for these points in ``area``, which should be at least 220 by 44.

    A ``note`` takes the place of the line about the next rank.
    """
    own, roomy = standing(points or 0), area.height >= ROOMY
    image = emblem(own.tier, area.height)
    if points is None:
        image = image.copy()
        image.set_alpha(80)
    left = canvas.blit(image, area).right + GAP
    size = theme.HEADING if roomy else theme.SMALL
    height = line_height(size) + 2 + BAR_HEIGHT
    if roomy:
        height += line_height(theme.SMALL) + 4
    top = area.centery - height // 2
    bar = pygame.Rect(left, top + line_height(size) + 2, area.right - left, BAR_HEIGHT)
    y = top + line_height(size) // 2
    name, colour = "Unranked" if points is None else own.name, COLOURS[own.tier]
    write(canvas, name, (left, y), size, colour, anchor="midleft", bold=True)
    if points is not None:
        write(canvas, str(points), (area.right, y), size, anchor="midright")
    meter(canvas, bar, own.toward_next, colour)
    if roomy:
        at = (left, bar.bottom + 4)
        lines = pygame.Rect(at, (bar.width, 2 * line_height(theme.SMALL)))
        paragraph(canvas, note or way_ahead(points), lines, theme.SMALL, theme.MUTED)


def way_ahead(points: int | None) -> str:
    if points is None:
        return "Play to earn a rank"
    own = standing(points)
    if own.next_name is None:
        return "The highest rank"
    return f"{RANKS[own.tier + 1][1] - points} more to {own.next_name}"
