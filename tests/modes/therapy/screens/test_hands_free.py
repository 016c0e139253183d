"""Dwell alone, and one switch alone."""

import pygame
import pytest

from game.core.errors import UserError
from game.launcher.home import HomeScreen
from game.launcher.results.screen import ResultScreen
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.screens.participant.sitting import Sitting
from game.shell.input.hands_free import PAUSES
from game.shell.match.match_screen import MatchScreen
from tests.modes.therapy.journeys import Journey
from tests.modes.therapy.people import Dweller, SwitchUser
from tests.modes.therapy.playing import admit, finish_work, plan_for, training

WAYS = pytest.mark.parametrize(("way", "kind"), [("dwell", Dweller), ("switch", SwitchUser)])


def pause(person):
    if isinstance(person, Dweller):
        person.select(PAUSES[1])
    else:
        person.driver.hold("space")
        person.wait(2.2)
        person.driver.release("space")


@WAYS
def test_a_session_is_begun_paused_rested_stopped_and_rated(quick, way, kind):
    admit(quick, "P01")
    profile, person = quick.app.profile, kind(quick)
    change_participant(profile, "mole.selection", way)
    quick.app.push(Sitting(quick.app, plan_for(profile, training(0.1), training(5), player=None)))
    person.choose("Begin")
    person.play()
    person.choose("Rest longer")
    person.wait(40)
    person.choose("Carry on")
    person.until(lambda: not isinstance(quick.screen, MatchScreen))
    assert "still there" in quick.screen.words
    person.choose("Resume")
    pause(person)
    person.choose("Stop the")
    person.choose("Stop")
    person.rate(3)
    person.rate(8)
    assert quick.screen.title == "Your garden"
    person.choose("Done")
    assert quick.screen.title == "Session stopped"
    (record,) = all_sessions(profile)
    assert (record.status, record.effort, record.pain) == ("stopped", 3, 8)
    assert record.trials()[0].hit


@WAYS
def test_the_arcade_game_is_played_from_the_home_screen_to_the_result(quick, way, kind):
    quick.app.change_setting("mole.selection", way)
    quick.warm("mole")
    person, home = kind(quick), quick.screen
    person.wait(4)
    assert quick.screen is home
    person.select(home.areas()[0][[game.name for game in home.games].index("mole")])
    person.choose("Options")
    person.choose("Accessibility")
    with pytest.raises(UserError, match="helper"):
        person.choose("Select by", 1)
    person.choose("A weak or shaky hand")
    person.choose("Gain across", 1)
    assert (quick.app.settings.mole.selection, quick.app.settings.mole.assist.gain_x) == (way, 1.1)
    quick.app.change_setting("mole.assist.gain_x", 1)
    for _ in range(3):
        person.choose("Back")
    person.choose("Play")
    person.until(lambda: isinstance(quick.screen, MatchScreen))
    match, quick.screen.live.rounds = quick.screen.match, 3
    person.play()
    assert isinstance(quick.screen, ResultScreen) and match.rules.hits == 3
    person.wait(3)
    if quick.screen.promoting:
        person.choose("Back")
    person.choose("Back to menu")
    person.choose("Back")
    assert quick.screen is home


def test_a_pointer_that_a_page_finds_on_a_button_chooses_nothing(quick):
    quick.move(*quick.screen.areas()[1][-1].center)
    quick.frames(1)
    quick.app.change_setting("mole.selection", "dwell")
    Dweller(quick).wait(5)
    assert isinstance(quick.screen, HomeScreen)


def test_a_stick_alone_dwells_on_a_button(quick, pad):
    gamepad, person = pad(quick), Dweller(quick)
    quick.app.change_setting("mole.selection", "dwell")
    goal = pygame.Vector2(quick.screen.areas()[1][0].center)
    while (
        isinstance(quick.screen, HomeScreen)
        and person.app.hands_free.pointer.distance_to(goal) > 15
    ):
        way = (goal - person.app.hands_free.pointer).normalize() * 0.6
        gamepad.axis("leftx", way.x), gamepad.axis("lefty", way.y)
        person.wait(0)
    gamepad.axis("leftx", 0), gamepad.axis("lefty", 0)
    person.wait(2)
    assert quick.screen.title == "Profiles"


@WAYS
def test_a_home_computer_opens_at_start_and_saves_its_file(tmp_path, person, way, kind):
    change_participant(person, "mole.selection", way)
    (own := tmp_path / "own.yaml").write_text(
        "title: Own\nblocks: [{kind: training, minutes: 0.1}]"
    )
    change_participant(person, "home_programme", str(own))
    sent = send_home(person, tmp_path / "sent.evenmatch")
    journey = Journey(None, tmp_path)
    with journey.computer("home") as driver:
        journey.steps("Therapy", "Open a file", sent)
        driver.app.profile.prefer("folder", str(tmp_path))
    with journey.computer("home") as driver:
        user = kind(driver)
        assert driver.screen.heading == "0 of 5 sessions this week"
        user.choose("Start")
        journey.session(user, pain=9)
        assert driver.screen.heading == "1 of 5 sessions this week"
        for label in ("Start", "Not today", "Save a file", "Save here"):
            user.choose(label)
        finish_work(driver)
        for label in ("OK", "More", "Games"):
            user.choose(label)
        assert driver.app.access.way == way and driver.app.profile.is_guest
    assert len(list(tmp_path.glob("P01-practice-*.evenmatch"))) == 1
