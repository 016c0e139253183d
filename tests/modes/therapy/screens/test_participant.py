"""A session in the window: pausing, resting, stopping and rating."""

from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.screens.participant.block import BlockScreen
from game.modes.therapy.screens.participant.sitting import Sitting
from game.modes.therapy.setup.reach import Reach
from game.shell.match.match_screen import MatchScreen
from tests.modes.therapy.people import Dweller, LimitedDweller, Person, SwitchUser
from tests.modes.therapy.playing import (
    ASSESS,
    BRIEF,
    admit,
    as_a_person,
    hit,
    last_session,
    next_target,
    on_canvas,
    plan_for,
    training,
)


def begin(driver, *blocks, **set_up):
    admit(driver, "P01")
    for key, value in set_up.items():
        change_participant(driver.app.profile, key, value)
    driver.app.push(Sitting(driver.app, plan_for(driver.app.profile, *blocks, player=None)))


def begin_block(driver, *blocks, **keys):
    admit(driver, "P01")
    plan = plan_for(driver.app.profile, *blocks, player=None, **keys)
    driver.app.push(Sitting(driver.app, plan))
    driver.tap("return")
    return driver.screen


@pytest.mark.parametrize(
    "how", ["key", "pad", "click", "dwell", "switch", "before the first target"]
)
def test_it_hurts_stops_the_session_by_any_device_and_is_flagged(quick, pad, how):
    selection = how if how in ("dwell", "switch") else "click"
    begin(quick, training(5), mole={"selection": selection})
    person = {"dwell": Dweller, "switch": SwitchUser}.get(how, Person)(quick)
    if how != "before the first target":
        person.choose("Begin")
        person.play(1)
    if how == "key":
        quick.tap("h")
    elif how == "pad":
        pad(quick).tap("y")
    elif how in ("click", "dwell"):
        quick.move(1170, 376)
        quick.click(1170, 376) if how == "click" else person.wait(2.5)
    else:
        if how == "switch":
            quick.hold("space"), person.wait(2.2), quick.release("space")
        person.choose("It hurts")
    (record,) = all_sessions(quick.app.profile)
    assert (record.status, quick.screen.title) == ("stopped", "Session stopped for pain")
    record.update(pain=2)
    assert "It hurts" in case_of(quick.app.profile, date.today()).flags["Pain"]


def test_a_hand_that_cannot_get_to_the_side_is_offered_it_hurts_where_it_rests(quick):
    begin(quick, ASSESS, mole={"selection": "dwell", "limits": {"left": 1, "right": 1, "down": 0}})
    person = LimitedDweller(quick, pygame.Rect(520, 136, 241, 241))
    person.choose("Begin")
    buttons = quick.screen.hurt_buttons
    person.play(6)
    assert buttons.offered is None
    person.until(lambda: buttons.offered, 6)
    quick.move(*buttons.offered.clip(person.reach).center)
    person.wait(2.5)
    assert all_sessions(quick.app.profile)[0].hurt


def test_the_first_buttons_lie_above_the_centre_for_a_hand_that_cannot_go_down(quick):
    admit(quick, "P01")
    add_calibration(quick.app.profile, "right", "mouse", 5, Reach(2, 2, 2, 0.6), ())
    begin(quick, ASSESS, mole={"selection": "dwell"})
    assert max(row.centery for row in quick.screen.menu.rows().values()) < 376


def test_drifting_over_the_pain_scale_rates_nothing(quick):
    begin(quick, BRIEF, mole={"selection": "dwell"})
    person = Dweller(quick)
    person.choose("Begin")
    person.play()
    y = quick.screen.menu.rows()[1].centery
    for x in (*range(300, 1000, 4), *range(1000, 300, -4)):
        quick.move(x, y)
        person.wait(0.1)
    (record,) = all_sessions(quick.app.profile)
    assert (record.effort, record.pain) == (None, None)


def test_a_larger_window_is_warned_of_before_it_restarts_the_comparison(quick):
    admit(quick, "P01")
    for _ in range(3):
        as_a_person(quick.app.profile, ASSESS)
    quick.app.database.rows("UPDATE trials SET cell_px = 120")
    begin(quick, ASSESS)
    quick.resize(1920, 1080)
    quick.choose("Begin")
    assert "(120 → 180 pixels)" in getattr(quick.screen, "words", "")
    quick.choose("Put the window back")
    quick.choose("Begin")
    assert isinstance(quick.screen, MatchScreen) and quick.app.window.size == (1280, 720)
    quick.app.pop_to(quick.app.screens[0])
    begin(quick, ASSESS, mole={"assist": {"tremor_filter_s": 0.16}})
    quick.choose("Begin")
    assert "tremor filter (0 → 0.16)" in quick.screen.words
    quick.choose("Carry on")
    assert isinstance(quick.screen, MatchScreen)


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
    screen = begin_block(real_window, ASSESS)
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
    screen = begin_block(arcade, training(1))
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
    screen = begin_block(arcade, ASSESS)
    gamepad.axis("leftx", 0.3)
    arcade.frames(2)
    gamepad.axis("leftx", 0)
    next_target(screen)
    gamepad.tap("a")
    gamepad.tap("back")
    assert arcade.screen.title == "Session stopped"
    assert last_session(arcade).trials()[0].input.startswith("stick: ")


def test_closing_the_window_marks_the_session_interrupted(arcade):
    screen = begin_block(arcade, ASSESS)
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
    screen = begin_block(arcade, training(5))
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
    screen = begin_block(arcade, training(5))
    database = arcade.app.database
    database.rows(f"PRAGMA max_page_count = {database.rows('PRAGMA page_count')[0][0]}")
    while isinstance(arcade.screen, BlockScreen):
        arcade.app.frame(0.1)
        if arcade.screen is screen and screen.match.rules.mole:
            arcade.click(*on_canvas(screen, screen.match.rules.mole.cell))
    assert "the disk is full" in arcade.screen.text
    assert last_session(arcade).status == "interrupted" and last_session(arcade).trials()


def test_a_hand_that_is_still_playing_rates_nothing(arcade, pad):
    gamepad = pad(arcade)
    screen = begin_block(arcade, ASSESS)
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
    begin_block(arcade, ASSESS, ASSESS)
    hit(arcade, 16)
    arcade.frames(40)
    gamepad.axis("lefty", -1)
    arcade.frames(2)
    gamepad.tap("a")
    assert arcade.screen.title == "Stop the session?"
    gamepad.tap("a")
    assert arcade.screen.title == "Rest" and last_session(arcade).ended is None


@pytest.mark.parametrize(("way", "word"), [("click", "Press"), ("dwell", "Stay")])
def test_the_centre_says_what_selects_it(arcade, monkeypatch, way, word):
    written = []
    monkeypatch.setattr(
        "game.mole.scene.moles.write_caption", lambda _, text, *rest: written.append(text)
    )
    begin(arcade, ASSESS, mole={"selection": way})
    arcade.tap("return")
    next_target(arcade.screen)
    arcade.screen.live.catch_up()
    arcade.frames()
    assert set(written) == {word}
