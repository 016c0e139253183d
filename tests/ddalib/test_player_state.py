import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddalib.mcts import Branch
from ddalib.player_state import final_choice, fragments, high_labels, state_score, windows
from ddalib.state_model import END, LEAF, MAX_STEPS, Model, probability, specialise


def trees(nodes, weights=(0.0, 0.0, 0.0), **more):
    feature, value, low, high = zip(*nodes, strict=True)
    feature, low, high = (np.array(each, np.int32) for each in (feature, low, high))
    arrays = {"feature": feature, "value": np.array(value, float), "low": low, "high": high}
    return Model(np.array(weights), **(arrays | more))


# x0 <= 1 ? 0.1 : 0.3, plus x2 <= 5 ? 0.2 : 0.6
TWO_TREES = [
    *[(0, 1, 1, 2), (LEAF, 0.1, 3, 3), (LEAF, 0.3, 3, 3)],
    *[(2, 5, 4, 5), (LEAF, 0.2, END, END), (LEAF, 0.6, END, END)],
]


@pytest.mark.parametrize(("p", "score"), [(0.75, 0.75), (0.25, -0.75), (0.5, 0.5)])
def test_the_score_is_the_papers_worked_example(p, score):
    assert state_score(p) == score


def test_fragments_are_five_seconds_long_and_two_seconds_apart():
    minute = np.arange(240)[:, None]
    cut = fragments(minute)
    assert cut[0].tolist() == list(range(20))
    assert cut[:, 0].tolist() == list(range(0, 221, 8))
    assert fragments(minute, most=4)[:, 0].tolist() == [24, 80, 136, 192]


def test_early_history_is_padded_with_the_opening_frame():
    frames = np.array([[7, 8], [1, 2], [3, 4]])
    assert windows(frames, [1]).tolist() == [[7, 8] * 19 + [1, 2]]
    assert fragments(frames).tolist() == [[7, 8] * 18 + [1, 2, 3, 4]]


def test_a_rating_at_the_median_is_low():
    assert high_labels([1, 4, 4, 4, 7]).tolist() == [False, False, False, False, True]


def test_the_most_visited_action_wins_and_the_mean_breaks_a_tie():
    branches = [Branch(1, 38, 0.9), Branch(2, 39, 0.6), Branch(3, 39, 0.7)]
    assert final_choice(branches, random.Random(0)).action == 3


def test_a_model_adds_its_leaves_to_its_line():
    rows = np.array([[1, 0, 5], [2, 0, 6], [0, 0, 9]])
    assert trees(TWO_TREES, logistic=False).predict(rows) == pytest.approx([0.3, 0.9, 0.7])
    mixed = trees(TWO_TREES, (0.0, 0.0, 0.1), bias=-1.0)
    assert mixed.predict(rows)[1] == pytest.approx(1 / (1 + math.exp(-0.5)))


@st.composite
def models(draw):
    count, nodes = draw(st.integers(1, 12)), []
    for at in range(count):
        link = st.sampled_from([*range(at + 1, count), END])
        feature, low = draw(st.integers(LEAF, 2)), draw(link)
        nodes.append(
            (feature, draw(st.integers(-2, 2)), low, low if feature == LEAF else draw(link))
        )
    return trees(nodes, (0.5, -0.25, 1.0))


@given(models(), st.lists(st.integers(-3, 3), min_size=3, max_size=3), st.integers(0, 3))
def test_specialising_never_changes_a_prediction(model, row, known):
    packed, x = model.packed(), np.array(row, float)
    smaller = np.zeros_like(packed)
    specialise(packed, x[:known], smaller)
    assert probability(smaller, x[known:]) == pytest.approx(probability(packed, x))


@pytest.mark.parametrize(
    ("nodes", "fault"),
    [
        ([(0, 1, 0, 1), (LEAF, 0, END, END)], "later node"),
        ([(0, 1, 1, 2), (LEAF, 0, END, END)], "later node"),
        ([(0, 1, -2, END)], "later node"),
        ([(3, 1, END, END)], "does not exist"),
        ([(-2, 1, END, END)], "does not exist"),
        ([(LEAF, math.nan, END, END)], "within"),
        ([(LEAF, 0, n + 1, n + 1) for n in range(MAX_STEPS)] + [(LEAF, 0, END, END)], "at most"),
    ],
)
def test_a_model_that_could_hang_or_stray_is_refused(nodes, fault):
    with pytest.raises(ValueError, match=fault):
        trees(nodes)
