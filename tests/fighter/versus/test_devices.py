"""In versus, each person's device is theirs, whatever happens to it."""

import pytest

from game.fighter.versus.screens import VersusScreen
from game.shell.input.pads import Pads, Place


def fight(driver):
    driver.open_card("fighter")
    driver.choose("Versus")
    driver.choose("Fight")
    return driver.screen


def sides_that_hear(screen, action, press):
    press(True)
    screen.app.frame(0)
    people = screen.live.people
    heard = [side for side in people if people[side].controls._context.input.held(action)]
    press(False)
    screen.app.frame(0)
    screen.app.inputs.end_tick()
    return heard


def side_of(screen, pad, button="x"):
    return sides_that_hear(screen, "punch", lambda down: pad.button(button, down))


@pytest.mark.parametrize("lost", [0, 1])
def test_losing_either_pad_pauses_until_it_is_back_on_its_own_side(arcade, pad, lost):
    pads = [pad(arcade), pad(arcade)]
    screen = fight(arcade)
    assert side_of(screen, pads[1 - lost]) == [1 - lost]  # so the other is not the one in use
    pads[lost].unplug()
    arcade.frames(3)
    assert f"No gamepad for {screen.lobby.names[lost]}." in arcade.screen.subtitle
    arcade.choose("Resume")
    assert arcade.screen.title == "Paused"
    pads[lost] = pad(arcade)
    assert arcade.screen.subtitle == ""
    arcade.choose("Resume")
    assert arcade.screen is screen and [side_of(screen, each) for each in pads] == [[0], [1]]


@pytest.mark.parametrize("lost", [0, 1])
def test_between_matches_too_the_other_person_keeps_their_pad(arcade, pad, lost):
    pads = [pad(arcade), pad(arcade)]
    fight(arcade)
    pads[lost].unplug()
    arcade.frames(2)
    arcade.choose("Change players")
    arcade.choose("Fight")
    assert side_of(arcade.screen, pads[1 - lost]) == [1 - lost]


def test_a_pad_that_is_plugged_in_during_a_match_takes_no_ones_place(arcade, pad):
    first = pad(arcade)
    screen = fight(arcade)
    arcade.tap("escape")
    second = pad(arcade)
    arcade.choose("Resume")
    assert (side_of(screen, first), side_of(screen, second)) == ([1], [])


def test_a_pad_that_went_before_the_match_leaves_no_place_to_fall_into(arcade, pad):
    gone, first, second = pad(arcade), pad(arcade), pad(arcade)
    gone.unplug()
    screen = fight(arcade)
    second.unplug()
    arcade.frames(2)
    second = pad(arcade)
    arcade.choose("Resume")
    assert [side_of(screen, first), side_of(screen, second)] == [[0], [1]]


def test_two_models_that_drop_out_together_each_find_their_own_place():
    pads = Pads.__new__(Pads)
    pads._places = [Place("arcade stick", None), Place("gamepad", None)]
    pads._give_a_number("second", "gamepad")
    pads._give_a_number("first", "arcade stick")
    assert [pads.numbered(0), pads.numbered(1)] == ["first", "second"]


def test_each_side_rebinds_its_own_pad_and_they_can_swap(arcade, pad):
    first, second = pad(arcade), pad(arcade)
    screen = fight(arcade)
    arcade.tap("escape")
    arcade.choose("Controls")
    arcade.choose("Player 2")
    arcade.choose("Punch")
    second.tap("ls")
    for _ in range(3):
        arcade.tap("escape")
    assert [side_of(screen, first), side_of(screen, first, "ls")] == [[0], []]
    assert [side_of(screen, second), side_of(screen, second, "ls")] == [[], [1]]
    arcade.tap("escape")
    arcade.choose("Controls")
    arcade.choose("Swap")
    for _ in range(2):
        arcade.tap("escape")
    assert [side_of(screen, second), side_of(screen, first, "ls")] == [[0], [1]]


def test_each_half_of_the_keyboard_can_be_rebound(arcade):
    screen = fight(arcade)
    arcade.tap("escape")
    arcade.choose("Controls")
    arcade.choose("Player 2")
    arcade.choose("Punch")
    arcade.tap("kp_1")
    for _ in range(3):
        arcade.tap("escape")
    assert isinstance(arcade.screen, VersusScreen)
    for key, heard in (("kp_1", [1]), ("comma", []), ("f", [0])):
        press = {True: arcade.hold, False: arcade.release}
        assert sides_that_hear(screen, "punch", lambda d, k=key, p=press: p[d](k)) == heard


def test_a_side_starts_from_what_was_rebound_in_the_fighter(arcade, pad):
    arcade.app.change_setting("controls.fighter.punch", ["key:j", "pad:rs"])
    own = pad(arcade)
    assert side_of(fight(arcade), own, "rs") == [1]
