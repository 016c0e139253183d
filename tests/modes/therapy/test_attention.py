"""Neglect and switch play, in the rules and in the records."""

from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.therapy.export.rows import trial_rows
from game.modes.therapy.measures.path_measures import measure
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import every_progress, progress_of
from game.mole.rules.cues import next_delay_s
from game.mole.rules.scanning import Scanner
from game.mole.snapshot import Hand
from tests.modes.therapy.attention import match_with, moles, shares
from tests.modes.therapy.hands import minimum_jerk
from tests.modes.therapy.playing import ASSESS, HANDS, as_a_person, simulate, training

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


def test_the_report_counts_omissions_by_side_and_assessments_have_no_cues(person):
    change_participant(person, "mole.attention", {**LEFT, "decoys": 1})
    record = as_a_person(person, ASSESS, training(0.3), player=f"{HANDS}:NeverLeft")
    assert {(t.cue, t.decoy_taken) for t in record.trials() if t.kind == "assessment"} == {
        (None, None)
    }
    assert 3 in {t.cue for t in record.trials()}
    left, right = progress_of(person).sides[0].sides.values()
    assert (left[:3], right[:2]) == ((3, 3, None), (3, 0))
    assert right.reaction_s == pytest.approx(0.3, abs=0.02)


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


def test_switch_play_is_never_reported_or_exported_as_reaching(person):
    simulate(person, ASSESS)
    change_participant(person, "mole.selection", "switch")
    record = simulate(person, ASSESS, training(0.3))
    switch, reaching = every_progress(person)
    assert {trial.kind for trial in record.trials()} == {"training"}
    assert (switch.verdict, len(reaching.sessions)) == ("switch play", 1)
    assert "Time to target" not in report_page(switch)
    rows = list(trial_rows(measure_sessions(person)[1]))
    assert {row["reach_s"] or row["reaction_s"] for row in rows} == {None} and rows[0]["switch_s"]


def test_the_affected_hand_leads_and_the_other_is_beside_it(person):
    change_participant(person, "affected", "right")
    as_a_person(person, ASSESS, player=f"{HANDS}:Slow")
    change_participant(person, "hand", "left")
    as_a_person(person, ASSESS, player=f"{HANDS}:Quicker")
    page = report_page(progress_of(person))
    row = page[page.index(">Time to target<") : page.index(">Targets reached<")]
    assert "(the affected hand)" in page and row.index("2.77 s") < row.index("1.60 s")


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
