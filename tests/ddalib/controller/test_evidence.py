import pytest

from ddalib import Controller, ControllerParameters, Observation
from ddalib.controller.evidence import DREW, LOST, WON, read


@pytest.mark.parametrize(
    ("lead", "winner", "sign", "margin"),
    [
        (0.3, "player", WON, 0.3),
        (-0.3, "opponent", LOST, -0.3),
        (0.0, "player", WON, None),
        (0.9, "opponent", LOST, None),
        (0.2, "draw", DREW, None),
    ],
)
def test_a_lead_is_a_margin_only_if_it_was_the_winners(lead, winner, sign, margin):
    found = read(Observation(lead, winner), 0.5)
    assert (found.sign, found.margin) == (sign, margin)


@pytest.mark.parametrize(("active", "trust"), [(0.2, 0), (0.5, 0), (0.65, 0.5), (0.8, 1), (1, 1)])
def test_a_loss_counts_as_far_as_the_player_was_there(active, trust):
    assert read(Observation(-0.4, "opponent", active=active), 0.5).trust == pytest.approx(trust)


@pytest.mark.parametrize(
    ("lead", "active", "margin"), [(0.1, 0.3, 0.5), (0, 0.3, 0.5), (0.7, 0.3, 0.7), (0.1, 0.6, 0.1)]
)
def test_a_win_by_an_idle_player_is_an_easy_one(lead, active, margin):
    found = read(Observation(lead, "player", active=active), 0.5)
    assert (found.margin, found.trust) == (margin, 1)


def test_a_round_is_judged_at_the_mean_strength_that_it_was_played_at():
    controller = Controller(parameters=ControllerParameters(start=0.2, gain=0, prior=100))
    for lead in (0, 0.8):  # the first gain makes these strengths 0.2 and 0.6
        controller.update(Observation(lead))
    controller.update(Observation(winner="draw"))
    assert controller.skill == pytest.approx(0.4, abs=0.001)
