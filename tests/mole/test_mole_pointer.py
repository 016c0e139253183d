"""A pointer is drawn where it is now, on a display that is faster than the game's ticks."""

from itertools import pairwise

import pytest

from game.mole.rush import scene as rush_scene
from game.mole.scene import scene

FRAME_S = 1 / 144


@pytest.fixture
def drawn(monkeypatch):
    places = []
    for module in (scene, rush_scene):
        monkeypatch.setattr(module, "draw_pointer", lambda _, __, at, ___: places.append(at.x))
    return places


def sweep(driver, drawn):
    drawn.clear()
    for x in range(500, 740, 4):
        driver.move(x, 400)
        driver.app.frame(FRAME_S)


def test_the_mallet_is_under_the_mouse_on_every_frame(arcade, drawn):
    arcade.play("mole")
    arcade.move(400, 400)
    arcade.frames(2)
    sweep(arcade, drawn)
    assert drawn == pytest.approx(list(range(500, 740, 4)))


def test_and_in_rush(arcade, drawn):
    arcade.open_card("mole")
    arcade.choose("Rush")
    arcade.tap("return")
    arcade.move(400, 400)
    arcade.frames(2)
    sweep(arcade, drawn)
    assert drawn == pytest.approx(list(range(500, 740, 4)))


def test_a_filtered_mallet_moves_on_every_frame_and_still_lags(arcade, drawn):
    arcade.play("mole", **{"assist.tremor_filter_s": 0.16})
    arcade.move(500, 400)
    arcade.frames(60)
    sweep(arcade, drawn)
    assert all(2 < after - before < 6 for before, after in pairwise(drawn[30:]))
    assert 736 - drawn[-1] == pytest.approx(0.16 * 4 * 144, abs=15)


def test_a_stick_moves_it_evenly(arcade, pad, drawn):
    own = pad(arcade)
    arcade.play("mole", **{"device.speed": 2})
    own.axis("leftx", 1)
    arcade.frames(3)
    drawn.clear()
    for _ in range(30):
        arcade.app.frame(FRAME_S)
    cell = 120
    steps = [after - before for before, after in pairwise(drawn)]
    assert steps == pytest.approx([2 * cell * FRAME_S] * 29, abs=0.1)
