"""A pointer is drawn where it is now, on a display that is faster than the game's ticks."""

from itertools import pairwise

import pytest

from game.mole.scene import board

FRAME_S = 1 / 144


@pytest.fixture
def drawn(monkeypatch):
    places = []
    monkeypatch.setattr(board, "draw_pointer", lambda _, __, at, ___: places.append(at.x))
    return places


def sweep(driver, drawn):
    drawn.clear()
    for x in range(500, 740, 4):
        driver.move(x, 400)
        driver.app.frame(FRAME_S)


@pytest.mark.parametrize("row", ["Play", "Rush"])
def test_the_mallet_is_under_the_mouse_on_every_frame(arcade, drawn, row):
    arcade.open_card("mole")
    arcade.choose(row)
    arcade.tap("return") if row == "Rush" else arcade.in_play()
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


def test_with_a_switch_it_lands_on_the_hole_that_was_chosen(arcade, drawn):
    screen = arcade.play("mole", selection="switch", scan_s=0.3)
    arcade.move(20, 400)
    for _ in range(2):
        arcade.until(lambda: (now := screen.match.snapshot()).mole and now.mole.cell in now.lit)
        arcade.tap("space")
    assert drawn[-1] == 400 + 120 * screen.match.snapshot().departure.mole.cell[0]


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
