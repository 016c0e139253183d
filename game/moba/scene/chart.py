"""A small plan of a map, quick to draw."""

import pygame

from game.moba.content.geometry import Point
from game.moba.level import Map
from game.moba.scene.sprites import TEAM_COLOURS
from game.moba.snapshot import NEUTRAL
from game.shell.ui import theme
from game.shell.ui.art import render_svg
from game.shell.ui.theme import Colour

GRASS, WOOD, WATER, ROAD = (86, 140, 78), (40, 86, 60), (84, 156, 196), (204, 178, 122)
RIVER_WIDTH, ROAD_WIDTH = 150, 130
TOWER, ANCIENT, LAIR = 52, 90, 60


def chart(plan: Map, size: tuple[int, int]) -> pygame.Surface:
    parts = [
        f'<rect width="{plan.width}" height="{plan.height}" fill="rgb{GRASS}"/>',
        _stroke(plan.river, WATER, RIVER_WIDTH),
        *(_stroke(lane.path, ROAD, ROAD_WIDTH) for lane in plan.lanes),
        *(_stroke([start, end], WOOD, 2 * radius) for start, end, radius in plan.all_groves()),
    ]
    for team in (0, 1):
        marks = [(at, team, TOWER) for lane in plan.lanes for at in lane.towers]
        marks.append((plan.ancient, team, ANCIENT))
        if plan.warden:
            marks.append((plan.warden.at, NEUTRAL, LAIR))
        for at, owner, radius in marks:
            x, y = plan.turned(at, team)
            paint = f'fill="rgb{TEAM_COLOURS[owner]}" stroke="rgb{theme.INK}" stroke-width="18"'
            parts.append(f'<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>')
    return render_svg(f'<svg viewBox="0 0 {plan.width} {plan.height}">{"".join(parts)}</svg>', size)


def _stroke(points: list[Point], colour: Colour, width: float) -> str:
    listed = " ".join(f"{x},{y}" for x, y in points)
    style = f'stroke="rgb{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<polyline points="{listed}" fill="none" {style} stroke-linejoin="round"/>'
