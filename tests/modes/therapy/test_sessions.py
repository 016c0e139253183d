import math
import threading

import pytest

from game.core.errors import UserError
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import SessionRecord, all_sessions
from game.modes.therapy.session.calibration import Calibration
from game.modes.therapy.setup.programme import load_programme, shipped_programmes
from game.modes.therapy.setup.reach import WAYS, Reach, gains_to_fill
from game.mole.settings import MoleSettings
from tests.modes.therapy.playing import ASSESS, HANDS, plan_for, simulate, training, under_way

ORDER = [(0, 4), (4, 0), (0, 0), (2, 4), (0, 2), (4, 4), (2, 0), (4, 2)]


def test_the_shipped_programmes_share_one_assessment():
    programmes = [load_programme(name) for name in shipped_programmes()]
    assert [each.title for each in programmes] == [
        "Standard",
        "Practice",
        "Gentle",
        "First visit",
        "Assessment",
    ]
    assessments = {b for each in programmes for b in each.blocks if b.kind == "assessment"}
    assert len(assessments) == 1


def test_a_new_length_is_shared_among_the_training_blocks_alone():
    longer = load_programme("standard").adjusted(minutes=18, rest_s=5, hit_rate=0.6)
    assert [block.minutes or block.reaches for block in longer.blocks] == [8, 24, 6, 6, 6]
    assert (longer.rest_s, longer.hit_rate) == (5, 0.6)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("blocks: [{kind: training}]", "needs minutes"),
        ("blocks: [{kind: assessment, reaches: 8, minutes: 2}]", "takes no minutes"),
        ("engine: mine.py:Engine\nblocks: [{kind: training, minutes: 1}]", "Allowed: adaptive"),
        ("hitrate: 0.5\nblocks: [{kind: training, minutes: 1}]", "Did you mean 'hit_rate'"),
    ],
)
def test_a_faulty_programme_is_explained_with_its_line(tmp_path, line, said):
    (tmp_path / "own.yaml").write_text(f"title: 007\n{line}")
    with pytest.raises(UserError, match=f"(?s)line 2.*{said}"):
        load_programme(tmp_path / "own.yaml")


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


@pytest.mark.parametrize("engine", ["adaptive", "staircase", "evolution", "fixed"])
def test_no_engine_passes_the_limits_on_range_pace_or_duration(person, engine):
    limits = {"left": 1, "up": 0, "shortest_s": 1.5, "longest_s": 2, "gap_s": 1}
    change_participant(person, "mole.limits", limits)
    change_participant(person, "longest_minutes", 1)
    record = simulate(person, ASSESS, training(5), training(5), engine=engine)
    trials = record.trials()
    assert record.status == "time limit" and trials[-1].kind == "training"
    assert 57 < trials[-1].played_s <= 60
    for trial in trials:
        assert trial.target_x >= 1 and trial.target_y >= 2
        assert 1.5 <= trial.deadline_s <= 2 and trial.wait_s >= 1


def test_training_keeps_within_the_calibration_of_the_hand_in_use(person):
    add_calibration(person, "left", "mouse", 5, Reach(0.2, 1.2, 2, 2), ["left"])
    columns = {}
    for hand in ("left", "right"):
        change_participant(person, "hand", hand)
        columns[hand] = {trial.target_x for trial in simulate(person, training(1)).trials()}
    assert columns == {"left": {2, 3}, "right": {0, 1, 2, 3, 4}}


def test_calibration_binds_the_diagonals_too(person):
    add_calibration(person, "right", "mouse", 5, Reach(1.6, 1.6, 1.6, 1.6))
    shown = {trial.target for trial in simulate(person, training(4)).trials()}
    assert not shown & {(0, 0), (0, 4), (4, 0), (4, 4)} and shown & {(0, 1), (0, 3), (1, 0), (3, 0)}


def test_a_direction_with_no_reach_is_still_trained_unless_the_therapist_says_not(person):
    add_calibration(person, "right", "mouse", 5, Reach(0, 2, 2, 2))
    assert 0 in {trial.target_x for trial in simulate(person, training(1)).trials()}


def test_calibration_finds_a_shaky_hands_reach_and_does_not_insist():
    calibration, can = Calibration(MoleSettings()), {"left": 0.8, "right": 2, "up": 0, "down": 1.3}
    for tick in range(3000):
        if not calibration.reach:
            (x, y), out = WAYS[calibration.way], can[calibration.way] * calibration.reaching
            shake = 0.3 * math.sin(math.tau * 5 * tick / 60)
            calibration.step((2 + x * out + shake, 2 + y * out - shake))
    assert calibration.reach == pytest.approx((0.8, 2, 0, 1.3), abs=0.02)
    assert gains_to_fill(calibration.reach, 5) == (2.7, 1.7)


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


def test_a_weak_side_and_a_short_range_show_in_the_sessions_figures(person):
    block = {"kind": "assessment", "reaches": 16, "deadline_s": 4}
    weak, short = (
        SessionMeasures.of(simulate(person, block, player=name))
        for name in ("weak-sided", "limited-range")
    )
    # At skill 0.6, a reach of 2.55 cells takes 0.35 + 0.61 s, or 0.35 + 3 × 0.61 s to the left.
    assert weak.left_right == pytest.approx(2.18 / 0.96 - 1, abs=0.35)
    assert short.ranges == pytest.approx({"left": 1.2, "right": 2, "up": 1.2, "down": 2}, abs=0.05)


def test_measures_come_from_the_device_and_not_from_the_assisted_pointer(person):
    change_participant(person, "mole.assist", {"gain_x": 2, "gain_y": 2, "tremor_filter_s": 0.3})
    reach = next(
        t for t in simulate(person, ASSESS, player="steady:0.5").trials() if t.target == (4, 2)
    )
    # One cell of the device's own travel: 0.26 + 0.175 s, after a reaction of 0.39 s.
    assert (reach.reaction_s, reach.movement_s) == pytest.approx((0.39, 0.435), abs=0.035)
    assert reach.path_cells == pytest.approx(1, abs=0.01)


def test_limits_that_leave_no_targets_are_refused_before_anything_is_recorded(person):
    change_participant(person, "mole.limits", dict.fromkeys(Reach._fields, 0))
    with pytest.raises(UserError, match="fewer than two holes"):
        plan_for(person, ASSESS).stored()


def test_what_is_learnt_of_one_hand_is_not_used_for_the_other(person):
    def learnt():
        return {row["game"] for row in person.database.rows("SELECT game FROM engine_states")}

    simulate(person, training(1))
    change_participant(person, "hand", "left")
    simulate(person, training(1))
    assert learnt() == {"therapy, right hand, simulated", "therapy, left hand, simulated"}
