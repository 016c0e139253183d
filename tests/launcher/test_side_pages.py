"""Pages that no other test opens by their menus. ``tests/mash.py`` reaches them through these."""

import pytest

from game.catalog import GAMES
from game.core.match.setup import prepare
from game.launcher.game_page.bests import BestsScreen
from game.launcher.game_page.guide import ReferenceScreen
from game.launcher.game_page.ready import ReadyScreen, StartingScreen
from game.launcher.play import PlayScreen
from game.modes.classroom.demonstrating.choices import DemoChoicesScreen
from game.modes.classroom.lessons.screens import LessonsScreen
from game.shell.window.failure_window import SHOWN_S, _Failure


@pytest.mark.parametrize(
    ("row", "page"), [("Lessons", LessonsScreen), ("Demonstrate", DemoChoicesScreen)]
)
def test_the_classroom_opens_its_pages(arcade, row, page):
    arcade.choose("Classroom")
    arcade.choose(row)
    assert isinstance(arcade.screen, page)


def test_a_games_page_opens_its_bests_and_escape_goes_back(arcade):
    arcade.open_card("mole")
    arcade.choose("Rank and bests")
    assert isinstance(arcade.screen, BestsScreen)
    arcade.tap("escape")
    assert isinstance(arcade.screen, ReadyScreen)


def test_the_fighters_pause_menu_leads_to_its_moves(arcade):
    arcade.play("fighter")
    arcade.tap("escape")
    arcade.choose("Help")
    arcade.choose("Move")
    assert isinstance(arcade.screen, ReferenceScreen)


def test_a_game_from_the_command_line_shows_its_controls_before_it_starts(arcade):
    game = GAMES["mole"]
    arcade.warm("mole")
    arcade.app.scripted = False
    page = StartingScreen(arcade.app, game, lambda: prepare(game), None, from_command_line=True)
    arcade.app.push(page)
    arcade.frames(2)
    assert arcade.screen is page
    arcade.tap("return")
    assert isinstance(arcade.screen, PlayScreen)


def test_the_message_of_a_failure_closes_if_no_one_is_there(arcade):
    arcade.app.push(page := _Failure(arcade.app, "Evenmatch has to close", "The disk is full."))
    arcade.frames()
    assert arcade.screen is page
    page.update(SHOWN_S)
    assert page not in arcade.app.screens
