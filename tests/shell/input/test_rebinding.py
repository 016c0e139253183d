"""Every action can be rebound, and a press that closes a menu does nothing else."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES, action_sets, load_settings
from game.core.config.actions import MENUS, SHORTCUTS
from game.core.errors import UserError
from game.core.match.setup import prepare
from game.launcher.options_file import saved_options
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.shell.input import bindings as binding
from game.shell.input import sources
from game.shell.input.bindings import bindings, check_change, check_controls, rebinding
from game.shell.match.pause import PauseScreen
from game.shell.ui.controls_screen import ControlsScreen
from game.shell.ui.text_entry import TextEntry

SETS = action_sets()
ACTIONS = [(each, action.name) for each in SETS.values() for action in each.actions]
WANTED = ["key:p", "key:q", "key:w", "key:f1", "key:f3", "key:return", "key:escape", "key:comma"]
WANTED += ["mouse:left", "mouse:right", "pad:a", "pad:b", "pad:back", "pad:start", "pad:ls"]


def rebind(driver, name, label, key):
    driver.app.push(ControlsScreen(driver.app, SETS[name]))
    driver.choose(label)
    driver.tap(key)
    driver.app.pop()


def test_no_default_is_unknown_or_shift_or_has_two_meanings():
    for each in SETS.values():
        inputs = [source for own in bindings(each, {}).values() for source in own]
        assert set(inputs) <= sources.KNOWN - {"key:lshift", "key:rshift"}
        assert len(inputs) == len(set(inputs)), each.name


@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(WANTED)), max_size=25))
def test_whatever_is_rebound_the_options_still_load_and_the_menus_still_work(steps):
    controls = {}
    for (actions, name), source in steps:
        try:
            changes = rebinding(actions, name, source, controls)
            check_change(actions, changes, controls, SETS)
        except UserError:
            continue
        controls[actions.name] = controls.get(actions.name, {}) | changes
        assert source in bindings(actions, controls)[name]
        check_controls(controls, SETS)
        for inputs in bindings(MENUS, controls).values():
            assert {source.startswith("pad:") for source in inputs} == {True, False}


def test_the_options_list_every_set_but_those_of_versus(arcade):
    arcade.choose("Options")
    arcade.choose("Controls")
    titles = [row.label for row in arcade.screen.menu.items]
    assert titles[:4] == [game.title for game in GAMES.values()]
    assert set(titles[4:]) == {"Menus", "Pause and shortcuts", "Classroom", "Therapy sessions"}


def test_the_shortcuts_move_and_are_saved_and_free_their_old_keys(arcade):
    rebind(arcade, "shortcuts", "Overlay", "y")
    rebind(arcade, "shortcuts", "Pause", "p")
    rebind(arcade, "mole", "Whack", "f1")
    assert load_settings(saved_options()).controls == arcade.app.settings.controls
    assert arcade.app.inputs.bound(SETS["moba"])["shop"] == ("key:tab", "pad:up")
    screen = arcade.play("mole")
    for key in ("f1", "escape"):
        arcade.tap(key)
        assert arcade.screen is screen and not screen.live.display.overlay_open
    arcade.tap("y")
    assert screen.live.display.overlay_open and arcade.app.inputs.prompt("overlay") == "Y"
    arcade.tap("p")
    assert isinstance(arcade.screen, PauseScreen)
    arcade.tap("p")
    assert arcade.screen is screen


@pytest.mark.parametrize(
    ("name", "label", "key", "said"),
    [
        ("mole", "Whack", "f11", "“Full screen”"),
        ("shortcuts", "Overlay", "q", "“First spell”"),
        ("menus", "Back", "return", "Esc would also be “Select”"),
        ("versus_1_shared", "Punch", "comma", "^Comma is .* player 2"),
        ("therapy", "It hurts", "space", "Space is “Whack”"),
    ],
)
def test_a_key_that_is_needed_elsewhere_is_refused_by_name(arcade, name, label, key, said):
    with pytest.raises(UserError, match=said):
        rebind(arcade, name, label, key)
    assert arcade.app.settings.controls == {} and not arcade.app.settings.window.fullscreen


def test_menus_obey_their_new_keys_but_a_text_field_types_them(arcade):
    rebind(arcade, "menus", "Select", "y")
    rebind(arcade, "shortcuts", "Full screen", "5")
    home, typed = arcade.screen, []
    arcade.tap("return")
    assert arcade.screen is home
    arcade.app.push(TextEntry(arcade.app, "Name", typed.append))
    for key in "y5":
        arcade.tap(key)
        arcade.type(key)
    arcade.tap("return")
    assert typed == ["y5"] and not arcade.app.settings.window.fullscreen
    arcade.tap("y")
    assert arcade.screen is not home


def test_a_mac_has_shortcuts_that_need_no_function_key_unless_the_user_has_those_keys(monkeypatch):
    monkeypatch.setattr(binding, "sys", SimpleNamespace(platform="darwin"))
    assert bindings(SHORTCUTS, {})["overlay"] == ("key:8", "key:f1", "pad:back")
    assert bindings(SHORTCUTS, {})["fullscreen"] == ("key:0", "key:f11")
    stored = {"fighter": {"punch": ["key:8"]}}
    check_controls(stored, SETS)
    assert bindings(SHORTCUTS, stored)["overlay"] == ("key:f1", "pad:back")
    assert bindings(SETS["fighter"], stored)["punch"] == ("key:8",)


def test_the_classrooms_keys_can_be_rebound(arcade):
    rebind(arcade, "classroom", "Play or pause", "pagedown")
    arcade.app.push(demo := DemoScreen(arcade.app, [prepare(GAMES["mole"], player="average")]))
    arcade.tap("pagedown")
    assert demo.paused


def test_binding_shift_warns_of_sticky_keys(arcade):
    rebind(arcade, "moba", "Learn", "lshift")
    assert "Sticky Keys" in arcade.app._toast


@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_the_press_that_resumes_the_arena_does_not_fire(arcade, pad, device):
    own = pad(arcade) if device == "pad" else None

    def press(down):
        if own:
            own.button("a", down)
        elif device == "mouse":
            arcade.button("left", down)
        else:
            (arcade.hold if down else arcade.release)("space")
        arcade.frames(10)

    screen, fired, walked = arcade.play("fps"), [], []
    step = screen.match.rules.step
    screen.match.rules.step = lambda own, theirs: (
        fired.append(own.gun),
        walked.append(own.forward),
        step(own, theirs),
    )
    arcade.tap("escape")
    arcade.hold("w")
    arcade.move(*arcade.screen.menu.rows()[0].center)
    press(True)
    assert arcade.screen is screen and fired and not any(fired) and walked[-1] == 1
    press(False)
    press(True)
    assert fired[-1]


def test_the_click_that_takes_over_a_demonstration_does_not_fire(arcade):
    arcade.warm("fps")
    arcade.app.push(demo := DemoScreen(arcade.app, [prepare(GAMES["fps"], player="average")]))
    arcade.move(*demo.toolbar.key_areas()["Take over"].center)
    arcade.frames()
    arcade.move(*demo.toolbar.key_areas()["Take over"].center)
    arcade.button("left", True)
    arcade.frames(3)
    assert demo.human and not demo.live.context.input.held("gun")


def test_the_button_that_closes_the_shop_casts_no_spell(arcade, pad):
    own, screen = pad(arcade), arcade.play("moba")
    own.tap("up")
    arcade.frames(4)
    assert screen.live.display.scene.interface.shop_open
    own.button("b", True)
    arcade.app.frame(0)
    assert not screen.live.display.scene.interface.shop_open
    assert not screen.live.context.input.pressed("dash")
