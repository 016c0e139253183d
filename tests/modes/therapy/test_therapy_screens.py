"""A therapist's day, in the launcher."""

import subprocess
import sys
import webbrowser
from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest

from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.screens.menu import TherapyScreen
from game.modes.therapy.screens.participant.block import BlockScreen
from game.modes.therapy.screens.participant.sitting import Sitting
from game.modes.therapy.screens.therapist.calibrating import ReachScreen
from game.modes.therapy.setup.reach import Reach
from game.store.database import Database
from game.store.profiles import all_profiles
from tests.modes.therapy.kills import ROOT
from tests.modes.therapy.playing import (
    ASSESS,
    admit,
    as_a_person,
    finish_work,
    hit,
    next_target,
    on_canvas,
    plan_for,
    training,
)


def add(driver, code):
    driver.choose("New participant")
    driver.type(code)
    driver.tap("return")


def begin(driver, *blocks, **keys):
    admit(driver, "P01")
    plan = plan_for(driver.app.profile, *blocks, player=None, **keys)
    driver.app.push(Sitting(driver.app, plan))
    driver.tap("return")
    return driver.screen


def last_session(driver):
    return all_sessions(driver.app.profile)[-1]


def type_path(driver, path):
    driver.choose("Type a path")
    driver.type(str(path))
    driver.tap("return")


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


def test_a_real_mouse_is_recorded_with_its_path(real_window, monkeypatch):
    # Samples are stamped by a clock that follows the frames, so the machine's speed plays no part.
    clock, frame = SimpleNamespace(now=0.0), real_window.app.frame
    clock.perf_counter = lambda: clock.now
    for module in (
        "game.shell.input.inputs",
        "game.mole.scene.controls",
        "game.modes.therapy.screens.participant.block",
    ):
        monkeypatch.setattr(f"{module}.time", clock)

    def timed_frame(dt):
        clock.now += dt
        frame(dt)

    monkeypatch.setattr(real_window.app, "frame", timed_frame)
    screen = begin(real_window, ASSESS)
    hit(real_window)
    (x, y), start = next_target(screen).cell, on_canvas(screen, (2, 2))
    real_window.frames(15)
    for step in range(1, 13):
        real_window.move(*start.lerp(on_canvas(screen, (x, y)), step / 12))
        real_window.frames()
    hit(real_window)
    real_window.tap("backspace")
    record = last_session(real_window)
    assert record.status == "stopped" and record.trials()[1].path_efficiency > 0.99
    assert record.trials()[1].reaction_s == pytest.approx(15 / 60, abs=2 / 60)
    assert record.paths()[2].raw[-1, 1:] == pytest.approx((x, y), abs=0.02)


@pytest.mark.parametrize("how", ["escape", "right click", "focus"])
def test_one_input_pauses_and_the_trial_is_marked(arcade, how):
    screen = begin(arcade, training(1))
    next_target(screen)
    if how == "escape":
        arcade.tap("escape")
    elif how == "right click":
        arcade.click(640, 300, "right")
    else:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        arcade.frames()
    assert (arcade.screen.title, arcade.screen.badge) == ("Paused", "P01, right hand")
    arcade.choose("Resume")
    hit(arcade)
    arcade.tap("backspace")
    assert [trial.hit for trial in last_session(arcade).trials()] == [None, True]


def test_a_gamepad_alone_plays_and_stops_a_session(arcade, pad):
    gamepad = pad(arcade)
    screen = begin(arcade, ASSESS)
    gamepad.axis("leftx", 0.3)
    arcade.frames(2)
    gamepad.axis("leftx", 0)
    next_target(screen)
    gamepad.tap("a")
    gamepad.tap("back")
    assert arcade.screen.title == "Session stopped"
    assert last_session(arcade).trials()[0].input.startswith("stick: ")


def test_closing_the_window_marks_the_session_interrupted(arcade):
    screen = begin(arcade, ASSESS)
    hit(arcade, 2)
    next_target(screen)
    pygame.event.post(pygame.Event(pygame.QUIT))
    arcade.frames()
    record = last_session(arcade)
    assert record.status == "interrupted" and record.ended
    assert [trial.hit for trial in record.trials()] == [True, True, None]


def test_a_run_of_misses_brings_the_offer_of_a_rest(arcade):
    admit(arcade, "P01")
    change_participant(arcade.app.profile, "mole.limits.longest_s", 1)
    screen = begin(arcade, training(5))
    hit(arcade, 12)
    while arcade.screen is screen:
        next_target(screen)
        arcade.click(20, 300)  # a swing at nothing, so that they do not seem to have left
        while screen.match.rules.mole:
            screen.live.tick(screen.live.display.scene_area())
        arcade.frames()
    assert arcade.screen.title == "Time for a rest?" and screen.session.trials == 20
    arcade.tap("escape")
    arcade.screen.update(600)
    arcade.choose("Carry on")
    assert arcade.screen is screen


def test_a_disk_that_fills_stops_play_and_says_so(arcade):
    screen = begin(arcade, training(5))
    database = arcade.app.database
    database.rows(f"PRAGMA max_page_count = {database.rows('PRAGMA page_count')[0][0]}")
    while isinstance(arcade.screen, BlockScreen):
        arcade.app.frame(0.1)
        if arcade.screen is screen and screen.match.rules.mole:
            arcade.click(*on_canvas(screen, screen.match.rules.mole.cell))
    assert "the disk is full" in arcade.screen.text
    assert last_session(arcade).status == "interrupted" and last_session(arcade).trials()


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


def test_the_session_command_opens_the_window_for_a_person(cli, home, monkeypatch):
    seen = []

    def run(app):
        seen.append((app.screen.title, app.screen.badge))
        app.close()

    monkeypatch.setattr("game.launcher.arcade.Arcade.run", run)
    assert cli("session", "--profile", "New", "--programme", "gentle")[0] == 0
    assert seen == [("Ready?", "New, right hand")]
    with closing(Database(home)) as database:
        assert all_sessions(all_profiles(database)[0]) == []


@pytest.mark.parametrize(
    ("module", "heavy"),
    [
        ("game.modes.therapy.screens.menu", "scipy matplotlib numba"),
        ("game.modes.therapy.report.page, game.modes.therapy.export.files", "pygame"),
    ],
)
def test_heavy_libraries_load_only_where_they_are_used(module, heavy):
    script = f"import sys, {module}; sys.exit(bool(sys.modules.keys() & {heavy.split()}))"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_a_hand_that_is_still_playing_rates_nothing(arcade, pad):
    gamepad = pad(arcade)
    screen = begin(arcade, ASSESS)
    hit(arcade, 15)
    gamepad.axis("leftx", 1)
    while arcade.screen is screen:
        arcade.app.frame(0.1)
    for push in (1, 1, 0, 1, 0, 1):
        gamepad.axis("leftx", push)
        arcade.frames(40)
    assert arcade.screen.title == "Session complete" and last_session(arcade).effort is None
    gamepad.tap("a")
    for push in (0, 1, 0, 1, 0):
        gamepad.axis("leftx", push)
        arcade.frames(2)
    assert last_session(arcade).effort == 1


def test_a_stray_push_and_press_in_a_rest_does_not_end_the_session(arcade, pad):
    gamepad = pad(arcade)
    begin(arcade, ASSESS, ASSESS)
    hit(arcade, 16)
    arcade.frames(40)
    gamepad.axis("lefty", -1)
    arcade.frames(2)
    gamepad.tap("a")
    assert arcade.screen.title == "Stop the session?"
    gamepad.tap("a")
    assert arcade.screen.title == "Rest" and last_session(arcade).ended is None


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
