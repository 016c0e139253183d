"""The best, score, wave, streak and lives, above Rush's board."""

import pygame

from game.mole.rush.rules import HITS_PER_STEP, LIVES, TOP_MULTIPLIER
from game.mole.rush.snapshot import RushSnapshot
from game.mole.scene.hud import PADDING, draw_plates, draw_progress, draw_score, draw_streak
from game.mole.scene.look import Look
from game.shell.ui import theme
from game.shell.ui.art import picture

HEART = 38


def draw_hud(
    surface: pygame.Surface, look: Look, now: RushSnapshot, best: int, has_room: bool
) -> None:
    """The row of plates. The one for the best score is left out unless it ``has_room``."""
    *spare, score, wave, streak, lives = draw_plates(surface, look, 5 if has_room else 4)
    if spare:
        draw_score(surface, look, spare[0], "Best", max(best, now.score), lit=False)
    draw_score(surface, look, score, "Score", now.score, lit=now.score > best > 0)

    if now.wave.king_hits:
        draw_progress(surface, look, wave, "Mole King", 1 - now.progress, theme.OPPONENT)
    else:
        words = f"Wave {now.wave_number}"
        if now.wave_number < now.wave.king_comes_in:
            words += f" of {now.wave.king_comes_in}"
        draw_progress(surface, look, wave, words, now.progress, look.palette.accent)

    topped = now.multiplier == TOP_MULTIPLIER
    toward_next = 1 if topped else now.streak % HITS_PER_STEP / HITS_PER_STEP
    draw_streak(surface, look, streak, now.streak, now.multiplier, toward_next)

    for index in range(LIVES):
        name = "heart" if index < now.lives else "heart_lost"
        heart = picture(f"mole/rush/{name}", (HEART, HEART))
        at = (lives.centerx + (index - (LIVES - 1) / 2) * (HEART + PADDING), lives.centery)
        surface.blit(heart, heart.get_rect(center=at))
