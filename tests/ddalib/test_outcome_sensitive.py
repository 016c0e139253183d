import random

import pytest

from ddalib.branches import Branch
from ddalib.outcome_sensitive import Aim, AimParameters, posas, rosas, true_score

BRANCHES = [Branch(action, 1, score) for action, score in enumerate((-80, -30, 5, 45, 120))]


def test_rosas_takes_the_score_nearest_the_target():
    assert rosas(BRANCHES, random.Random(0)).score == 5
    assert rosas(BRANCHES, random.Random(0), target=100).score == 120


def test_posas_draws_among_the_actions_within_the_band():
    assert {posas(BRANCHES, random.Random(seed), 50).score for seed in range(40)} == {-30, 5, 45}


def test_posas_takes_the_nearest_when_none_is_within_the_band():
    assert posas([BRANCHES[0], BRANCHES[4]], random.Random(0), 50).score == -80


@pytest.mark.parametrize(
    ("lead", "band", "score"), [(-30, 0, -30), (30, 0, -30), (49, 50, 0), (-70, 50, -20)]
)
def test_true_scores_are_equations_4_and_5(lead, band, score):
    assert true_score(float(lead), float(band), 0.0) == score


def test_with_no_extension_the_aim_is_the_papers():
    aim = Aim(AimParameters(band=50), random.Random(0))
    assert {aim.update(lead, 600) for lead in (-200, 0, 200)} == {(0, 50)}


def test_a_held_target_lasts_its_time_and_stays_in_the_band():
    aim = Aim(AimParameters(band=50, offset=10, hold_ticks=60), random.Random(0))
    aims = [aim.update(0, 20) for _ in range(30)]
    assert all(aims[n] == aims[n - n % 3] for n in range(30))
    assert len(set(aims)) == 10
    assert all(-40 <= target <= 60 and band == 0 for target, band in aims)


def test_the_band_widens_against_a_player_who_stays_ahead():
    strong, weak = (Aim(AimParameters(band=50, widening=100), random.Random(0)) for _ in range(2))
    assert strong.update(-20, 10_000) == (0, 150)
    assert weak.update(20, 10_000) == (0, 50)
