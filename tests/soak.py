"""Random input through menus and play: ``python -m tests.soak GAME [MINUTES]``."""

import ctypes
import gc
import os
import random
import sys
import tempfile
from pathlib import Path
from unittest import mock

from game.catalog import GAMES, load_settings
from game.core.files.paths import home
from game.launcher.arcade import Arcade
from game.launcher.game_page.ready import ReadyScreen
from game.launcher.home import HomeScreen
from game.shell.match.match_screen import MatchScreen
from game.shell.ui import theme
from tests.driver import Driver

FRAME_S = 0.1  # the longest frame that the app accepts whole
MENU_KEYS = ("up", "down", "down", "left", "right", "return", "return", "escape", "f1", "f2", "tab")
MENU_PATIENCE = 40


# Random choices may save a file or open a report, which must stay out of the real desktop.
@mock.patch("game.launcher.drives._usual_places", lambda: {"Scratch": home()})
@mock.patch("game.launcher.drives._drives", dict)
@mock.patch("webbrowser.open", lambda address: True)
def soak(driver, name, seconds, seed):
    """Mash keys and the mouse until ``seconds`` of a game are played. Returns how many were."""
    rng, app, played_s = random.Random(seed), driver.app, 0.0
    app.scripted = False
    inputs = [source for action in GAMES[name].actions for source in action.inputs]
    keys = [source[4:] for source in inputs if source.startswith("key:")] + ["f1", "f2"]
    in_menus = MENU_PATIENCE
    while played_s < seconds:
        if in_menus >= MENU_PATIENCE or not app.screens:
            # Find the way back: to the match if there is one, or else into a new one.
            match = next((each for each in app.screens if isinstance(each, MatchScreen)), None)
            app.pop_to(match)
            if match is None:
                driver.warm(name)
                app.push(HomeScreen(app))
                app.push(ReadyScreen(app, GAMES[name]))
                app.screen.menu.focused.activate()
            in_menus = 0
        playing = isinstance(app.screen, MatchScreen)
        in_menus, played_s = (0, played_s + FRAME_S) if playing else (in_menus + 1, played_s)
        if playing:
            (driver.hold if rng.random() < 0.5 else driver.release)(rng.choice(keys))
        if not playing or rng.random() < 0.005:
            key = "escape" if playing else rng.choice(MENU_KEYS)
            driver.hold(key)
            driver.release(key)
        if rng.random() < (0.5 if playing else 0.15):
            driver.move(rng.randrange(theme.WIDTH), rng.randrange(theme.HEIGHT))
            driver.move_by(rng.randint(-80, 80), rng.randint(-20, 20))
            driver.button(rng.choice(("left", "left", "right")), rng.random() < 0.5)
        app.frame(FRAME_S)
    return played_s


class HeapFigures(ctypes.Structure):
    """glibc's mallinfo2, of which only two fields matter here."""

    _fields_ = tuple((name, ctypes.c_size_t) for name in (*"abcd", "mapped", *"ef", "used", *"gh"))


def memory_at_home(app):
    """With every match closed: what is resident, and what is really in use, which a leak raises."""
    app.pop_to(None)
    app.push(HomeScreen(app))
    gc.unfreeze()
    gc.collect()
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = HeapFigures
    heap = mallinfo()
    in_use = f"{(heap.mapped + heap.used) / 1e6:.0f} MB in use"
    return f"{resident / 1e6:.0f} MB resident, {in_use}, {len(gc.get_objects()):,} objects"


if __name__ == "__main__":
    game, minutes = sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 30
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", EVENMATCH_HOME=folder)
        monkey = Driver(Arcade(load_settings()))
        for each in GAMES:  # random input may open any of them, and loading one is not growth
            soak(monkey, each, 20, 0)
            memory_at_home(monkey.app)
        for part in range(1, 7):
            soak(monkey, game, minutes * 10, part)
            print(f"{game}: {part * minutes / 6:g} min, {memory_at_home(monkey.app)}", flush=True)
        monkey.app.close()
