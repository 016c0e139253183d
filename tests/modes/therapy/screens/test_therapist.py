"""A therapist's day, in the launcher."""

import sys
import threading
import webbrowser
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.screens.menu import TherapyScreen
from game.modes.therapy.screens.therapist.calibrating import ReachScreen
from game.modes.therapy.screens.therapist.planning import PlanScreen
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.setup.programme import load_programme
from game.modes.therapy.setup.reach import Reach
from game.shell.ui.text import write
from game.store.profiles import all_profiles, last_used
from tests.modes.therapy.journeys import Journey
from tests.modes.therapy.playing import (
    ASSESS,
    BRIEF,
    admit,
    as_a_person,
    finish_work,
    hit,
    last_session,
    simulate,
    training,
)


def _at(driver):
    journey = Journey(None, Path())
    journey.driver = driver
    return journey


def add(driver, code):
    driver.choose("New participant")
    driver.type(code)
    driver.tap("return")


def type_path(driver, path):
    driver.choose("Type a path")
    driver.type(str(path))
    driver.tap("return")


def test_the_arcade_never_plays_as_lists_or_deletes_a_participant(quick):
    quick.app.play_as("Ann")
    _at(quick).admit("P01")
    as_a_person(quick.app.profile, training(0.05)).update(pain=9)
    quick.choose("Start a session")
    assert "High pain: 9" in quick.screen.warning
    quick.tap("escape")
    _at(quick).steps("Home practice", "Send home")
    assert "High pain: 9" in quick.screen.text
    _at(quick).steps("Cancel")
    quick.tap("escape")
    assert [item.label for item in quick.screen.menu.items].count("Switch participant") == 0
    quick.tap("escape")
    assert quick.app.profile.name == last_used(quick.app.database).name == "Ann"
    quick.choose("Profiles")
    assert [item.label for item in quick.screen.menu.items] == [
        "Guest",
        "Ann",
        "New profile",
        "Delete this profile",
    ]
    as_a_person(quick.app.profile, training(0.05))
    quick.screen.refresh()
    assert "Delete this profile" not in [item.label for item in quick.screen.menu.items]


def test_the_editor_saves_an_ordinary_programme_and_never_replaces_another(quick, home):
    admit(quick, "P01")
    steps = _at(quick).steps
    steps("Therapy", "Start a session")
    for _ in range(2):
        steps("Edit this", "1.", "Remove it", "Add a block", "Done", "Holes", "Row 1", "Done")
        steps("Weighted", "Weighted", "Save as a new")
        quick.screen.text = "Own"
        quick.tap("return")
    first, second = (
        load_programme(home / "programmes" / name) for name in ("Own.yaml", "Own-2.yaml")
    )
    assert [block.kind for block in first.blocks] == [*["assessment"] * 2, "training"]
    assert (first.holes[0], first.side, len(second.holes)) == (".oooo", "left", 0)
    setup = Plan(load_participant(quick.app.profile), first).setup
    assert (setup(2).level.unused, setup(2).settings.attention.side) == (((0, 0),), "left")
    assert (setup(0).level.unused, setup(0).settings.attention.side) == ((), "none")


def test_long_work_shows_its_progress_and_can_be_cancelled(arcade, tmp_path, monkeypatch):
    admit(arcade, "P01")
    for _ in range(4):
        as_a_person(arcade.app.profile, BRIEF)
    arcade.app.profile.prefer("folder", str(stick := tmp_path / "stick"))
    stick.mkdir()
    halfway, go_on, paths = threading.Event(), threading.Event(), SessionRecord.paths

    def slowly(record):
        if record.number == 3:
            halfway.set(), go_on.wait(30)
        return paths(record)

    monkeypatch.setattr(SessionRecord, "paths", slowly)
    for label in ("Therapy", "Records", "Export for", "Save here"):
        arcade.choose(label)
    try:
        halfway.wait(30)
        arcade.frames(30)
        assert arcade.screen.work.share == 0.5 and "Writing paths" in arcade.screen.subtitle
        arcade.choose("Cancel")
    finally:
        go_on.set()
    finish_work(arcade)
    assert arcade.screen.title == "Records" and list(stick.iterdir()) == []


