"""Scripted people at the real screens. Each uses only the input that they have."""

import random
from contextlib import contextmanager
from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pygame

from game.mole.rules.cues import GUIDE
from game.shell.input.hands_free import BACK
from game.shell.match.match_screen import MatchScreen
from game.shell.ui.menu import PAGE_BUTTON
from tests.modes.therapy.playing import on_canvas

STEP_S = 0.05


@contextmanager
def hurried(driver):
    """Frames are not drawn, and the clock that stamps samples follows them."""
    clock, frame = SimpleNamespace(now=0.0), driver.app.frame
    clock.perf_counter = lambda: clock.now

    def timed(dt):
        clock.now += dt
        frame(dt)

    with (
        patch.object(driver.app, "frame", timed),
        patch.object(driver.app, "_draw", lambda dt: None),
        patch("game.shell.input.inputs.time", clock),
        patch("game.mole.scene.controls.time", clock),
        patch("game.modes.therapy.screens.participant.block.time", clock),
    ):
        yield


class Person:
    """Points and clicks."""

    step_s = STEP_S

    def __init__(self, driver):
        self.driver, self.app, self.random = driver, driver.app, random.Random(0)
        self.watch = lambda: None

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / self.step_s))):
            self.app.frame(self.step_s)
            self.watch()

    def until(self, condition, seconds=120):
        for _ in range(round(seconds / self.step_s)):
            if condition():
                return
            self.wait(self.step_s)
        raise AssertionError(f"stuck on {getattr(self.app.screen, 'title', self.app.screen)}")

    def choose(self, label, part=None):
        """A row by its label, or one of its parts by number."""
        self.wait(0.7)
        if label == "Back":
            self.select(BACK)
            return
        menu = self.app.screen.menu
        index = next(n for n, item in enumerate(menu.items) if item.label.startswith(label))
        while index not in menu.rows():
            self.select(PAGE_BUTTON)
        row = menu.rows()[index]
        stops = [s for each in self.app.screen.stops() for s in each if row.contains(s.area)]
        self.select(stops[part or 0].area)

    def rate(self, rating, look=lambda: None):
        self.choose(str(rating))
        look()
        self.choose("Yes")

    def select(self, area):
        self.driver.click(*area.center)

    def play(self, targets=10**6):
        screen = self.app.screen
        assert isinstance(screen, MatchScreen), screen
        rules = screen.match.rules
        for _ in range(targets):
            self.until(lambda: rules.mole or self.app.screen is not screen)
            if self.app.screen is not screen:
                return
            number = rules.round

            def gone(number=number):
                return not rules.mole or rules.round != number or self.app.screen is not screen

            self.go_for(screen, rules, gone)
            self.until(gone)

    def go_for(self, screen, rules, gone):
        start, goal = pygame.Vector2(self.app.inputs.pointer), on_canvas(screen, rules.mole.cell)
        self.wait(0.3)
        steps = round(self.random.uniform(0.4, 0.8) / self.step_s)
        for t in (step / steps for step in range(1, steps + 1)):
            self.driver.move(*start.lerp(goal, min(1, t**3 * (10 - 15 * t + 6 * t * t))))
            self.wait(self.step_s)
        if rules.settings.selection == "click" and not gone():
            self.driver.click(*goal)


class Dweller(Person):
    """Moves a pointer, and cannot click."""

    def select(self, area):
        chosen = []
        self.driver.move(640, 100)
        self.wait(0.4)
        self.driver.move(*area.center)
        with noting_choices(self.app, chosen):
            self.until(lambda: chosen, 8)
        assert chosen == [area]


class LimitedDweller(Dweller):
    """Never takes the mouse outside ``reach``, and steers by where the pointer is drawn."""

    def __init__(self, driver, reach):
        super().__init__(driver)
        self.reach = reach

    def select(self, area):
        reach, hands_free, chosen = self.reach, self.app.hands_free, []
        xs = (reach.left + (reach.width - 1) * n // 24 for n in range(25))
        ys = {reach.top + (reach.height - 1) * n // 24 for n in range(25)}
        shown = {}
        for place in product(xs, sorted(ys)):
            self.driver.move(*place)
            self.app.frame(0.0)
            shown[place] = hands_free.pointer.distance_to(area.center)
        self.driver.move(*max(shown, key=shown.get))
        self.wait(0.4)
        self.driver.move(*min(shown, key=shown.get))
        with noting_choices(self.app, chosen):
            self.until(lambda: chosen, 8)
        assert chosen == [area]


class SwitchUser(Person):
    """Has the space bar, and nothing else."""

    def select(self, area):
        hands_free, chosen = self.app.hands_free, []

        def lit():
            return [stop.area for stop in hands_free.lit]

        with noting_choices(self.app, chosen):
            while not chosen:
                self.until(lambda: area in lit())
                self.wait(0.35)
                if area in lit():
                    self.driver.tap("space")
        assert chosen == [area]

    def go_for(self, screen, rules, gone):
        while not gone():
            self.until(lambda: gone() or rules.mole.cell in rules.view().lit)
            self.wait(self.random.lognormvariate(-0.8, 0.3))
            if not gone():
                self.driver.tap("space")
                self.wait(0.15)


class Overlooker(Person):
    """Sees nothing left of the middle until arrows lead there."""

    def go_for(self, screen, rules, gone):
        if rules.mole.cell[0] < 2:
            self.until(lambda: gone() or (rules.mole.cue or 0) >= GUIDE)
        if not gone():
            super().go_for(screen, rules, gone)


@contextmanager
def noting_choices(app, chosen):
    choose = app.hands_free._choose

    def noted(stop):
        chosen.extend([stop.area] if stop else [])
        choose(stop)

    with patch.object(app.hands_free, "_choose", noted):
        yield
