import pytest

from ddalib import Controller


def test_a_state_from_the_first_release_is_a_first_guess():
    controller = Controller()
    old = {"skill": 0.7, "variance": 0.001, "correction": 0.02, "rounds": 40}
    controller.load(old | {"target": 0.5, "resting": 0.72, "surprise": 0})
    assert (controller.strength, controller.uncertainty) == pytest.approx((0.7, 0.2), abs=0.001)
