"""Fighters and their projectiles, with shadows, trailing hair, swings and hit boxes."""

import cmath
import math

import pygame

from game.fighter.content.move_file import Move
from game.fighter.content.poses import Pose, Skeleton, animations, pose_file, posed
from game.fighter.level import HALF_WIDTH, TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import row_fields
from game.fighter.scene.animation import pose_of
from game.fighter.scene.costumes import Costume
from game.fighter.scene.parts import Part, cut, has_group
from game.fighter.scene.physique import Blow, fitted
from game.fighter.scene.puppet import Placement, draw_puppet
from game.fighter.scene.stage import Camera
from game.fighter.snapshot import Fighter, Shot
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme
from game.shell.ui.theme import Colour

SETTLE_S = 0.03  # the time constant with which one move's pose gives way to the next
HURT = (array_fields.HIT, array_fields.HIT_LOW, array_fields.TUMBLE)
FALLEN = (array_fields.TUMBLE, array_fields.DOWN)
SHADOW_SIZE, SHADOW_INK = (150, 24), (10, 8, 30, 96)
SHADOW_FADES_AT = 420
STREAMER_WIDTHS = (4, 7, 7.5, 6.5, 5, 3, 0.5)
STREAMER_LINK, STREAMER_SETTLE_S = 11, 0.09
SWING_TICKS, SWING_POINTS, SWING_WIDTH = 4, 7, 9
SHOT_BOUNDS, SHOT_HEIGHT, STAND_IN_COLOUR = pygame.Rect(-90, -55, 150, 110), 50, "#ff00ff"
AURA_SIZES = 5

Shape = tuple[str, str]  # a file in assets/fighter, and a group in it
ORB, WAVE, AURA = ("shots", "orb"), ("shots", "wave"), ("shots", "aura")


