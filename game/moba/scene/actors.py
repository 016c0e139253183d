"""Units, their health bars, and what they throw."""

import math

import pygame

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point
from game.moba.rules.units import RADIUS, STRUCTURES
from game.moba.scene import sprites
from game.moba.scene.looks import FIRE, LOOKS, STAR, STEEL
from game.moba.scene.sprites import TEAM_COLOURS, TEAM_LIGHTS, height_of, shine
from game.moba.snapshot import HeroState, Kind, MissileState, UnitState
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.text import write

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
LINK = 11
METEOR_FALL = (330, -620)


def draw_unit(
    surface: pygame.Surface,
    unit: UnitState,
    figure: sprites.Figure,
    at: Point,
    time: float,
    flashing: bool,
    hides_someone: bool,
) -> None:
    """``time`` is in ticks, with the part of a tick that has passed."""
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
            hoop = pygame.Rect(0, 0, 70 - 30 * rise, 26 - 10 * rise).move_to(
                center=(x, y - 80 * rise)
            )
            pygame.draw.ellipse(surface, TEAM_LIGHTS[team], hoop, 2)
    if hero.stunned:
        for step in range(3):
            angle = time * 0.5 + step * math.tau / 3
            place = (x + 20 * math.cos(angle), y - 68 + 6 * math.sin(angle))
            _star(surface, STAR, place, 8, angle)
    if hero.healing or (hero.at_fountain and hero.health < hero.max_health):
        for step in range(3):
            rise = (time / 18 + step / 3) % 1
            place = (x + (step - 1) * 22, y - 14 - 50 * rise)
            write(
                surface, "+", place, theme.BODY, theme.GOOD, anchor="center", bold=True, outline=1
            )


def draw_health(
    surface: pygame.Surface, unit: UnitState, at: Point, hero: HeroState | None, last_hit: float
) -> None:
    """An enemy creep's bar turns gold and gains a coin once ``last_hit`` would kill it."""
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
        write(surface, str(hero.score.level), badge.center, theme.SMALL, anchor="center", bold=True)


def draw_missile(
    surface: pygame.Surface,
    missile: MissileState,
    at: Point,
    time: float,
    thrower: Point,
    look: str,
) -> None:
    """``thrower`` and ``look`` are the place and look of its side's hero."""
    flown = pygame.math.clamp(missile.progress, 0, 1)
    lift = CHEST + (MUZZLES.get(missile.kind, CHEST) - CHEST) * (1 - flown)
    head = pygame.Vector2(at[0], at[1] - lift)
    back = pygame.Vector2(-1, 0).rotate_rad(missile.heading)
    colour, light = TEAM_COLOURS[missile.team], TEAM_LIGHTS[missile.team]
    if missile.kind == "ranged":
        pygame.draw.line(surface, theme.INK, head, head + back * 18, 4)
        pygame.draw.line(surface, light, head, head + back * 17, 2)
        return
    if missile.kind == "hook":
        _chain(surface, pygame.Vector2(thrower[0], thrower[1] - CHEST), head, back)
        return
    if missile.kind == "longshot" or (missile.kind, look) == ("hero", "archer"):
        _arrow(surface, head, back, colour, 3 if missile.kind == "longshot" else 1)
        return
    spell = LOOKS.get(missile.kind)
    size, tail = (15, 90) if spell else (6, 26) if missile.kind == "hero" else (9, 20)
    side = back.rotate(90) * size * 0.7
    grown = min(1.0, 0.2 + flown * 4)
    pygame.draw.polygon(surface, colour, [head + side, head + back * tail * grown, head - side])
    shine(surface, colour, (head.x, head.y), size * 4)
    if spell:
        _star(surface, spell.colour, (head.x, head.y), size * 1.4, time)
    else:
        pygame.draw.aacircle(surface, light, head, size * 0.8)


def draw_warning(
    surface: pygame.Surface, at: Point, radius: float, team: int, progress: float, look: str
) -> None:
    """The ground that an area spell is about to hit, with a ring that closes in as it does."""
    area = sprites.disc(TEAM_COLOURS[team], round(radius), 60)
    surface.blit(area, area.get_rect(center=at))
    pygame.draw.circle(surface, LOOKS[look].colour, at, max(4, radius * min(1.0, progress)), 4)


def draw_meteor(surface: pygame.Surface, at: Point, progress: float) -> None:
    fall = pygame.Vector2(METEOR_FALL)
    head = at + fall * (1 - min(1.0, progress * progress))
    back = fall.normalize()
    for colour, width, length in ((FIRE, 30, 170), (STAR, 17, 110)):
        side = back.rotate(90) * width
        pygame.draw.polygon(surface, colour, [head + side, head + back * length, head - side])
    shine(surface, FIRE, (head.x, head.y), 90)
    rock = picture("moba/scenery/meteor", (64, 64))
    surface.blit(rock, rock.get_rect(center=head))


def _chain(
    surface: pygame.Surface, hand: pygame.Vector2, head: pygame.Vector2, back: pygame.Vector2
) -> None:
    for step in range(0, int(min(surface.width, hand.distance_to(head))), LINK):
        link = head.move_towards(hand, step)
        pygame.draw.circle(surface, theme.INK, link, 6)
        pygame.draw.circle(surface, STEEL, link, 5, 2)
    side = back.rotate(90) * 16
    barbs = [head - back * 18, head + side + back * 10, head, head - side + back * 10]
    pygame.draw.polygon(surface, STEEL, barbs)
    pygame.draw.polygon(surface, theme.INK, barbs, 2)


def _arrow(
    surface: pygame.Surface,
    head: pygame.Vector2,
    back: pygame.Vector2,
    colour: theme.Colour,
    scale: int,
) -> None:
    side, neck = back.rotate(90) * 5 * scale, head + back * 10 * scale
    shine(surface, colour, (neck.x, neck.y), 20 * scale)
    pygame.draw.line(surface, theme.TEXT, neck, head + back * 34 * scale, 1 + 2 * scale)
    pygame.draw.polygon(surface, STAR, [head, neck + side, neck - side])


def _fill(surface: pygame.Surface, colour: theme.Colour, bar: pygame.Rect, share: float) -> None:
    pygame.draw.rect(surface, colour, (bar.topleft, (math.ceil(bar.width * share), bar.height)))


def _star(
    surface: pygame.Surface, colour: theme.Colour, at: Point, size: float, turn: float
) -> None:
    points = [
        pygame.Vector2(size if point % 2 else size * 0.45, 0).rotate_rad(
            turn + point * math.tau / 10
        )
        + at
        for point in range(10)
    ]
    pygame.draw.polygon(surface, colour, points)
