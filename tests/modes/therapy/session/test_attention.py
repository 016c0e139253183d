"""Neglect and switch play, in the rules and in the records."""

from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.mole.rules.cues import next_delay_s
from game.mole.rules.scanning import Scanner
from game.mole.snapshot import Hand
from tests.modes.therapy.attention import match_with, moles, shares

LEFT = {"side": "left", "share": 0.7}


@pytest.mark.parametrize("hand", [{"share": 1}, {"share": 0.6}])
def test_a_side_that_is_ignored_keeps_its_share(hand):
    left, right = shares(moles(match_with(), 80, **hand)[20:])
    assert left >= 0.35 and right <= 0.45


@pytest.mark.parametrize("engine", ["adaptive", "evolution", "staircase"])
def test_every_engine_is_weighted_within_the_limits(engine):
    rows = moles(match_with("expert", engine=engine, attention=LEFT, limits={"left": 1}), 30)
    assert shares(rows)[0] == pytest.approx(0.7, abs=0.08)
    assert min(row["target"][0] for row in rows) == 1


@pytest.mark.parametrize("cue", [1, 2, 3])
def test_cues_grow_until_the_one_that_is_needed_and_it_is_recorded(cue):
    rows = moles(match_with(attention=LEFT), 12, cue=cue)
    assert {row["cue"] for row in rows if row["target"][0] >= 2} == {None}
    cued = [row for row in rows if row["target"][0] < 2]
    assert {row["cue"] for row in cued if row["hit"]} == {cue}


def test_cues_fade_with_success_and_are_remembered():
    match = match_with(attention=LEFT)
    assert not any(row["cue"] for row in moles(match, 20))
    assert match.save()["cue_delay_s"] > 2.5 > next_delay_s(2.5, 3, True)


def test_a_hedgehog_that_is_hit_is_recorded_and_ends_the_streak():
    match = match_with(attention={"decoys": 1}, engine="fixed")
    assert [row["decoy_taken"] for row in moles(match, 2)] == [False, False]
    while not match.rules.mole:
        match.step()
    match.step(Hand(*match.rules.mole.decoy, True))
    assert match.rules.streak == 0 and moles(match, 1)[0]["decoy_taken"]


def test_the_scan_takes_rows_then_holes_and_lets_a_wrong_row_go():
    scanner = Scanner([(0, 0), (2, 0), (1, 2)], 1.0)

    def after(ticks):
        for _ in range(ticks):
            scanner.step(False)
        return scanner.lit

    assert [after(n) for n in (29, 1, 60, 60)] == [
        (),
        ((0, 0), (2, 0)),
        ((1, 2),),
        ((0, 0), (2, 0)),
    ]
    assert scanner.step(True) is None and after(90) == ((2, 0),) and scanner.step(True) == (2, 0)
    after(30), scanner.step(True)
    assert after(150) == () and scanner.row is None
    assert scanner.wait_s((2, 0)) == scanner.wait_s((1, 2)) == 2


@given(st.lists(st.tuples(*[st.integers(0, 4)] * 2), min_size=2, unique=True), st.floats(0.3, 1))
def test_on_any_board_a_mole_waits_just_as_long_as_the_scan_takes(cells, scan_s):
    scanner, waited, selected = Scanner(cells, scan_s), 0, None
    while not selected:
        lit = cells[0] in scanner.lit
        selected, waited = scanner.step(lit), waited + (not lit)
    assert (selected, waited / 60) == (cells[0], scanner.wait_s(cells[0]))


@pytest.mark.parametrize("target", [0.6, 0.9])
def test_a_switch_user_lands_near_the_target_and_leaves_the_reach_model_alone(target):
    reaching = match_with()
    reaching.play(2)
    match = match_with(selection="switch", scan_s=0.8, target=target)
    match.load(reaching.save())
    assert fmean(row["hit"] for row in moles(match, 60)) == pytest.approx(target, abs=0.1)
    assert match.save()["method"] == reaching.save()["method"]
