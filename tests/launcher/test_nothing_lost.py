"""What is typed or earned outlasts a closed window, and what goes wrong is seen."""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.catalog import GAMES, load_settings
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.launcher.arcade import Arcade
from game.launcher.options_file import saved_options
from game.modes.research.ratings import all_ratings, join
from game.modes.research.screens.questionnaire import GRACE_S, QuestionnaireScreen
from game.modes.research.screens.rating import rate_match
from game.modes.therapy.records.sessions import all_sessions
from game.shell.ui import fonts
from game.shell.ui.text import rendered
from game.store.database import Database
from game.store.profiles import all_profiles, create_profile
from tests.driver import Driver
from tests.modes.therapy.playing import ASSESS, as_a_person, finish_work

ROOT = Path(__file__).parents[2]


@pytest.fixture
def restart():
    """Close a driver's window as a person does, and start again."""
    opened = []

    def again(driver):
        pygame.event.post(pygame.Event(pygame.QUIT))
        driver.frames()
        assert driver.app.screens == []
        driver.app.close()
        opened.append(Arcade(load_settings(assignments=["audio.music=0"])))
        return Driver(opened[-1])

    yield again
    for app in opened:
        app.close()


def played():
    match = Match(prepare(GAMES["mole"], player="expert"), record=True)
    match.play(3)
    return match


@pytest.mark.parametrize(("answer", "kept"), [("Yes", (3, 0)), ("No", (0, 3))])
def test_a_guests_progress_outlasts_quitting_and_can_move_to_a_profile(
    arcade, restart, answer, kept
):
    match = played()
    arcade.app.profile.remember(match.setup, match.history.rounds, {"skill": 1})
    arcade = restart(arcade)
    arcade.choose("Profiles")
    arcade.choose("New profile")
    arcade.type("Mine")
    arcade.tap("return")
    arcade.choose(answer)
    both = (arcade.app.profile, arcade.app.guest)
    assert tuple(len(each.rounds("mole")) for each in both) == kept
    assert [bool(each.engine_state("mole", "adaptive")) for each in both] == [*map(bool, kept)]


def open_note(driver):
    driver.app.play_as("P01")
    as_a_person(driver.app.profile, ASSESS).update(note="Old")
    driver.choose("Therapy")
    driver.choose("Past sessions")
    finish_work(driver)
    driver.tap("return")
    driver.choose("Ratings and note")
    driver.choose("Therapist's note")


def test_a_note_outlasts_a_closed_window_with_its_no_break_spaces(arcade, restart):
    open_note(arcade)
    arcade.type(": 3\N{NO-BREAK SPACE}sur\N{NARROW NO-BREAK SPACE}10")
    assert all_sessions(restart(arcade).app.profile)[0].note == "Old: 3 sur 10"


def test_a_note_is_kept_as_it_is_typed_and_discarded_only_on_purpose(arcade):
    open_note(arcade)
    arcade.type("er")
    arcade.frames(70)
    assert all_sessions(arcade.app.profile)[0].note == "Older"
    arcade.tap("escape")
    arcade.choose("Discard")
    assert all_sessions(arcade.app.profile)[0].note == "Old"


@pytest.mark.parametrize("given", [6, 4])
def test_a_questionnaire_outlasts_a_closed_window(arcade, restart, given):
    arcade.app.play_as("P01")
    join(arcade.app.profile)
    rate_match(arcade.app, played(), lambda: None)
    arcade.screen.update(GRACE_S)
    for digit in "123456"[:given]:
        arcade.tap(digit)
    arcade = restart(arcade)
    if given < 6:
        arcade.choose("Research")
        arcade.choose("Rate opponents")
        assert isinstance(arcade.screen, QuestionnaireScreen)
        arcade.screen.update(GRACE_S)
        arcade.screen.menu.focus = given
        for digit in "56":
            arcade.tap(digit)
        arcade.choose("Done")
        assert arcade.screen.title == "Rate opponents"
    (rating,) = all_ratings(arcade.app.database)
    assert (rating.game, rating.answers) == ("mole", (1, 2, 3, 4, 5, 6))


def pixels(text, **style):
    return pygame.image.tobytes(rendered.__wrapped__(text, **style), "RGBA")


@pytest.mark.parametrize(
    "pair", ["患者甲 患者乙", "환자1가 환자1나", "אבג אבד", "مريض مريم", "कख कग", "A😀 A😁"]
)
@pytest.mark.parametrize("has_fonts", [True, False])
def test_codes_in_any_script_are_drawn_differently(arcade, monkeypatch, pair, has_fonts):
    if not has_fonts:
        monkeypatch.setattr(fonts, "_file_with", lambda letter: None)
    monkeypatch.setattr(fonts, "_pieces", fonts._pieces.__wrapped__)
    assert len({*map(pixels, pair.split())}) == 2


def test_right_to_left_words_are_ordered_and_the_digits_among_them_are_not(arcade):
    assert [run.text for run in fonts.runs("אב 12 גד", 22, False)] == ["גד", " 12 ", "אב"]
    assert [run.text for run in fonts.runs("P12 אב", 22, False)] == ["P12 ", "אב"]


@pytest.mark.parametrize("twin", ["Р01", "P\u200b01", "Ｐ０１"])
def test_a_code_that_looks_like_another_is_refused(twin):
    with closing(Database(None)) as database:
        create_profile(database, "P01")
        with pytest.raises(UserError, match="look just like"):
            create_profile(database, twin)


def test_long_codes_that_differ_only_at_the_end_look_different_when_cut_short(arcade):
    for end in "AB":
        create_profile(arcade.app.database, f"Stroke rehabilitation ward 7, bed {end}")
    labels = [profile.label for profile in all_profiles(arcade.app.database)]
    assert len({pixels(label, max_width=150) for label in labels}) == 2


@pytest.mark.parametrize("text", ["audio: [", "audio: {music: 7}", "controls: {chess: {}}", "\0"])
def test_damaged_options_are_announced_and_never_lost(cli, home, monkeypatch, text):
    home.mkdir()
    (home / "options.yaml").write_text(text)
    seen = []

    def run(app):
        app.frame(0)
        seen.append(app.screen.text)
        app.change_setting("audio.effects", 0.3)
        app.close()

    monkeypatch.setattr(Arcade, "run", run)
    assert cli()[0] == 0 and "options.yaml" in seen[0]
    assert (home / "options-damaged-1.yaml").read_text() == text
    assert load_settings(saved_options()).audio.effects == 0.3


def test_a_failure_to_start_is_shown_in_a_window(x_display):
    names = os.environ | {"DISPLAY": x_display, "SDL_VIDEODRIVER": "x11"}
    words = [sys.executable, "main.py", "--settings", "missing.yaml"]
    with subprocess.Popen(words, cwd=ROOT, env=names, stderr=subprocess.DEVNULL) as launcher:
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(launcher.pid)]
        while subprocess.run(search, env=names, capture_output=True).returncode:
            assert launcher.poll() is None, "it closed without a word"
            time.sleep(0.05)
        launcher.kill()
