"""A switch has the same keys and filters in play and in menus, and belongs to its person."""

import pytest

from game.core.errors import UserError
from game.launcher.options import open_controls
from game.modes.therapy.home.limits import HomeLimits
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.screens.participant.block import BlockScreen
from game.modes.therapy.screens.participant.keys import SessionKeys
from game.modes.therapy.screens.participant.sitting import Sitting
from game.modes.therapy.screens.therapist.setup import SetupScreen
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from game.shell.match.pause import PauseScreen
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button
from game.store.backups.restoring import restore
from game.store.database import Database
from tests.modes.therapy.playing import admit, next_target, plan_for, training


def wait(driver, seconds):
    driver.frames(round(seconds * 60))


def scan_with(driver, key, **settings):
    driver.app.change_setting("controls.mole.whack", [f"key:{key}"])
    driver.app.change_setting("mole", {"selection": "switch", **settings})


def until_lit(driver):
    driver.until(lambda: driver.app.hands_free.lit)


def counting_menu(driver):
    chosen = []
    driver.app.push(MenuScreen(driver.app, "Menu", [Button("One", lambda: chosen.append(1))]))
    return chosen


@pytest.mark.parametrize("key", ["1", "f5", "down"])
def test_a_rebound_switch_plays_pauses_and_resumes(quick, key):
    screen = quick.play("mole", selection="switch")
    scan_with(quick, key)
    screen.shown()
    quick.until(lambda: screen.match.snapshot().lit)
    quick.tap(key)
    assert screen.match.snapshot().chosen_row == 0
    quick.hold(key)
    wait(quick, 2.1)
    assert isinstance(quick.screen, PauseScreen)
    wait(quick, 1)  # someone who is slow to let go has chosen nothing
    quick.release(key)
    assert isinstance(quick.screen, PauseScreen)
    quick.hold(key)
    wait(quick, 2.5)
    assert quick.screen is screen


def test_a_switch_that_is_held_chooses_once(quick):
    scan_with(quick, "down", scan_s=3)
    chosen = counting_menu(quick)
    until_lit(quick)
    quick.hold("down")
    wait(quick, 3)
    assert chosen == [1]


def test_a_menu_ignores_a_bounce_for_as_long_as_play_does(quick):
    scan_with(quick, "1", assist={"debounce_s": 1.5})
    chosen = counting_menu(quick)
    until_lit(quick)
    for seconds, presses in ((0, 1), (1.4, 1), (0.2, 2)):
        wait(quick, seconds)
        quick.tap("1")
        assert len(chosen) == presses


def test_in_play_nothing_is_lit_while_a_press_would_be_ignored(quick):
    match = quick.play("mole", selection="switch", scan_s=0.5, **{"assist.debounce_s": 2}).match
    quick.until(lambda: match.snapshot().lit)
    quick.tap("space")
    wait(quick, 1.9)
    assert not match.snapshot().lit
    quick.until(lambda: match.snapshot().lit)
    assert match.snapshot().lit == ((0, 0),)
    quick.tap("space")
    assert match.snapshot().chosen_row is None


def test_a_switch_that_is_a_key_does_not_type_its_own_letter(quick):
    scan_with(quick, "5")
    quick.app.push(entry := TextEntry(quick.app, "Name", print))
    for _ in range(2):  # the first row, and then its first key
        until_lit(quick)
        quick.hold("5")
        quick.type("5")
        quick.type("5")
        quick.release("5")
    assert entry.text == "1"


def test_a_switch_cannot_unbind_itself(quick):
    scan_with(quick, "1", scan_s=0.3)
    open_controls(quick.app, GAME.controls)
    restore_row = quick.screen.menu.rows
    quick.until(lambda: [stop.area for stop in quick.app.hands_free.lit] == [restore_row()[5]])
    with pytest.raises(UserError, match="helper"):
        quick.tap("1")
    assert quick.app.hands_free.switches == ("key:1",)


def test_someone_who_points_and_presses_a_switch_selects_with_it_too(quick):
    chosen = counting_menu(quick)
    quick.tap("1")
    quick.app.change_setting("controls.mole.whack", ["key:1"])
    quick.tap("1")
    assert chosen == [1]


