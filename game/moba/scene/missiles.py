"""Attacks and spells on their way."""

import pygame

from game.moba.content.geometry import Point
from game.moba.scene import sprites
from game.moba.scene.actors import CHEST, MUZZLES, draw_star
from game.moba.scene.looks import FIRE, LOOKS, STAR, STEEL
from game.moba.scene.sprites import TEAM_COLOURS, TEAM_LIGHTS, shine
from game.moba.snapshot import MissileState
from game.shell.ui import theme
from game.shell.ui.art import picture

LINK = 11
METEOR_FALL = (330, -620)


def draw_missile(
    surface: pygame.Surface,
    missile: MissileState,
    at: Point,
    time: float,
    thrower: Point,
    look: str,
) -> None:
    """Draw a missile. ``thrower`` and ``look`` are the place and look of its side's hero."""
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
    size, tail = 15, 90
    if spell is None:
        size, tail = (6, 26) if missile.kind == "hero" else (9, 20)
    side = back.rotate(90) * size * 0.7
    grown = min(1.0, 0.2 + flown * 4)
    pygame.draw.polygon(surface, colour, [head + side, head + back * tail * grown, head - side])
    shine(surface, colour, (head.x, head.y), size * 4)
    if spell:
        draw_star(surface, spell.colour, (head.x, head.y), size * 1.4, time)
    else:
        pygame.draw.aacircle(surface, light, head, size * 0.8)


def draw_warning(
    surface: pygame.Surface, at: Point, radius: float, team: int, progress: float, look: str
) -> None:
    """Mark the ground that an area spell is about to hit, with a ring that grows until it does."""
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
