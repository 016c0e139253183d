"""The controller's four steps, with an example: a round that the player wins."""

import math

import pygame

from game.launcher.arcade import Arcade
from game.modes.classroom.lessons.diagrams.catalog import with_border
from game.modes.classroom.lessons.diagrams.sketch import Sketch
from game.shell.ui import theme
from game.shell.ui.theme import Colour

CARD, PITCH = pygame.Rect(0, 0, 284, 470), 316
PLOT = pygame.Rect(22, 110, 240, 200)  # within a card
CAPTION_Y, LOOP_Y = 358, 512

# An example, on scales from 0 to 1.
HEALTH = {"Player": (0.6, theme.PLAYER), "Opponent": (0.0, theme.OPPONENT)}
BEFORE, AFTER = (0.38, 0.15), (0.6, 0.1)  # the mean and deviation of the belief about skill
STRENGTH, SPREAD, TARGET = 0.6, 0.11, 0.5
SWING = 0.35  # of strength, for each unit of lead
SAMPLES = [step / 60 for step in range(61)]


def four_steps(app: Arcade) -> pygame.Surface:
    sketch = Sketch()
    steps = (
        ("Read the round", "Who won, by how\nmuch, and against\nwhat strength?", _result),
        ("Learn skill", "A clear win raises\nthe estimate of the\nplayer's skill.", _beliefs),
        ("Choose strength", "Start where the\nplayer's chance\nmeets the target.", _chance),
        ("Adjust in play", "Press a little when\nthe player leads.\nEase when they trail.", _nudge),
    )
    cards = [CARD.move(place * PITCH, 0) for place in range(len(steps))]
    for number, (card, (title, caption, draw)) in enumerate(zip(cards, steps, strict=True), 1):
        sketch.card(card, number, title)
        draw(sketch, PLOT.move(card.topleft))
        sketch.words(caption, (card.centerx, CAPTION_Y + 22))
    for card in cards[:-1]:
        sketch.arrow([(card.right + 3, card.centery), (card.left + PITCH - 2, card.centery)])
    first, last = cards[0].centerx, cards[-1].centerx
    sketch.arrow([(last, CARD.bottom), (last, LOOP_Y), (first, LOOP_Y), (first, CARD.bottom + 3)])
    sketch.words("When the round ends", ((first + last) / 2, LOOP_Y - 20), theme.MUTED)
    return with_border(sketch.finished())


def _result(sketch: Sketch, plot: pygame.Rect) -> None:
    sketch.words("Health left", (plot.centerx, plot.top - 22), theme.MUTED)
    for row, (name, (share, colour)) in enumerate(HEALTH.items()):
        bar = plot.move_to(top=plot.top + 54 + row * 90, height=34)
        sketch.words(name, (bar.left, bar.top - 20), colour, "midleft", bold=True)
        sketch.words(f"{share:.0%}", (bar.right, bar.top - 20), colour, "midright", bold=True)
        sketch.box(bar, theme.INK)
        sketch.box(bar.move_to(width=round(bar.width * share)), colour)


def _beliefs(sketch: Sketch, plot: pygame.Rect) -> None:
    _axis(sketch, plot, "Skill")
    for name, (mean, sd), colour in (
        ("Before", BEFORE, theme.MUTED),
        ("After", AFTER, theme.PLAYER),
    ):
        peak = AFTER[1] / sd
        bell = [peak * math.exp(-(((x - mean) / sd) ** 2) / 2) for x in SAMPLES]
        _curve(sketch, plot, bell, colour)
        x, y = _at(plot, mean, peak)
        sketch.words(name, (x + 30 * math.copysign(1, mean - 0.5) - 20, y - 22), colour, bold=True)


def _chance(sketch: Sketch, plot: pygame.Rect) -> None:
    _axis(sketch, plot, "Strength")
    sketch.words("Chance of a win", (plot.centerx, plot.top - 22), theme.PLAYER, bold=True)
    chances = [math.erfc((x - STRENGTH) / SPREAD / math.sqrt(2)) / 2 for x in SAMPLES]
    _curve(sketch, plot, chances, theme.PLAYER)
    start, chosen = _at(plot, 0, TARGET), _at(plot, STRENGTH, TARGET)
    sketch.line([start, chosen], theme.ACCENT, dashed=True)
    sketch.words("Target", (start[0], start[1] - 20), theme.ACCENT, "midleft", bold=True)
    sketch.arrow([chosen, _at(plot, STRENGTH, 0)], theme.OPPONENT)
    sketch.disc(chosen, 8, theme.ACCENT)


def _nudge(sketch: Sketch, plot: pygame.Rect) -> None:
    _axis(sketch, plot, "Time")
    leads = [0.17 * math.sin(math.tau * x) for x in SAMPLES]
    for name, level, gain, colour in (
        ("Player's lead", 0.8, 1, theme.PLAYER),
        ("Strength", 0.2, SWING, theme.OPPONENT),
    ):
        sketch.line([_at(plot, 0, level), _at(plot, 1, level)], theme.LINE, 2, dashed=True)
        _curve(sketch, plot, [level + gain * lead for lead in leads], colour)
        x, y = _at(plot, 0, level + gain * max(leads))
        sketch.words(name, (x, y - 26), colour, "midleft", bold=True)


def _axis(sketch: Sketch, plot: pygame.Rect, name: str) -> None:
    sketch.line([plot.bottomleft, plot.bottomright], theme.LINE)
    sketch.words(name, (plot.centerx, plot.bottom + 20), theme.MUTED)


def _curve(sketch: Sketch, plot: pygame.Rect, heights: list[float], colour: Colour) -> None:
    sketch.line([_at(plot, x, y) for x, y in zip(SAMPLES, heights, strict=True)], colour, 5)


def _at(plot: pygame.Rect, x: float, y: float) -> tuple[float, float]:
    return plot.left + x * plot.width, plot.bottom - y * plot.height
