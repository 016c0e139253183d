import json
import random
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddalib import Controller, ControllerParameters, Observation
from measurements.controller.toys import wins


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
    assert relaxed.strength < even.strength
    assert relaxed.chance(relaxed.strength) == pytest.approx(0.7, abs=0.005)


@pytest.mark.parametrize("target", [0.3, 0.9])
@pytest.mark.parametrize(("width", "margins"), [(0.002, "none"), (0.2, "none"), (0.06, "noisy")])
def test_it_needs_neither_tuning_nor_a_margin(target, width, margins):
    runs = [wins([0.65] * 50, width, margins, target, seed) for seed in range(8)]
    assert fmean(won for run in runs for won in run[10:]) == pytest.approx(target, abs=0.05)


def settled():
    controller, rng = Controller(), random.Random(6)
    for _ in range(12):
        play(controller, 0.5, rng)
    return controller


def test_once_the_player_is_known_no_lead_moves_strength_far():
    controller = settled()
    low, high = (controller.update(Observation(lead))[0] for lead in (-1, 1))
    assert high - low == pytest.approx(0.24)


def test_nothing_is_learnt_from_absence_and_it_earns_no_help():
    controller = settled()
    before = controller.save()
    assert controller.update(Observation(-0.8, active=0.1))[0] == before["resting"]
    controller.update(Observation(-1, "opponent", active=0.3))
    assert controller.save() == before


def test_an_abandoned_round_does_not_leak_into_the_next():
    left, fresh = Controller(), Controller()
    for second in range(50):
        left.update(Observation(0.9, seconds=second))
    for each in (left, fresh):
        each.update(Observation(round=1))
        each.update(Observation(0.2, "player", 1, 30))
    assert left.skill == fresh.skill


def test_at_the_weakest_it_does_not_promise_an_even_round():
    controller = Controller()
    for _ in range(30):
        controller.update(Observation(-0.9, "opponent"))
    assert controller.chance(0) < 0.25 and "50%" not in controller.update(Observation())[1].why
    assert "cannot go any easier" in controller.update(Observation(-0.5))[1].why
    assert "cannot" not in settled().update(Observation(-0.5))[1].why


def test_a_lead_too_small_to_mention_is_called_a_tie():
    assert settled().update(Observation(0.02))[1].why.startswith("A moment ago it was close.")


def test_once_settled_a_rout_moves_starting_strength_by_one_step():
    controller = settled()
    controller.parameters = ControllerParameters(max_step=0.01)
    before = controller.strength
    assert controller.update(Observation(1, "player"))[0] == pytest.approx(before + 0.01)
