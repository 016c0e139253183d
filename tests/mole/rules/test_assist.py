import math

from tests.mole.staging import hold, with_mole


def test_gain_is_per_axis_and_the_raw_position_is_kept():
    rules = with_mole(assist={"gain_x": 4, "gain_y": 2})
    hold(rules, 2.25, 1.5)
    assert (rules.pointer, rules.raw) == ((3, 1), (2.25, 1.5))


def test_the_tremor_filter_cuts_a_5_hz_shake_to_a_fifth():
    rules, path = with_mole(deadline_s=5, assist={"tremor_filter_s": 0.16}), []
    for tick in range(120):
        hold(rules, 2 + math.sin(math.tau * 5 * tick / 60), 2)
        path.append(abs(rules.pointer[0] - 2))
    assert 0 < max(path[60:]) < 0.2


def test_debounce_ignores_a_second_press_that_comes_too_soon():
    rules = with_mole(assist={"debounce_s": 0.25})
    hold(rules, 2, 2, True)
    hold(rules, 4, 2)
    assert hold(rules, 4, 2, True, ticks=20) is None
    hold(rules, 4, 2)
    assert hold(rules, 4, 2, True).success == 1


def test_single_axis_play_keeps_mole_and_pointer_on_the_middle_row():
    rules = with_mole((4, 0), assist={"axis": "horizontal"})
    assert rules.mole.cell == (4, 2)
    assert hold(rules, 4, 4, True).success == 1
