"""A game's page."""

import pytest

from game.catalog import GAMES
from game.core.match.runner import Match
from game.launcher.game_page.guide import control_prompts
from game.launcher.game_page.ready import ReadyScreen
from game.shell.input.bindings import bindings
from game.shell.input.seat_input import SeatInput


def labels(arcade):
    return [item.label for item in arcade.screen.menu.items]


def first_strength(arcade, game):
    match = Match(arcade.app.chosen_setup(game))
    match.start_round()
    return match.dial.strength


@pytest.mark.parametrize("name", ["fighter", "moba", "fps"])
def test_someone_who_has_played_before_starts_in_the_middle(arcade, name):
    game = GAMES[name]
    arcade.open_card(name)
    assert first_strength(arcade, game) < 0.1
    arcade.choose("Played before?")
    assert first_strength(arcade, game) == pytest.approx(0.5)

    match = Match(arcade.app.chosen_setup(game))
    match.concede()
    arcade.app.profile.remember(match.setup, match.history.rounds, match.save())
    arcade.screen.shown()
    assert "Played before?" not in labels(arcade) and "Rank and bests" in labels(arcade)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_engine_can_be_chosen_under_its_paper(arcade, game):
    arcade.open_card(game.name)
    for engine in game.engines:
        arcade.choose("Options")
        arcade.choose("Engine")
        if engine.paper:
            arcade.choose(engine.paper.authors)
        arcade.choose(engine.label)
        assert isinstance(arcade.screen, ReadyScreen) and arcade.screen.menu.focused.label == "Play"
        assert arcade.app.chosen_setup(game).engine == engine.name
        assert ("rank will not move" in arcade.screen.subtitle) == (engine.name != "adaptive")


def test_the_papers_engines_go_by_their_own_names():
    by_paper = {}
    for engine in (each for game in GAMES.values() for each in game.engines if each.paper):
        by_paper.setdefault(engine.paper.authors.split()[0], []).append(engine.label)
    assert list(by_paper) == ["Demediuk", "Moon", "Silva", "Hoffmann", "Garcia"]
    assert by_paper["Demediuk"] == ["MCTS", "CSAS", "ROSAS", "POSAS", "True ROSAS", "True POSAS"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_activity_on_the_page_has_a_screen(game):
    assert {each.label for each in game.activities} == set(game.presentation().activities)


def test_a_switch_user_is_told_nothing_of_the_mouse(arcade):
    mole = GAMES["mole"]
    assert ("Mouse", "Move the mallet") in control_prompts(arcade.app, mole)
    arcade.app.change_setting("mole.selection", "switch")
    assert ("Mouse", "Move the mallet") not in control_prompts(arcade.app, mole)


def test_only_someone_who_selects_by_click_is_told_to_click(arcade):
    keys = {"click": "Click / Space", "touch": "Touch", "dwell": "Rest", "switch": "Space"}
    arcade.app.change_setting("mole.hands_free_menus", False)
    for selection, key in keys.items():
        arcade.app.change_setting("mole.selection", selection)
        shown = {each for each, _ in control_prompts(arcade.app, GAMES["mole"])}
        assert shown & set(keys.values()) == {key}


def test_a_mouse_button_is_named_with_its_key_for_someone_who_has_no_mouse(arcade):
    seat = SeatInput(arcade.app.inputs, bindings(GAMES["fps"].controls, {}))
    assert seat.prompts("rocket") == ["Right-click", "E"] and seat.prompts("left") == ["A"]
