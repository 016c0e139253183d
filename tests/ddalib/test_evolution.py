import json
import math

import pytest

from ddalib.evolution import Chromosome, Evolution, EvolutionParameters
from ddalib.targets import Attempt


def attempt(hit, end=(4.0, 3.0)):
    return Attempt((2.0, 2.0), (4, 3), 1.0, hit, end, 1.0)


def alone(genes, **options):
    method = Evolution(**options)
    method.population = [genes] * 5
    return method


def test_fitness_is_equation_13():
    method = alone(Chromosome(0.25, 2, 1))
    method.evaluate(attempt(False, end=(3.0, 3.0)))
    method.evaluate(attempt(True, end=(3.6, 3.0)))
    miss, hit = method.scores
    assert hit.fitness == pytest.approx(2 * 0.75 + 4 * math.sqrt(5 / 50))
    assert miss.fitness == pytest.approx(hit.fitness - 8 / math.sqrt(50))


def test_d_and_e_are_measured_to_g_and_not_to_the_centre_of_its_cell():
    # From (1.3, 2.4), two cells right and one down is g = (3.3, 3.4), in the cell (3, 3).
    method = alone(Chromosome(0.5, 2, 1))
    method.evaluate(Attempt((1.3, 2.4), (3, 3), 1.0, False, (2.1, 2.9), 1.0))
    assert method.scores[0].distance == pytest.approx(math.sqrt(5 / 50))
    assert method.scores[0].error == pytest.approx(1.3 / math.sqrt(50))


def test_coefficients_can_be_set():
    method = alone(Chromosome(0.25, 2, 1), parameters=EvolutionParameters(16, 0, 0))
    method.evaluate(attempt(False, end=(2.0, 2.0)))
    assert method.scores[0].fitness == 12


def test_the_fittest_is_kept_and_its_mutants_differ_by_at_most_a_cell():
    method = Evolution(1)
    method.population = [Chromosome(t, 0, 2) for t in (0.9, 0.5, 0.1, 0.7, 0.3)]
    for _ in range(5):
        method.evaluate(attempt(True))
    assert method.population[0] == (0.1, 0, 2)
    assert len(method.population) == 5
    mutants = [method.mutate(method.population[0]) for _ in range(300)]
    assert {each.cells_x for each in mutants} == {0, 1}
    assert {each.cells_y for each in mutants} == {1, 2}
    assert min(each.t for each in mutants) == 0 and max(each.t for each in mutants) == 1


def test_direction_is_random_but_flips_at_the_edge():
    method = alone(Chromosome(0.5, 2, 1))
    targets = {method.place((0.0, 2.0)) for _ in range(40)}
    assert targets == {((2, 1), 3.25), ((2, 3), 3.25)}


def test_skill_and_difficulty_are_equations_14_and_15():
    method = alone(Chromosome(0.4, 2, 1))
    for hit in (True, True, True, False, False):
        method.evaluate(attempt(hit))
    measures = method.measures(method.previous)
    assert measures["skill"] == 0.6
    assert measures["difficulty"] == pytest.approx((0.6 + 0.8 / 0.8 + 0.4 / 0.8) / 3)


def test_a_saved_population_fits_a_smaller_grid():
    small = Evolution(0, 3, 3)
    small.load(json.loads(json.dumps(alone(Chromosome(0.5, 4, 3), columns=9, rows=9).save())))
    assert small.population[0] == (0.5, 1, 1)
