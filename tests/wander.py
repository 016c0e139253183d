"""Random input through every screen: ``python -m tests.wander [STEPS] [SEED]``.

It chooses whichever row it has tried least, so that it goes deep, and mashes in between.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from unittest import mock

from game.catalog import GAMES, load_settings
from game.core.files.paths import home
from game.launcher.arcade import Arcade
from game.launcher.home import HomeScreen
from game.shell.ui import theme
from game.shell.ui.text_entry import TextEntry
from tests.driver import Driver
from tests.soak import FRAME_S, MENU_KEYS

KEYS = (*MENU_KEYS, *"wasdjklqer1", "space")
TEXTS = ("P01", "P02", "Zoë <b>", "=1+1", "", "李")


@mock.patch("game.launcher.drives._usual_places", lambda: {"Scratch": home()})
@mock.patch("game.launcher.drives._drives", dict)
@mock.patch("webbrowser.open", lambda address: True)
def wander(driver, steps, seed):
    """Returns the name of each kind of screen that was shown."""
    rng, app, tried, seen = random.Random(seed), driver.app, Counter(), set()
    app.scripted = False

    def least(screen, choices):
        label, act = min(choices, key=lambda each: tried[type(screen), each[0]] + rng.random())
        tried[type(screen), label] += 1
        act()

    for _ in range(steps):
        if not app.screens or rng.random() < 0.02:
            app.pop_to(None)
            app.push(HomeScreen(app))
        if app.settings.controls.get("menus"):  # it knows only the usual keys
            app.change_setting("controls.menus", dict.fromkeys(app.settings.controls["menus"]))
        screen = app.screen
        seen.add(type(screen).__name__)
        if job := getattr(screen, "job", None):
            job.exception()
        elif isinstance(screen, HomeScreen):
            screen.row = int(rng.random() < 0.55)
            screen.column = rng.randrange(len(screen.areas()[screen.row]) - screen.row)
            driver.tap("return")
        elif isinstance(screen, TextEntry):
            driver.type(rng.choice(TEXTS))
            driver.tap("return")
        elif (menu := getattr(screen, "menu", None)) and menu.items and rng.random() < 0.75:
            rows = enumerate(menu.items)
            least(
                screen, [(row.label, lambda n=n, m=menu: setattr(m, "focus", n)) for n, row in rows]
            )
            driver.tap("return")
        else:
            for key in rng.sample(KEYS, 3):
                if app.screens:
                    driver.move(rng.randrange(theme.WIDTH), rng.randrange(theme.HEIGHT))
                    driver.button("left", rng.random() < 0.3)
                    driver.hold(key)
                    app.frame(FRAME_S)
                    driver.release(key)
    return seen


if __name__ == "__main__":
    count, first = (int(each) for each in [*sys.argv[1:], *("3000", "0")[len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", EVENMATCH_HOME=folder)
        monkey = Driver(Arcade(load_settings()))
        for name in GAMES:
            monkey.warm(name)
        names = wander(monkey, count, first)
        print(f"{len(names)} kinds of screen, and no error: {', '.join(sorted(names))}")
        monkey.app.close()
