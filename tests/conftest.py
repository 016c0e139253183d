"""Fixtures for every test: a scratch data folder, the arcade, a real window and gamepads."""

import gc
import os
import shutil
import subprocess
import sys
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import settings

os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
    SDL_RENDER_DRIVER="software",
    SDL_FRAMEBUFFER_ACCELERATION="0",
    # Or on Windows, numba's colouring may put an earlier test's closed stream back as stdout.
    NUMBA_DISABLE_ERROR_MESSAGE_HIGHLIGHTING="1",
)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def fewer_full_collections():
    """Each match searches all memory for garbage, which is slow here. Let one in ten do so."""
    matches, unfreeze = count(), gc.unfreeze
    with patch("gc.unfreeze", lambda: None if next(matches) % 10 else unfreeze()):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "dáta folder"
    monkeypatch.setenv("EVENMATCH_HOME", str(folder))
    return folder


@pytest.fixture
def cli(capsys):
    """Run a command in this process. Returns its exit code, standard output and standard error."""
    from game.cli.main import main

    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return (code, *capsys.readouterr())

    return run


def _drive(kind):
    from game.catalog import load_settings
    from game.launcher.arcade import Arcade

    app = Arcade(load_settings(assignments=["audio.music=0"]))
    try:
        yield kind(app)
    finally:
        app.close()


@pytest.fixture
def arcade():
    """The launcher on SDL's dummy display, at its home screen."""
    from tests.driver import Driver

    yield from _drive(Driver)


@pytest.fixture(scope="session")
def x_display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        assert not (os.environ.get("CI") and sys.platform == "linux"), "CI must install Xvfb"
        pytest.skip("needs Xvfb and xdotool")
    read, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        "1920x1200x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as answer:
            number = answer.readline().strip()
        yield f":{number}"
        server.terminate()


@pytest.fixture
def real_window(x_display, monkeypatch):
    """The launcher in a real X11 window, at its home screen."""
    import pygame

    from tests.driver import RealDriver

    pygame.display.quit()
    monkeypatch.setenv("DISPLAY", x_display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    yield from _drive(RealDriver)


@pytest.fixture
def pad():
    """``pad(driver)`` plugs in a virtual gamepad."""
    from tests.driver import VirtualPad

    return VirtualPad


@pytest.fixture
def drawn_lines(monkeypatch):
    """Each line of text that is drawn from now on, on a display of one pixel."""
    import pygame

    from game.shell.ui import text

    pygame.init()
    pygame.display.set_mode((1, 1))
    lines, render = [], text.rendered
    monkeypatch.setattr(text, "rendered", lambda *args: lines.append(args[0]) or render(*args))
    return lines
