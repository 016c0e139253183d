"""Missing devices, odd layouts, stalls and other things that real computers do."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.core.config.settings import AudioSettings
from game.shell.audio.mixer import Audio
from game.shell.input import sources
from game.shell.input.seat_input import SeatInput
from game.shell.match.pause import PauseScreen

ROOT = Path(__file__).parents[3]


def run_elsewhere(folder, *words, **environment):
    """Run the command in a process of its own, started from another folder."""
    kept = {key: value for key, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, ROOT / "main.py", *words]
    return subprocess.run(command, cwd=folder, env=kept, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_or_sound_the_launcher_says_so_and_watch_still_draws(tmp_path):
    bare = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")) | {
        "SDL_AUDIODRIVER": "none"
    }
    launcher = run_elsewhere(tmp_path, **bare)
    assert launcher.returncode == 2
    assert "no display" in launcher.stderr and "Traceback" not in launcher.stderr
    watch = run_elsewhere(
        tmp_path, "watch", "mole", "--frames", "90", "--screenshot", "é.png", **bare
    )
    assert watch.returncode == 0
    assert (tmp_path / "é.png").exists()


def test_with_no_sound_device_sounds_are_skipped(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = Audio(AudioSettings())
    audio.play("shell/move")
    audio.music("shell/menu")
    audio.update()
    assert not audio.available


def test_code_compiles_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "__pycache__").write_text("a file where the cache folder would go")
    (tmp_path / "doubling.py").write_text(
        "from ddalib.compiling import compiled\n@compiled('i8(i8)')\ndef double(x): return 2 * "
        "x\nprint(double(21))"
    )
    nowhere = str(tmp_path / "doubling.py" / "home")
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), nowhere)
    environment = os.environ | places | {"PYTHONPATH": str(ROOT)}
    assert (
        subprocess.check_output(
            [sys.executable, "doubling.py"], cwd=tmp_path, env=environment
        ).strip()
        == b"42"
    )


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_display_rate_does_not_change_game_speed(arcade, hertz):
    match = arcade.play("fighter").match
    before = match.round_ticks
    for _ in range(hertz):
        arcade.app.frame(1 / hertz)
    assert match.round_ticks - before == pytest.approx(60, abs=1)


def test_a_stall_pauses_and_scores_no_miss(arcade):
    match = arcade.play("mole").match
    before = match.round_ticks
    arcade.app.frame(8.0)
    assert isinstance(arcade.screen, PauseScreen)
    assert (match.round_ticks, match.history.rounds) == (before, [])


def test_losing_focus_pauses_and_frees_the_mouse_and_keys(arcade):
    arcade.play("fps")
    arcade.hold("w")
    arcade.frames(2)
    assert not pygame.mouse.get_visible()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    arcade.frames()
    assert isinstance(arcade.screen, PauseScreen)
    assert pygame.mouse.get_visible() and not pygame.mouse.get_relative_mode()
    assert not arcade.app.inputs.is_down("key:w")


def test_a_sudden_huge_mouse_movement_is_dropped(arcade):
    for travel in (12, 30_000, -5):
        arcade.move_by(travel, 0)
    arcade.app.inputs.poll()
    assert arcade.app.inputs.take_motion() == (7, 0)


def test_a_pad_can_be_plugged_in_and_pulled_out_mid_match(arcade, pad):
    play = arcade.play("fighter")
    first = pad(arcade)
    first.tap("start")
    assert isinstance(arcade.screen, PauseScreen)
    assert arcade.app.inputs.prompt("confirm") == "A"
    first.tap("a")
    assert arcade.screen is play
    first.button("left", True)
    arcade.frames()
    first.unplug()
    arcade.frames()
    assert "unplugged" in arcade.screen.subtitle
    assert not arcade.app.inputs.is_down("pad:left")
    assert arcade.app.inputs.prompt("confirm") == "Enter"


def test_with_two_pads_the_one_in_use_steers_and_the_other_can_leave(arcade, pad):
    play = arcade.play("fighter")
    idle, used = pad(arcade), pad(arcade)
    idle.axis("leftx", -0.3)
    used.axis("leftx", 1)
    arcade.frames()
    assert SeatInput(arcade.app.inputs, {}).stick() == pytest.approx((1, 0), abs=0.01)
    idle.unplug()
    arcade.frames()
    assert arcade.screen is play


@pytest.mark.parametrize("standard", [True, False])
def test_resting_triggers_and_stick_drift_do_nothing(arcade, pad, standard):
    resting = {"lt": -1, "rt": -1} if standard else {"rightx": -1, "lt": -1, "rt": -1}
    worn = pad(arcade, standard, resting)
    worn.axis("leftx", 0.15)
    arcade.frames(2)
    inputs = arcade.app.inputs
    assert (inputs.pads.held, *map(SeatInput(inputs, {}).stick, ("left", "right"))) == (
        set(),
        (0, 0),
        (0, 0),
    )
    assert inputs.device != "pad"


def test_every_edge_is_reachable_at_any_window_size(real_window):
    for size in [(1920, 1080), (1024, 768), (700, 500)]:
        real_window.resize(*size)
        for corner in [(0, 0), (1279, 0), (1279, 719), (0, 719)]:
            real_window.move(*corner)
            assert real_window.app.inputs.pointer == corner


def test_full_screen_comes_and_goes_and_the_pad_still_works(real_window, pad):
    hand = pad(real_window)
    for wanted in (True, False):
        real_window.app.change_setting("window.fullscreen", wanted)
        real_window.frames(2)
        assert real_window.app.window.fullscreen == wanted
    assert real_window.app.window.size == (1280, 720)
    real_window.app.change_setting("window.width", 800)
    assert real_window.app.window.size[0] == 800
    hand.tap("right")
    assert real_window.screen.column == 1


@pytest.fixture
def azerty(x_display):
    subprocess.run(["setxkbmap", "-display", x_display, "fr"], check=True)
    sources.layout.cache_clear()
    yield
    subprocess.run(["setxkbmap", "-display", x_display, "us"], check=True)
    sources.layout.cache_clear()


def test_prompts_name_the_keys_of_a_french_keyboard(azerty, real_window):
    assert [sources.label(f"key:{key}") for key in "wasd1"] == list("ZQSD1")
