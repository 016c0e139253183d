"""A fighter's costume, hung on its skeleton."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import pygame

from game.fighter.content.poses import Limb, Skeleton
from game.fighter.scene.costumes import Costume
from game.fighter.scene.parts import Part, cut
from game.shell.match.scene_cache import scene_cache

PART_BOUNDS = pygame.Rect(-45, -90, 90, 180)
FAR_SIDE_SHADE = (196, 192, 214)
ANGLE_STEP = 3
TURNED_PARTS_KEPT = 900  # about 30 MB
GROUNDED_ANKLE = 25
STEEPEST_SHIN = math.radians(60)  # beyond which a low foot is kicking, not standing
POINTED_TOE = cmath.rect(1, math.radians(-28))
UP, DOWN = 1j, -1j
RIVAL_HEADS = {"head": "head+face", "head_hurt": "head+wince"}

# A part's name, whether it is on the far side, its joint, and its turn from how it was drawn.
Piece = tuple[str, bool, complex, complex]


@dataclass(frozen=True)
class Placement:
    """Where a fighter's own units lie on the screen."""

    x: float
    y: float
    scale: float
    facing: int

    def at(self, point: complex) -> tuple[float, float]:
        return self.x + point.real * self.scale * self.facing, self.y - point.imag * self.scale


def _pieces(bones: Skeleton, hurt: bool) -> Iterator[Piece]:
    """The parts to draw, from back to front."""

    def arm(limb: Limb, far: bool) -> Iterator[Piece]:
        yield "upper_arm", far, limb.root, (limb.joint - limb.root) / DOWN
        yield "forearm", far, limb.joint, (limb.tip - limb.joint) / DOWN

    def leg(limb: Limb, far: bool) -> Iterator[Piece]:
        shin = (limb.tip - limb.joint) / DOWN
        planted = limb.tip.imag < GROUNDED_ANKLE and cmath.phase(shin) < STEEPEST_SHIN
        yield "thigh", far, limb.root, (limb.joint - limb.root) / DOWN
        yield "shin", far, limb.joint, shin
        yield "foot", far, limb.tip, 1 if planted else shin * POINTED_TOE

    yield from arm(bones.hand, True)
    yield from leg(bones.foot, True)
    yield from leg(bones.rear_foot, False)
    yield "head_hurt" if hurt else "head", False, bones.neck, bones.gaze / UP
    yield "torso", False, bones.hip, (bones.neck - bones.hip) / UP
    yield from arm(bones.rear_hand, False)


def draw_puppet(
    surface: pygame.Surface, costume: Costume, bones: Skeleton, place: Placement, hurt: bool = False
) -> None:
    for name, far, joint, turn in _pieces(bones, hurt):
        degrees = ANGLE_STEP * round(math.degrees(cmath.phase(turn)) / ANGLE_STEP)
        part = turned(costume, name, far, place.scale, place.facing, degrees)
        part.draw(surface, place.at(joint))


def prepare(costumes: Iterable[Costume], scale: float) -> None:
    """Render every part now, so that none costs a frame later."""
    for costume in costumes:
        for name in ("head", "head_hurt", "torso", "upper_arm", "forearm", "thigh", "shin", "foot"):
            _upright(costume, name, scale)


@scene_cache(TURNED_PARTS_KEPT)
def turned(costume: Costume, name: str, far: bool, scale: float, facing: int, degrees: int) -> Part:
    """One part of a costume, shaded if it is on the far side, and turned about its joint."""
    image, centre = _upright(costume, name, scale)
    if far:
        image = image.copy()
        image.fill(FAR_SIDE_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    image, centre = pygame.transform.rotozoom(image, degrees, 1), centre.rotate(-degrees)
    if facing < 0:
        image, centre = pygame.transform.flip(image, True, False), centre.reflect((1, 0))
    solid = image.get_bounding_rect()  # turning adds clear corners, which would only cost time
    return Part(image.subsurface(solid).copy(), centre + solid.center - image.get_rect().center)


@scene_cache(96)
def _upright(costume: Costume, name: str, scale: float) -> Part:
    if costume.portrait and name in RIVAL_HEADS:
        image, centre = cut(costume.portrait, RIVAL_HEADS[name], PART_BOUNDS, scale)
    else:
        image, centre = cut(costume.body, name, PART_BOUNDS, scale, costume.dyes)
    # Turning samples across the edge, so leave it a clear border, dark like the outline.
    padded = pygame.Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return Part(padded, centre)
