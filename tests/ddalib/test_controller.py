import json
import random
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddalib import Controller, ControllerParameters, FixedStrength, Observation


def play(controller, skill, rng, slope=1.5, luck=0.05):
    """A round of a toy game in which the lead drifts with skill minus strength."""
    lead = 0.0
    start, _ = controller.update(Observation())
    for _ in range(20):
        strength, _ = controller.update(Observation(lead))
        lead = max(-1, min(1, lead + slope * (skill - strength) / 20 + rng.gauss(0, luck)))
    controller.update(Observation(lead, "player" if lead > 0 else "opponent"))
    return start, lead


def test_a_new_player_starts_at_a_quarter_strength():
    assert Controller().update(Observation())[0] == 0.25


def test_one_round_moves_the_estimate_by_the_kalman_gain():
    # Reading 0.25 + 0.6 / 1.5 = 0.65; gain 0.16 / (0.16 + 0.09) = 0.64; variance 0.36 * 0.16.
    controller = Controller(parameters=ControllerParameters(prior=0.4, noise=0.3, drift=0))
    controller.update(Observation())
    controller.update(Observation(0.6, "player"))
    assert controller.skill == pytest.approx(0.25 + 0.64 * 0.4)
    assert controller.uncertainty == pytest.approx(0.24)


def test_within_a_round_strength_depends_on_the_lead_alone():
    controller = Controller(parameters=ControllerParameters(gain=1, first_gain=0))
    for _ in range(500):
        controller.update(Observation(-0.9))
    assert controller.update(Observation(0.1))[0] == pytest.approx(0.35)


@pytest.mark.parametrize("target", [0.3, 0.5, 0.7])
@pytest.mark.parametrize(("skill", "slope"), [(0.2, 1.5), (0.8, 1.5), (0.5, 0.6), (0.5, 4)])
def test_win_share_meets_the_target_even_when_the_slope_is_misjudged(target, skill, slope):
    controller, rng = Controller(target=target), random.Random(1)
    leads = [play(controller, skill, rng, slope)[1] for _ in range(203)]
    assert fmean(lead > 0 for lead in leads[3:]) == pytest.approx(target, abs=0.06)


def test_an_expert_is_pressed_by_the_third_round():
    rng, fresh = random.Random(2), [Controller() for _ in range(30)]
    assert fmean([play(each, 0.9, rng)[0] for _ in range(3)][2] for each in fresh) > 0.75


def test_a_long_losing_streak_builds_up_no_debt():
    controller, rng = Controller(), random.Random(3)
    for _ in range(300):
        play(controller, -1, rng)
    assert [play(controller, 0.6, rng)[0] for _ in range(15)][-1] == pytest.approx(0.6, abs=0.2)


@given(st.lists(st.floats(-1, 1), min_size=12, max_size=40), st.floats(0.05, 0.95))
def test_after_ten_rounds_starting_strength_moves_at_most_a_tenth(margins, target):
    controller, starts = Controller(target=target), []
    for margin in margins:
        starts.append(controller.update(Observation())[0])
        controller.update(Observation(margin, "player" if margin > 0 else "opponent"))
    assert all(0 <= start <= 1 for start in starts)
    assert all(abs(b - a) <= 0.1 for a, b in pairwise(starts[9:]))


def test_a_loaded_controller_carries_on_exactly():
    first, second, rng = Controller(), Controller(), random.Random(4)
    for _ in range(12):
        play(first, 0.7, rng)
    second.load(json.loads(json.dumps(first.save())))
    runs = [[play(each, 0.7, random.Random(n)) for n in range(5)] for each in (first, second)]
    assert runs[0] == runs[1]


def test_a_gentler_target_applies_at_once_and_keeps_the_skill():
    even, relaxed, rng = Controller(), Controller(target=0.7), random.Random(5)
    for _ in range(12):
        play(even, 0.6, rng, luck=0.01)
    relaxed.load(even.save())
    assert relaxed.skill == even.skill
    # The 70% quantile of the normal distribution is 0.5244.
    assert relaxed.update(Observation())[0] == pytest.approx(even.skill - 0.5244 * 0.12, abs=1e-4)


def test_fixed_strength_ignores_the_lead():
    assert FixedStrength(0.3).update(Observation(0.9))[0] == 0.3


def test_a_new_person_at_the_controls_is_noticed():
    def play(engine, skill, rounds):
        for _ in range(rounds):
            strength = engine.update(Observation())[0]
            margin = max(-1, min(1, 1.5 * (skill - strength)))
            engine.update(Observation(margin, "player" if margin > 0 else "opponent"))
        return engine.skill

    engine = Controller()
    assert play(engine, 0.2, 40) == pytest.approx(0.2, abs=0.02)
    # An ordinary step closes about a fifth of the gap, so three would leave the estimate at 0.5.
    assert play(engine, 0.8, 3) > 0.6
