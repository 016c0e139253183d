"""Screens of every size, touch, input methods and controllers with no known layout."""

import pygame
import pytest

from game.launcher.options import AdvancedScreen
from game.shell.ui import theme
from game.shell.ui.menu import MenuScreen
from game.shell.ui.pad_setup import PadSetupScreen
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button
from game.shell.window.scaling import CardScaler
from game.shell.window.window import fitted
from tests.driver import FRAME_S


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 720)), ((1366, 768), (1166, 656)), ((1024, 768), (1008, 567))],
)
def test_the_window_leaves_room_for_a_title_bar_and_a_taskbar(desktop, size):
    assert fitted((1280, 720), desktop) == size


@pytest.mark.parametrize("size", [(2560, 1600), (1000, 1000)])
def test_the_renderer_letterboxes_the_canvas(arcade, size):
    window, canvas = pygame.Window(size=size), arcade.app.window.canvas
    scaler = CardScaler(window)
    canvas.fill("red")
    shown = scaler.draw(canvas).to_surface()
    scaler.close()
    window.destroy()
    top = (size[1] - size[0] * 9 // 16) // 2
    assert [shown.get_at((5, top + by))[:3] for by in (-2, 2)] == [theme.INK, (255, 0, 0)]


def test_mouse_look_turns_the_same_at_every_window_size(real_window):
    real_window.app.screen.captures_mouse = True
    for size in [(1280, 720), (1920, 1080)]:
        real_window.resize(*size)
        real_window.move_by(5, 0)
        real_window.frames(3)
        inputs, travelled = real_window.app.inputs, []
        inputs.take_motion()
        real_window.move_by(300, 0)
        real_window.until(lambda: travelled.append(inputs.take_motion()[0]) or sum(travelled))  # noqa: B023
        assert sum(travelled) == 300


def test_a_mouse_that_reports_its_place_still_turns_the_view(arcade):
    for place in (30_000, 30_320, 30_960):
        arcade.move_by(place, 20_000)
    arcade.app.inputs.poll()
    assert arcade.app.inputs.take_motion() == (30, 0)


def finger(driver, kind, number, x, y):
    at = {"x": x / theme.WIDTH, "y": y / theme.HEIGHT}
    pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=number, **at))
    driver.frames()


@pytest.fixture
def pressed(arcade):
    rows = []
    buttons = [Button(str(n), lambda n=n: rows.append(n)) for n in range(30)]
    arcade.app.push(MenuScreen(arcade.app, "Long", buttons))
    return rows


def test_a_tap_counts_with_a_palm_resting_and_the_palm_does_not(arcade, pressed):
    rows = arcade.screen.menu.rows()
    finger(arcade, pygame.FINGERDOWN, 1, *rows[5].center)
    finger(arcade, pygame.FINGERDOWN, 2, *rows[2].center)
    finger(arcade, pygame.FINGERMOTION, 1, *rows[5].move(3, 3).center)
    assert rows[2].collidepoint(arcade.app.inputs.pointer)
    finger(arcade, pygame.FINGERUP, 2, *rows[2].center)
    finger(arcade, pygame.FINGERUP, 1, *rows[5].center)
    assert pressed == [2]


def test_a_swipe_scrolls_and_presses_nothing(arcade, pressed):
    rows = arcade.screen.menu.rows()
    finger(arcade, pygame.FINGERDOWN, 1, *rows[6].center)
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        finger(arcade, kind, 1, *rows[2].move(0, -5).center)
    assert (pressed, min(arcade.screen.menu.rows())) == ([], 4)


def test_a_mole_is_hit_with_a_palm_resting(arcade):
    from tests.modes.therapy.playing import next_target, on_canvas

    screen = arcade.play("mole")
    finger(arcade, pygame.FINGERDOWN, 1, 1270, 710)
    finger(arcade, pygame.FINGERDOWN, 2, *on_canvas(screen, next_target(screen).cell))
    arcade.frames(2)
    assert screen.match.history.rounds[-1].outcome.success == 1


def test_text_input_is_on_only_in_a_text_field(real_window):
    def typed():
        real_window.frames()
        real_window.hold("q")
        texts = [each.text for each in real_window.app.inputs.take_events(0) if each.text]
        real_window.release("q")
        return texts

    assert typed() == []
    real_window.app.push(TextEntry(real_window.app, "Name", print))
    assert typed() == ["q"]


def rest(driver, seconds):
    driver.frames()
    for _ in range(round(seconds / FRAME_S)):
        driver.app.inputs.pads.age(FRAME_S)
    driver.frames()


def test_a_stick_whose_first_reading_is_false_is_neither_dead_nor_runaway(arcade, pad):
    stick, pads = pad(arcade, False, {"leftx": -1, "rightx": -1}), arcade.app.inputs.pads
    rest(arcade, 1.1)
    assert pads.stick("left", 0) == pads.stick("right", 0) == (0, 0)
    for name, side in (("leftx", "left"), ("rightx", "right")):
        stick.axis(name, 0.05)
        rest(arcade, 0.5)
        stick.axis(name, -1)
        rest(arcade, 5)
        assert pads.stick(side, 0) == pytest.approx((-1, 0))


def test_a_trigger_that_first_reads_as_centred_does_not_run_away(arcade, pad):
    stick = pad(arcade, False, {})
    for value in (-0.9, 0.1, 1, 0.1, -1):
        stick.axis("rightx", value)
        arcade.frames()
    rest(arcade, 1.1)
    assert arcade.app.inputs.pads.stick("right", 0) == (0, 0)


def test_a_player_can_show_which_axes_are_the_sticks(arcade, pad):
    stick = pad(arcade, False, {})
    arcade.app.push(options := AdvancedScreen(arcade.app))
    arcade.choose("Set up a controller")
    assert isinstance(arcade.screen, PadSetupScreen)
    for name, push in (("rightx", 1), ("lt", -1), ("leftx", -1), ("lefty", 1)):
        for value in (push, 0):
            stick.axis(name, value)
            for _ in range(7):
                arcade.app.frame(0.1)
    assert arcade.screen is options and [*arcade.app.settings.pads.values()] == [[3, -5, -1, 2]]
    stick.axis("lt", -1)
    arcade.frames()
    assert arcade.app.inputs.pads.stick("left", 0) == pytest.approx((0, 1))
