"""Playing with real devices, from the launcher."""

import pytest

from game.launcher.results.screen import ResultScreen
from game.mole.scene.controls import STILL_THERE
from game.mole.scene.layout import Layout
from game.shell.match.pause import PauseScreen


def next_mole(driver, screen):
    """Hurry through the wait without drawing it."""
    live = screen.live
    while screen.match.rules.mole is None:
        live.tick(live.display.scene_area())
    driver.frames()
    return screen.match.rules.mole.cell


def on_canvas(screen, cell):
    return Layout.within(screen.live.display.scene_area(), screen.match.setup.level).to_pixels(cell)


def results(screen):
    return [each.outcome.success for each in screen.match.history.rounds]


def unhurried(driver, **settings):
    return driver.play("mole", **{"limits.shortest_s": 5, **settings})


@pytest.mark.parametrize("size", [(1024, 768), (1600, 900)])
def test_the_mouse_hits_moles_in_a_real_window(real_window, size):
    real_window.resize(*size)
    screen = unhurried(real_window)
    for _ in range(2):
        for _ in range(2):
            real_window.click(*on_canvas(screen, next_mole(real_window, screen)))
        real_window.tap("f1")
    assert results(screen) == [1] * 4


def test_the_mouse_leaves_timestamped_raw_samples_between_ticks(arcade):
    screen = unhurried(arcade, **{"assist.gain_x": 2})
    next_mole(arcade, screen)
    for x in (2.1, 2.2, 2.3):
        arcade.move(*on_canvas(screen, (x, 2)))
    arcade.frames()
    trace = screen.match.rules.trace()
    times, xs, _ = zip(*trace.raw[-3:], strict=True)
    assert xs == pytest.approx((2.1, 2.2, 2.3), abs=0.01)
    assert 0 < times[0] < times[1] < times[2] < trace.assisted[-1][0]
    assert trace.assisted[-1][1] == pytest.approx(2.6, abs=0.02)


def test_holding_the_button_down_is_not_a_click(arcade):
    screen = unhurried(arcade)
    cell = next_mole(arcade, screen)
    arcade.button("left", True)
    arcade.frames(12)
    arcade.move(*on_canvas(screen, cell))
    arcade.frames(2)
    assert results(screen) == []


def test_each_key_tap_moves_one_hole(arcade):
    screen = unhurried(arcade)
    x, y = next_mole(arcade, screen)
    start_x, start_y = map(round, screen.match.rules.pointer)
    for steps, back, forth in ((x - start_x, "left", "right"), (y - start_y, "up", "down")):
        for _ in range(abs(steps)):
            arcade.tap(forth if steps > 0 else back)
    arcade.frames(12)
    arcade.tap("space")
    assert results(screen) == [1]


@pytest.mark.parametrize("mode", ["velocity", "position"])
def test_a_gamepad_hits_moles(arcade, pad, mode):
    gamepad = pad(arcade)
    screen = unhurried(arcade, **{"device.stick": mode, "assist.dead_zone": 0})
    rules = screen.match.rules
    for _ in range(2):
        cell = next_mole(arcade, screen)
        for _ in range(40):
            for axis, goal, at in zip(("leftx", "lefty"), cell, rules.pointer, strict=True):
                gamepad.axis(axis, goal - at if mode == "velocity" else (goal - 2) * 0.35)
            arcade.frames()
        gamepad.tap("a")
    assert results(screen) == [1, 1]


def test_an_odd_joysticks_axes_are_found_by_moving_it(arcade, pad):
    stick = pad(arcade, standard=False, resting={})
    screen = unhurried(arcade, **{"device.stick": "position"})
    arcade.tap("escape")
    arcade.choose("Options")
    arcade.choose("Set up a joystick")
    for row, axis, push in (
        ("Find the axis across", "rt", -0.4),
        ("Find the axis up", "rightx", 0.4),
    ):
        arcade.choose(row)
        stick.axis(axis, push)
        arcade.frames(2)
    arcade.tap("escape")
    arcade.tap("escape")
    arcade.choose("Resume")
    arcade.frames(2)
    x, y = screen.match.rules.pointer
    assert x > 2.5 and y > 2.5


def test_unplugging_stops_the_clock_and_only_that_mole_gets_away(arcade, pad):
    gamepad = pad(arcade)
    screen = arcade.play("mole", **{"limits.longest_s": 1})
    next_mole(arcade, screen)
    gamepad.unplug()
    arcade.frames(65)
    assert isinstance(arcade.screen, PauseScreen)
    arcade.choose("Resume")
    arcade.frames(2)
    arcade.click(*on_canvas(screen, next_mole(arcade, screen)))
    assert results(screen) == [0, 1]


def test_three_moles_with_no_movement_ask_if_anyone_is_there(arcade):
    screen = arcade.play("mole", **{"limits.longest_s": 1})
    screen.live.advance(30, screen.live.display.scene_area())
    arcade.frames()
    assert arcade.screen.subtitle == STILL_THERE and len(results(screen)) == 3


@pytest.mark.parametrize("theme", ["garden", "pond", "high_contrast"])
def test_each_theme_plays_to_the_result_screen(arcade, theme):
    screen = unhurried(arcade, theme=theme, grid=9)
    screen.live.rounds = 2
    arcade.tap("f1")
    for _ in range(2):
        arcade.frames(4)
        arcade.click(*on_canvas(screen, next_mole(arcade, screen)))
    assert isinstance(arcade.screen, ResultScreen) and results(screen) == [1, 1]
