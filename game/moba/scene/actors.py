"""Units, and the marks on and around them."""

import math

import pygame

from game.moba.content.geometry import Point
from game.moba.rules.units import RADIUS, STRUCTURES
from game.moba.scene import sprites
from game.moba.scene.looks import STAR
from game.moba.scene.sprites import TEAM_COLOURS, TEAM_LIGHTS, height_of, shine
from game.moba.snapshot import HeroState, Kind, UnitState
from game.shell.ui import theme
from game.shell.ui.text import write_caption

WALK_FRAMES_PER_TICK, IDLE_FRAMES_PER_TICK = 0.6, 0.25
ATTACK_TICKS_PER_FRAME = 1.5
MANA = (96, 140, 255)
# Missiles fly at chest height; a structure's start from its crystal.
CHEST = 30
MUZZLES = {"tower": 125, "ancient": 110}
SEE_THROUGH = 150


def draw_unit(
    surface: pygame.Surface,
    unit: UnitState,
    figure: sprites.Figure,
    at: Point,
    time: float,
    flashing: bool,
    hides_someone: bool,
) -> None:
    """Draw a unit. ``time`` is in ticks, with the part of a tick that has passed."""
    poses, since = sprites.poses(), unit.struck - 1 + time % 1
    facing, tint = unit.facing, sprites.FROZEN if unit.slowed else None
    animation, frame = "idle", int(time * IDLE_FRAMES_PER_TICK + unit.id) % len(poses.idle)
    if unit.kind in STRUCTURES:
        facing = 1
    elif 0 <= since < len(poses.attack) * ATTACK_TICKS_PER_FRAME:
        animation, frame = "attack", int(since / ATTACK_TICKS_PER_FRAME)
    elif unit.moving:
        animation, frame = "walk", int(time * WALK_FRAMES_PER_TICK + unit.id) % len(poses.walk)
    if flashing and unit.kind not in STRUCTURES:
        tint = sprites.FLASH
    image = sprites.sprite(figure, animation, frame, facing, tint)
    shadow = sprites.shadow(round(RADIUS[unit.kind] * 1.3))
    surface.blit(shadow, shadow.get_rect(center=at))
    image.set_alpha(SEE_THROUGH if hides_someone else 255)
    surface.blit(image, (at[0] - image.width / 2, at[1] - image.height * sprites.FEET))
    if unit.kind in STRUCTURES:
        crystal = (at[0], at[1] - MUZZLES[unit.kind])
        shine(surface, theme.mix(TEAM_COLOURS[unit.team], (0, 0, 0), 0.45), crystal, 56)


def hides(structure: UnitState, other: UnitState) -> bool:
    """Whether a structure's picture stands in front of another unit."""
    behind = 0 < structure.y - other.y < height_of(structure.kind)
    return behind and abs(structure.x - other.x) < RADIUS[structure.kind] + RADIUS[other.kind]


def body_of(kind: Kind, head: Point) -> pygame.Rect:
    """The part of the screen that a unit's picture fills, from the top of its head."""
    radius, height = RADIUS[kind], height_of(kind)
    return pygame.Rect(head[0] - 1.5 * radius, head[1], 3 * radius, height + radius / 2)


def draw_footing(surface: pygame.Surface, kind: Kind, at: Point, colour: theme.Colour) -> None:
    """A ring on the ground round a unit."""
    width = RADIUS[kind] * 2 + 22
    pygame.draw.ellipse(surface, colour, pygame.Rect(0, 0, width, width / 2).move_to(center=at), 3)


def draw_hero_states(
    surface: pygame.Surface, hero: HeroState, team: int, at: Point, time: float
) -> None:
    x, y = at
    if hero.shield:
        bubble = sprites.disc(theme.GOOD, 46, 50)
        surface.blit(bubble, bubble.get_rect(center=(x, y - 34)))
    if hero.quickened:
        for step in range(3):
            turn = time * 0.6 + step * math.tau / 3
            swirl = pygame.Rect(0, 0, 76, 34).move_to(center=(x, y - 8 - 14 * step))
            pygame.draw.arc(surface, STAR, swirl, turn, turn + 1.4, 3)
    if hero.recall_share:
        for step in range(3):
            rise = (time / 16 + step / 3) % 1
            hoop = pygame.Rect(0, 0, 70 - 30 * rise, 26 - 10 * rise)
            hoop = hoop.move_to(center=(x, y - 80 * rise))
            pygame.draw.ellipse(surface, TEAM_LIGHTS[team], hoop, 2)
    if hero.stunned:
        for step in range(3):
            angle = time * 0.5 + step * math.tau / 3
            place = (x + 20 * math.cos(angle), y - 68 + 6 * math.sin(angle))
            draw_star(surface, STAR, place, 8, angle)
    if hero.healing or (hero.at_fountain and hero.health < hero.max_health):
        for step in range(3):
            rise = (time / 18 + step / 3) % 1
            place = (x + (step - 1) * 22, y - 14 - 50 * rise)
            write_caption(surface, "+", place, theme.BODY, theme.GOOD, outline=1)


def draw_star(
    surface: pygame.Surface, colour: theme.Colour, at: Point, size: float, turn: float
) -> None:
    points = []
    for point in range(10):
        spoke = pygame.Vector2(size if point % 2 else size * 0.45, 0)
        points.append(spoke.rotate_rad(turn + point * math.tau / 10) + at)
    pygame.draw.polygon(surface, colour, points)
