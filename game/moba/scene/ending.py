"""How a match ends: a fallen ancient shudders, cracks and bursts, and the result follows."""

import math

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.content.geometry import Point
from game.moba.scene import sprites
from game.moba.scene.actors import MUZZLES
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import Snapshot
from game.shell.match.banner import announce
from game.shell.match.presentation import Frame
from game.shell.ui import theme
from game.shell.ui.text import clock

BURST_S, RESULT_S = 1.6, 2.5
RAYS, RAY_LENGTH, RAY_DEGREES = 9, 380, 8
SHUDDER, SHUDDERS_PER_S = 7, 50
HEADLINES = {
    "player": ("VICTORY", theme.PLAYER),
    "opponent": ("DEFEAT", theme.OPPONENT),
    "draw": ("DRAW", theme.TEXT),
}
WATCHED = {"player": "PLAYER WINS", "opponent": "ENEMY WINS"}  # when no person is playing


def fallen_side(snapshot: Snapshot) -> int | None:
    standing = {unit.team for unit in snapshot.units if unit.kind == "ancient"}
    return next((team for team in (OPPONENT, PLAYER) if team not in standing), None)


def draw_throes(surface: pygame.Surface, at: Point, team: int, age: float, shakes: bool) -> None:
    share, x, colour = age / BURST_S, at[0], sprites.TEAM_COLOURS[team]
    if shakes:
        x += SHUDDER * share * math.sin(age * SHUDDERS_PER_S)
    image = sprites.sprite(sprites.Figure("ancient", team), "idle", 0, 1, None)
    image.set_alpha(255)
    surface.blit(image, (x - image.width / 2, at[1] - image.height * sprites.FEET))
    heart = pygame.Vector2(x, at[1] - MUZZLES["ancient"])
    for ray in range(math.ceil(RAYS * share)):
        spoke = pygame.Vector2(RAY_LENGTH * theme.ease_out(share - ray / RAYS), 0).rotate(ray * 137)
        for ink, degrees in ((colour, RAY_DEGREES), (theme.TEXT, RAY_DEGREES / 2)):
            left, right = (heart + spoke.rotate(side * degrees) / 4 for side in (-1, 1))
            pygame.draw.polygon(surface, ink, [heart, left, heart + spoke, right])
    sprites.shine(surface, colour, (heart.x, heart.y), 60 + 20 * int(6 * share))


def result_line(snapshot: Snapshot) -> str:
    time = clock(snapshot.tick / TICKS_PER_SECOND)
    if snapshot.surrendered:
        return f"You surrendered at {time}"
    if not any(unit.kind == "ancient" for unit in snapshot.units):
        return "Both ancients fell at once, so the towers left standing decide"
    lines = {
        OPPONENT: f"Their ancient fell at {time}",
        PLAYER: f"Your ancient fell at {time}",
        None: "Time is up: the side with more of its base standing wins",
    }
    return lines[fallen_side(snapshot)]


def draw_result(surface: pygame.Surface, frame: Frame, human: bool) -> None:
    snapshot: Snapshot = frame.snapshot
    wait_s = 0.0 if fallen_side(snapshot) is None else RESULT_S
    age = frame.phase_s - wait_s if frame.phase == "outro" else math.inf
    if age > 0:
        words, colour = HEADLINES[snapshot.winner]
        announce(
            surface,
            words if human else WATCHED.get(snapshot.winner, words),
            colour,
            age,
            result_line(snapshot),
        )
