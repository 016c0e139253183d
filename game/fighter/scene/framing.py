"""Keeping a cornered fighter in the picture. Lying down takes more room than a wall leaves."""

import math
from collections.abc import Sequence
from typing import cast

import pygame

from game.fighter.level import Level
from game.fighter.scene.costumes import Costume
from game.fighter.scene.puppet import draw_puppet
from game.fighter.scene.stage import Camera
from game.fighter.scene.staging import Shown

# Lengths are in arena units. All were chosen by eye.
FAR_FROM_THE_EDGE = 260  # nobody reaches this far from between their feet
MARGIN = 15  # for a figure that is still settling into its pose
STREAMER_REACH = 58
NEAR, MOST_WAY = 160, 60  # one who is twice as far as near makes no way
LETTING_BACK_S = 0.12


class _Ruler:
    """Stands in for a surface, and notes where each part would be drawn."""

    def __init__(self) -> None:
        self.areas: list[pygame.Rect] = []

    def blit(self, image: pygame.Surface, area: pygame.Rect) -> None:
        self.areas.append(area)


class Framing:
    """Moves fighters in from the edges, and lets them back no faster than their poses settle."""

    def __init__(self, level: Level, costumes: Sequence[Costume]) -> None:
        self._level, self._costumes = level, costumes
        self.reset()

    def reset(self) -> None:
        self._shifts = [0.0, 0.0]

    def in_view(self, both: Sequence[Shown], camera: Camera, width: int, dt: float) -> list[Shown]:
        """Both fighters, wholly in a picture ``width`` pixels wide.

        One who is near makes way, so that the other is not pushed into it.
        """
        for side, shown in enumerate(both):
            needed = _shift(self._level, self._costumes[side], shown, camera, width)
            lingering = self._shifts[side] * math.exp(-dt / LETTING_BACK_S)
            self._shifts[side] = max(needed, lingering, key=abs)
        near = min(1.0, max(0.0, 2 - abs(both[0].at.real - both[1].at.real) / NEAR))
        moved = []
        for shown, own, other in zip(both, self._shifts, reversed(self._shifts), strict=True):
            way = near * max(-MOST_WAY, min(MOST_WAY, other))
            moved.append(shown._replace(at=shown.at + max(own, way, key=abs)))
        return moved


def _shift(level: Level, costume: Costume, shown: Shown, camera: Camera, width: int) -> float:
    place = camera.place(shown.at.real, shown.at.imag, shown.fighter.facing)
    if min(place.x, width - place.x) > FAR_FROM_THE_EDGE * camera.scale:
        return 0.0
    ruler, bones = _Ruler(), shown.bones(level, costume)
    draw_puppet(cast(pygame.Surface, ruler), costume, bones, place)
    edges: list[float] = [x for area in ruler.areas for x in (area.left, area.right)]
    if costume.streamer:
        knot = bones.neck + costume.knot * bones.gaze / 1j
        edges.append(place.at(knot - STREAMER_REACH)[0])
    over_left = MARGIN - min(edges) / camera.scale
    over_right = MARGIN - (width - max(edges)) / camera.scale
    return max(0.0, over_left) - max(0.0, over_right)