@pytest.mark.parametrize("key", ["f11", "escape", "left"])
def test_a_participants_switch_means_nothing_else_on_any_computer(quick, key):
    screen = quick.play("mole", own_switch=f"key:{key}")
    quick.tap(key)
    assert quick.screen is screen and screen.match.snapshot().swing_s < 0.1
    chosen = counting_menu(quick)
    quick.tap(key)
    assert chosen == [1] and not quick.app.settings.window.fullscreen


def test_a_dwell_in_menus_reads_the_stick_as_play_does(quick, pad):
    quick.app.change_setting("mole", {"selection": "dwell", "device": {"x_axis": 3, "invert_x": 1}})
    quick.move(640, 360)
    quick.frames(2)
    own, start = pad(quick), quick.app.hands_free.pointer.copy()
    own.axis("rightx", 1)
    wait(quick, 0.2)
    assert quick.app.hands_free.pointer.x < start.x - 50


@pytest.mark.parametrize(("filter_s", "chosen"), [(0, [1]), (0.5, [])])
def test_a_dwell_in_menus_has_the_tremor_filter_of_play(quick, filter_s, chosen):
    """From 400 px below the row, a filter of 0.5 s takes 1.4 s to come within 23 px of it."""
    quick.app.change_setting(
        "mole", {"selection": "dwell", "assist": {"tremor_filter_s": filter_s}}
    )
    quick.move(300, 547)
    quick.frames()
    made = counting_menu(quick)
    quick.move(300, 147)
    wait(quick, 2)
    assert made == chosen


def test_in_rush_a_switch_on_the_pads_b_does_not_pause(quick, pad):
    quick.app.change_setting("controls.mole.whack", ["pad:b"])
    own = pad(quick)
    quick.open_card("mole")
    quick.choose("Rush")
    quick.tap("return")
    rush = quick.screen
    own.tap("b")
    assert quick.screen is rush and rush.match.setup.engine == "rush"


def test_a_participants_switch_is_theirs_alone_and_goes_home_with_them(quick, tmp_path):
    admit(quick, "P01")
    app, profile = quick.app, quick.app.profile
    change_participant(profile, "mole.selection", "switch")
    app.push(SetupScreen(app))
    quick.choose("Their switch")
    quick.tap("h")  # which would otherwise say that it hurts
    assert "not “It hurts”" in app._toast
    app.push(Sitting(app, plan_for(profile, training(5), player=None)))
    quick.until(lambda: app.hands_free.lit and quick.screen._age_s > 1)
    quick.tap("h")
    block = quick.screen
    assert isinstance(block, BlockScreen)
    next_target(block)
    quick.until(lambda: block.match.snapshot().lit)
    quick.tap("h")
    assert quick.screen is block and block.match.snapshot().chosen_row == 0
    assert block.sitting.keys.prompt("hurts") == "Middle-click"
    app.pop_to(app.screens[0])
    assert "key:h" not in app.hands_free.switches and app.settings.controls == {}

    at_home = restore(Database(None), send_home(profile, tmp_path / "P01.evenmatch"))
    assert load_participant(at_home).mole.own_switch == "key:h"
    assert HomeLimits([at_home]).hold(app.settings).mole.own_switch == "key:h"


def test_a_prompt_never_passes_off_a_pads_button_as_a_key(quick):
    settings = MoleSettings(own_switch="key:backspace")
    assert SessionKeys(quick.app, settings).prompt("stop") == "Pad Back"


def test_a_sessions_own_keys_can_be_rebound(quick):
    admit(quick, "P01")
    quick.app.change_setting("controls.therapy.stop", ["key:x"])
    quick.app.push(Sitting(quick.app, plan_for(quick.app.profile, training(5), player=None)))
    quick.tap("return")
    block = quick.screen
    quick.tap("backspace")
    assert quick.screen is block and isinstance(block, BlockScreen)
    quick.tap("x")
    assert block not in quick.app.screens
