"""The rule on small seeded cohorts. ``measured.py`` has the full ones."""

import numpy as np
import pytest

from game.modes.therapy.verdict import Case
from tests.therapy.cohorts import cohort, judged, practising, recovering

PEOPLE = 3000


@pytest.mark.parametrize("body", [{}, {"lapses": 0.1}, {"weak": 3}])
@pytest.mark.parametrize("day_sd", [0.08, 0.25])
def test_a_stable_person_is_seldom_called_improved(body, day_sd):
    stable = cohort(PEOPLE, np.zeros(20), day_sd, **body)
    assert max(judged(stable, count).improved.mean() for count in (2, 3, 4, 6, 20)) < 0.055


@pytest.mark.parametrize("shape", ["linear", "plateau", "step"])
def test_a_real_gain_is_found(shape):
    assert judged(cohort(PEOPLE, recovering(shape, 0.35, 10), 0.08)).improved.mean() > 0.9


def test_practice_alone_is_seldom_called_improvement():
    assert judged(cohort(PEOPLE, practising(0.25, 6), 0.08)).improved.mean() < 0.1


def test_faster_but_losing_a_direction_is_a_loss():
    found = judged(cohort(PEOPLE, recovering("linear", 0.5, 8), 0.08, loses=True))
    assert not found.improved.any() and found.lost.all()


def test_a_relapse_is_not_improvement_though_the_start_was_slower_still():
    seconds = [3.4, 3.47, 2.44, 1.93, 1.48, 1.41, 1.43, 1.7, 2.18, 2.56]
    found = judged(Case(np.log([seconds]), np.ones((1, 10, 8)), np.ones((1, 10))))
    assert found.faster and found.setback == 2 and not found.improved


@pytest.mark.parametrize("day_sd", [0.08, 0.25])
def test_a_stable_person_seldom_has_a_lasting_setback(day_sd):
    stable = cohort(PEOPLE, np.zeros(20), day_sd)
    assert max((judged(stable, count).setback > 1).mean() for count in (5, 6, 9, 20)) < 0.04
