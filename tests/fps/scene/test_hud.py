import math

import pytest

from game.fps.scene import hud
from game.fps.scene.hud import advice
from tests.fps.staging import duel


@pytest.mark.parametrize(
    ("degrees", "way"),
    [(90, "ahead"), (0, "on your right"), (180, "on your left"), (270, "behind you")],
)
def test_a_player_without_bullets_is_told_which_way_the_box_is(degrees, way):
    rules = duel((1.5, 3.5, math.radians(degrees)), (13, 2))  # the box is three cells down the map
    rules.sides[0].bullets = 0
    assert advice(rules.snapshot(), rules.terrain).endswith(f"a yellow box {way}")


def test_a_hurt_player_is_told_of_a_pack_and_of_the_wait_for_it():
    rules = duel((5.5, 6.5, math.pi), (13, 2))
    assert advice(rules.snapshot(), rules.terrain) == ""
    rules.sides[0].hp = 60
    taken = rules.snapshot()._replace(waits=(11.2, 0.0))
    assert advice(taken, rules.terrain) == "Low health: there is a green pack ahead, in 12 s"


def test_the_longest_advice_fits_between_the_radar_and_the_overlay(arcade, monkeypatch):
    display, places, write = arcade.play("fps").live.display, {}, hud.write
    words = "Out of bullets: there is a yellow box on your right, in 20 s"
    monkeypatch.setattr(hud, "advice", lambda *_: words)
    monkeypatch.setattr(hud, "write", lambda *a, **k: places.setdefault(a[1], write(*a, **k)))
    display.overlay_open = True
    arcade.frames()
    assert places[words].left > hud.MARGIN + hud.POWER_SIZE[0]
    assert places[words].right < display.scene_area().right
