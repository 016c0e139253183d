import pytest

from ddalib import Controller, ControllerParameters, Observation
from ddalib.controller.within_round import strength_now


def test_within_a_round_strength_depends_on_the_lead_alone():
    controller = Controller(parameters=ControllerParameters(gain=1, first_gain=0))
    for _ in range(500):
        controller.update(Observation(-0.9))
    assert controller.update(Observation(0.1))[0] == pytest.approx(0.35)


def test_a_lead_that_never_turns_into_a_win_is_allowed_for():
    starts = []
    for allowance in (0, 1):
        controller = Controller(
            parameters=ControllerParameters(start=0.5, gain=0.2, first_gain=0, allowance=allowance)
        )
        controller.update(Observation(0.5))
        starts.append(controller.update(Observation(-0.1, "opponent"))[0])
    assert starts[0] - starts[1] == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("lead", "strengths"), [(0.2, [0.56, 0.51, 0.46, 0.46]), (-0.2, [0.34] * 4)]
)
def test_the_first_gain_presses_only_a_leader_and_tapers_over_two_rounds(lead, strengths):
    tuning = ControllerParameters(gain=0.3, first_gain=0.5)
    found = [strength_now(0.4, Observation(lead), rounds, tuning) for rounds in range(4)]
    assert found == pytest.approx(strengths)
