"""Silva et al.'s switcher: α against ±β, and the opponent level that follows."""

import pygame

from ddalib.level_switching import Switcher, next_level
from game.modes.classroom.lessons.diagrams.sketch import Sketch, signed
from game.shell.ui import theme

SCORE = pygame.Rect(0, 0, 598, 100)
COMPARE = pygame.Rect(634, 0, 598, 100)
CHART = pygame.Rect(0, 116, 1232, 424)
LEFT, RIGHT = 120, 970  # of the plots
ZERO_Y, PER_ALPHA = 282, 42
EASIEST_Y, PER_LEVEL = 514, 44

ALPHAS = (0, 2, 0, -1, -2, 0, 1, 0)  # an example: α at each check
PITCH = (RIGHT - LEFT) / (len(ALPHAS) + 0.6)


def draw(sketch: Sketch) -> None:
    sketch.card(SCORE, 1, "Score each side")
    sketch.card(COMPARE, 2, "At each check, compare")
    formulas = (
        "P = hero level − deaths + towers destroyed",
        "α = your gain in P − the opponent's gain",
    )
    for card, formula in zip((SCORE, COMPARE), formulas, strict=True):
        sketch.words(formula, (card.left + 58, card.top + 72), theme.ACCENT, "midleft", bold=True)
    sketch.arrow([(SCORE.right + 4, SCORE.centery), (COMPARE.left - 3, SCORE.centery)])
    switcher = Switcher()
    sketch.card(CHART, 3, f"Move one level when α reaches ±β. Here β = {switcher.beta:g}")
    _draw_band(sketch, switcher.beta)
    for level, name in enumerate(switcher.levels):
        y = _level_y(level)
        sketch.line([(LEFT, y), (RIGHT, y)], theme.RAISED, 2)
        sketch.words(name, (LEFT - 14, y), anchor="midright")
    _draw_checks(sketch, switcher)
    at = (RIGHT + 20, _level_y(1) - 15)
    sketch.words("The opponent\nthat you face", at, theme.OPPONENT, "midleft", bold=True)


def _draw_band(sketch: Sketch, beta: float) -> None:
    reach = beta * PER_ALPHA
    sketch.box(pygame.Rect(LEFT, ZERO_Y - reach, RIGHT - LEFT, 2 * reach), theme.RAISED, radius=0)
    sketch.line([(LEFT, ZERO_Y), (RIGHT, ZERO_Y)], theme.LINE, 2)
    for name, y in (("+β", ZERO_Y - reach), ("−β", ZERO_Y + reach)):
        sketch.line([(LEFT, y), (RIGHT, y)], theme.TEXT, 2, dashed=True)
        sketch.words(name, (LEFT - 14, y), anchor="midright", bold=True)
    for words, side, ink in (
        ("α ≥ β: go up", 1, theme.ACCENT),
        ("Balanced: stay", 0, theme.TEXT),
        ("α ≤ −β: go down", -1, theme.PLAYER),
    ):
        sketch.words(words, (RIGHT + 20, ZERO_Y - side * 1.6 * reach), ink, "midleft", bold=True)


def _draw_checks(sketch: Sketch, switcher: Switcher) -> None:
    level = switcher.index
    course: list[tuple[float, float]] = [(LEFT, _level_y(level))]
    for check, alpha in enumerate(ALPHAS, 1):
        x, y = LEFT + check * PITCH, ZERO_Y - alpha * PER_ALPHA
        before, level = level, next_level(level, alpha, switcher.beta, len(switcher.levels))
        ink = {1: theme.ACCENT, 0: theme.MUTED, -1: theme.PLAYER}[level - before]
        if level != before:
            top = min(_level_y(before), _level_y(level))
            sketch.line([(x, ZERO_Y), (x, top)], theme.LINE, 2, dashed=True)
        sketch.line([(x, ZERO_Y), (x, y)], ink, 6)
        sketch.disc((x, y), 22, ink)
        sketch.words(signed(alpha), (x, y), theme.INK, bold=True)
        course += [(x, _level_y(before)), (x, _level_y(level))]
    sketch.arrow([*course, (RIGHT, _level_y(level))], theme.OPPONENT, 6)


def _level_y(level: int) -> int:
    return EASIEST_Y - level * PER_LEVEL
