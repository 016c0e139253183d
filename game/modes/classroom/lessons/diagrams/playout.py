"""Moon et al.'s search: a model of the player's state scores each playout."""

import math

import pygame

from game.modes.classroom.lessons.diagrams.sketch import LARGE, Sketch, signed
from game.shell.ui import theme
from game.shell.ui.text import Point

FILM = pygame.Rect(0, 0, 1232, 196)
MODEL = pygame.Rect(0, 232, 400, 308)
SCORE = pygame.Rect(436, 232, 400, 308)
TREE = pygame.Rect(872, 232, 360, 308)
FRAME = pygame.Rect(18, 62, 55, 76)  # the first
FRAME_PITCH = 60

# The paper's figures. The chance is its own example.
REAL_FRAMES, IMAGINED_FRAMES, FRAME_S = 18, 2, 0.25
STATES = ("Challenge", "Competence", "Valence", "Flow")
SOUGHT, CHANCE = "Flow", 0.75
VISITS = (4, 21, 7)  # an example: of each first move


def draw(sketch: Sketch) -> None:
    _draw_film(sketch)
    sketch.arrow([(MODEL.centerx, FILM.bottom + 4), (MODEL.centerx, MODEL.top - 3)])
    _draw_model(sketch)
    _draw_score(sketch)
    _draw_tree(sketch)
    for card, following in ((MODEL, SCORE), (SCORE, TREE)):
        sketch.arrow([(card.right + 4, card.centery), (following.left - 3, card.centery)])
    x = FILM.right - 78
    sketch.arrow([(x, TREE.top - 4), (x, FILM.bottom + 3)])
    sketch.words("Repeat", (x - 22, FILM.bottom + 18), theme.MUTED, "midright")


def _draw_film(sketch: Sketch) -> None:
    sketch.card(FILM, 1, "Add a playout to what has really happened")
    frames = [FRAME.move(n * FRAME_PITCH, 0) for n in range(REAL_FRAMES + IMAGINED_FRAMES)]
    for number, frame in enumerate(frames):
        sketch.box(frame, theme.INK, theme.ACCENT if number >= REAL_FRAMES else None, 6)
        apart, punch = 12 + 3 * math.cos(number / 2), number % 4
        _draw_fighter(sketch, (frame.centerx - apart, frame.bottom - 12), 1, punch == 1)
        _draw_fighter(sketch, (frame.centerx + apart, frame.bottom - 12), -1, punch == 3)
    real, imagined, y = frames[:REAL_FRAMES], frames[REAL_FRAMES:], FRAME.bottom + 12
    for part, ink in ((real, theme.MUTED), (imagined, theme.ACCENT)):
        left, right = part[0].left, part[-1].right
        sketch.line([(left, y - 5), (left, y), (right, y), (right, y - 5)], ink)
    played = f"{len(real) * FRAME_S:g} s of real play"
    sketch.words(played, (real[0].union(real[-1]).centerx, y + 22))
    ahead = f"{len(imagined) * FRAME_S:g} s imagined"
    sketch.words(ahead, (imagined[-1].right, y + 22), theme.ACCENT, "midright", bold=True)


def _draw_fighter(sketch: Sketch, feet: Point, facing: int, punches: bool) -> None:
    (x, y), ink = feet, theme.PLAYER if facing > 0 else theme.OPPONENT
    fist = (x + facing * 17, y - 33) if punches else (x + facing * 7, y - 27)
    sketch.line([(x - 6, y), (x, y - 18), (x + 6, y)], ink, 4)
    sketch.line([(x, y - 18), (x, y - 34), fist], ink, 4)
    sketch.disc((x, y - 44), 6, ink)


def _draw_model(sketch: Sketch) -> None:
    sketch.card(MODEL, 2, "Ask one model")
    for place, state in enumerate(STATES):
        row, column = divmod(place, 2)
        chip = pygame.Rect(MODEL.left + 18 + column * 186, MODEL.top + 62 + row * 50, 178, 42)
        sought = state == SOUGHT
        sketch.box(chip, theme.ACCENT if sought else theme.RAISED)
        sketch.words(state, chip.center, theme.INK if sought else theme.MUTED, bold=sought)
    question = f"How likely is the player\nto rate {SOUGHT.lower()} as high?"
    sketch.words(question, (MODEL.centerx, MODEL.top + 186))
    meter = pygame.Rect(MODEL.left + 18, MODEL.bottom - 50, 230, 24)
    sketch.box(meter, theme.INK, radius=12)
    sketch.box(meter.move_to(width=meter.width * CHANCE), theme.ACCENT, radius=12)
    at = (MODEL.right - 18, meter.centery)
    sketch.words(f"p = {CHANCE:g}", at, theme.ACCENT, "midright", size=LARGE, bold=True)


def _draw_score(sketch: Sketch) -> None:
    sketch.card(SCORE, 3, "Turn p into a score")
    plot = pygame.Rect(SCORE.left + 60, SCORE.top + 72, 310, 190)

    def at(p: float, score: float) -> Point:
        return plot.left + p * plot.width, plot.centery - score * plot.height / 2

    sketch.box(plot.inflate(12, 12), theme.INK)
    sketch.line([at(0, 0), at(1, 0)], theme.LINE, 2)
    sketch.line([at(0.5, -0.5), at(0.5, 0.5)], theme.MUTED, 2, dashed=True)
    sketch.line([at(0, -1), at(0.5, -0.5)], theme.OPPONENT, 6)
    sketch.line([at(0.5, 0.5), at(1, 1)], theme.GOOD, 6)
    sketch.disc(at(CHANCE, CHANCE), 11, theme.ACCENT, theme.INK)
    sketch.words(signed(CHANCE, 2), at(0.82, 0.36), theme.ACCENT, size=LARGE, bold=True)
    sketch.words("Low: p − 1", at(0.22, -0.3), theme.OPPONENT)
    sketch.words("High: p", at(0.3, 0.7), theme.GOOD)
    for score in (-1, 0, 1):
        sketch.words(
            signed(score), (plot.left - 14, at(0, score * 0.92)[1]), theme.MUTED, "midright"
        )
    for p, words in ((0, "0"), (0.5, "p = 0.5"), (1, "1")):
        sketch.words(words, (at(p, 0)[0], plot.bottom + 24), theme.MUTED)


def _draw_tree(sketch: Sketch) -> None:
    sketch.card(TREE, 4, "Pass it up the tree")
    root = (TREE.centerx, TREE.top + 88)
    for place, visits in enumerate(VISITS):
        x, y = TREE.centerx + (place - 1) * 110, TREE.top + 178
        best = visits == max(VISITS)
        if best:
            sketch.arrow([(x, y), (x, root[1] + 25)], theme.ACCENT, 5)
        else:
            sketch.line([(x, y), root], theme.LINE)
        sketch.disc(
            (x, y), 26, theme.ACCENT if best else theme.RAISED, None if best else theme.VIOLET
        )
        sketch.words(str(visits), (x, y), theme.INK if best else theme.TEXT, bold=True)
    sketch.disc(root, 24, theme.RAISED, theme.VIOLET)
    sketch.words(str(sum(VISITS)), root, bold=True)
    sketch.words("In the end, play the\nmost visited move", (TREE.centerx, TREE.bottom - 62))
