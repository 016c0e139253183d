import pytest

from ddalib import Controller, ControllerParameters, Observation
from ddalib.controller.debt import added, wanted_chance

TUNING = ControllerParameters(feedback=0.05, spread=0.1)  # half a deviation for each win


def debts(controller, winners):
    found = []
    for winner in winners:
        controller.update(Observation(winner=winner))
        found.append(controller.save()["debt"])
    return found


def test_two_wins_owed_raise_an_even_chance_by_one_deviation():
    assert wanted_chance(0.5, 2, TUNING) == pytest.approx(0.8413, abs=1e-4)


def test_the_debt_leans_by_at_most_a_deviation_and_a_fifth():
    assert (added(2.2, 0.5, TUNING), added(-2.2, -0.5, TUNING)) == pytest.approx((2.4, -2.4))


def test_wins_are_owed_only_from_the_third_round():
    found = debts(Controller(target=0.6), ["player", "opponent", "opponent", "player", "draw"])
    assert found == pytest.approx([0, 0, 0.6, 0.2, 0.3])


@pytest.mark.parametrize(("start", "winner"), [(0, "opponent"), (1, "player")])
def test_nothing_is_owed_where_strength_can_go_no_further(start, winner):
    controller = Controller(parameters=ControllerParameters(start=start))
    assert debts(controller, [winner] * 4) == [0] * 4
