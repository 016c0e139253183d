"""Units and their health bars."""

import math

import pygame

from game.core.match.seats import PLAYER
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
BAR_SIZES = {
    "hero": (74, 10),
    "tower": (92, 9),
    "ancient": (124, 10),
    "golem": (48, 6),
    "warden": (84, 8),
}
CREEP_BAR = (34, 5)
HEALTH_PER_NOTCH = 200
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


def draw_health(
    surface: pygame.Surface, unit: UnitState, at: Point, hero: HeroState | None, last_hit: float
) -> None:
    """Draw a health bar. An enemy creep's gains a coin once ``last_hit`` would kill it."""
    bar = pygame.Rect((0, 0), BAR_SIZES.get(unit.kind, CREEP_BAR))
    bar.midbottom = (round(at[0]), round(at[1]) - height_of(unit.kind) - (11 if hero else 4))
    creep = not hero and unit.kind not in STRUCTURES
    ripe = creep and unit.team != PLAYER and unit.health <= last_hit
    colour = theme.ACCENT if ripe else TEAM_COLOURS[unit.team]
    whole = max(unit.max_health, unit.health + (hero.shield if hero else 0))
    surface.fill(theme.INK, bar.inflate(4, 4).clip(surface.get_rect()))
    if hero and hero.shield:
        _fill(surface, theme.TEXT, bar, (unit.health + hero.shield) / whole)
    _fill(surface, theme.MUTED if unit.protected else colour, bar, unit.health / whole)
    if ripe:
        surface.blit(sprites.icon("coin", 16), (bar.right + 2, bar.centery - 8))
    if unit.protected:
        surface.blit(sprites.icon("shield", 22), (bar.left - 25, bar.centery - 11))
    if hero:
        for notch in range(HEALTH_PER_NOTCH, whole, max(HEALTH_PER_NOTCH, whole // 20)):
            x = bar.left + bar.width * notch // whole
            pygame.draw.line(surface, theme.INK, (x, bar.top), (x, bar.centery))
        mana = pygame.Rect(bar.left, bar.bottom + 2, bar.width, 3)
        _fill(surface, theme.INK, mana.inflate(4, 4), 1)
        _fill(surface, MANA, mana, hero.mana / hero.max_mana)
        badge = pygame.Rect(0, 0, 27, 23).move_to(midright=(bar.left - 1, bar.centery + 2))
        pygame.draw.rect(surface, theme.INK, badge, border_radius=6)
        write_caption(surface, str(hero.score.level), badge.center, theme.SMALL)


def _fill(surface: pygame.Surface, colour: theme.Colour, bar: pygame.Rect, share: float) -> None:
    pygame.draw.rect(surface, colour, (bar.topleft, (math.ceil(bar.width * share), bar.height)))


def draw_star(
    surface: pygame.Surface, colour: theme.Colour, at: Point, size: float, turn: float
) -> None:
    points = []
    for point in range(10):
        spoke = pygame.Vector2(size if point % 2 else size * 0.45, 0)
        points.append(spoke.rotate_rad(turn + point * math.tau / 10) + at)
    pygame.draw.polygon(surface, colour, points)