class Figure:
    """One fighter. It remembers only what makes motion smooth."""

    def __init__(self, level: Level, costume: Costume) -> None:
        self._level, self._costume = level, costume
        self.reset()

    def reset(self) -> None:
        self._pose: Pose | None = None
        self._streamer: list[complex] = []

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        fighter: Fighter,
        pose: Pose,
        at: complex,
        clock: float,
        dt: float,
    ) -> None:
        """Draw ``fighter`` at ``at`` in the arena, easing into ``pose`` unless it is striking."""
        move = self._level.move_at(fighter.move)
        striking = move and move.damage and move.startup <= fighter.age < move.spent
        if self._pose and dt and not striking:
            turns = 360 * round((pose.roll - self._pose.roll) / 360)
            last = self._pose._replace(roll=self._pose.roll + turns)
            pose = pose.toward(last, math.exp(-dt / SETTLE_S))
        self._pose = pose
        build = self._costume.build
        bones = fitted(pose, build, blow_of(move) if move else None)
        place = camera.place(at.real, at.imag, fighter.facing)
        self._draw_streamer(surface, camera, bones, at, fighter.facing, clock, dt)
        self._draw_swing(surface, fighter, place)
        draw_puppet(surface, self._costume, bones, place, fighter.move in HURT or not fighter.hp)
        if move and move.cost and fighter.age < (move.startup if move.shot else move.spent):
            limb = getattr(bones, animations()[move.animation].limb or "hand")
            size = math.ceil(AURA_SIZES * min(1.0, fighter.age / max(1, move.startup))) / AURA_SIZES
            size *= 1.8 if move.is_super else 0.75
            aura = _glow(AURA, self._costume.colour, size * camera.scale, 1)
            aura.draw(surface, place.at(limb.tip))

    def _draw_streamer(
        self,
        surface: pygame.Surface,
        camera: Camera,
        bones: Skeleton,
        at: complex,
        facing: int,
        clock: float,
        dt: float,
    ) -> None:
        if not self._costume.streamer:
            return
        knot = bones.neck + self._costume.knot * bones.gaze / 1j
        chain = [at + complex(knot.real * facing, knot.imag)]
        for link in range(1, len(STREAMER_WIDTHS)):
            droop = 0.2 + 0.13 * link + 0.28 * math.sin(clock / 7 - link)
            way = complex(-facing * math.cos(droop), -math.sin(droop)) * STREAMER_LINK
            if self._streamer:
                way += (self._streamer[link] - chain[-1] - way) * math.exp(-dt / STREAMER_SETTLE_S)
            point = chain[-1] + cmath.rect(STREAMER_LINK, cmath.phase(way))
            chain.append(complex(point.real, max(point.imag, STREAMER_WIDTHS[link])))
        self._streamer = chain
        outline = [camera.at(point.real, point.imag) for point in _ribbon(chain, STREAMER_WIDTHS)]
        pygame.draw.polygon(surface, self._costume.streamer, outline)
        pygame.draw.lines(surface, theme.INK, True, outline, 2)
        pygame.draw.aalines(surface, theme.INK, True, outline)

    def _draw_swing(self, surface: pygame.Surface, fighter: Fighter, place: Placement) -> None:
        """A streak along the path that the striking limb has just taken."""
        move = self._level.move_at(fighter.move)
        if not move:
            return
        _, wind_up, strike, _, limb = animations()[move.animation]
        since = fighter.age - move.startup
        if not limb or not 0 <= since < SWING_TICKS:
            return
        steps = range(SWING_POINTS)
        shares = [1 - (1 - since / SWING_TICKS) * step / SWING_POINTS for step in steps]
        build, blow = self._costume.build, blow_of(move)
        limbs = [
            getattr(fitted(wind_up.toward(strike, each), build, blow), limb) for each in shares
        ]
        # Swung at full stretch, as the eye expects of a blow.
        length = abs(limbs[0].tip - limbs[0].root)
        path = [
            (each.tip + each.root + cmath.rect(length, cmath.phase(each.tip - each.root))) / 2
            for each in limbs
        ]
        widths = tuple(SWING_WIDTH * (1 - step / (SWING_POINTS - 1)) for step in steps)
        outline = [place.at(point) for point in _ribbon(path, widths)]
        tint = theme.mix(self._costume.colour, theme.TEXT, 0.65)
        pygame.draw.polygon(surface, tint, outline)
        pygame.draw.aalines(surface, tint, True, outline)


def blow_of(move: Move) -> Blow | None:
    drawing, first = pose_file().animations[move.animation], animations()[move.animation].strike
    if not drawing.limb:
        return None
    last = posed(drawing.swept_to, drawing.stance) if drawing.swept_to else first
    return Blow(drawing.limb, getattr(first, drawing.limb), getattr(last, drawing.limb))


def draw_still(
    surface: pygame.Surface, camera: Camera, level: Level, costume: Costume, fighter: Fighter
) -> None:
    """A fighter and its shot exactly as they stand."""
    pose, at = pose_of(level, fighter, fighter.age, 0), complex(fighter.x, fighter.y)
    draw_shadow(surface, camera, at)
    Figure(level, costume).draw(surface, camera, fighter, pose, at, 0, 0)
    if fighter.shot:
        draw_shot(surface, camera, level, fighter.shot, costume.colour, 0)


def draw_shadow(surface: pygame.Surface, camera: Camera, at: complex) -> None:
    image = _shadow(round(camera.scale * max(0.3, 1 - at.imag / SHADOW_FADES_AT), 1))
    surface.blit(image, image.get_rect(center=camera.at(at.real, 0)))


def draw_shot(
    surface: pygame.Surface, camera: Camera, level: Level, shot: Shot, colour: Colour, lag: float
) -> None:
    """Draw a projectile as it was ``lag`` of a tick before the snapshot."""
    move = level.move_at(shot.move)
    if move and move.box:
        size = (move.box.high - move.box.low) / SHOT_HEIGHT * camera.scale
        slope = round(math.degrees(math.atan2(shot.vy, abs(shot.vx))))
        image = _glow(_shape_of(level, move), colour, size, 1 if shot.vx > 0 else -1, slope)
        ripple = 2 * math.sin(shot.x / TICKS_PER_SECOND * math.tau)
        image.draw(surface, camera.at(shot.x - shot.vx * lag, shot.y - shot.vy * lag + ripple))


