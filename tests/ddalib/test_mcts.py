"""The search, on games that have nothing to do with fighting."""

import math
import random
from collections import Counter

import numpy as np
import pytest

from ddalib.compiling import compiled
from ddalib.mcts import (
    AT_RANDOM,
    Branch,
    Evaluator,
    Search,
    SearchParameters,
    Simulator,
    most_visited,
    roll,
)

# Nim: take one to three stones, and whoever takes the last wins. A frame is a turn each.
STONES, RESULT, TURNS, FIRST_ACTION = range(4)


@compiled()
def nim_legal(state, rules, out):
    count = min(3, state[STONES])
    for action in range(count):
        out[action] = action
    return count


@compiled()
def nim_advance(state, rules, action, frames, dice):
    for played in range(frames):
        if state[STONES] == 0 or (action != AT_RANDOM and (played or action < 0)):
            return played
        taken = roll(dice, min(3, state[STONES])) if action == AT_RANDOM else action
        if state[TURNS] == 0:
            state[FIRST_ACTION] = taken
        state[TURNS] += 1
        state[STONES] -= taken + 1
        if state[STONES] == 0:
            state[RESULT] = 1
        else:  # the other side leaves a multiple of four whenever it can
            state[STONES] -= state[STONES] % 4 or 1
            state[RESULT] = -1 if state[STONES] == 0 else 0
    return frames


@compiled()
def nim_score(samples, rules, data):
    """The result, plus the prize in ``data`` for the first action. It notes each sample there."""
    for row in range(len(samples)):
        data[3 + row] = samples[row, TURNS]
    return samples[-1, RESULT] + data[samples[-1, FIRST_ACTION]]


def searched(stones, prizes=(0, 0, 0), seed=0, filmed=False, **parameters):
    evaluator = Evaluator(nim_score, np.array([*prizes, 0, 0, 0], float))
    game = Simulator(3, nim_legal, nim_advance, np.zeros(0, np.int32))
    search = Search(game, evaluator, SearchParameters(**parameters), seed, filmed)
    search.start(np.array([[each, 0, 0, 0] for each in np.atleast_1d(stones)], np.int32))
    search.run()
    return search


@pytest.mark.parametrize("stones", [1, 2, 3, 5, 6, 7, 9, 10, 11])
def test_it_finds_the_winning_move_in_nim(stones):
    search = searched(stones, iterations=600, exploration=0.5)
    assert most_visited(search.branches(), random.Random(0)).action + 1 == stones % 4


def test_visits_follow_the_uct_formula():
    prizes, visits = (0.3, 1.0, 0.7), [1, 1, 1]
    for total in range(3, 200):
        worth = [prizes[a] + 0.8 * math.sqrt(2 * math.log(total) / visits[a]) for a in range(3)]
        visits[worth.index(max(worth))] += 1
    search = searched(999, prizes, iterations=200, frames=2, exploration=0.8, relative=False)
    assert [branch.visits for branch in search.branches()] == visits
    assert [branch.score for branch in search.branches()] == pytest.approx(prizes)


def test_relative_exploration_ignores_the_scale_of_scores():
    small, large = (searched(999, (k, 4 * k, 2 * k), frames=2).branches() for k in (1, 1024))
    assert [branch.visits for branch in small] == [branch.visits for branch in large]


def test_ties_favour_no_action():
    firsts = Counter(searched(999, seed=seed, iterations=1).last_path[0] for seed in range(300))
    assert all(70 < firsts[action] < 130 for action in range(3))
    tied = [Branch(action, 5, 0.0) for action in range(3)]
    assert {most_visited(tied, random.Random(seed)).action for seed in range(30)} == {0, 1, 2}


def test_a_leaf_is_expanded_only_after_its_visits():
    search = searched(999, frames=5, expand_after=4, iterations=60)
    for branch in search.branches():
        assert sum(child.visits for child in search.branches(branch.node)) == branch.visits - 4


def test_the_tree_stops_at_its_depth():
    assert len(searched(999, frames=9, depth=2, iterations=200).last_path) == 2


def test_samples_are_evenly_spaced_and_count_the_trees_own_moves():
    search = searched(999, frames=30, samples=2)
    assert len(search.last_path) == 3
    assert search.evaluator.data[3:5].tolist() == [15, 30]


def test_the_last_state_stands_in_for_samples_after_the_end():
    assert searched(1, frames=30, samples=3).evaluator.data[3:].tolist() == [1, 1, 1]


def test_guesses_share_the_iterations():
    # Taking one stone wins from a pile of one, and loses from a pile of four.
    search = searched([1, 4], iterations=2, seed=1)
    assert sum(branch.visits * branch.score for branch in search.branches()) == 0


def test_filming_changes_nothing_and_shows_each_frame():
    plain, filmed = (searched(99, frames=6, filmed=each) for each in (False, True))
    assert plain.branches() == filmed.branches()
    assert filmed.last_film[:, TURNS].tolist() == [1, 2, 3, 4, 5, 6]


def test_a_tree_takes_no_more_than_its_iterations():
    search = searched(99, iterations=50)
    search.run(1000)
    assert search.iterations == sum(branch.visits for branch in search.branches()) == 50


def test_impossible_parameters_are_refused():
    with pytest.raises(ValueError, match="at least 1"):
        SearchParameters(depth=0)
