"""Where on the screen a person can point and will look, and bringing a page within that."""

from collections.abc import Sequence

import pygame

from game.core.config.access import Access
from game.shell.ui import theme

CANVAS = pygame.Rect(0, 0, theme.WIDTH, theme.HEIGHT)
# In pixels, of the smallest board on which reach is measured.
BOARD_CENTRE, BOARD_HALF = (640, 376), 255
HALF_WIDTH, HALF_MARGIN = 580, 40
INSIDE = 24  # pixels into a button, for a pointer to be safely on it
NO_TRAVEL = 40  # pixels; an axis with less is of no use for choosing


def attended_half(access: Access) -> pygame.Rect | None:
    """The side of the screen that someone who overlooks the other sees."""
    half = CANVAS.move_to(width=HALF_WIDTH)
    if access.overlooked == "left":
        return half.move_to(right=theme.WIDTH - HALF_MARGIN)
    return half.move_to(left=HALF_MARGIN) if access.overlooked == "right" else None


def reach_area(access: Access) -> pygame.Rect:
    """Where the pointer can go, after gain.

    On an axis with a limit at one end, the other end is trusted only as far as the board goes.
    """
    edges = []
    for axis, (back, forth) in enumerate((access.reach[:2], access.reach[2:])):
        middle, centre = CANVAS.center[axis], BOARD_CENTRE[axis]
        if min(back, forth) >= 1:
            edges.append((0.0, float(CANVAS.size[axis])))
        else:
            ends = (centre - back * BOARD_HALF, centre + forth * BOARD_HALF)
            low, high = (middle + (end - middle) * access.gain[axis] for end in ends)
            edges.append((max(0, low), min(CANVAS.size[axis], high)))
    (left, right), (top, bottom) = edges
    return pygame.Rect(left, top, right - left, bottom - top)


def spread(
    point: pygame.Vector2, reach: pygame.Rect, areas: Sequence[pygame.Rect]
) -> pygame.Vector2:
    """Move the pointer as little as it takes for ``reach`` to get to every one of ``areas``.

    A hand that travels along only one axis passes through them all in turn.
    """
    if not areas or all(reach.colliderect(area.inflate(-INSIDE, -INSIDE)) for area in areas):
        return point
    if min(reach.size) < NO_TRAVEL:
        axis = 1 if reach.height > reach.width else 0
        share = (point[axis] - reach.topleft[axis]) / max(1, reach.size[axis])
        places = [CANVAS.midtop, *(area.center for area in areas)]  # the first is for resting
        return pygame.Vector2(places[int(pygame.math.clamp(share * len(places), 0, len(areas)))])
    moved = []
    for axis in (0, 1):
        low, high = reach.topleft[axis], reach.bottomright[axis]
        first = min(area.bottomright[axis] for area in areas) - 2 * INSIDE
        last = max(area.topleft[axis] for area in areas) + 2 * INSIDE
        length = max(high - low, last - first)
        start = max(min(low, first), last - length)
        moved.append(start + (point[axis] - low) / (high - low) * length)
    return pygame.Vector2(moved)
