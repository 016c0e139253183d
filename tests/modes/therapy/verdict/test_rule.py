"""The rule on small seeded cohorts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.therapy.verdict.rule import FIRMLY_WORSE, Score, answer
from tests.modes.therapy.cohorts import (
    ANY_BETTER,
    ANY_WORSE,
    BODIES,
    at_every_look,
    cohort,
    practising,
    recovering,
    relapsing,
    verdicts,
)

PEOPLE = 500


def ever(found, wanted):
    return np.isin(found, wanted).any(axis=0).mean()


def answers(values):
    return tuple(map(int, answer(Score(np.array(values), np.array(values), np.array(0.0), 0.45))))


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_stable_person_seldom_gets_a_firm_finding_in_thirty_looks(body):
    found = at_every_look(cohort(PEOPLE, np.zeros(30), 0.25, **body))
    assert ever(found, "improved") <= 0.05 and ever(found, FIRMLY_WORSE) <= 0.08


@pytest.mark.parametrize("shape", ["linear", "plateau", "step"])
def test_a_real_gain_is_found(shape):
    found = verdicts(cohort(PEOPLE, recovering(shape, 0.35, 10), 0.08))
    assert np.isin(found, ANY_BETTER).mean() > 0.88


def test_practice_alone_is_seldom_called_improvement():
    found = verdicts(cohort(4 * PEOPLE, practising(0.25, 6), 0.08))
    assert np.isin(found, ANY_BETTER).mean() < 0.071


def test_a_relapse_is_flagged_and_is_hardly_ever_improvement():
    found = verdicts(cohort(PEOPLE, relapsing(), 0.08))
    assert np.isin(found, ANY_WORSE).mean() > 0.8 and (found == "improved").mean() < 0.01


@pytest.mark.parametrize(("loses", "verdict"), [(1, "may be worse"), (2, "lost targets")])
def test_faster_but_losing_a_direction_is_a_check_and_then_a_loss(loses, verdict):
    assert set(verdicts(cohort(PEOPLE, recovering("linear", 0.5, 8), 0.08, loses=loses))) == {
        verdict
    }


def test_nothing_is_found_before_four_or_firm_before_six():
    climb = 0.5 * np.log(np.arange(1, 8))
    assert [answers(climb[:count])[0] for count in range(1, 8)] == [0, 0, 0, 1, 1, 2, 2]
    assert [answers(-climb[:count])[0] for count in range(1, 8)] == [0, 0, 0, -1, -1, -2, -2]


def test_one_assessment_alone_is_never_firm():
    assert answers([0.0] * 12 + [-2.0]) == (-1, -1) and answers([0.0] * 12 + [2.0]) == (1, 0)


def test_a_change_of_under_a_tenth_is_none_however_steady():
    curve = np.log(np.arange(1, 61)) / np.log(60)
    assert [answers(change * curve)[0] for change in (0.095, 0.105)] == [0, 2]


@given(st.lists(st.floats(-1, 1), min_size=1, max_size=30), st.floats(0, 0.5))
def test_doubt_about_a_reach_never_adds_a_gain(values, doubt):
    values, noise = np.array(values), np.array(0.2)
    doubted = answer(Score(values - doubt, values + doubt, noise, 0.45))
    assert doubted.start <= 0 or np.polyfit(np.log(np.arange(1, len(values) + 1)), values, 1)[0] > 0


@pytest.mark.parametrize(("dip", "grade"), [(0.70, 1), (0.75, 2)])
def test_a_gain_is_not_firm_just_after_a_day_below_their_own_average(dip, grade):
    climb = np.log(np.arange(1, 31)) / np.log(30)
    climb[-2] = dip  # the average is then 0.72
    assert answers(climb)[0] == grade


@pytest.mark.parametrize(("strays", "verdict"), [(0.3, "improved"), (0.35, "no clear change")])
def test_one_more_stray_press_in_three_reaches_blocks_improved(strays, verdict):
    person = cohort(1, recovering("plateau", 0.6, 12), 0.02)
    person.strays[:, 6:] = strays
    assert verdicts(person) == verdict
