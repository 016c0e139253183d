"""The participant's own computer."""

from contextlib import closing, contextmanager
from datetime import date

import pygame
import pytest

from game.catalog import GAMES
from game.core.errors import UserError
from game.launcher.play import PlayScreen
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.screens.files import open_file
from game.mole.coaching.tutorial import tutorial
from game.mole.rules.limits import Limits
from game.mole.rush.level import rush_setup
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.lists import is_at_home
from game.store.profiles import create_profile
from tests.modes.therapy.journeys import Journey
from tests.modes.therapy.people import LimitedDweller, Person
from tests.modes.therapy.playing import ASSESS, BRIEF, as_a_person, finish_work

BEST = "Your best is 3 reaches in one session."


@contextmanager
def at_home(tmp_path, *people, before=lambda there: None):
    """Evenmatch as it opens on a computer that each of these has been sent home to."""
    with closing(Database(tmp_path / "home")) as database:
        for each in people:
            before(restore(database, send_home(each, tmp_path / each.name)))
    with Journey(None, tmp_path).computer("home") as driver:
        yield driver


def labels(driver):
    return [item.label for item in driver.screen.menu.items]


def test_limits_hold_in_everything_that_can_be_played_at_home(person, tmp_path):
    change_participant(person, "mole.limits", {"left": 0, "shortest_s": 2})
    with at_home(tmp_path, person) as driver:
        app, mole = driver.app, GAMES["mole"]
        driver.choose("More")
        driver.choose("Games")
        setup = app.chosen_setup(mole)
        for each in (setup, tutorial(setup).match.setup, rush_setup(setup, {})):
            assert min(x for x, _ in Limits(each.level, each.settings).cells) == 2
        for key, value in (("limits.left", 4), ("limits.shortest_s", 0.05), ("grid", 3)):
            with pytest.raises(UserError, match="therapist"):
                app.change_setting(f"mole.{key}", value)
        app.change_setting("mole.theme", "pond")
        with pytest.raises(UserError, match="takes the mouse everywhere"):
            driver.open_card("moba")
        driver.open_card("mole")
        with pytest.raises(UserError, match="limit on pace"):
            driver.choose("Rush")
    assert "limits" not in (tmp_path / "home/options.yaml").read_text()


