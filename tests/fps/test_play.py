"""The arena as a person meets it."""

import inspect
import math
import re
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.fps.coaching.tutorial import Dummy
from game.fps.content.terrain import Terrain
from game.fps.scene import announcer
from game.fps.scene.aim_assist import assisted
from game.fps.scene.renderer import raster, raycast
from game.fps.scene.sounds import placed_sound
from game.fps.snapshot import Duellist
from game.fps.view import turn_between
from game.shell.audio import synth
from game.shell.audio.mixer import recipes
from tests.fps.staging import HALL, put


def picture(driver, area=(440, 200, 400, 300)):
    return pygame.surfarray.array3d(driver.app.window.canvas.subsurface(area)).astype(int)


def test_turning_moving_and_shooting_the_bot_in_a_real_window(real_window):
    rules = real_window.play("fps").live.match.rules
    me, bot = rules.sides
    assert pygame.mouse.get_relative_mode()
    put(rules, 0, 7.5, 1.8)
    put(rules, 1, 16.5, 13.5)

    real_window.move_by(60, 0)
    real_window.until(lambda: turn_between(0, me.heading) > 0.05)
    real_window.hold("w")
    real_window.frames(15)
    real_window.release("w")
    assert me.x > 8

    real_window.frames(15)
    put(rules, 1, me.x + 1.2 * math.cos(me.heading), me.y + 1.2 * math.sin(me.heading))
    real_window.button("left", True)
    real_window.until(lambda: bot.hp < 200, frames=30)
    real_window.button("left", False)

    real_window.tap("escape")
    assert not pygame.event.get_grab() and pygame.mouse.get_visible()


def test_the_mouse_turns_the_picture_on_a_frame_with_no_tick(arcade):
    match = arcade.play("fps", mouse_sensitivity=2).live.match
    heading, tick, before = match.rules.sides[0].heading, match.rules.tick, picture(arcade)
    arcade.move_by(100, 0)
    arcade.app.frame(0)
    assert match.rules.tick == tick and np.abs(picture(arcade) - before).mean() > 3
    arcade.frames(2)
    assert turn_between(heading, match.rules.sides[0].heading) == pytest.approx(0.44)


def test_twin_sticks_move_turn_and_fire(arcade, pad):
    gamepad = pad(arcade)
    rules = arcade.play("fps").live.match.rules
    me = rules.sides[0]
    put(rules, 0, 6.5, 2)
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


def test_the_robot_shows_in_the_open_and_not_through_a_wall(arcade):
    rules = arcade.play("fps").live.match.rules

    def red_pixels(x):
        put(rules, 0, 4.5, 7.5)
        put(rules, 1, x, 7.5, math.pi)
        arcade.frames(2)
        red, green, blue = picture(arcade).transpose(2, 0, 1)
        return np.count_nonzero((red > 2 * green) & (red > 2 * blue) & (abs(green - blue) < 20))

    assert red_pixels(7) > 3000
    assert red_pixels(12) < 100


def test_a_match_ends_at_four_wins_with_every_overlay_page_drawn(arcade):
    screen = arcade.play("fps")
    live = screen.live
    arcade.tap("f1")
    for _ in range(4):
        live.match.rules.sides[1].hp = 0
        arcade.until(lambda: live.display.phase == "outro")
        arcade.tap("f2")
        live.display.age(10)
        arcade.frames(2)
        live.display.age(10)
        arcade.frames()
    assert arcade.screen is not screen
    assert [played.outcome.winner for played in live.match.history.rounds] == ["player"] * 4


def test_a_knockout_is_seen_and_named_before_its_banner(arcade, monkeypatch):
    live, banners = arcade.play("fps").live, []
    rules = live.match.rules
    put(rules, 0, 6.5, 2)
    put(rules, 1, 8, 2)
    rules.sides[1].hp = 5
    arcade.tap("space")
    arcade.until(lambda: live.display.phase == "outro")
    monkeypatch.setattr(announcer, "announce", lambda surface, words, *_: banners.append(words))
    blow = announcer.last_blow(live.display.snapshot)
    assert announcer.cause_of(blow, ("you", "it")) == "you finished it with the machine gun"
    for seconds, expected in ((1.2, []), (0.5, ["YOU WIN"])):
        live.display.age(seconds)
        arcade.frames()
        assert banners == expected


def test_the_picture_moves_on_every_frame_at_144_a_second(arcade):
    put(arcade.play("fps").live.match.rules, 0, 6.5, 2)
    arcade.hold("w")
    arcade.frames(15)
    seen = []
    for _ in range(8):
        arcade.app.frame(1 / 144)
        seen.append(picture(arcade, (100, 300, 200, 150)))
    assert all(np.abs(after - before).mean() > 0.3 for before, after in pairwise(seen))


@pytest.mark.parametrize(("amount", "turned"), [(0, False), (1, True)])
def test_a_gamepads_aim_follows_a_robot_that_it_steps_past(arcade, pad, amount, turned):
    gamepad = pad(arcade)
    match = arcade.play("fps", aim_assist=amount).live.match
    match.seats[1] = Dummy()
    put(match.rules, 0, 6.5, 1.8)
    put(match.rules, 1, 11, 1.8)
    gamepad.axis("leftx", 1)
    arcade.frames(12)
    assert (turn_between(0, match.rules.sides[0].heading) < -0.02) == turned
    gamepad.unplug()


def test_aim_is_slowed_only_over_a_robot_in_the_open():
    terrain, me = Terrain(HALL), Duellist(2, 4.5, 0, 0, 0, 200, 0, 0, 0)
    places = {"ahead": (6, 4.5), "aside": (4, 2), "behind a wall": (10, 4.5)}
    speeds = [assisted(2, me, me._replace(x=x, y=y), terrain, 0.5) for x, y in places.values()]
    assert speeds == pytest.approx([1.3, 2, 2])


def test_the_tune_lasts_a_minute_and_heavy_hits_carry_on_small_speakers():
    sounds = recipes("fps")
    tune = sounds.music["duel"]
    assert max(len(track.steps) for track in tune.tracks) / tune.steps_per_minute >= 1
    for name in ("blast", "launch", "hurt", "big_hit", "wrecked", "down"):
        samples = synth.render_effect(sounds.effects[name])
        power = np.abs(np.fft.rfft(samples)) ** 2
        assert power[np.fft.rfftfreq(len(samples), 1 / synth.RATE) > 250].sum() > power.sum() / 2, (
            name
        )


@pytest.mark.parametrize("module", [raster, raycast])
def test_compiled_drawing_takes_nothing_from_a_file_that_its_cache_would_miss(module):
    assert not re.search(r"^(from|import) game", inspect.getsource(module), re.MULTILINE)


def test_sounds_come_from_their_side_and_fade_with_distance():
    facing_up = Duellist(5, 5, -math.pi / 2, 0, 0, 200, 0, 0, 0)
    assert placed_sound(facing_up, 12, 5) == pytest.approx((0.5, 0.85))
    assert placed_sound(facing_up, 4, 5) == pytest.approx((0.875, -0.85))
