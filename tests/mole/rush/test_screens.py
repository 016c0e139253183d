import pygame
import pytest

from game.catalog import GAMES
from game.core.replay.playback import Replay
from game.mole.rush.lobby import Lobby
from game.mole.rush.play import RushScreen
from game.mole.rush.scores import HighScore, enter, high_scores
from game.shell.input.hands_free import PAUSES
from tests.modes.therapy.people import Dweller, SwitchUser, hurried


def open_lobby(driver):
    driver.open_card("mole")
    driver.choose("Rush")
    driver.until(lambda: isinstance(driver.screen, Lobby))
    return driver.screen


def on_canvas(cell):
    return pygame.Vector2(400, 136) + 120 * pygame.Vector2(cell)


def test_the_table_keeps_the_best_ten(arcade):
    keeper = arcade.app.profile
    scores = [0, *range(10, 101, 10), 55, 100, 5]
    places = [enter(keeper, HighScore(score, 1, False, 0, "2026-01-01")) for score in scores]
    assert places == [None, *[0] * 10, 5, 1, None]
    assert [each.score for each in high_scores(keeper)] == [
        100,
        100,
        90,
        80,
        70,
        60,
        55,
        50,
        40,
        30,
    ]


def test_a_run_by_mouse_is_entered_and_saved_and_leaves_the_calm_game_alone(arcade):
    lobby, profile = open_lobby(arcade), arcade.app.profile
    arcade.choose("Start")
    run = arcade.screen
    assert run.game_played == "mole"  # by which it counts towards a day's limit at home
    while not run.match.rules.up:
        run.update(0.1)
    arcade.tap("escape")
    arcade.choose("Resume")
    run.update(1.1)
    arcade.click(*on_canvas(run.match.rules.up[0].cell))
    while isinstance(arcade.screen, RushScreen):
        run.update(0.1)
    arcade.frames()
    assert lobby.title == "A new high score: 42 points" and lobby.table[0].wave == 1
    assert not profile.has_played() and not profile.rounds("mole")
    assert not profile.engine_state("mole", "adaptive")

    lobby.update(1)
    arcade.choose("Save the replay")
    (path,) = arcade.app.replay_folder().iterdir()
    replay = Replay(path, GAMES)
    assert [each.outcome.fields["score"] for each in replay.rerun()] == [42]
    replay.close()


@pytest.mark.parametrize("selection", ["dwell", "touch", "switch"])
def test_it_is_started_played_paused_and_left_without_a_click(arcade, selection):
    arcade.app.change_setting("mole", {"selection": selection, "scan_s": 0.6})
    lobby = open_lobby(arcade)
    person = SwitchUser(arcade) if selection == "switch" else Dweller(arcade)
    with hurried(arcade):
        person.wait(4)
        person.choose("Start")
        run = arcade.screen
        rules = run.match.rules
        person.until(lambda: rules.up)
        cell = rules.most_urgent.cell
        if selection == "switch":
            for _ in range(2):
                person.until(lambda: cell in rules.view().lit)
                arcade.tap("space")
            arcade.hold("space")
        else:
            arcade.move(*on_canvas(cell))
            person.until(lambda: rules.score)
            arcade.move(*PAUSES[0].center)
        person.until(lambda: arcade.screen is not run)
        arcade.release("space")
        person.choose("End this run")
        assert arcade.screen is lobby and lobby.table[0].score == rules.score > 0
        person.choose("Back")
        assert lobby not in arcade.app.screens
