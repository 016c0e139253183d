import math

import pygame
import pytest

from game.fps.content.terrain import Terrain
from game.fps.scene.aim_assist import assisted
from game.fps.snapshot import Act, Duellist
from game.fps.view import turn_between
from game.shell.match.presentation import Idle
from tests.fps.staging import HALL


def test_turning_moving_and_shooting_the_bot_in_a_real_window(real_window):
    rules = real_window.play("fps").live.match.rules
    me, bot = rules.sides
    assert pygame.mouse.get_relative_mode()
    rules.place(0, 7.5, 1.8)
    rules.place(1, 16.5, 13.5)

    real_window.move_by(60, 0)
    real_window.until(lambda: turn_between(0, me.heading) > 0.05)
    real_window.hold("w")
    real_window.frames(15)
    real_window.release("w")
    assert me.x > 8

    real_window.frames(15)
    rules.place(1, me.x + 1.2 * math.cos(me.heading), me.y + 1.2 * math.sin(me.heading))
    real_window.button("left", True)
    real_window.until(lambda: bot.hp < 200, frames=30)
    real_window.button("left", False)

    real_window.tap("escape")
    assert not pygame.event.get_grab() and pygame.mouse.get_visible()


def test_twin_sticks_move_turn_and_fire(arcade, pad):
    gamepad = pad(arcade)
    rules = arcade.play("fps").live.match.rules
    me = rules.sides[0]
    rules.place(0, 6.5, 2)
    for axis, value in (("lefty", -1), ("rightx", 0.5), ("rt", 1), ("lt", 1)):
        gamepad.axis(axis, value)
    arcade.frames(40)
    assert me.x > 8 and 0.2 < me.heading < 1
    assert me.rockets == 3 and me.bullets < 150
    gamepad.unplug()


def test_the_keyboard_alone_turns_and_fires(arcade):
    me = arcade.play("fps").live.match.rules.sides[0]
    heading = me.heading
    arcade.hold("left")
    arcade.frames(10)
    arcade.tap("space")
    assert turn_between(heading, me.heading) < -0.2 and me.bullets == 149


@pytest.mark.parametrize(("amount", "turned"), [(0, False), (1, True)])
def test_a_gamepads_aim_follows_a_robot_that_it_steps_past(arcade, pad, amount, turned):
    gamepad = pad(arcade)
    match = arcade.play("fps", aim_assist=amount).live.match
    match.seats[1] = Idle(Act())
    match.rules.place(0, 6.5, 1.8)
    match.rules.place(1, 11, 1.8)
    gamepad.axis("leftx", 1)
    arcade.frames(12)
    assert (turn_between(0, match.rules.sides[0].heading) < -0.02) == turned
    gamepad.unplug()


def test_aim_is_slowed_only_over_a_robot_in_the_open():
    terrain, me = Terrain(HALL), Duellist(2, 4.5, 0, 0, 0, 200, 0, 0, 0)
    places = {"ahead": (6, 4.5), "aside": (4, 2), "behind a wall": (10, 4.5)}
    speeds = [assisted(2, me, me._replace(x=x, y=y), terrain, 0.5) for x, y in places.values()]
    assert speeds == pytest.approx([1.3, 2, 2])


def test_aiming_and_firing_while_paused_do_nothing_afterwards(arcade):
    screen = arcade.play("fps")
    arcade.tap("escape")
    before = screen.match.snapshot()
    arcade.move_by(300, 0)
    arcade.tap("e")
    arcade.tap("escape")
    arcade.frames(3)
    after = screen.match.snapshot()
    assert after.tick > before.tick and after.sides[0] == before.sides[0]
