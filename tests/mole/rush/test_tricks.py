"""What a person might try in Rush, through its screen and their devices."""

import math
from dataclasses import replace

import pygame
import pytest

from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.rush.level import rush_setup
from game.mole.rush.play import RushScreen
from game.mole.rush.snapshot import Popup
from game.mole.settings import MoleSettings
from tests.mole.rush.test_screens import on_canvas


class Run:
    """A run at a pace of one second, stepped without being drawn."""

    def __init__(self, driver, **settings):
        setup = rush_setup(prepare(GAME, MoleSettings(**settings)), {})
        setup = replace(setup, level=setup.level.model_copy(update={"reach_s": 1.0}))
        self.driver, self.screen = driver, RushScreen(driver.app, setup, "", lambda: None)
        self.rules = self.screen.match.rules
        driver.app.push(self.screen)
        self.rest((2, 2), 1)

    def rest(self, cell, ticks):
        self.driver.move(*on_canvas(cell))
        self.driver.app.inputs.poll()
        self.driver.app.inputs.take_events(0)
        for _ in range(ticks):
            self.screen.update(1 / 60)

    def click(self, cell):
        self.driver.move(*on_canvas(cell))
        for down in (True, False):
            self.driver.button("left", down)
            self.rest(cell, 1)


def test_no_kind_of_pause_lets_a_player_aim_or_look_or_gain_time(arcade):
    run = Run(arcade)
    rules = run.rules
    rules.up.append(Popup((4, 2), "mole", 0, 2.0))
    rules.streak, streaks, holes = 5, [], set()
    for way in ("key", "focus", "key", "focus"):
        cell = rules.up[0].cell
        if way == "key":
            arcade.tap("escape")
        else:
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
            arcade.frames()
        assert arcade.screen is not run.screen
        left_s = rules.view().time_left
        arcade.move(*on_canvas(cell))
        arcade.frames()  # in which the pointer may light another row
        arcade.choose("Resume")
        run.rest(cell, 90)
        run.click(cell)
        assert not run.screen.match.snapshot().up and rules.score == 0
        run.rest((2, 2), 60)
        assert left_s - 0.1 < rules.view().time_left <= left_s
        assert math.dist(rules.view().target, (2, 2)) >= 2
        streaks.append(rules.streak)
        holes.add(rules.view().target)
    assert streaks == [5, 5, 5, 0] and len(holes) > 1


@pytest.mark.parametrize("selection", ["click", "touch"])
def test_going_over_every_hole_earns_less_in_a_run_than_aiming_does_in_two_waves(arcade, selection):
    """Those are 15 moles: 5 at 50 points, 6 at 100 and 4 at 150. A pass takes under a second."""
    run = Run(arcade, selection=selection)
    holes = [(4 - x if y % 2 else x, y) for y in range(5) for x in range(5)]
    while not run.rules.outcome:
        run.click(holes[run.rules.ticks // 2 % 25])
    assert run.rules.score < 1450


def test_three_wild_swings_leave_the_mallet_dizzy_for_a_second(arcade):
    run = Run(arcade)
    run.rules.up.append(Popup((4, 2), "mole", 0, 9))
    for x in (0, 1, 2, 3, 4):
        run.click((x, 2))
    assert run.rules.score == 0
    run.rest((4, 2), 60)
    run.click((4, 2))
    assert run.rules.score == 50


def test_a_tremors_extra_presses_cost_nothing_even_on_a_bomb(arcade):
    run = Run(arcade)
    rules = run.rules
    rules.up += [Popup(*each, 0, 9) for each in (((4, 2), "mole"), ((4, 1), "bomb"))]
    rules.up.append(Popup((0, 4), "mole", 0, 9))
    rules.streak = 2
    for cell in ((3.3, 2), (4, 1.3), (3, 3), (3.4, 2.6), (4, 2), (4, 2), (4, 1.3)):
        run.click(cell)
    run.rest((4, 2), 60)
    for cell in ((4, 2), (3.4, 2), (4, 1.4)):
        run.click(cell)
    assert (rules.streak, rules.lives, rules.score) == (3, 3, 50)
    run.click((2, 0))
    assert rules.streak == 0