def draw_boxes(surface: pygame.Surface, camera: Camera, level: Level, fighter: Fighter) -> None:
    """Draw a fighter's boxes. Thin ones can be hit, and thick, crossed ones are hitting."""
    row, place = row_fields(level, fighter.move), camera.place(fighter.x, fighter.y, fighter.facing)
    age, startup = fighter.age, row.get("startup", 0)
    if age > row["invulnerable"]:
        front = row["exposed"] if age >= startup else HALF_WIDTH
        pygame.draw.rect(surface, theme.GOOD, _box(place, -HALF_WIDTH, front, 0, row["body"]), 2)
    hitting = []
    if startup <= age < row.get("spent", 0) and "shot_life" not in row:
        hitting.append(_box(place, row["near"], row["far"], row["low"], row["high"]))
    if fighter.shot:
        row, centre = row_fields(level, fighter.shot.move), (fighter.shot.x, fighter.shot.y)
        area = _box(place, row["near"], row["far"], row["low"], row["high"])
        hitting.append(area.move_to(center=camera.at(*centre)))
    for area in hitting:
        pygame.draw.rect(surface, theme.ACCENT, area, 4)
        pygame.draw.aaline(surface, theme.ACCENT, area.topleft, area.bottomright)
        pygame.draw.aaline(surface, theme.ACCENT, area.topright, area.bottomleft)


def prepare_glows(colour: Colour) -> None:
    """Render the glows now, so that none costs a frame later."""
    for shape in (ORB, WAVE, AURA):
        _glow_source(shape, colour)


def _shape_of(level: Level, move: Move) -> Shape:
    """A projectile's picture. A rival may draw its own, in a group named after the move."""
    for character in level.cast:
        drawing = f"rivals/{character.name}"
        if move in character.signatures and has_group(drawing, move.name):
            return drawing, move.name
    return WAVE if move.height == "low" else ORB


def _box(place: Placement, near: int, far: int, low: int, high: int) -> pygame.Rect:
    (x, y), (other_x, other_y) = place.at(complex(near, low)), place.at(complex(far, high))
    return pygame.Rect(min(x, other_x), other_y, abs(other_x - x), y - other_y)


def _ribbon(path: list[complex], widths: tuple[float, ...]) -> list[complex]:
    """The outline of a band along ``path``."""
    left, right = [], []
    for index, point in enumerate(path):
        way = path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]
        aside = cmath.rect(widths[index], cmath.phase(way)) * 1j
        left.append(point + aside)
        right.append(point - aside)
    return left + right[::-1]


@scene_cache(32)
def _shadow(scale: float) -> pygame.Surface:
    large = pygame.Surface(SHADOW_SIZE, pygame.SRCALPHA)
    large.fill((*SHADOW_INK[:3], 0))
    pygame.draw.ellipse(large, SHADOW_INK, large.get_rect().inflate(-8, -4))
    return pygame.transform.smoothscale_by(pygame.transform.box_blur(large, 2), max(0.1, scale))


@scene_cache(8)
def _glow_source(shape: Shape, colour: Colour) -> Part:
    return cut(*shape, SHOT_BOUNDS, 2, [(STAND_IN_COLOUR, pygame.Color(colour).hex[:7])])


@scene_cache(96)
def _glow(shape: Shape, colour: Colour, size: float, facing: int, slope: int = 0) -> Part:
    image, centre = _glow_source(shape, colour)
    image, centre = pygame.transform.smoothscale_by(image, max(0.02, size / 2)), centre * size / 2
    if slope:
        image, centre = pygame.transform.rotozoom(image, slope, 1), centre.rotate(-slope)
    if facing < 0:
        image, centre = pygame.transform.flip(image, True, False), centre.reflect((1, 0))
    return Part(image, centre)