def test_from_a_new_participant_to_an_open_report(arcade, monkeypatch, home):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    arcade.choose("Therapy")
    add(arcade, "007")
    arcade.choose("Hand")
    arcade.choose("Done")
    arcade.choose("Start a session")
    assert load_participant(arcade.app.profile).programme == "first-visit"
    arcade.focus("Programme")
    arcade.tap("right")
    arcade.choose("Start")
    assert arcade.screen.badge == "007, left hand"
    arcade.choose("Begin")
    hit(arcade, 16)
    arcade.screen.update(10)  # the rest ends by itself
    hit(arcade, 48)
    assert arcade.screen.title == "Session complete"
    arcade.screen.update(1)
    for _ in range(4):
        arcade.tap("right")
    arcade.choose("Therapist's note")
    arcade.type("Went well")
    arcade.tap("return")
    arcade.choose("Done")
    assert arcade.screen.heading == "Today: 32 reaches in 1 minute"
    arcade.choose("Done")
    record = last_session(arcade)
    assert (record.simulated, record.effort, record.pain, record.note) == (
        False,
        3,
        None,
        "Went well",
    )
    trial = record.trials()[-1]
    assert (trial.input, trial.cell_px) == ("mouse", 120) and trial.frame_ms_max > 0

    arcade.choose("Progress and report")
    finish_work(arcade)
    arcade.choose("Print the note")
    arcade.choose("Open the report")
    finish_work(arcade)
    report = arcade.app.profile.folder / "report.html"
    address = str(report) if sys.platform == "win32" else report.as_uri()
    assert opened == [address] and "Went well" in report.read_text(encoding="utf-8")


def test_calibrating_can_fit_the_board_to_a_small_reach(arcade):
    admit(arcade, "P01")
    arcade.choose("Therapy")
    arcade.choose("Calibrate reach")
    screen = arcade.screen
    for out in ((1, 2), (4, 2), (2, 1.5), (2, 3)):
        for cell in ((2, 2), out):
            arcade.move(400 + 120 * cell[0], 136 + 120 * cell[1])
            arcade.frames()
            screen.update(2.5 if cell is out else 1.3)
    arcade.choose("Save, and fit")
    participant = load_participant(arcade.app.profile)
    assert participant.comfortable_reach(arcade.app.profile) == (1, 2, 0.5, 1)
    assert (participant.mole.assist.gain_x, participant.mole.assist.gain_y) == (2.2, 4.3)


def test_each_participant_keeps_their_own_set_up_apart_from_the_arcade(arcade):
    arcade.app.change_setting("mole.assist.gain_x", 3)
    arcade.choose("Therapy")
    add(arcade, "A")
    arcade.choose("Hard limits")
    arcade.focus("Range left")
    arcade.tap("left")
    arcade.choose("Done")
    arcade.choose("Done")
    add(arcade, "B")
    arcade.choose("Done")
    arcade.choose("Switch participant")
    arcade.choose("A")
    assert arcade.screen.badge == "A, right hand"
    first, second = (load_participant(each).mole for each in all_profiles(arcade.app.database))
    assert (first.limits.left, second.limits.left, first.assist.gain_x) == (1, 4, 1)
    assert arcade.app.settings.mole.limits.left == 4


def test_export_backup_restore_and_delete_need_no_command_line(arcade, tmp_path):
    (stick := tmp_path / "USB stick").mkdir()
    admit(arcade, "A/1")
    trials = as_a_person(arcade.app.profile, ASSESS).trials()
    arcade.choose("Therapy")
    arcade.choose("Records")
    for row in ("Export", "Back up", "Back up"):
        arcade.choose(row)
        if row == "Export":  # after that, the folder is remembered
            type_path(arcade, tmp_path)
            arcade.choose("USB stick")
        arcade.choose("Save here")
        finish_work(arcade)
        arcade.choose("OK")
    assert len(list(stick.glob("A_1-export-*/trials.csv"))) == 1
    assert len(list(stick.glob("A_1-backup-*.evenmatch"))) == 2

    arcade.choose("Restore")
    arcade.choose("A_1-backup")
    finish_work(arcade)
    assert "already a profile" in arcade.screen.problem
    arcade.type("A/2")
    arcade.tap("return")
    finish_work(arcade)
    arcade.choose("OK")
    assert arcade.screen.badge == "A/2, right hand" and last_session(arcade).trials() == trials

    arcade.choose("Records")
    arcade.choose("Delete A/2")
    arcade.choose("Delete")
    finish_work(arcade)
    assert "A_1-backup" in arcade.screen.text  # it was restored from that
    arcade.choose("OK")
    assert isinstance(arcade.screen, TherapyScreen) and arcade.screen.badge == "No participant"
    assert [profile.name for profile in all_profiles(arcade.app.database)] == ["A/1"]


def test_a_programme_file_that_goes_missing_can_be_replaced(arcade, tmp_path):
    (own := tmp_path / "own.yaml").write_text("title: no\nblocks: [{kind: training, minutes: 2}]")
    admit(arcade, "P01")
    arcade.choose("Therapy")
    arcade.choose("Start a session")
    arcade.choose("Open a programme file")
    type_path(arcade, own)
    arcade.focus("Training")
    arcade.tap("right")
    assert load_participant(arcade.app.profile).chosen_programme().training_minutes == 3
    own.unlink()
    arcade.tap("escape")
    arcade.choose("Start a session")
    arcade.choose("Programme")
    assert load_participant(arcade.app.profile).chosen_programme().training_minutes == 9


