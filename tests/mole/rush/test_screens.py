import pygame
import pytest

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.mole.entry import GAME
from game.mole.rush.lobby import Lobby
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
    places = [
        enter(keeper, "Click", HighScore(score, 1, False, 0, "2026-01-01")) for score in scores
    ]
    assert places == [None, *[0] * 10, 5, 1, None]
    assert [each.score for each in high_scores(keeper, "Click")] == [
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


def test_a_run_that_is_ended_early_is_entered_and_saved_and_leaves_the_calm_game_alone(arcade):
    lobby, profile = open_lobby(arcade), arcade.app.profile
    arcade.choose("Start")
    run = arcade.screen
    assert run.game_played == "mole"  # by which it counts towards a day's limit at home
    while not run.match.rules.up:
        run.update(0.1)
    run.update(1.1)
    arcade.click(*on_canvas(run.match.rules.up[0].cell))
    arcade.tap("escape")
    arcade.choose("End this run")
    score = run.match.rules.score
    assert [each[:3] for each in lobby.table] == [(score, 1, False)] and score > 0
    assert (lobby.result, lobby.place) == (lobby.table[0], 0)
    assert not profile.has_played() and not profile.rounds("mole")
    assert not profile.engine_state("mole", "adaptive")

    lobby.update(1)
    arcade.choose("Save the replay")
    (path,) = arcade.app.replay_folder().iterdir()
    replay = Replay(path, GAMES)
    assert [each.outcome.fields["score"] for each in replay.rerun()] == [score]
    replay.close()


def test_each_way_of_selecting_and_size_of_board_has_a_table_and_earlier_scores_stay(arcade):
    profile = arcade.app.profile
    profile.prefer("mole.rush", [[21050, 8, True, 90, "2026-01-01"]])
    enter(profile, "Click", HighScore(700, 2, False, 9, "2026-01-02"))
    arcade.app.change_setting("mole", {"selection": "touch", "assist": {"axis": "horizontal"}})
    lobby = open_lobby(arcade)
    arcade.choose("Start")
    run = arcade.screen
    while not run.match.rules.up:
        run.update(0.1)
    run.update(1 - 1 / 60)
    arcade.move(*on_canvas(run.match.rules.up[0].cell))
    arcade.frames()
    run.leave()
    lobby.update(1)
    seen = {}
    for _ in range(3):
        seen[lobby.table_shown] = [each.score for each in lobby.table]
        arcade.choose("Scores")
    # A fifth of 50 points, for a reach of about a second.
    own = [pytest.approx(10, abs=2)]
    assert seen == {"Touch, 5 holes, one axis": own, "Click": [700], "Earlier rules": [21050]}


def test_the_mallet_passes_behind_the_plates(arcade):
    open_lobby(arcade)
    arcade.choose("Start")
    arcade.frames(12)
    plates = []
    for y in (600, 0):
        arcade.move(620, y)
        arcade.frames()
        plate = arcade.app.window.canvas.subsurface((555, 12, 170, 44))
        plates.append(pygame.image.tobytes(plate, "RGB"))
    assert plates[0] == plates[1]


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


def learn(profile, player):
    calm = Match(prepare(GAME, player=player))
    calm.play(15)
    profile.keep_engine_state("mole", "adaptive", calm.save())


def warms_up(driver, start="Start", to_the_end=False):
    """Begin a run, and leave it at once or let every mole get away."""
    lobby = driver.screen
    driver.choose(start)
    run = driver.screen
    answer = run.match.rules.warm_up is not None
    while to_the_end and not run.match.rules.outcome:
        run.update(0.1)
    run.leave()
    lobby.update(1)
    return answer


def test_a_pace_that_was_too_quick_gives_way_to_the_warm_up_until_another_is_learnt(arcade):
    learn(arcade.app.profile, "expert")
    lobby = open_lobby(arcade)
    assert not warms_up(arcade)
    assert not warms_up(arcade, "Play again", to_the_end=True)
    assert "begins with a warm-up" in lobby.subtitle
    assert warms_up(arcade, "Play again")

    def come_back():
        arcade.choose("Back")
        arcade.choose("Rush")
        arcade.until(lambda: isinstance(arcade.screen, Lobby))

    come_back()
    assert warms_up(arcade)
    learn(arcade.app.profile, "novice")
    come_back()
    assert not warms_up(arcade)
    for wanted in (True, False):
        arcade.choose("Pace")
        assert warms_up(arcade, "Play again") == wanted


def test_the_pause_menu_says_how_to_play_while_the_run_waits(arcade):
    arcade.app.change_setting("mole", {"selection": "dwell", "hands_free_menus": False})
    open_lobby(arcade)
    arcade.choose("Start")
    rules = arcade.screen.match.rules
    arcade.tap("escape")
    ticks = rules.ticks
    arcade.choose("How to play")
    assert arcade.screen.text.startswith("Rest the mallet on each mole")
    arcade.choose("Back")
    assert (arcade.screen.title, rules.ticks) == ("Paused", ticks)
