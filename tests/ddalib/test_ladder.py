from hypothesis import given
from hypothesis import strategies as st

from ddalib.ladder import Ladder


def test_the_ladder_waits_for_strength_to_clear_the_halfway_point_by_its_hysteresis():
    ladder = Ladder(5, hysteresis=0.25, hold_s=0)
    ladder.start(0.5)
    # Level 2 is strength 0.5, and its band is 0.75 of a level either way: 0.3125 to 0.6875.
    assert [ladder.follow(each, 1) for each in (0.68, 0.32, 0.69, 0.6, 0.55)] == [0, 0, 1, 0, -1]


def test_the_ladder_holds_a_level_and_then_jumps_to_the_nearest():
    ladder = Ladder(9, hold_s=30)
    ladder.start(0.25)
    assert (ladder.follow(1, 29), ladder.wait_s(29), ladder.follow(1, 30)) == (0, 1, 6)


@given(st.lists(st.floats(-1, 2), min_size=1, max_size=80), st.integers(2, 9), st.integers(1, 60))
def test_the_ladder_stays_on_its_rungs_and_never_switches_within_its_hold(
    strengths, levels, hold_s
):
    ladder, last = Ladder(levels, hold_s=hold_s), 0
    for step, strength in enumerate(strengths):
        if ladder.follow(strength, 5 * step):
            assert 5 * step - last >= hold_s
            last = 5 * step
        assert 0 <= ladder.index < levels
