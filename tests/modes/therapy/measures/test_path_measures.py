import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.therapy.measures.path_measures import measure, path_efficiency, sparc
from tests.modes.therapy.hands import minimum_jerk, sampled
from tests.modes.therapy.reaches import SHAPES, measured

GOAL = (4, 1)
SHAPE = ("movement_s", "peak_speed", "path_efficiency", "sparc")


@pytest.mark.parametrize("tremor", [0, 0.03])
@pytest.mark.parametrize(("degrees", "parts"), [(0, 1), (0, 3), (25, 2), (-60, 2), (140, 4)])
def test_direction_error_and_speed_peaks_of_known_reaches(degrees, parts, tremor):
    """The first part goes one cell that way, and the rest go on to a target two cells right."""
    first = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]) * (
        1 + (parts == 1)
    )
    times = np.arange(-1, 0.6 + 0.6 * parts, 1 / 125)
    moves = [first, *[((2, 0) - first) / max(1, parts - 1)] * (parts - 1)]
    path = sum(np.outer(minimum_jerk((times - 0.4) / 0.6 - n), by) for n, by in enumerate(moves))
    path += tremor * np.column_stack([np.sin(35 * times), np.cos(35 * times)])
    rows = np.column_stack([times, np.round(path * 120) / 120])
    found = measure(rows, times[-1], (2, 0), True, True, 1 / 120)
    assert found.direction_error == pytest.approx(abs(degrees), abs=2)
    assert found.speed_peaks == parts


def test_sparc_of_a_gaussian_is_the_published_value():
    t = np.arange(-1, 1, 0.01)
    assert sparc(np.exp(-5 * t**2), 100) == pytest.approx(-1.41403, abs=5e-6)


@pytest.mark.parametrize("rate_hz", [60, 120, 240])
def test_a_minimum_jerk_reach_measures_the_same_at_any_sample_rate(rate_hz):
    found = measure(*sampled(0.3, 0.6, rate_hz), GOAL, True, True)
    assert found.sparc == pytest.approx(-1.40, abs=0.015)
    assert found.path_efficiency == pytest.approx(1)
    assert (found.reaction_s, found.movement_s) == pytest.approx((0.3, 0.6), abs=0.01)
    assert found.peak_speed == pytest.approx(1.875 * math.sqrt(5) / 0.6, rel=0.02)
    assert found.sample_hz == pytest.approx(rate_hz, rel=0.1)


def test_path_efficiency_is_straight_distance_over_distance_travelled():
    assert path_efficiency([(0, 0), (1, 1), (3, 3)]) == pytest.approx(1)
    assert path_efficiency([(0, 0), (3, 0), (3, 4)]) == pytest.approx(5 / 7)
    assert path_efficiency([(1, 1), (1, 1)]) is None


def test_a_mouse_that_is_silent_at_rest_does_not_seem_to_creep():
    found = measure(*sampled(0.5, 0.6, 1000, cell_px=120), GOAL, True, True)
    assert found.reaction_s == pytest.approx(0.5, abs=0.04)
    assert found.path_efficiency > 0.99 and found.sparc == pytest.approx(-1.4, abs=0.03)


def test_a_reach_in_two_stages_is_one_longer_and_less_smooth_movement():
    t = np.arange(-0.5, 2, 1 / 60)
    share = (minimum_jerk((t - 0.3) / 0.5) + minimum_jerk((t - 1.1) / 0.5)) / 2
    found = measure(np.column_stack([t, 2 + 2 * share, 2 - share]), 2, GOAL, True, True)
    assert (found.reaction_s, found.movement_s) == pytest.approx((0.3, 1.3), abs=0.02)
    assert found.sparc < -2


@pytest.mark.parametrize("tremor", [0.02, 0.1, 0.45])
def test_a_tremor_costs_efficiency_but_is_not_taken_for_the_start_of_the_reach(tremor):
    found = measure(*sampled(0.5, 0.6, 125, tremor=tremor), GOAL, True, True)
    assert found.reaction_s == pytest.approx(0.5, abs=0.08)
    assert found.movement_s == pytest.approx(0.6, abs=0.25)
    assert found.path_efficiency < 1 - tremor / 10


@pytest.mark.parametrize(
    ("rows", "hit", "reaction_s"),
    [
        ([(-0.5, 2, 2)], False, None),  # no movement
        ([(-0.5, 2, 2), (0.8, 4, 1)], True, None),  # a tap on a touch screen
        (sampled(0.3, 2.0, 60)[0][:90], False, 0.3),  # a miss, cut short
        (sampled(-0.15, 0.6, 60)[0], True, None),  # a false start
    ],
)
def test_what_cannot_be_measured_is_empty(rows, hit, reaction_s):
    found = measure(rows, 1.0, GOAL, hit, True)
    assert found.reaction_s == (reaction_s and pytest.approx(reaction_s, abs=0.02))
    assert [getattr(found, name) for name in SHAPE] == [None] * 4 and found.unmeasured


@given(st.lists(st.tuples(st.floats(0, 0.1), st.floats(-5, 9), st.floats(-5, 9)), max_size=40))
def test_any_path_gives_measures_within_their_bounds(steps):
    rows = np.array([(0.0, 2, 2), *steps])
    rows[:, 0] = np.cumsum(rows[:, 0])
    found = measure(rows, rows[-1, 0] + 0.02, GOAL, True, True)
    assert all(value is None or math.isfinite(value) for value in found[:-1])
    assert found.movement_s is None or found.movement_s > 0
    assert found.path_efficiency is None or 0 <= found.path_efficiency <= 1


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("tremor_px", [0, 2, 10])
def test_reaction_time_does_not_depend_on_how_quick_the_movement_is(shape, tremor_px):
    draw, found = np.random.default_rng(0), {}
    for movement_s in (0.5, 1, 3):
        reaches = [measured(draw, 0.8, movement_s, SHAPES[shape], tremor_px) for _ in range(8)]
        found[movement_s] = np.mean([each.reaction_s for each in reaches])
    within_s = 0.1 if shape == "log-normal" else 0.03
    assert list(found.values()) == pytest.approx([0.8] * 3, abs=within_s)


@pytest.mark.parametrize("rate_hz", [125, 1000])
@pytest.mark.parametrize("draw_ms", [8, 12, 15])
def test_smoothness_does_not_depend_on_how_long_a_frame_takes_to_draw(rate_hz, draw_ms):
    draw = np.random.default_rng(0)
    for movement_s in (0.4, 0.8, 2):
        found = measured(draw, 0.5, movement_s, rate_hz=rate_hz, draw_ms=draw_ms)
        assert found.sparc == pytest.approx(-1.40, abs=0.015)


@pytest.mark.parametrize("tremor", [0.05, 0.1, 0.15])
def test_a_tremor_is_not_taken_for_speed(tremor):
    found = measure(*sampled(0.6, 1.5, 125, tremor=tremor), GOAL, True, True)
    assert found.peak_speed == pytest.approx(1.875 * math.sqrt(5) / 1.5, rel=0.15)
    assert measure(*sampled(0.6, 1.5, 125, tremor=0.6), GOAL, True, True).peak_speed is None
