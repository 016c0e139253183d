import inspect
import math
import re
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.fps.scene import announcer
from game.fps.scene.renderer import raster, raycast
from game.fps.view import turn_between


def picture(driver, area=(440, 200, 400, 300)):
    return pygame.surfarray.array3d(driver.app.window.canvas.subsurface(area)).astype(int)


def test_the_mouse_turns_the_picture_on_a_frame_with_no_tick(arcade):
    match = arcade.play("fps", mouse_sensitivity=2).live.match
    heading, tick, before = match.rules.sides[0].heading, match.rules.tick, picture(arcade)
    arcade.move_by(100, 0)
    arcade.app.frame(0)
    assert match.rules.tick == tick and np.abs(picture(arcade) - before).mean() > 3
    arcade.frames(2)
    assert turn_between(heading, match.rules.sides[0].heading) == pytest.approx(0.44)


def test_the_robot_shows_in_the_open_and_not_through_a_wall(arcade):
    rules = arcade.play("fps").live.match.rules

    def red_pixels(x):
        rules.place(0, 4.5, 7.5)
        rules.place(1, x, 7.5, math.pi)
        arcade.frames(2)
        red, green, blue = picture(arcade).transpose(2, 0, 1)
        return np.count_nonzero((red > 2 * green) & (red > 2 * blue) & (abs(green - blue) < 20))

    assert red_pixels(7) > 3000
    assert red_pixels(12) < 100


def test_the_power_up_rings_the_crosshair_and_turns_the_weapons_violet(arcade):
    rules = arcade.play("fps").live.match.rules
    rules.place(0, 4.5, 7.5)

    def violet_pixels(area):
        red, green, blue = picture(arcade, area).transpose(2, 0, 1)
        return np.count_nonzero((blue > green + 80) & (red > green + 20))

    crosshair, gun = (580, 300, 120, 120), (850, 520, 400, 150)
    arcade.frames(2)
    assert violet_pixels(crosshair) == violet_pixels(gun) == 0
    rules.sides[0].power_ticks = 600
    arcade.frames(2)
    assert violet_pixels(crosshair) > 800 and violet_pixels(gun) > 5000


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
    rules.place(0, 6.5, 2)
    rules.place(1, 8, 2)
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
    captions = []
    monkeypatch.setattr(announcer, "write_caption", lambda _, words, *rest: captions.append(words))
    for height, count in ((600, 0), (720, 1)):  # in a low scene, the banner takes its place
        live.display.draw_scene(pygame.Surface((1280, height)))
        assert len(captions) == count


def test_the_picture_moves_on_every_frame_at_144_a_second(arcade):
    arcade.play("fps").live.match.rules.place(0, 6.5, 2)
    arcade.hold("w")
    arcade.frames(15)
    seen = []
    for _ in range(8):
        arcade.app.frame(1 / 144)
        seen.append(picture(arcade, (100, 300, 200, 150)))
    assert all(np.abs(after - before).mean() > 0.3 for before, after in pairwise(seen))


@pytest.mark.parametrize("module", [raster, raycast])
def test_compiled_drawing_takes_nothing_from_a_file_that_its_cache_would_miss(module):
    assert not re.search(r"^(from|import) game", inspect.getsource(module), re.MULTILINE)
