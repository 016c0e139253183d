"""Random input through every screen.

It chooses whichever row it has tried least, so that it goes deep, and mashes in between.
"""

import random
from collections import Counter

from game.launcher.home import HomeScreen
from game.shell.ui import theme
from game.shell.ui.text_entry import TextEntry
from tests.soak import FRAME_S, MENU_KEYS, off_the_desktop

KEYS = (*MENU_KEYS, *"wasdjklqer1", "space")
TEXTS = ("P01", "P02", "Zoë <b>", "=1+1", "", "李")


@off_the_desktop()
def wander(driver, steps, seed):
    """Take some random steps. Returns the name of each kind of screen that was shown."""
    rng, app, tried, seen = random.Random(seed), driver.app, Counter(), set()
    app.scripted = False

    def least_tried(screen, rows):
        counts = [tried[type(screen), row.label] + rng.random() for row in rows]
        index = counts.index(min(counts))
        tried[type(screen), rows[index].label] += 1
        return index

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
            menu.focus = least_tried(screen, menu.items)
            driver.tap("return")
        else:
            for key in rng.sample(KEYS, 3):
                if app.screens:
                    press_somewhere(driver, rng, key)
    return seen


def random_input(driver, rng):
    """One frame of a random key, a random use of the mouse, and any text that the screen takes."""
    if driver.screen.text_field:
        driver.post_text(rng.choice(TEXTS))
    press_somewhere(driver, rng, rng.choice(KEYS))


def press_somewhere(driver, rng, key):
    driver.move(rng.randrange(theme.WIDTH), rng.randrange(theme.HEIGHT))
    driver.button("left", rng.random() < 0.3)
    driver.hold(key)
    driver.app.frame(FRAME_S)
    driver.release(key)