def test_most_play_ends_a_game_at_home_and_closes_it_for_the_day(person, tmp_path):
    change_participant(person, "longest_minutes", 1)

    def played_earlier(there):
        there.prefer("games_at_home", {str(date.today()): 52})

    with at_home(tmp_path, person, before=played_earlier) as driver:
        app = driver.app
        app.push(PlayScreen(app, lambda: app.chosen_setup(GAMES["mole"])))
        driver.frames(9 * 60 // 2)
        assert isinstance(driver.screen, PlayScreen)
        for _ in range(7 * 60):
            if driver.screen.game_played or driver.screen.title != "Paused":
                driver.frames()
            else:
                driver.choose("Resume")
        assert driver.screen.title == "Time to rest"
        driver.choose("OK")
        with pytest.raises(UserError, match="allows in a day"):
            driver.open_card("mole")


def test_not_saying_who_is_playing_gets_round_no_limit(person, tmp_path):
    def practise(there):
        as_a_person(there, BRIEF).update(pain=9 if there.name == "P01" else 0)

    other = create_profile(person.database, "P02")
    with at_home(tmp_path, person, other, before=practise) as driver:
        driver.tap("escape")
        with pytest.raises(UserError, match="say who is playing"):
            driver.open_card("mole")
        driver.choose("Therapy")
        driver.choose("P01")
        driver.tap("escape")
        driver.tap("up")
        with pytest.raises(UserError, match="9 of 10"):
            driver.open_card("mole")


@pytest.mark.parametrize("sessions", [0, 1])
def test_a_participant_who_was_added_at_home_lifts_no_limit(person, tmp_path, sessions):
    def add_another(there):
        stray = create_profile(there.database, "Mum", list="therapy")
        for _ in range(sessions):
            as_a_person(stray, BRIEF)

    change_participant(person, "mole.limits.down", 0)
    with at_home(tmp_path, person, before=add_another) as driver:
        assert labels(driver)[0] == "Start"
        driver.choose("More")
        driver.choose("The therapist's")  # it may be a clinic, which must not be shut out
        driver.choose("Switch participant")
        driver.choose("Mum")
        assert "Set-up" in labels(driver) and driver.app.settings.mole.limits.down == 0


def test_the_window_asks_before_a_full_record_becomes_a_home_copy(arcade, person, tmp_path):
    there = restore(arcade.app.database, back_up(person, tmp_path / "backup"))
    arcade.choose("Therapy")
    open_file(arcade.app, send_home(person, tmp_path / "sent"))
    assert labels(arcade) == ["Cancel", "Yes, open it"] and not is_at_home(there)
    arcade.choose("Yes")
    finish_work(arcade)
    assert is_at_home(there) and labels(arcade)[0] == "Start"


def test_no_command_loosens_a_limit_at_home(person, cli, tmp_path, monkeypatch):
    change_participant(person, "mole.limits.left", 0)
    cli("restore", send_home(person, tmp_path / "sent"))
    play = ("session", "--profile", "P01", "--player", "average", "--programme", "assessment")
    assert '"target_x": 0' not in cli(*play, "--set", "mole.limits.left=4", "--json")[1]
    assert "for the right hand" in cli(*play, "--hand", "left")[2]
    seen = []
    monkeypatch.setattr(
        "game.launcher.arcade.Arcade.run",
        lambda app: (seen.append(app.settings.mole.limits.left), app.close()),
    )
    cli("play", "mole", "--set", "mole.limits.left=4")
    assert seen == [0]


def test_home_has_a_daily_limit_and_tells_of_rising_pain(person, tmp_path, cli, monkeypatch):
    def practise(there):
        for pain in (2, 6):
            as_a_person(there, BRIEF).update(pain=pain)

    change_participant(person, "weekly_sessions", 2)
    with at_home(tmp_path, person, before=practise) as driver:
        assert "Start" not in labels(driver) and "Well done" not in driver.screen.heading
        assert "risen from 2 to 6" in driver.screen.words and "tomorrow" in driver.screen.words
        driver.app.database.rows("UPDATE sessions SET started = '2020' || substr(started, 5)")
        driver.screen.refresh()
        assert labels(driver)[0] == "Start"
    change_participant(person, "daily_sessions", 1)
    change_participant(person, "weekly_sessions", 8)
    with pytest.raises(UserError, match="cannot be done at 1 a day"):
        send_home(person, tmp_path / "more")


def test_home_is_told_of_pain_in_the_clinic_until_a_session_there_is_rated(person, tmp_path):
    as_a_person(person, BRIEF).update(pain=8)
    with at_home(tmp_path, person) as driver:
        assert "8 of 10" in driver.screen.warning
        as_a_person(driver.app.profile, BRIEF).update(pain=1)
        driver.screen.refresh()
        assert driver.screen.warning == ""


def test_a_shared_home_computer_asks_who_is_playing_and_shows_only_their_own(person, tmp_path):
    other = create_profile(person.database, "P02")
    change_participant(other, "mole.limits.up", 0)

    def practise(there):
        as_a_person(there, BRIEF).update(pain=9 if there.name == "P02" else 0)

    with at_home(tmp_path, person, other, before=practise) as driver:
        assert labels(driver) == ["P01", "P02"] and driver.app.settings.mole.limits.up == 0
        driver.choose("P01")
        assert driver.screen.warning == "" and driver.app.settings.mole.limits.up == 4
        driver.choose("More")
        assert "Records" not in labels(driver)
        driver.choose("Someone else")
        driver.choose("P02")
        assert "9 of 10" in driver.screen.warning
        driver.tap("escape")
        driver.choose("Therapy")
        assert driver.screen.heading == "Who is playing?"


@pytest.mark.parametrize(
    ("limits", "reach"),
    [
        ({"down": 0}, (0, 0, 1280, 377)),
        ({"up": 0, "left": 0}, (640, 376, 300, 300)),
        ({"up": 0, "down": 0}, (0, 376, 1280, 1)),
        (dict.fromkeys(("left", "right", "up", "down"), 1), (520, 256, 241, 241)),
    ],
)
def test_a_dwell_user_works_every_home_page_within_their_reach(person, tmp_path, limits, reach):
    change_participant(person, "mole", {"selection": "dwell", "limits": limits})
    (own := tmp_path / "own.yaml").write_text(
        "title: Own\nblocks: [{kind: training, minutes: 0.1}]"
    )
    change_participant(person, "programme", str(own))
    with at_home(tmp_path, person) as driver:
        user = LimitedDweller(driver, pygame.Rect(reach))
        driver.app.profile.prefer("folder", str(tmp_path))
        user.choose("Start")
        user.choose("Begin")
        user.play()
        user.rate(10), user.rate(0)
        for label in ("Done", "Save a file", "Save here"):
            user.choose(label)
        finish_work(driver)
        user.choose("OK")
        assert [(each.effort, each.pain) for each in all_sessions(driver.app.profile)] == [(10, 0)]


def test_nothing_lies_on_a_side_that_is_overlooked(person, tmp_path):
    change_participant(person, "mole.attention.side", "left")
    with at_home(tmp_path, person) as driver:
        user = Person(driver)

        def check():
            page = driver.screen
            assert min(area.left for area in (*page.menu.rows().values(), page.side)) >= 640

        for label in ("Save a file", None, "Start", "Begin"):
            check()
            user.choose(label) if label else (driver.tap("escape"), driver.frames())
        user.play(1)
        driver.tap("backspace")
        for label in ("3", "Yes", "3", "Yes", "Done"):
            check()
            user.choose(label)


def test_the_garden_counts_turning_up_in_the_clinic_and_at_home(person, tmp_path):
    for _ in range(2):
        as_a_person(person, ASSESS)
    with at_home(tmp_path, person) as driver:
        user, gardens = Person(driver), []
        for targets in (3, 1):
            user.choose("Start"), user.choose("Begin")
            user.play(targets)
            driver.tap("backspace")
            user.choose("Skip"), user.choose("Skip")
            page = driver.screen
            gardens.append((page.subtitle, page.heading, page.words))
            page.draw(driver.app.window.canvas)
            user.choose("Done")
    assert gardens == [
        ("3 flowers, and the butterfly has come!", "Today: 3 reaches in 1 minute", BEST),
        ("4 flowers. The bee comes with number 6.", "Today: 4 reaches in 1 minute", BEST),
    ]


def test_practice_is_saved_to_the_stick_that_the_programme_came_on(person, quick, tmp_path):
    journey = Journey(None, tmp_path)
    journey.driver = quick
    sent = send_home(person, tmp_path / "stick/P01.evenmatch")
    journey.steps("Therapy", "Open a file", sent, "Save a file")
    assert quick.screen.folder == sent.parent
