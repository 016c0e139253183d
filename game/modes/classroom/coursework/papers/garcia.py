"""Fitness and mutation."""

import math
import random
from collections import Counter
from statistics import fmean
from typing import Any

from ddalib.evolution import fitness, mutation, terms
from game.modes.classroom.coursework.tasks import (
    Assignment,
    Function,
    Task,
    Unusable,
    items,
    number,
    whole,
)

PARENTS, MUTANTS, REPEATED = 4, 2000, 20  # judgements; the last are bred twice from one seed
LEAST_DISTINCT = 0.25  # of the mutants' times; about half are distinct, and the rest are clipped
EDGE = 0.03  # all the mutants miss this much of an end about once in 10**13
TOLERANCE = 0.06  # of a share: over five standard errors


def _three(answer: Any, *_: Any) -> tuple[float, ...]:
    return tuple(map(number, items(answer, "three numbers: T, D and E", 3)))


def _genes(answer: Any, t: float, x: int, y: int, most_x: int, most_y: int, _: Any) -> Any:
    wanted = f"t from 0 to 1, a whole x from 0 to {most_x} and a whole y from 0 to {most_y}"
    time, across, down = items(answer, wanted, 3)
    if not 0 <= number(time) <= 1:
        raise Unusable(wanted)
    return float(time), whole(across, most_x, wanted), whole(down, most_y, wanted)


def _reach(draw: random.Random) -> tuple[Any, ...]:
    start, end = ((draw.randint(0, 40) / 10, draw.randint(0, 40) / 10) for _ in range(2))
    target = tuple(round(each + draw.randint(-2, 2), 1) for each in start)
    diagonal = draw.randint(57, 99) / 10
    return draw.randint(0, 100) / 100, start, target, end, draw.random() < 0.5, diagonal


def _parent(draw: random.Random) -> tuple[Any, ...]:
    most_x, most_y = draw.sample(range(1, 5), 2)
    genes = (draw.randint(0, 100) / 100, draw.randint(0, most_x), draw.randint(0, most_y))
    return *genes, most_x, most_y, random.Random(draw.random())


def _judge_mutation(mutate: Function, draw: random.Random) -> str | None:
    """What is wrong with the spread of its mutants, from the middle, the corners and at random."""
    parents = [(0.5, 1, 1, 2, 2), (0.0, 0, 2, 2, 2), (1.0, 2, 0, 2, 2)]
    parents += [_parent(draw)[:-1] for _ in range(PARENTS)]
    for parent in parents:
        seed = draw.random()
        chance, again = random.Random(seed), random.Random(seed)
        mutants = [mutate(*parent, chance) for _ in range(MUTANTS)]
        if mutants[:REPEATED] != [mutate(*parent, again) for _ in range(REPEATED)]:
            return "The same chance gave other mutants. Draw from chance, not from random."
        if fault := _cells_fault(mutants, *parent[1:]) or _time_fault(mutants, parent[0]):
            return f"Of {MUTANTS} mutants of {MUTATION.call_text((*parent, chance))}, {fault}"
    return None


def _cells_fault(mutants: list[Any], x: int, y: int, most_x: int, most_y: int) -> str | None:
    steps = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    right = Counter(
        (min(most_x, max(0, x + across)), min(most_y, max(0, y + down))) for across, down in steps
    )
    seen = Counter(each[1:] for each in mutants)
    for cells in sorted(seen.keys() | right.keys(), key=right.__getitem__):
        got, due = seen[cells] / len(mutants), right[cells] / len(steps)
        if abs(got - due) > TOLERANCE or not due:
            return (
                f"{got:.0%} had the distances {cells}, where {due:.0%} should. Each distance "
                "has a draw of its own, from -1, 0 and 1."
            )
    return None


