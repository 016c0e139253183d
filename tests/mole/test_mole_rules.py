import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.level import load_level
from game.mole.rules.rounds import MoleRules
from game.mole.settings import MoleSettings
from game.mole.snapshot import NO_PLACEMENT, Hand, Placement


def with_mole(cell=(4, 2), deadline_s=1.0, **settings):
    chosen = MoleSettings(**settings)
    rules = MoleRules(load_level(chosen, None), chosen, 0)
    raise_mole(rules, cell, deadline_s)
    return rules


def raise_mole(rules, cell=(4, 2), deadline_s=1.0):
    while rules.mole is None:
        rules.step(Hand(*rules.raw), Placement(cell, deadline_s))


def hold(rules, x, y, pressed=False, ticks=1):
    for _ in range(ticks):
        if rules.outcome is None:
            rules.step(Hand(x, y, pressed), NO_PLACEMENT)
    return rules.outcome


def test_clicking_needs_a_press_inside_the_cell():
    rules = with_mole()
    assert hold(rules, 4, 2, ticks=5) is None
    assert hold(rules, 3.49, 2, True) is None
    assert hold(rules, 3.5, 2.5, True).fields["reach_s"] == pytest.approx(7 / 60)


def test_touching_needs_no_press():
    assert hold(with_mole(selection="touch"), 3.5, 2).success == 1


def test_a_mole_goes_at_its_deadline():
    rules = with_mole()
    assert hold(rules, 2, 2, ticks=59) is None
    assert hold(rules, 2, 2).success == 0


def test_a_dwell_restarts_on_leaving_and_may_outlast_the_deadline():
    rules = with_mole(selection="dwell", dwell_s=2)
    hold(rules, 4, 2, True, ticks=30)
    hold(rules, 3, 2)
    assert hold(rules, 4, 2, ticks=119) is None
    assert hold(rules, 4, 2).fields["reach_s"] == pytest.approx(32 / 60)


def test_a_streak_raises_the_multiplier_and_a_miss_costs_no_points():
    rules = with_mole()
    for index in range(1, 4):
        hold(rules, 4, 2, True)
        rules.start_round(index)
        raise_mole(rules)
    score = rules.score
    assert (rules.streak, rules.multiplier) == (3, 1.1)
    hold(rules, 0, 0, ticks=60)
    assert (rules.streak, rules.multiplier, rules.score) == (0, 1, score)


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


@given(st.integers(-50, 50), st.integers(-50, 50), st.floats())
def test_no_placement_passes_the_limits(x, y, deadline_s):
    limits = {"left": 1, "down": 0, "shortest_s": 2, "longest_s": 3}
    mole = with_mole((x, y), deadline_s, limits=limits).mole
    assert 1 <= mole.cell[0] <= 4 and 0 <= mole.cell[1] <= 2 and 2 <= mole.deadline_s <= 3


def test_limits_that_leave_no_room_are_refused():
    with pytest.raises(UserError, match="fewer than two holes"):
        with_mole(limits=dict.fromkeys(("left", "right", "up", "down"), 0))


def test_a_script_is_followed_whatever_the_engine_and_returns_are_not_scored():
    match = Match(prepare(GAME, engine="evolution", player="steady", level="compass"))
    rows = [each.row() for each in match.play(4)]
    assert [row["target"] for row in rows] == [[2, 2], [4, 2], [2, 2], [2, 0]]
    assert rows[1]["seconds"] - rows[1]["reach_s"] == pytest.approx(1.3)
    assert [row["streak"] for row in rows] == [0, 1, 1, 2]


def test_a_known_hand_shows_in_the_raw_path_and_assistance_does_not():
    settings = MoleSettings(assist={"gain_x": 2, "tremor_filter_s": 0.1})
    match = Match(prepare(GAME, settings, player="steady:0.5", level="compass"))
    match.play(2)
    trace = match.rules.trace()
    moving = [after[0] for before, after in pairwise(trace.raw) if after[1] != before[1]]
    # At skill 0.5 it reacts in 0.39 s, and takes 0.26 + 0.175 s to move the device one cell.
    assert (moving[0], moving[-1]) == pytest.approx((0.39, 0.825), abs=1 / 60)
    assert trace.raw[-1][1] == 3 and trace.assisted[-1][1] == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("holes: [ooo, oo, ooo]", "row 2 has 2 cells"),
        ("holes: [ooo, oxo, ooo]", "row 2 may hold only"),
        ("holes: [oo, oo]", "3 to 9 rows"),
        ("holes: [..., .o., ...]", "at least two holes"),
        ("holes: [ooo, o.o, ooo]\nscript: [{x: 1, y: 1}]", "has no hole"),
    ],
)
def test_a_bad_board_is_explained(tmp_path, text, message):
    (tmp_path / "board.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_level(MoleSettings(), str(tmp_path / "board.yaml"))


def test_a_golden_mole_is_worth_double():
    plain, golden = with_mole(), with_mole()
    plain.mole, golden.mole = plain.mole._replace(golden=False), golden.mole._replace(golden=True)
    for rules in (plain, golden):
        hold(rules, 4, 2, True)
    assert golden.score == pytest.approx(2 * plain.score, abs=1) and plain.score > 1
