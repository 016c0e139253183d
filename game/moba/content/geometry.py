"""Points, segments and lanes on the map, where y grows downward."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist, hypot

from game.core.match.copying import Shared

Point = tuple[float, float]


def toward(start: Point, end: Point, length: float) -> Point:
    """The point ``length`` from ``start`` on the line through ``end``. Negative leads away."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    scale = length / (hypot(dx, dy) or 1.0)
    return start[0] + dx * scale, start[1] + dy * scale


def nearest_on_segment(point: Point, a: Point, b: Point) -> Point:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1.0)
    if share <= 0:
        return a
    if share >= 1:
        return b
    return a[0] + dx * share, a[1] + dy * share


def gap_to_segment(point: Point, a: Point, b: Point) -> float:
    return dist(point, nearest_on_segment(point, a, b))


def side_of(point: Point, a: Point, b: Point) -> float:
    """Positive on one side of the line from ``a`` to ``b``, and negative on the other."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def gap_between_segments(a: Point, b: Point, c: Point, d: Point) -> float:
    if side_of(a, c, d) * side_of(b, c, d) < 0 and side_of(c, a, b) * side_of(d, a, b) < 0:
        return 0.0
    return min(
        gap_to_segment(a, c, d),
        gap_to_segment(b, c, d),
        gap_to_segment(c, a, b),
        gap_to_segment(d, a, b),
    )


def sidestep(point: Point, a: Point, b: Point, length: float) -> Point:
    """``point`` moved ``length`` further from the line through ``a`` and ``b``."""
    scale = (length if side_of(point, a, b) >= 0 else -length) / (dist(a, b) or 1.0)
    return point[0] - (b[1] - a[1]) * scale, point[1] + (b[0] - a[0]) * scale


class Lane(Shared):
    """A path from one side's base to the other's. ``marks`` say how far along each point is."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = tuple(points)
        self.marks = (0.0, *accumulate(dist(a, b) for a, b in pairwise(points)))
        self.length = self.marks[-1]

    def at(self, along: float) -> Point:
        """The point that far along the lane, or else its nearer end."""
        along = min(max(along, 0.0), self.length)
        leg = min(bisect_right(self.marks, along), len(self.points) - 1)
        return toward(self.points[leg - 1], self.points[leg], along - self.marks[leg - 1])

    def locate(self, point: Point) -> tuple[float, float]:
        """How far ``point`` lies off the lane, and how far along it."""
        best = (float("inf"), 0.0)
        for mark, (a, b) in zip(self.marks, pairwise(self.points), strict=False):
            foot = nearest_on_segment(point, a, b)
            off = dist(point, foot)
            if off < best[0]:
                best = (off, mark + dist(a, foot))
        return best
