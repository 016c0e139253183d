"""Marks on the ground: ranges, a spell's aim, the last order, and the opponent's path."""

from math import dist

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.content.geometry import Point, toward
from game.moba.level import Level
from game.moba.rules.units import RADIUS, STRUCTURES
from game.moba.scene.camera import Camera
from game.moba.scene.interface import MARKER_S, Interface
from game.moba.scene.sprites import TEAM_LIGHTS, disc
from game.moba.snapshot import Snapshot, UnitState
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.text import width_of, write

# A tower's ring appears when the hero comes this near to it. Chosen by eye.
RING_WARNING = 190
LAIR_SIZE = (190, 114)
DASHES = 36
PATH_DOT_PITCH = 18


def draw_tower_rings(
    surface: pygame.Surface, camera: Camera, level: Level, snapshot: Snapshot
) -> None:
    """Ring each enemy tower nearby: dashed while creeps take the shots, and otherwise solid."""
    hero = snapshot.heroes[PLAYER]
    if hero.respawn_s:
        return
    for unit in snapshot.units:
        if unit.team == PLAYER or unit.kind not in STRUCTURES:
            continue
        stats = getattr(level.army, unit.kind)
        reach = stats.range + RADIUS["hero"]
        if stats.damage and dist((hero.x, hero.y), (unit.x, unit.y)) < reach + RING_WARNING:
            centre = camera.to_screen(unit.x, unit.y)
            if unit.target in (0, hero.id):
                pygame.draw.circle(surface, theme.OPPONENT, centre, reach, 6 if unit.target else 3)
            else:
                _dashed_circle(surface, theme.ACCENT, centre, reach)


def draw_lairs(surface: pygame.Surface, camera: Camera, level: Level) -> None:
    plan = level.map
    if plan.warden is None:
        return
    stones = picture("moba/scenery/lair", LAIR_SIZE)
    for at in (plan.warden.at, plan.turned(plan.warden.at)):
        surface.blit(stones, stones.get_rect(center=camera.to_screen(*at)))


def draw_aim(
    surface: pygame.Surface, camera: Camera, level: Level, interface: Interface, hero: Point
) -> None:
    light = TEAM_LIGHTS[PLAYER]
    if interface.marker_s:
        place, attack = interface.marker
        width = 16 + 44 * interface.marker_s / MARKER_S
        hoop = pygame.Rect(0, 0, width, width / 2).move_to(center=camera.to_screen(*place))
        pygame.draw.ellipse(surface, theme.OPPONENT if attack else theme.TEXT, hoop, 3)
    if interface.shows_range:
        _dashed_circle(surface, light, hero, level.hero.range)
    if interface.aiming is None:
        return
    spell, aim = level.hero.spells[interface.aiming], camera.to_screen(*interface.aim)
    if spell.shape == "burst":
        area = disc(light, round(spell.radius), 50)
        surface.blit(area, area.get_rect(center=hero))
        return
    pygame.draw.circle(surface, light, hero, spell.range, 1)
    if spell.shape in ("line", "dash"):
        start, end = pygame.Vector2(hero), pygame.Vector2(toward(hero, aim, spell.range))
        side = (end - start).rotate(90) * spell.radius / spell.range
        neck = end.lerp(start, 0.1)
        outline = [start + side, neck + side, end, neck - side, start - side]
        pygame.draw.lines(surface, light, False, outline, 3)
    else:
        area = disc(light, round(spell.radius), 50)
        lands_at = toward(hero, aim, min(spell.range, dist(hero, aim)))
        surface.blit(area, area.get_rect(center=lands_at))


def draw_opponents_plan(
    surface: pygame.Surface, camera: Camera, snapshot: Snapshot, unit: UnitState, at: Point
) -> None:
    """Show, for the overlay, where the opponent is going and why, even through the fog."""
    hero = snapshot.heroes[OPPONENT]
    route = [camera.to_screen(*point) for point in hero.route]
    if not route:
        targets = (each for each in snapshot.units if each.id == unit.target)
        route = [camera.to_screen(each.x, each.y) for each in targets]
    start = at
    for end in route:
        for step in range(0, int(min(2 * surface.width, dist(start, end))), PATH_DOT_PITCH):
            dot = toward(end, start, step)
            pygame.draw.circle(surface, theme.INK, dot, 5)
            pygame.draw.circle(surface, theme.ACCENT, dot, 3)
        start = end
    if route:
        pygame.draw.circle(surface, theme.ACCENT, start, 12, 3)
    if not unit.seen:
        pygame.draw.circle(surface, theme.OPPONENT, at, RADIUS["hero"], 3)
    room = width_of(hero.goal, theme.SMALL, bold=True) / 2 + 6
    off_screen = not 0 < at[0] < surface.width
    label = (at[0] if off_screen else min(max(at[0], room), surface.width - room), at[1] + 22)
    write(
        surface, hero.goal, label, theme.SMALL, theme.ACCENT, anchor="midtop", bold=True, outline=2
    )


def _dashed_circle(
    surface: pygame.Surface, colour: theme.Colour, centre: Point, radius: float
) -> None:
    spoke = pygame.Vector2(radius, 0)
    for dash in range(DASHES):
        angle = dash * 360 / DASHES
        ends = spoke.rotate(angle) + centre, spoke.rotate(angle + 200 / DASHES) + centre
        pygame.draw.line(surface, colour, *ends, 3)
