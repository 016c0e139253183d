"""Shortest paths around groves, on a graph of the corners from which they can be passed."""

import math
from functools import lru_cache

import numpy as np
import pymunk

from game.core.match.copying import Shared
from game.moba.content.geometry import Point, gap_to_segment, nearest_on_segment, toward
from game.moba.rules.units import RADIUS

Capsule = tuple[Point, Point, float]

BODY = RADIUS["hero"]
# A hero pressed against a grove overlaps it a little, and must still count as outside it.
TOUCHING = BODY / 2
# Enough corners for a walk round a grove to look smooth, chosen by eye.
CORNERS_PER_END = 4
CORNER_MARGIN = 6
_EVERYTHING = pymunk.ShapeFilter()


class Routes(Shared):
    def __init__(self, width: float, height: float, groves: tuple[Capsule, ...]) -> None:
        self._size = width, height
        self._groves = groves
        self._space = pymunk.Space()
        for start, end, radius in groves:
            self._space.add(pymunk.Segment(self._space.static_body, start, end, radius + TOUCHING))
        corners = [corner for grove in groves for corner in _corners(*grove)]
        self._corners = [corner for corner in corners if self.standing_place(corner) == corner]
        self._places = np.array(self._corners).reshape(-1, 2)
        self._lengths, self._next = self._all_shortest_paths()

    def standing_place(self, point: Point) -> Point:
        """``point``, moved inside the map and out of any grove that it lies in."""
        point = self._on_the_map(point)
        if self._space.point_query_nearest(point, 0, _EVERYTHING):
            for start, end, radius in self._groves:
                if gap_to_segment(point, start, end) < radius + TOUCHING:
                    point = toward(nearest_on_segment(point, start, end), point, radius + BODY)
        return self._on_the_map(point)

    def is_clear(self, start: Point, end: Point) -> bool:
        return self._space.segment_query_first(start, end, 0, _EVERYTHING) is None

    def between(self, start: Point, goal: Point) -> list[Point]:
        """The points to walk through. With no way round, it heads straight for the goal."""
        goal = self.standing_place(goal)
        if not self._corners or self.is_clear(start, goal):
            return [goal]
        start = self.standing_place(start)
        totals = self._sight_lines(start)[:, None] + self._lengths + self._sight_lines(goal)
        here, last = divmod(int(totals.argmin()), len(self._corners))
        if math.isinf(totals[here, last]):
            return [goal]
        route = [self._corners[here]]
        while here != last:
            here = self._next[here, last]
            route.append(self._corners[here])
        return [*route, goal]

    def _on_the_map(self, point: Point) -> Point:
        (x, y), (width, height) = point, self._size
        return min(max(x, BODY), width - BODY), min(max(y, BODY), height - BODY)

    def _sight_lines(self, point: Point) -> np.ndarray:
        """The distance to each corner that can be walked to directly, and infinity to the rest."""
        clear = [self.is_clear(point, corner) for corner in self._corners]
        return np.where(clear, np.hypot(*(self._places - point).T), np.inf)

    def _all_shortest_paths(self) -> tuple[np.ndarray, np.ndarray]:
        """Floyd-Warshall: the length between each pair of corners, and the first step to take."""
        count = len(self._corners)
        lengths = np.reshape([self._sight_lines(each) for each in self._corners], (count, count))
        steps = np.tile(np.arange(count), (count, 1))
        for via in range(count):
            detour = lengths[:, via, None] + lengths[via]
            steps = np.where(detour < lengths, steps[:, via, None], steps)
            lengths = np.minimum(lengths, detour)
        return lengths, steps


@lru_cache(maxsize=4)
def routes_for(width: float, height: float, groves: tuple[Capsule, ...]) -> Routes:
    return Routes(width, height, groves)


def _corners(start: Point, end: Point, radius: float) -> list[Point]:
    """A polygon round a grove, far enough out that a hero clears it along every side."""
    step = math.pi / CORNERS_PER_END
    reach = (radius + BODY + CORNER_MARGIN) / math.cos(step / 2)
    axis = math.atan2(end[1] - start[1], end[0] - start[0])
    return [
        (x + reach * math.cos(angle), y + reach * math.sin(angle))
        for (x, y), first in ((end, axis - math.pi / 2), (start, axis + math.pi / 2))
        for angle in (first + step * (index + 0.5) for index in range(CORNERS_PER_END))
    ]
