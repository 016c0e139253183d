import threading

import pytest

from game.catalog import GAMES, load_settings
from game.core.match.setup import prepare
from game.launcher.arcade import Arcade
from game.launcher.game_page.ready import ReadyScreen
from game.launcher.home import HomeScreen
from game.launcher.options_file import saved_options
from game.launcher.play import PlayScreen
from game.launcher.results.screen import ResultScreen
from game.shell.input.bindings import bindings
from game.shell.match.pause import PauseScreen
from game.shell.ui.dialogs import Message
from game.store.database import Database
from game.store.profiles import all_profiles
from tests.soak import soak


def finish(arcade, play):
    """Let the match run out with a simulated player at the controls."""
    match = play.match
    match.seats[0] = match.fork(1, "expert").seats[0]
    while len(match.history.rounds) < play.live.rounds and not match.score.over:
        match.step()
    play.live.catch_up()
    play.live.display.age(play.game.outro_s)
    arcade.until(lambda: isinstance(arcade.screen, ResultScreen))
    arcade.screen.update(2)
    if arcade.screen.promoting:
        arcade.tap("return")
        arcade.screen.update(2)


def test_two_presses_lead_from_launch_to_a_fight(arcade):
    arcade.warm("fighter")
    arcade.tap("return")
    arcade.tap("return")
    setup = arcade.in_play().match.setup
    assert (setup.game.name, setup.engine, setup.target) == ("fighter", "adaptive", 0.5)


@pytest.mark.parametrize("name", GAMES)
def test_a_match_ends_on_its_result_and_the_rematch_remembers(arcade, name):
    play = arcade.play(name)
    finish(arcade, play)
    assert len(arcade.app.profile.rounds(name)) == len(play.match.history.rounds) > 0
    arcade.choose("Play again")
    assert arcade.in_play().match.setup.engine_state == play.match.save()
    arcade.tap("escape")
    arcade.choose("Quit")
    assert isinstance(arcade.screen, ReadyScreen)


def test_pausing_stops_the_clock_and_a_rematch_starts_afresh(arcade):
    play = arcade.play("mole")
    arcade.tap("escape")
    ticks = play.match.round_ticks
    arcade.frames(10)
    assert isinstance(arcade.screen, PauseScreen) and play.match.round_ticks == ticks
    arcade.choose("Rematch")
    assert [type(screen) for screen in arcade.app.screens] == [HomeScreen, ReadyScreen, PlayScreen]
    assert arcade.screen is not play


def test_an_engine_that_fails_mid_match_leaves_a_message_and_a_way_back(arcade, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "class Mine:\n def __init__(self, seed, target): pass\n def update(self, seen): 1 / 0"
    )
    arcade.app.scripted = False
    arcade.app.push(PlayScreen(arcade.app, lambda: prepare(GAMES["mole"], engine=f"{file}:Mine")))
    arcade.until(lambda: isinstance(arcade.screen, Message))
    assert "line 3: ZeroDivisionError" in arcade.screen.text
    arcade.tap("escape")
    assert isinstance(arcade.screen, HomeScreen)


def test_challenge_and_adaptation_reach_the_match(arcade):
    arcade.open_card("fps")
    arcade.focus("Challenge")
    arcade.tap("left")
    assert arcade.app.chosen_setup(GAMES["fps"]).target == 0.7
    arcade.choose("Options")
    arcade.choose("Engine")
    arcade.choose("Never adapts")
    arcade.focus("Strength")
    arcade.tap("right")
    arcade.choose("Play")
    match = arcade.in_play().match
    assert (match.setup.engine, match.engine.strength) == ("fixed", 0.45)


def test_a_profile_and_options_outlast_the_program(arcade):
    arcade.choose("Profiles")
    arcade.choose("New profile")
    arcade.type("no")
    arcade.tap("return")
    arcade.tap("escape")
    arcade.choose("Options")
    arcade.focus("Effects volume")
    arcade.tap("left")
    arcade.app.close()
    again = Arcade(load_settings(saved_options()))
    assert (again.profile.name, again.settings.audio.effects) == ("no", 0.75)
    assert again.settings.audio.music == load_settings().audio.music
    again.close()


def test_the_window_keeps_drawing_while_a_profile_is_deleted(arcade, monkeypatch):
    arcade.app.play_as("Ann")
    may_go_on, compact = threading.Event(), Database.compact
    monkeypatch.setattr(Database, "compact", lambda store: may_go_on.wait(5) and compact(store))
    for label in ("Profiles", "Delete this profile", "Delete"):
        arcade.choose(label)
    assert arcade.screen.title == "Deleting"
    may_go_on.set()
    arcade.screen.job.result()
    arcade.frames()
    assert [item.label for item in arcade.screen.menu.items] == ["Guest", "New profile"]
    assert arcade.app.profile.is_guest and all_profiles(arcade.app.database) == []


def test_a_gamepad_alone_can_name_a_profile(arcade, pad):
    hand = pad(arcade)
    for button in ["down", "a", "down", "a", "down", "a", "up", "a"]:
        hand.tap(button)
    assert len(all_profiles(arcade.app.database)[0].name) == 1


def test_binding_a_key_in_use_swaps_the_two_actions(arcade):
    game = GAMES["fps"]
    first, second = game.actions[:2]
    arcade.open_card("fps")
    arcade.choose("Options")
    arcade.choose("Controls")
    arcade.choose(first.label)
    arcade.tap(second.inputs[0].removeprefix("key:"))
    bound = bindings(game.controls, arcade.app.settings.controls)
    assert (bound[first.name][0], bound[second.name][0]) == (second.inputs[0], first.inputs[0])
    arcade.choose("Restore")
    assert bindings(game.controls, arcade.app.settings.controls) == bindings(game.controls, {})


@pytest.mark.parametrize("name", GAMES)
def test_random_input_through_menus_and_play_breaks_nothing(arcade, name):
    assert soak(arcade, name, seconds=15, seed=1) >= 15


def test_each_rematch_has_a_seed_of_its_own(arcade):
    setup = prepare(GAMES["mole"], seed=5)
    arcade.app.push(PlayScreen(arcade.app, lambda: setup))
    seeds = set()
    for _ in range(3):
        seeds.add(arcade.screen.match.setup.seed)
        arcade.screen.rematch()
    assert len(seeds) == 3 and len(arcade.app.screens) == 2
