"""One generation of Garcia et al.'s evolution: play five chromosomes, keep one, and mutate it."""

import math

import pygame

from ddalib.evolution import Chromosome, EvolutionParameters, fitness
from game.modes.classroom.lessons.diagrams.sketch import LARGE, Sketch
from game.shell.ui import theme

PLACE = pygame.Rect(0, 0, 300, 440)
SCORE = pygame.Rect(330, 0, 500, 440)
BREED = pygame.Rect(890, 0, 342, 440)
CELLS, CELL = 5, 54  # the paper's board is five by five
FIRST_ROW, ROW_PITCH, GENE_WIDTH = 128, 66, 68
DIAGONAL = math.hypot(CELLS, CELLS)
GENES = ("t", "dx", "dy")

# An example. Each chromosome is given with the cells that were still to go when its mole left.
PLAYED = {
    Chromosome(0.8, 1, 0): 0.0,
    Chromosome(0.1, 2, 2): 2.0,
    Chromosome(0.3, 2, 1): 0.0,
    Chromosome(0.6, 0, 1): 0.0,
    Chromosome(0.0, 1, 2): 1.5,
}
MUTANTS = (
    Chromosome(0.1, 2, 1),
    Chromosome(0.9, 1, 1),
    Chromosome(0.0, 2, 2),
    Chromosome(0.5, 1, 0),
)


def fitness_of(genes: Chromosome) -> float:
    weights = EvolutionParameters()
    distance, error = math.hypot(genes.cells_x, genes.cells_y) / DIAGONAL, PLAYED[genes] / DIAGONAL
    return fitness(1 - genes.t, distance, error, weights.k_t, weights.k_d, weights.k_e)


def draw(sketch: Sketch) -> None:
    elite = max(PLAYED, key=fitness_of)
    _draw_board(sketch, elite)
    sketch.arrow([(PLACE.right + 3, PLACE.centery), (SCORE.left - 2, PLACE.centery)])
    _draw_scores(sketch, elite)
    _draw_offspring(sketch, elite)
    y = PLACE.bottom + 28
    sketch.line([(BREED.centerx, BREED.bottom + 4), (BREED.centerx, y), (730, y)], theme.MUTED, 4)
    sketch.words("The next generation", (600, y), theme.MUTED)
    sketch.arrow([(470, y), (PLACE.centerx, y), (PLACE.centerx, PLACE.bottom + 2)])
    weights = EvolutionParameters()
    formula = f"F = {weights.k_t:g}T + {weights.k_d:g}D − {weights.k_e:g}E"
    sketch.words(formula, (8, 516), theme.ACCENT, "midleft", size=LARGE, bold=True)
    key = f"T = 1 − t.  D, E: holes to go at the start, and at a miss, over {DIAGONAL:.2f}"
    sketch.words(key, (BREED.right - 8, 517), anchor="midright")


def _draw_board(sketch: Sketch, genes: Chromosome) -> None:
    sketch.card(PLACE, 1, "Place a mole")
    board = pygame.Rect(0, 0, CELLS * CELL, CELLS * CELL).move_to(midtop=(PLACE.centerx, 66))
    sketch.box(board, theme.mix(theme.INK, theme.GOOD, 0.2))

    def hole(column: int, row: int) -> tuple[float, float]:
        return board.left + (column + 0.5) * CELL, board.top + (row + 0.5) * CELL

    for column in range(CELLS):
        for row in range(CELLS):
            sketch.disc(hole(column, row), 13, theme.mix(theme.INK, theme.GOOD, 0.08))
    start, corner = hole(1, 3), hole(1 + genes.cells_x, 3)
    mole = hole(1 + genes.cells_x, 3 - genes.cells_y)
    sketch.arrow([(start[0], start[1] + 30), (corner[0], corner[1] + 30)], theme.ACCENT, 5)
    sketch.arrow([(corner[0] + 40, corner[1]), (mole[0] + 40, mole[1])], theme.ACCENT, 5)
    sketch.art("mole/garden/pointer", (start[0] + 20, start[1] - 4), 76)
    sketch.art("mole/garden/up", mole, 76)
    sketch.words("dx", ((start[0] + corner[0]) / 2, start[1] + 52), bold=True)
    sketch.words("dy", (corner[0] + 48, corner[1] + 20), bold=True)
    sketch.words("t", (mole[0], mole[1] - 48), bold=True)
    caption = f"Genes: a time t, dx, dy.\nOne hole is {2 / CELLS:g}"
    sketch.words(caption, (PLACE.centerx, board.bottom + 36))


def _draw_scores(sketch: Sketch, elite: Chromosome) -> None:
    sketch.card(SCORE, 2, "Play and score all five")
    _name_genes(sketch, SCORE.left + 20)
    sketch.words("Fitness F", (SCORE.right - 20, FIRST_ROW - 44), theme.MUTED, "midright")
    for row, (genes, left) in enumerate(PLAYED.items()):
        y, value = FIRST_ROW + row * ROW_PITCH, fitness_of(genes)
        colour = theme.ACCENT if genes == elite else theme.VIOLET
        _draw_genes(sketch, genes, (SCORE.left + 20, y), [genes == elite] * len(GENES), colour)
        result, ink = (f"{left:g} short", theme.OPPONENT) if left else ("hit", theme.GOOD)
        sketch.words(result, (SCORE.left + 284, y), ink)
        sketch.box(pygame.Rect(SCORE.left + 340, y - 10, value * 34, 20), colour, radius=5)
        sketch.words(f"{value:.1f}", (SCORE.right - 20, y), colour, "midright", bold=True)


def _draw_offspring(sketch: Sketch, elite: Chromosome) -> None:
    sketch.card(BREED, 3, "Breed the fittest")
    left, from_y = BREED.left + 16, FIRST_ROW + list(PLAYED).index(elite) * ROW_PITCH
    _name_genes(sketch, left)
    fork = SCORE.right + 22
    for row, genes in enumerate((elite, *MUTANTS)):
        y = FIRST_ROW + row * ROW_PITCH
        route = [(SCORE.right - 8, from_y), (fork, from_y), (fork, y), (left - 4, y)]
        sketch.arrow(route, theme.ACCENT)
        kept = [gene == parents for gene, parents in zip(genes, elite, strict=True)]
        _draw_genes(sketch, genes, (left, y), kept, theme.ACCENT)
        name, ink = ("mutant", theme.TEXT) if row else ("elite", theme.ACCENT)
        sketch.words(name, (left + 226, y), ink, "midleft", bold=not row)


def _name_genes(sketch: Sketch, left: int) -> None:
    for place, name in enumerate(GENES):
        sketch.words(
            name, (left + place * (GENE_WIDTH + 4) + GENE_WIDTH / 2, FIRST_ROW - 44), theme.MUTED
        )


def _draw_genes(
    sketch: Sketch, genes: Chromosome, at: tuple[int, int], lit: list[bool], colour: theme.Colour
) -> None:
    """Draw a chromosome as the paper writes it, with distances as shares of half the board."""
    values = (genes.t, genes.cells_x * 2 / CELLS, genes.cells_y * 2 / CELLS)
    for place, (value, is_lit) in enumerate(zip(values, lit, strict=True)):
        gene = pygame.Rect(at[0] + place * (GENE_WIDTH + 4), at[1] - 23, GENE_WIDTH, 46)
        sketch.box(gene, colour if is_lit else theme.RAISED)
        sketch.words(f"{value:.1f}", gene.center, theme.INK if is_lit else theme.TEXT, bold=is_lit)
