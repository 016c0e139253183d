"""Random input through a game's menus and play."""

import random
from contextlib import contextmanager
from unittest import mock

from game.catalog import GAMES
from game.core.files.paths import home
from game.launcher.game_page.ready import ReadyScreen
from game.launcher.home import HomeScreen
from game.shell.match.match_screen import MatchScreen
from game.shell.ui import theme

FRAME_S = 0.1  # the longest frame that the app accepts whole
MENU_KEYS = ("up", "down", "down", "left", "right", "return", "return", "escape", "f1", "f2", "tab")
MENU_PATIENCE = 40  # frames in menus, after which it is led back into a match


@contextmanager
def off_the_desktop():
    """Random choices may save a file or open a report, which must stay out of the real desktop."""
    with (
        mock.patch("game.launcher.drives._usual_places", lambda: {"Scratch": home()}),
        mock.patch("game.launcher.drives._drives", dict),
        mock.patch("webbrowser.open", lambda address: True),
    ):
        yield


@off_the_desktop()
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
        in_menus = 0 if playing else in_menus + 1
        if playing:
            played_s += FRAME_S
            if rng.random() < 0.5:
                driver.hold(rng.choice(keys))
            else:
                driver.release(rng.choice(keys))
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
