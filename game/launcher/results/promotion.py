"""The moment of reaching a rank for the first time."""

import math
import random

import pygame

from game.core.match.rank import RANKS, standing
from game.core.plugins.game_entry import Game
from game.launcher.rank_badge import COLOURS, emblem, way_ahead
from game.shell.ui import theme
from game.shell.ui.art import hints
from game.shell.ui.menu import FOOTER_Y
from game.shell.ui.text import write, write_caption

CENTRE = pygame.Vector2(theme.WIDTH / 2, 268)
EMBLEM = 280
LANDS_S, GROWS_S = 0.55, 0.35  # the old emblem shrinks away, and the new one springs out
RAYS, RAY_LENGTH, RAY_DEGREES_PER_S = 14, 900, 7
CONFETTI, CONFETTI_SPEED, DRAG, FALL = 110, (250, 1500), 2.2, 110
STEP_PITCH, STEP_SIZE, STEPS_Y = 68, 52, 606


def draw_promotion(
    canvas: pygame.Surface, game: Game, points: int, age_s: float, confirm: str
) -> None:
    own, since_s = standing(points), age_s - LANDS_S
    canvas.fill(theme.INK)
    if since_s < 0:
        _draw_emblem(canvas, own.tier - 1, 0.7 * (1 - (age_s / LANDS_S) ** 4))
        return
    colour, grown = COLOURS[own.tier], theme.ease_out(since_s / GROWS_S)
    _draw_rays(canvas, theme.mix(theme.INK, colour, 0.13 * grown), since_s)
    _draw_confetti(canvas, colour, since_s)
    _draw_emblem(canvas, own.tier, grown * (1 + 0.25 * math.sin(math.pi * min(1, since_s * 2))))
    x = CENTRE.x
    write_caption(canvas, f"Promoted in {game.title}", (x, 72), theme.HEADING, outline=2)
    write_caption(canvas, own.name, (x, 470), theme.BANNER, colour, outline=3)
    write(canvas, f"{points} points. {way_ahead(points)}.", (x, 542), anchor="center", outline=2)
    for tier in range(len(RANKS)):
        step = emblem(tier, STEP_SIZE).copy()
        step.set_alpha(255 if tier <= own.tier else 55)
        at = (x + STEP_PITCH * (tier - (len(RANKS) - 1) / 2), STEPS_Y)
        canvas.blit(step, step.get_rect(center=at))
    hints(canvas, [(confirm, "Continue")], (x, FOOTER_Y), centred=True)


def _draw_emblem(canvas: pygame.Surface, tier: int, zoom: float) -> None:
    image = pygame.transform.smoothscale_by(emblem(tier, EMBLEM), max(0.01, zoom))
    canvas.blit(image, image.get_rect(center=CENTRE))


def _draw_rays(canvas: pygame.Surface, colour: theme.Colour, since_s: float) -> None:
    for index in range(RAYS):
        ray = pygame.Vector2(RAY_LENGTH, 0).rotate(360 * index / RAYS + RAY_DEGREES_PER_S * since_s)
        wedge = [CENTRE, CENTRE + ray, CENTRE + ray.rotate(180 / RAYS)]
        pygame.draw.polygon(canvas, colour, wedge)
        pygame.draw.aalines(canvas, colour, True, wedge)


def _draw_confetti(canvas: pygame.Surface, colour: theme.Colour, since_s: float) -> None:
    draw, flown = random.Random(0), (1 - math.exp(-DRAG * since_s)) / DRAG
    for _ in range(CONFETTI):
        thrown = pygame.Vector2(draw.uniform(*CONFETTI_SPEED), 0).rotate(draw.uniform(0, 360))
        at = CENTRE + thrown * flown + (0, FALL * draw.uniform(1, 2) * (since_s - flown))
        half = pygame.Vector2(6, 0).rotate(draw.uniform(-500, 500) * since_s)
        tint = draw.choice((colour, colour, theme.TEXT, theme.PLAYER, theme.OPPONENT))
        pygame.draw.line(canvas, tint, at - half, at + half, 6)
