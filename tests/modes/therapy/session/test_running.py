import threading

import pytest

from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import SessionRecord, all_sessions
from game.modes.therapy.setup.reach import Reach
from tests.modes.therapy.playing import ASSESS, HANDS, simulate, training, under_way

ORDER = [(0, 4), (4, 0), (0, 0), (2, 4), (0, 2), (4, 4), (2, 0), (4, 2)]


def test_the_assessment_is_the_same_whoever_plays_but_its_waits_are_not(person):
    first = simulate(person, ASSESS, player="novice", seed=1).trials()
    add_calibration(person, "right", "mouse", 5, Reach(1, 1, 1, 1))
    second = simulate(person, training(0.1), ASSESS, player="expert", seed=2).trials()[-16:]
    for trials in (first, second):
        assert all(trial.home and trial.target == (2, 2) for trial in trials[::2])
        # Released versions have assessed people in this order, so it must never change.
        assert [trial.target for trial in trials[1::2]] == ORDER
        assert {trial.deadline_s for trial in trials[1::2]} == {8}
    waits = [trial.wait_s for trial in (*first[1::2], *second[1::2])]
    assert len(set(waits)) > 10 and 0.8 <= min(waits) < max(waits) <= 2.02


def test_an_assessment_never_selects_by_touch(person):
    change_participant(person, "mole.selection", "touch")
    reaches = simulate(person, ASSESS, player=f"{HANDS}:Known").trials()[1::2]
    assert [reach.movement_s for reach in reaches] == pytest.approx([0.6] * 8, abs=0.01)


def test_a_pause_marks_its_trial_and_the_reach_is_made_again_from_the_centre(person):
    session, match = under_way(person, ASSESS)
    while not (match.rounds_done == 3 and match.rules.mole):
        match.step()
    session.pause()
    while not match.over:
        match.step()
    figures = SessionMeasures.of(session.end())
    withdrawn, home, again = figures.trials[3:6]
    assert (withdrawn.hit, withdrawn.reaction_s) == (None, None)
    assert home.home and again.target == withdrawn.target and again.hit
    assert figures.assessments[0].finished == 8 and figures.record.status == "completed"


def test_a_slow_disk_holds_up_no_tick(person, monkeypatch):
    disk, write = threading.Event(), SessionRecord.add_trial
    monkeypatch.setattr(SessionRecord, "add_trial", lambda *row: (disk.wait(), write(*row)))
    session, match = under_way(person, ASSESS)
    try:
        match.play(4)
        assert session.record.trials() == []
    finally:
        disk.set()
    assert len(session.end("stopped").trials()) == 4


def test_a_session_with_no_trial_leaves_no_record(person):
    assert under_way(person, ASSESS)[0].end("stopped") is None
    assert all_sessions(person) == []


def test_someone_who_tires_is_offered_a_rest_and_someone_steady_is_not(person):
    tiring, steady = (simulate(person, training(3), player=name) for name in ("tiring", "average"))
    assert tiring.rests_offered and not steady.rests_offered
    assert SessionMeasures.of(tiring).fatigue > 0.4
    assert abs(SessionMeasures.of(steady).fatigue) < 0.15


def test_what_is_learnt_of_one_hand_is_not_used_for_the_other(person):
    def learnt():
        return {row["game"] for row in person.database.rows("SELECT game FROM engine_states")}

    simulate(person, training(1))
    change_participant(person, "hand", "left")
    simulate(person, training(1))
    assert learnt() == {"therapy, right hand, simulated", "therapy, left hand, simulated"}
