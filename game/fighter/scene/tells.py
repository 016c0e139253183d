"""What is drawn with a fighter who is acting: props, the shimmer of armour, and dazed stars."""

import cmath
import math
from collections.abc import Callable, Iterable
from dataclasses import replace

import pygame

from game.fighter.content.move_file import Move
from game.fighter.content.poses import Prop, Skeleton, pose_file
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields
from game.fighter.scene.acts import announcing, moment_of
from game.fighter.scene.animation import opening_of, tell_of
from game.fighter.scene.figures import FALLEN, STAND_IN_COLOUR
from game.fighter.scene.parts import Part, cut
from game.fighter.scene.puppet import Placement
from game.fighter.scene.stage import Camera
from game.fighter.scene.staging import Shown
from game.fighter.snapshot import Fighter
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme
from game.shell.ui.theme import Colour

# All chosen by eye.
PROP_BOUNDS, PROP_SCALE = pygame.Rect(-210, -180, 440, 300), 1.4
PROP_SMALLEST, PROP_SIZES, PROP_TURNS = 0.55, 12, 24
BLOW_PROP_TICKS = 8  # the least for which a blow's prop stays
ARMOUR: Colour = (255, 214, 90)
SHIMMER_TICKS, SHIMMER_WIDTHS = 30, (4, 7)  # it swells twice a second
SHIMMER_ROOM = 105  # around the skeleton, for all that is hung on it
STARS, STAR_RADIUS, STAR_ORBIT, STARS_ABOVE_NECK = 3, 13, 44 + 11j, 70
STAR_POINTS, STAR_TURNS_PER_S = 5, 1.3
STUNNED = (array_fields.HIT, array_fields.HIT_LOW, *array_fields.BLOCKING)
PUNISH_TICKS = 6  # about the startup of a jab


def is_open(level: Level, me: Fighter, foe: Fighter) -> bool:
    """Whether a fighter is acting out a long recovery, and its foe will be free to punish it."""
    move = level.move_at(me.move)
    if not move or not (opening := opening_of(move)).act:
        return False
    doing = level.move_at(foe.move)
    is_tied_up = foe.move in STUNNED or bool(doing and opening_of(doing).act)
    is_stuck = foe.move in FALLEN or (is_tied_up and foe.left + PUNISH_TICKS > me.left)
    return move.spent <= me.age < opening.fading and not is_stuck


def prop_of(level: Level, shown: Shown) -> tuple[Prop, float] | None:
    """The prop that goes with what a fighter is doing, and its size."""
    fighter, age = shown.fighter, shown.age
    prop, grown = None, 1.0
    if announced := level.move_at(fighter.intent):
        prop = moment_of(announcing(announced), age).act.prop
    elif move := level.move_at(fighter.move):
        tell = tell_of(move).act
        if tell and age < move.startup:
            prop, grown = moment_of(tell, age).act.prop, age / move.startup
        elif move.startup <= age < move.startup + max(move.active, BLOW_PROP_TICKS):
            prop = pose_file().animations[move.animation].prop
    if not prop:
        return None
    return prop, PROP_SMALLEST + (1 - PROP_SMALLEST) * grown if prop.grows else 1.0


def draw_prop(
    surface: pygame.Surface,
    place: Placement,
    bones: Skeleton,
    prop: Prop,
    size: float,
    colour: Colour,
    age: float,
) -> None:
    joint = {"floor": 0j, "neck": bones.neck}.get(prop.follows)
    if joint is None:
        joint = getattr(bones, prop.follows).tip
    scale = round(size * PROP_SIZES) / PROP_SIZES * place.scale
    degrees = round(prop.spin * age / 360 * PROP_TURNS) % PROP_TURNS * 360 // PROP_TURNS
    _prop(prop.name, colour, scale, place.facing, degrees).draw(surface, place.at(joint))


def prepare_props(moves: Iterable[Move], colour: Colour) -> None:
    """Render the props of these moves now, so that none costs a frame later."""
    file = pose_file()
    for move in moves:
        drawing = file.animations[move.animation]
        acts = (file.acts[name] for name in (drawing.tell, announcing(move)) if name)
        for prop in filter(None, (drawing.prop, *(act.prop for act in acts))):
            _prop_source(prop.name, colour)


def draw_stars(surface: pygame.Surface, place: Placement, bones: Skeleton, age: float) -> None:
    """Stars that circle a dazed head."""
    centre = bones.neck + STARS_ABOVE_NECK * (bones.gaze + 1j) / 2
    for star in range(STARS):
        turn = math.tau * (star / STARS + age / TICKS_PER_SECOND * STAR_TURNS_PER_S)
        at = centre + complex(STAR_ORBIT.real * math.cos(turn), STAR_ORBIT.imag * math.sin(turn))
        radii = enumerate((STAR_RADIUS, STAR_RADIUS / 2) * STAR_POINTS)
        points = [cmath.rect(radius, turn + math.pi * n / STAR_POINTS) for n, radius in radii]
        outline = [place.at(at + point) for point in points]
        pygame.draw.polygon(surface, theme.ACCENT, outline)
        pygame.draw.aalines(surface, theme.INK, True, outline)


def draw_in_armour(
    surface: pygame.Surface,
    camera: Camera,
    shown: Shown,
    bones: Skeleton,
    draw: Callable[[pygame.Surface, Camera], None],
) -> None:
    """Have ``draw`` draw a fighter, and give it a golden outline that swells and shrinks."""
    place = camera.place(shown.at.real, shown.at.imag, shown.fighter.facing)
    tips = (limb.tip for limb in (bones.hand, bones.rear_hand, bones.foot, bones.rear_foot))
    hips, *others = (pygame.Rect(place.at(at), (1, 1)) for at in (bones.hip, bones.neck, *tips))
    room = round(2 * SHIMMER_ROOM * camera.scale)
    area = hips.unionall(others).inflate(room, room)
    layer = pygame.Surface(area.size, pygame.SRCALPHA)
    draw(layer, replace(camera, left=camera.left - area.left, floor=camera.floor - area.top))
    used = layer.get_bounding_rect()
    figure, area = layer.subsurface(used), used.move(area.topleft)
    swell = (1 + math.cos(math.tau * shown.age / SHIMMER_TICKS)) / 2
    gold = figure.copy()
    gold.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    gold.fill((*theme.mix(ARMOUR, theme.TEXT, swell / 2), 0), special_flags=pygame.BLEND_RGBA_ADD)
    least, most = SHIMMER_WIDTHS
    width = round((least + (most - least) * swell) * camera.scale)
    for across, down in ((width, 0), (-width, 0), (0, width), (0, -width)):
        surface.blit(gold, area.move(across, down))
    surface.blit(figure, area)


@scene_cache(32)
def _prop_source(name: str, colour: Colour) -> Part:
    dyes = [(STAND_IN_COLOUR, pygame.Color(colour).hex[:7])]
    return cut("props", name, PROP_BOUNDS, PROP_SCALE, dyes)


@scene_cache(128)
def _prop(name: str, colour: Colour, scale: float, facing: int, degrees: int) -> Part:
    image, centre = _prop_source(name, colour)
    zoom = scale / PROP_SCALE
    image, centre = pygame.transform.rotozoom(image, -degrees, zoom), centre.rotate(degrees) * zoom
    if facing < 0:
        image, centre = pygame.transform.flip(image, True, False), centre.reflect((1, 0))
    return Part(image, centre)
