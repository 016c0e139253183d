"""A fighter's costume, hung on its skeleton."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import pygame

from game.fighter.content.look import Build
from game.fighter.content.poses import Limb, Skeleton
from game.fighter.scene.costumes import Costume, twin_colour
from game.fighter.scene.parts import Part, colours_in, cut, has_group
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme

PART_BOUNDS = pygame.Rect(-100, -130, 180, 250)
FAR_SIDE_SHADE = (196, 192, 214)
ANGLE_STEP = 3
TURNED_PARTS_KEPT = 900  # about 30 MB
GROUNDED_ANKLE = 25
STEEPEST_SHIN = math.radians(60)  # beyond which a low foot is kicking, not standing
POINTED_TOE = cmath.rect(1, math.radians(-28))
UP, DOWN = 1j, -1j
PORTRAIT_HEADS = {"head": "head+face", "head_hurt": "head+wince"}
HEAD_PARTS = ("behind_head", "head", "head_hurt")
BODY_PARTS = ("torso", "upper_arm", "forearm", "thigh", "shin", "foot", "tails", "skirt", "shield")
OPTIONAL_PARTS = ("behind_head", "tails", "skirt", "shield")
HEM_SHARE = 0.85  # of the leg's length, that tails and skirts hang down
HEM_FLARE = math.radians(22)  # cloth is drawn swept back, so it is lifted when it lies forward
SHIELD_DEPTH = 78  # from the hand to the shield's lower edge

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


def _pieces(bones: Skeleton, build: Build, hurt: bool) -> Iterator[Piece]:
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

    gaze, hang = bones.gaze / UP, _hang(bones, HEM_SHARE * build.leg) / DOWN
    chest, grip = (bones.hand.root + bones.rear_hand.root) / 2, bones.hand.tip
    grip = complex(grip.real, max(grip.imag, SHIELD_DEPTH * gaze.real))
    yield "behind_head", False, bones.neck, gaze
    yield from arm(bones.hand, True)
    yield "tails", False, bones.hip, hang
    yield from leg(bones.foot, True)
    yield "shield", False, grip, gaze
    yield from leg(bones.rear_foot, False)
    yield "skirt", False, bones.hip, hang
    head = ("head_hurt" if hurt else "head", False, bones.neck, gaze)
    torso = ("torso", False, bones.hip, (chest - bones.hip) / UP)
    yield from (torso, head) if build.stoop else (head, torso)
    yield from arm(bones.rear_hand, False)


def _hang(bones: Skeleton, length: float) -> complex:
    """The way that cloth hangs from the hips: between the feet, or trailing along the floor."""
    way = (bones.foot.tip + bones.rear_foot.tip) / 2 - bones.hip
    angle = cmath.phase(way)
    hem = cmath.rect(length, angle + HEM_FLARE * max(0.0, math.cos(angle)))
    drop = max(0.0, bones.hip.imag)
    if -hem.imag <= drop:
        return hem
    return complex(-math.sqrt(length**2 - drop**2), -drop)


def draw_puppet(
    surface: pygame.Surface, costume: Costume, bones: Skeleton, place: Placement, hurt: bool = False
) -> None:
    for name, far, joint, turn in _pieces(bones, costume.build, hurt):
        if _wears(costume, name):
            degrees = ANGLE_STEP * round(math.degrees(cmath.phase(turn)) / ANGLE_STEP)
            scale = _scale_of(costume, name, place.scale)
            turned(costume, name, far, scale, place.facing, degrees).draw(surface, place.at(joint))


def prepare(costumes: Iterable[Costume], scale: float) -> None:
    """Render every part now, so that none costs a frame later."""
    for costume in costumes:
        for name in HEAD_PARTS + BODY_PARTS:
            if _wears(costume, name):
                _upright(costume, name, _scale_of(costume, name, scale))


def _wears(costume: Costume, name: str) -> bool:
    return name not in OPTIONAL_PARTS or has_group(costume.drawing, name)


def _scale_of(costume: Costume, name: str, scale: float) -> float:
    return scale * costume.build.head if name in HEAD_PARTS else scale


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
    group = name
    if has_group(costume.drawing, "face"):
        group = PORTRAIT_HEADS.get(name, name)
    dyes = _twin_dyes(costume.drawing) if costume.twin else []
    image, centre = cut(costume.drawing, group, PART_BOUNDS, scale, dyes)
    # Turning samples across the edge, so leave it a clear border, dark like the outline.
    padded = pygame.Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return Part(padded, centre)


def _twin_dyes(drawing: str) -> list[tuple[str, str]]:
    return [
        (colour, pygame.Color(twin_colour(theme.from_hex(colour))).hex[:7])
        for colour in colours_in(drawing)
    ]
