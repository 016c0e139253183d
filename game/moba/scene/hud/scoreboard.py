"""The top of the screen: each side's ancient, towers and kills, round the clock."""

import math

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.core.plurals import counted
from game.moba.level import Level
from game.moba.scene.sprites import TEAM_COLOURS
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import NEUTRAL, Snapshot
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, meter
from game.shell.ui.text import clock, write, write_caption

SIDE_WIDTH, INSET = 172, 12
TOWER_PITCH = 11
# How long before each the countdown appears. Chosen by eye.
STORM_WARNING_S, WARDEN_WARNING_S = 60, 300


def draw_scoreboard(
    surface: pygame.Surface, area: pygame.Rect, context: Context, snapshot: Snapshot
) -> None:
    box(surface, area, theme.NIGHT, theme.LINE)
    seconds = snapshot.tick / TICKS_PER_SECOND
    write_caption(surface, clock(seconds), (area.centerx, area.top + 19))
    words, ink = _next_event(context.level, snapshot)
    write(surface, words, (area.centerx, area.top + 44), theme.SMALL, ink, anchor="center")
    names = "You" if context.human else "Player", context.rival.title if context.rival else "Enemy"
    for team, left in ((PLAYER, area.left + INSET), (OPPONENT, area.right - INSET - SIDE_WIDTH)):
        colour, own = TEAM_COLOURS[team], [unit for unit in snapshot.units if unit.team == team]
        kills = snapshot.heroes[team].kills
        if kills is None:
            kills = snapshot.heroes[1 - team].score.deaths
        words, y = counted(kills, "kill"), area.top + 6
        count = write(surface, words, (left + SIDE_WIDTH, y), theme.SMALL, anchor="topright")
        room = count.left - left - 6
        write(surface, names[team], (left, y), theme.SMALL, colour, bold=True, max_width=room)
        towers = sum(len(lane.towers) for lane in context.level.map.lanes)
        standing = sum(unit.kind == "tower" for unit in own)
        pitch = min(TOWER_PITCH, SIDE_WIDTH / 4 / towers)
        for place in range(towers):
            pip = (left + place * pitch, area.top + 33, pitch - 2, 20)
            pygame.draw.rect(surface, colour if place < standing else theme.RAISED, pip, 0, 2)
        bar = pygame.Rect(left + towers * pitch + 3, area.top + 32, 0, 22)
        bar.width = left + SIDE_WIDTH - bar.left
        health = next((unit.health for unit in own if unit.kind == "ancient"), 0)
        share = health / context.level.army.ancient.health
        meter(surface, bar, share, theme.mix(colour, theme.INK, 0.35))
        write(surface, f"Ancient {health}", bar.center, theme.SMALL, anchor="center", outline=1)


def _next_event(level: Level, snapshot: Snapshot) -> tuple[str, theme.Colour]:
    until_storm = level.map.storm.start_s - snapshot.tick / TICKS_PER_SECOND
    if until_storm <= 0:
        return "STORM", theme.VIOLET
    if until_storm <= STORM_WARNING_S or not level.map.warden:
        return f"storm {clock(math.ceil(until_storm))}", theme.MUTED
    if any(unit.team == NEUTRAL for unit in snapshot.units):
        return "WARDEN", theme.VIOLET
    if snapshot.warden_in_s <= WARDEN_WARNING_S:
        return f"warden {clock(snapshot.warden_in_s)}", theme.MUTED
    return "", theme.MUTED
