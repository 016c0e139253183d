"""Menus are short, say what each row does, and cut off no word."""

import pytest

from game.catalog import GAMES
from game.core.config.settings import lookup
from game.core.plugins.game_entry import option_keys
from game.launcher.game_page.engines import EnginesScreen
from game.launcher.game_page.ready import ReadyScreen
from game.launcher.options import SavesOptions
from game.shell.ui import text
from game.shell.ui.widgets import Button

LEADS_TO_A_PAGE = ("Options", "Help", "Training", "Rank and bests")
OPENS_A_TOOL = ("Controls", "Set up")


@pytest.fixture
def cut_off(monkeypatch):
    """Every line that has been drawn with its end cut off."""
    lines, draw_line = [], text.draw_line

    def noting(line, *style):
        if line.endswith(text.ELLIPSIS):
            lines.append(line)
        return draw_line(line, *style)

    text.rendered.cache_clear()
    monkeypatch.setattr(text, "draw_line", noting)
    return lines


def leads_on(screen, row):
    if isinstance(screen, EnginesScreen):
        return row.note == "From a research paper"
    if isinstance(screen, SavesOptions):
        return isinstance(row, Button) and not row.label.startswith(OPENS_A_TOOL)
    return row.label in LEADS_TO_A_PAGE


def pages_from(app):
    """Draw the top page with each row in focus, and then likewise every page behind it."""
    screen = app.screen
    yield screen
    for index, row in enumerate(screen.menu.items):
        screen.menu.focus = index
        screen.draw(app.window.canvas)
        if leads_on(screen, row):
            row.activate()
            yield from pages_from(app)
            app.pop_to(screen)


def check(pages):
    for page in pages:
        assert not page.menu.scrolls, page.title
        assert all(row.help() for row in page.menu.items), page.title


@pytest.mark.parametrize("name", GAMES)
def test_a_games_page_has_seven_rows_at_most_and_leads_to_every_option(arcade, name, cut_off):
    arcade.open_card(name)
    assert len(arcade.screen.menu.items) <= 7
    check(pages := list(pages_from(arcade.app)))
    assert not cut_off
    offered = {row.help() for page in pages for row in page.menu.items}
    for key in option_keys(GAMES[name].options):
        about = lookup(arcade.app.game_settings(GAMES[name]), key)[1].description
        assert " ".join(about.split()) in offered


@pytest.mark.parametrize("name", GAMES)
def test_a_pause_menu_has_six_rows_at_most(arcade, name, cut_off):
    arcade.play(name)
    arcade.app.inputs.device = "pad"
    arcade.screen.pause()
    assert len(arcade.screen.menu.items) <= 6
    check(list(pages_from(arcade.app))[1:])
    assert not cut_off


def test_the_longest_name_is_shown_whole(arcade, cut_off):
    arcade.app.play_as("Wolfeschlegelsteinhausen-Bergerdorff Max")
    arcade.frames()
    arcade.choose("Profiles")
    arcade.tap("escape")
    arcade.app.push(ReadyScreen(arcade.app, GAMES["mole"]))
    arcade.frames()
    assert not cut_off
