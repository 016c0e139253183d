"""Rounds that were not played at the strength told, or not in ordinary conditions."""

import pytest

from ddalib import Controller, ControllerParameters, Observation
from ddalib.controller import Conditions


def settled():
    controller = Controller()
    controller.start_at(0.4)
    for winner in ("player", "opponent") * 6:
        controller.update(Observation(winner=winner))
    return controller


def test_losing_to_a_scripted_boss_is_no_loss_of_skill_and_no_debt():
    controller = settled()
    before = controller.save()
    for _ in range(6):
        controller.update(Observation(winner="opponent", strength=1.0))
    assert controller.skill == pytest.approx(before["skill"], abs=0.02)
    assert controller.save()["debt"] == before["debt"]


def test_a_strength_given_during_a_round_counts_as_its_mean_would_at_the_end():
    during, at_end = settled(), settled()
    for strength in (0.7, 0.9):
        during.update(Observation(lead=0.2, strength=strength))
    during.update(Observation(winner="player"))
    at_end.update(Observation(winner="player", strength=0.8))
    assert during.skill == pytest.approx(at_end.skill)
    assert during.skill != settled().skill


def test_a_surprise_is_shared_as_a_kalman_filter_would():
    controller = Controller(
        parameters=ControllerParameters(start=0.5, prior=0.2, spread=0.1, doubt=1)
    )
    found = controller.finish_in(Conditions(0.1, 0.05), Observation(winner="draw", strength=0.6))
    # The draw shows a skill of 0.7, with variances of 0.04 + 0.05 + 0.01 = 0.1 between them.
    assert controller.skill == pytest.approx(0.5 + 0.2 * 0.4)
    assert (found.extra, found.variance) == pytest.approx((0.1 - 0.2 * 0.5, 0.05 * 0.5))


def test_an_easy_win_on_a_retry_says_little_of_skill_unless_the_level_is_known():
    def gain(variance, retry):
        controller = settled()
        controller.finish_in(Conditions(0, variance, retry=retry), Observation(winner="player"))
        return controller.skill - settled().skill

    assert 0 < gain(0.04, True) < gain(0.04, False) / 4
    assert gain(0, True) == gain(0, False)


@pytest.mark.parametrize(("winner", "end"), [("player", 0), ("opponent", 1)])
def test_no_debt_moves_strength_from_its_end_in_conditions_out_of_reach(winner, end):
    controller = settled()
    for _ in range(3):
        controller.update(Observation(winner=winner))
    just_beyond = controller.skill - end + (0.03 if end == 0 else -0.03)
    assert controller.save()["debt"] and controller.strength_in(Conditions(just_beyond)) == end
