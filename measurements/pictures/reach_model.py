"""What the reach model has learnt of a simulated hand that is slow to the left."""

import pygame

from ddalib.reach.range import IN_RANGE
from ddalib.reach.time import DIRECTIONS
from ddalib.targets import covers
from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.launcher.arcade import Arcade
from game.modes.classroom.lessons.diagrams.catalog import with_border
from game.modes.classroom.lessons.diagrams.sketch import LARGE, Sketch
from game.mole.opponent.readings import ReachBeliefs
from game.mole.scene.panels.reach_panel import PALE_FROM
from game.shell.ui import theme

MOLES_BEFORE = 100
PACE, BOARD = pygame.Rect(0, 0, 520, 540), pygame.Rect(556, 0, 676, 540)
BAR, BAR_PITCH = pygame.Rect(110, 150, 290, 52), 98
TILE, GAP, TILES_TOP = (112, 82), 6, 76


def chances(app: Arcade) -> pygame.Surface:
    match = Match(prepare(GAMES["mole"], player="weak-sided"))
    match.play(MOLES_BEFORE)
    said, sketch = _for_a_reach_to_the_right(match), Sketch()
    _draw_pace(sketch, said)
    sketch.arrow([(PACE.right + 4, PACE.centery), (BOARD.left - 3, PACE.centery)])
    _draw_board(sketch, said, match.setup.level.centre)
    return with_border(sketch.finished())


def _for_a_reach_to_the_right(match: Match) -> ReachBeliefs:
    """The beliefs at the next mole that takes the hand from the centre to the right edge."""
    level = match.setup.level
    while True:
        at_centre = covers(level.centre, match.snapshot().pointer)
        said = ReachBeliefs.of(match.play_round().explanation)
        if at_centre and said and said.chosen[0] == level.columns - 1:
            return said


def _draw_pace(sketch: Sketch, said: ReachBeliefs) -> None:
    sketch.card(PACE, 1, "Learn each direction")
    sketch.words("Time to reach two holes away", (PACE.centerx, TILES_TOP + 24), theme.MUTED)
    times_s = {name: said.towards(name).seconds for name in DIRECTIONS}
    for row, (name, seconds) in enumerate(times_s.items()):
        share = seconds / max(times_s.values())
        bar = BAR.move_to(top=BAR.top + row * BAR_PITCH, width=round(BAR.width * share))
        sketch.box(bar, theme.OPPONENT if share == 1 else theme.PLAYER)
        sketch.words(name.capitalize(), (bar.left - 14, bar.centery), anchor="midright")
        sketch.words(f"{seconds:.2f} s", (bar.right + 14, bar.centery), anchor="midleft", bold=True)


def _draw_board(sketch: Sketch, said: ReachBeliefs, hand: tuple[float, float]) -> None:
    sketch.card(BOARD, 2, f"Predict the chance of a hit in {said.deadline_s:.2f} s")
    width, height = TILE

    def tile_at(x: float, y: float) -> pygame.Rect:
        left = BOARD.centerx + (x - hand[0]) * (width + GAP) - width / 2
        return pygame.Rect(left, TILES_TOP + y * (height + GAP), width, height)

    for cell, chance, belief in said.cells:
        if cell != hand:
            tile, ink = tile_at(*cell), theme.INK if chance > PALE_FROM else theme.TEXT
            sketch.box(tile, theme.mix(theme.NIGHT, theme.PLAYER, chance))
            words = f"{chance:.0%}" if belief >= IN_RANGE else "×"
            sketch.words(words, tile.center, ink, size=LARGE, bold=True)
    sketch.box(tile_at(*hand), theme.ACCENT)
    sketch.words("Hand", tile_at(*hand).center, theme.INK, size=LARGE, bold=True)