def _time_fault(mutants: list[Any], t: float) -> str | None:
    for limit in (0.0, 0.25, 0.5, 0.75, 0.999):
        got, due = fmean(each[0] <= limit for each in mutants), (limit - t + 1) / 2
        if abs(got - due) > TOLERANCE:
            return (
                f"{got:.0%} had t of {limit:g} or less, where {due:.0%} should. Add a uniform "
                "draw from -1 to 1, and then clip."
            )
    times = {each[0] for each in mutants}
    if min(times) > EDGE or max(times) < 1 - EDGE:
        return f"t ran only from {min(times):.2f} to {max(times):.2f}. It can move by a whole 1."
    if len(times) < LEAST_DISTINCT * len(mutants):
        return f"t took only {len(times)} values. The draw is a real number, in no steps."
    return None


def _terms_to_the_end(t: float, start: Any, target: Any, end: Any, hit: bool, size: float) -> Any:
    time, _, error = terms(t, start, target, end, hit, size)
    return time, math.dist(start, end) / size, error


def _terms_and_coefficients(draw: random.Random) -> tuple[float, ...]:
    shares = [draw.randint(0, 100) / 100 for _ in range(3)]
    return *shares, *(draw.randint(0, 16) for _ in range(3))


TERMS = Task(
    terms,
    """Equations 10 to 12: the three terms of one mole's fitness, as (T, D, E).

    T = 1 - t rewards haste, where t is the time gene. D is the straight-line distance from
    start, where the pointer was, to target. E is 0 after a hit, and otherwise the distance
    that was left from end to target. Divide both distances by the board's diagonal.
    Each place is (x, y). target is the paper's point g, which is whole cells away from start,
    and so need not be the middle of the mole's hole.""",
    _three,
    _reach,
    [(0.25, (0, 0), (3, 4), (3, 3), False, 10.0), (0.25, (0, 0), (3, 4), (3, 3.8), True, 10.0)],
    {
        "A short time is fitter: T is 1 - t.": lambda t, *rest: terms(1 - t, *rest),
        "E is 0 after a hit, wherever the pointer ended.": (
            lambda t, start, target, end, hit, size: terms(t, start, target, end, False, size)
        ),
        "Divide the distances by the diagonal.": (
            lambda t, start, target, end, hit, size: terms(t, start, target, end, hit, 1)
        ),
        "D runs from start to target, not to where the pointer ended.": _terms_to_the_end,
    },
)
FITNESS = Task(
    fitness,
    """Equation 13: the weighted sum of T, D and E, in which E counts against.""",
    number,
    _terms_and_coefficients,
    [(0.75, 0.5, 0.1, 2, 4, 8)],
    {
        "A miss must lower fitness: take E's term away.": lambda t, d, e, *k: fitness(t, d, -e, *k),
        "Use the arguments: the coefficients can change.": lambda t, d, e, *_: fitness(
            t, d, e, 2, 4, 8
        ),
    },
)
MUTATION: Task = Task(
    mutation,
    """A mutant of the fittest chromosome, as (t, cells_x, cells_y).

    Add a uniform draw from -1 to 1 to t, and clip it to 0 to 1. Add -1, 0 or 1, each as likely,
    to each distance, and clip those to 0 to most_x and 0 to most_y. Draw everything from
    chance, a random.Random, so that a seed repeats a game.""",
    _genes,
    _parent,
    [(0.5, 1, 1, 2, 2, random.Random(0))],
    judge=_judge_mutation,
)

ASSIGNMENT = Assignment(
    "garcia",
    "Breeding moles",
    "Garcia, Crocomo and Andrade",
    "mole",
    "evolution",
    "profile1",
    "A chromosome says how long a mole stays and how far away it appears. Five are played, the "
    "fittest is kept, and four mutants of it make up the next generation.",
    "The table's scores are your terms and fitness, and each new generation is your mutation's.",
    "Slide Ke to 0. What does the elite become, and what does that say about the method?",
    (TERMS, FITNESS, MUTATION),
)
