"""The four phases of Monte Carlo tree search, as Demediuk et al. describe them."""

from itertools import pairwise
from typing import NamedTuple

import pygame

from game.modes.classroom.lessons.diagrams.sketch import LARGE, Sketch
from game.shell.ui import theme
from game.shell.ui.text import Point

PHASES = {
    "Selection": "Follow the moves\nof greatest UCB",
    "Expansion": "Add a move that\nhas not been tried",
    "Simulation": "Play on at random,\nand score the end",
    "Back-propagation": "Give that score to\neach move on the path",
}
SELECTION, EXPANSION, SIMULATION, BACK_PROPAGATION = range(4)
CARDS = [
    pygame.Rect(left, 0, width, 436)
    for left, width in ((0, 278), (306, 278), (612, 278), (918, 314))
]
RADIUS, ROOT_Y, LEVEL_HEIGHT = 20, 80, 67
PLAYOUT = ((0, 20), (-12, 28), (12, 37), (-12, 46), (0, 54))  # a zigzag, from the new node down


class Node(NamedTuple):
    """A node of the example's tree, ``across`` pixels from the middle of its card."""

    parent: str
    across: int
    depth: int
    visits: int


TREE = {
    "root": Node("root", 0, 0, 6),
    "left": Node("root", -92, 1, 2),
    "best": Node("root", 10, 1, 3),
    "right": Node("root", 96, 1, 1),
    "left's child": Node("left", -104, 2, 1),
    "leaf": Node("best", -32, 2, 1),
    "leaf's sibling": Node("best", 56, 2, 1),
    "new": Node("leaf", -62, 3, 0),
}
PATH = ("root", "best", "leaf", "new")


def draw(sketch: Sketch) -> None:
    for phase, (card, (title, caption)) in enumerate(zip(CARDS, PHASES.items(), strict=True)):
        sketch.card(card, phase + 1, title)
        _draw_tree(sketch, card, phase)
        sketch.words(caption, (card.centerx, card.bottom - 56))
    for card, following in pairwise(CARDS):
        sketch.arrow([(card.right + 3, card.centery), (following.left - 2, card.centery)])
    first, last = CARDS[0].midbottom, CARDS[-1].midbottom
    y = first[1] + 28
    sketch.line([(last[0], last[1] + 4), (last[0], y), (last[0] - 190, y)], theme.MUTED, 4)
    sketch.arrow([(first[0] + 190, y), (first[0], y), (first[0], first[1] + 2)])
    middle = (first[0] + last[0]) / 2
    sketch.words("Repeat. Then play one of the root's moves", (middle, y), theme.MUTED)
    formula = "UCB = mean score + 2Cp √(ln N / n)"
    sketch.words(formula, (8, 516), theme.ACCENT, "midleft", size=LARGE, bold=True)
    key = "n: visits to a move, as in its circle.  N: to its parent"
    sketch.words(key, (CARDS[-1].right - 8, 517), anchor="midright")


def _draw_tree(sketch: Sketch, card: pygame.Rect, phase: int) -> None:
    places = {
        name: (card.centerx + node.across, ROOT_Y + node.depth * LEVEL_HEIGHT)
        for name, node in TREE.items()
        if name != "new" or phase != SELECTION
    }
    lit = {SELECTION: PATH[:-1], EXPANSION: PATH[-1:], SIMULATION: (), BACK_PROPAGATION: PATH}[
        phase
    ]
    colour = theme.GOOD if phase == BACK_PROPAGATION else theme.ACCENT
    for name, place in list(places.items())[1:]:
        above = places[TREE[name].parent]
        if name not in lit:
            sketch.line([above, place], theme.LINE)
        elif phase == BACK_PROPAGATION:
            sketch.arrow([place, _edge_of(above, place)], colour, 5)
        else:
            sketch.arrow([above, _edge_of(place, above)], colour, 5)
    for name, place in places.items():
        visits = TREE[name].visits
        if name in lit:
            sketch.disc(place, RADIUS, colour)
            visits += 1 if phase == BACK_PROPAGATION else 0
        else:
            sketch.disc(place, RADIUS, theme.RAISED, theme.VIOLET)
        sketch.words(str(visits), place, theme.INK if name in lit else theme.TEXT, bold=True)
    if phase == SIMULATION:
        x, y = places["new"]
        zigzag = [(x + aside, y + down) for aside, down in PLAYOUT]
        sketch.arrow([*zigzag, (x + 44, zigzag[-1][1])], theme.ACCENT)
        _draw_score(sketch, (x + 112, zigzag[-1][1]), theme.ACCENT)
    elif phase == BACK_PROPAGATION:
        x, y = places["new"]
        below = y + PLAYOUT[-1][1]
        sketch.arrow([(x + 48, below), (x, below), (x, y + RADIUS + 1)], colour, 5)
        _draw_score(sketch, (x + 112, below), colour)


def _draw_score(sketch: Sketch, centre: Point, colour: theme.Colour) -> None:
    sketch.box(pygame.Rect(0, 0, 124, 40).move_to(center=centre), theme.INK, colour, 20)
    sketch.words("+12 HP", centre, colour, bold=True)


def _edge_of(node: Point, towards: Point) -> Point:
    x, y = pygame.Vector2(node).move_towards(towards, RADIUS + 1)
    return x, y
