"""The score, wave, streak and lives, above Rush's board."""

import pygame

from game.mole.rush.rules import HITS_PER_STEP, LIVES, TOP_MULTIPLIER, RushRules
from game.mole.rush.waves import WAVES
from game.mole.scene.hud import GAP, PADDING, PLATE, TOP
from game.mole.scene.look import Palette
from game.shell.ui import theme
from game.shell.ui.art import box, meter, picture
from game.shell.ui.text import write

HEART = 38


def draw_hud(canvas: pygame.Surface, colours: Palette, rules: RushRules, record: int) -> None:
    middle = (theme.WIDTH // 2, TOP)
    best, score, wave, combo, lives = plates = [
        pygame.Rect((0, 0), PLATE).move_to(midtop=middle).move(step * (PLATE[0] + GAP), 0)
        for step in range(-2, 3)
    ]
    for plate in plates:
        box(canvas, plate, colours.plate, theme.mix(colours.plate, colours.accent, 0.4))
    _label(canvas, best, "Best", f"{max(record, rules.score):,}", theme.TEXT)
    ahead = rules.score > record > 0
    _label(canvas, score, "Score", f"{rules.score:,}", colours.accent if ahead else theme.TEXT)

    king, track = rules.wave.king_hits, theme.mix(colours.plate, theme.TEXT, 0.25)
    words = "Mole King" if king else f"Wave {rules.wave_index + 1} of {len(WAVES)}"
    write(canvas, words, (wave.centerx, wave.top + 19), anchor="center", bold=True)
    bar = pygame.Rect(wave.left + PADDING, wave.bottom - 15, PLATE[0] - 2 * PADDING, 7)
    share, colour = (
        (1 - rules.progress, theme.OPPONENT) if king else (rules.progress, colours.accent)
    )
    meter(canvas, bar, share, colour, track)

    _label(
        canvas,
        combo,
        "",
        f"×{rules.multiplier}",
        colours.accent if rules.multiplier > 1 else theme.TEXT,
    )
    write(
        canvas,
        f"Streak {rules.combo}",
        (combo.left + PADDING, combo.top + 19),
        theme.SMALL,
        anchor="midleft",
    )
    topped = rules.multiplier == TOP_MULTIPLIER
    share = 1 if topped else rules.combo % HITS_PER_STEP / HITS_PER_STEP
    meter(
        canvas,
        bar.move_to(left=combo.left + PADDING, width=PLATE[0] // 2),
        share,
        colours.accent,
        track,
    )

    for index in range(LIVES):
        heart = picture(f"mole/rush/heart{'_lost' * (index >= rules.lives)}", (HEART, HEART))
        at = (lives.centerx + (index - (LIVES - 1) / 2) * (HEART + PADDING), lives.centery)
        canvas.blit(heart, heart.get_rect(center=at))


def _label(
    canvas: pygame.Surface, plate: pygame.Rect, name: str, figure: str, colour: theme.Colour
) -> None:
    write(canvas, name, (plate.left + PADDING, plate.centery), theme.SMALL, anchor="midleft")
    at = (plate.right - PADDING, plate.centery)
    write(canvas, figure, at, theme.HEADING, colour, anchor="midright", bold=True)
