"""Random input on every kind of screen: ``python -m pytest -n0 -p tests.mash``.

Wandering from the launcher misses the screens that need records, files or a finished session. The
tests know the way to all of them. So when a test reaches a kind of screen that has had too little
random input, this plugin takes over and mashes. The test then starts again, to get further.

It lists ``Sitting`` and its base, ``OpenSession``, as not reached. That screen only opens the next
one, and never gets input.
"""

import inspect
import random
from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

import pytest
from _pytest.runner import runtestprotocol

import game
from game.shell.window.screen import Screen
from tests.driver import Driver
from tests.soak import off_the_desktop
from tests.wander import random_input

ENOUGH_INPUTS = 60  # on each kind of screen
MOST_VISITS = 8  # since some screens close at any key
FRAMES_AFTER_LEAVING = 5
START_AGAIN = "taken over by random input"

inputs, visits, rng = Counter(), Counter(), random.Random(0)
usual_frames = Driver.frames


def pytest_configure():
    Driver.frames = frames_or_mash


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if drives_the_arcade(item)]


def drives_the_arcade(item):
    if "real_window" in item.fixturenames:
        return False
    return "arcade" in item.fixturenames or "driver" in inspect.getsource(item.function)


def pytest_runtest_protocol(item, nextitem):
    reports = runtestprotocol(item, log=False, nextitem=nextitem)
    while any(report.skipped and START_AGAIN in str(report.longrepr) for report in reports):
        reports = runtestprotocol(item, log=False, nextitem=nextitem)
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    return True


def pytest_terminal_summary(terminalreporter):
    for module in walk_packages(game.__path__, "game."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    reached = {base for kind in inputs for base in kind.__mro__}
    missed = sorted(kind.__name__ for kind in set(kinds_of(Screen)) - reached)
    terminalreporter.line(f"{inputs.total()} random inputs, on {len(inputs)} kinds of screen.")
    terminalreporter.line(f"Not reached: {', '.join(missed) or 'none'}.")


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("game."):
            yield kind
        yield from kinds_of(kind)


def frames_or_mash(driver, count=1):
    for _ in range(count):
        take_over_if_needed(driver)
        usual_frames(driver)
        take_over_if_needed(driver)


def take_over_if_needed(driver):
    if driver.app.screens and needs_more(type(driver.screen)):
        mash(driver)
        pytest.skip(START_AGAIN)


def needs_more(kind):
    is_ours = kind.__module__.startswith("game.")
    return is_ours and inputs[kind] < ENOUGH_INPUTS and visits[kind] < MOST_VISITS


@off_the_desktop()
def mash(driver):
    """Mash the screen on top until it has had enough, or has closed."""
    app, screen = driver.app, driver.screen
    app.scripted = False  # so that a refusal is shown, as it is to a person
    visits[type(screen)] += 1
    while screen in app.screens and inputs[type(screen)] < ENOUGH_INPUTS:
        app.pop_to(screen)
        if not app.screens or app.screen is not screen:
            return
        inputs[type(screen)] += 1
        random_input(driver, rng)
        for _ in range(FRAMES_AFTER_LEAVING):
            if app.screens and app.screen is not screen:
                random_input(driver, rng)