@pytest.mark.parametrize(("answer", "left"), [("Keep targets", 2), ("Leave that", 0)])
@pytest.mark.parametrize("earlier", [False, True])
def test_a_direction_with_no_reach_is_put_to_the_therapist(arcade, answer, left, earlier):
    admit(arcade, "P01")
    arcade.choose("Therapy")
    if earlier:
        add_calibration(arcade.app.profile, "right", "mouse", 5, Reach(0, 2, 2, 2))
        arcade.choose("Start a session")
        arcade.choose("Start")
    else:
        arcade.app.push(ReachScreen(arcade.app, Reach(0, 2, 2, 2)))
        arcade.choose("Save")
    assert arcade.screen.title == "No reach was seen going left"
    arcade.choose(answer)
    assert load_participant(arcade.app.profile).comfortable_reach(arcade.app.profile).left == left


def test_past_sessions_can_be_corrected_and_each_series_chosen(arcade):
    admit(arcade, "P01")
    for _ in range(2):
        as_a_person(arcade.app.profile, ASSESS)
    arcade.choose("Therapy")
    arcade.choose("Past sessions")
    finish_work(arcade)
    arcade.choose("2.")
    arcade.choose("Leave it out")
    arcade.tap("return")
    assert "Give a reason" in arcade.screen.problem
    arcade.type("Demonstration")
    arcade.tap("return")
    for row in (
        "Count it again",
        "Mark it as a rehearsal",
        "Start a new",
        "It was the left",
        "Correct",
    ):
        arcade.choose(row)
    assert [each[1:] for each in last_session(arcade).corrections()] == [
        ("mark", "", "left out", "Demonstration"),
        ("mark", "left out", "", ""),
        ("mark", "", "practice", ""),
        ("new_baseline", "0", "1", ""),
        ("hand", "right", "left", ""),
    ]
    for _ in range(2):
        arcade.tap("escape")
    arcade.choose("Progress")
    finish_work(arcade)
    assert arcade.screen.badge == "P01, right hand, mouse"
    arcade.choose("Another hand")
    arcade.choose("Left hand")
    assert arcade.screen.badge == "P01, left hand, mouse"


def test_the_stick_that_goes_home_is_not_offered_for_the_clinics_records(quick, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    journey = _at(quick)
    journey.admit("P01")
    therapy = quick.screen
    journey.steps("Home practice", "Send home", stick, "Save here")

    def offered(*steps):
        quick.app.pop_to(therapy)
        journey.steps(*steps)
        return quick.screen.folder

    assert offered("Home practice", "Bring back") == stick
    assert offered("Caseload", "Back up everyone") != stick
    assert offered("Records", "Export the whole caseload") != stick


def test_the_first_visit_is_offered_until_it_has_been_done(quick):
    admit(quick, "P01")
    quick.choose("Therapy")

    def offered():
        return PlanScreen(quick.app).participant.programme

    record = as_a_person(quick.app.profile, ASSESS)
    for status, mark, programme in (
        ("time limit", "", "standard"),
        ("completed", "left out", "first-visit"),
        ("interrupted", "", "first-visit"),
        ("stopped", "", "first-visit"),
    ):
        record.update(status=status, mark=mark)
        assert offered() == programme
    as_a_person(quick.app.profile, ASSESS).update(status="stopped")  # after its second rehearsal
    assert offered() == "standard"


def test_the_caseload_says_once_that_someone_is_simulated(quick):
    admit(quick, "P01")
    simulate(quick.app.profile, BRIEF)
    _at(quick).steps("Therapy", "Caseload")
    row = quick.screen.menu.focused
    assert " ".join((*row.cells, row.help())).count("Simulated") == 1


def test_the_headings_of_the_progress_table_stand_apart(quick, monkeypatch):
    admit(quick, "P01")
    as_a_person(quick.app.profile, ASSESS)
    _at(quick).steps("Therapy", "Progress")
    areas = {}

    def noting(canvas, text, *place, **style):
        areas[text] = write(canvas, text, *place, **style)

    monkeypatch.setattr("game.modes.therapy.screens.therapist.progress.write", noting)
    quick.screen.draw(pygame.Surface((1280, 720)))
    headings = [areas[each] for each in ("Lately", "First try", "Second try", "Change")]
    assert min(right.left - left.right for left, right in pairwise(headings)) >= 16
