"""The one-lane map is 3200 by 1200, and its minimap 216 by 81 at (1054, 10)."""

import pygame
import pytest

from game.core.match.setup import prepare
from game.launcher.play import PlayScreen
from game.moba.actions import camera_inputs
from game.moba.entry import GAME
from game.moba.scene.hud.bar import HeroBar
from game.moba.scene.scene import MobaScene
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.shell.input.bindings import bindings
from game.shell.window.window import Window
from tests.moba.rig import MIDDLE, TICK

THREE_QUARTERS = (1216, 50)  # on the minimap; on the map, (2400, 593)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    """The camera moves as ever, but little is painted, which saves most of the time."""
    for owner, name in ((MobaScene, "_draw_world"), (HeroBar, "draw"), (Window, "present")):
        monkeypatch.setattr(owner, name, lambda *_: None)


def wait(driver, seconds):
    for _ in range(round(seconds * 10)):
        driver.app.frame(0.1)


def in_the_middle(driver):
    driver.app.push(PlayScreen(driver.app, lambda: prepare(GAME)))
    screen = driver.in_play()
    hero, scene = screen.match.rules.world.heroes[0], screen.live.display.scene
    world = screen.match.rules.world
    world.leave(hero)
    hero.x, hero.y = MIDDLE
    world.enter(hero)
    world.heroes[1].stunned_until = screen.match.rules._next_wave = 10**6
    wait(driver, 1)
    return screen, hero, scene


def test_the_minimap_looks_by_the_left_button_and_walks_by_the_right(arcade):
    screen, hero, scene = in_the_middle(arcade)
    arcade.tap("q")
    arcade.click(*THREE_QUARTERS)
    arcade.frames(2 * TICK)
    assert (scene.camera.view.centerx, hero.order) == (2400, "stop")
    arcade.move(1135, 50)
    arcade.button("left", True)
    arcade.frames()
    arcade.move(1108, 300)  # a drag goes on below the minimap
    arcade.frames(2 * TICK)
    assert (scene.camera.view.midbottom, hero.order) == ((800, 1200), "stop")
    arcade.button("left", False)
    arcade.frames(TICK)

    arcade.click(540, 120, "right")  # the view's corner is at (160, 480)
    arcade.frames(TICK)
    assert hero.route[-1] == pytest.approx((700, 600), abs=1)
    arcade.click(*THREE_QUARTERS, "right")
    arcade.frames(TICK)
    assert hero.route[-1] == pytest.approx((2400, 593), abs=1)
    arcade.tap("s")
    arcade.move(540, hero.y - 480)
    arcade.tap("q")
    arcade.frames(TICK)
    assert screen.match.rules.world.bolts[0].end == pytest.approx((hero.x - 400, hero.y), abs=3)


def test_every_way_back_leads_to_the_hero_and_gives_it_no_order(arcade):
    _, hero, scene = in_the_middle(arcade)
    layout = scene.layout((1280, 720))
    ways = {
        "key": lambda: arcade.tap("h"),
        "button": lambda: arcade.click(*layout.way_back.center),
        "portrait": lambda: arcade.click(*layout.portrait.center),
        "wound": lambda: setattr(hero, "health", hero.health - 50),
        "time": lambda: wait(arcade, 4),
    }
    for name, way in ways.items():
        wait(arcade, 0.1)
        arcade.click(*THREE_QUARTERS)
        wait(arcade, 0.2)
        assert scene.lookout.at, name
        way()
        arcade.frames(TICK)
        assert (scene.lookout.at, hero.order) == (None, "stop"), name


def test_the_edge_pans_only_when_it_is_meant(arcade):
    screen, _, scene = in_the_middle(arcade)

    def pans(at, then=lambda: None, seconds=0.4):
        arcade.tap("h")
        arcade.move(400, 300)
        wait(arcade, 0.1)
        arcade.move(*at)
        then()
        wait(arcade, seconds)
        return scene.lookout.at is not None

    def post(kind):
        pygame.event.post(pygame.Event(kind))

    assert pans((1279, 300)) and scene.camera.view.centerx > 1800
    assert pans((640, 719)) and scene.camera.view.bottom == 1200
    assert not pans((1279, 300), seconds=0.1)
    assert not any(map(pans, [(640, 708), (1150, 712), (1275, 40)]))  # the bar, Pause, the minimap
    assert not pans((1279, 300), lambda: arcade.click(1279, 300, "right"))
    assert not pans((1279, 300), lambda: arcade.tap("up"))
    assert not pans((1279, 300), lambda: post(pygame.WINDOWLEAVE))
    post(pygame.WINDOWENTER)
    screen.live.display.overlay_open = True
    assert pans((835, 300)) and not pans((1279, 300))


def test_the_keys_look_around_while_the_hero_stands_and_letting_go_comes_back(arcade):
    _, hero, scene = in_the_middle(arcade)
    arcade.hold("v")
    arcade.hold("left")
    wait(arcade, 0.5)
    assert (hero.x, scene.camera.view.centerx) == pytest.approx((1600, 1050), abs=2)
    arcade.release("left")
    arcade.release("v")
    arcade.frames()
    assert scene.lookout.at is None


def test_a_watcher_looks_by_the_minimap_even_while_paused(arcade):
    demo = DemoScreen(arcade.app, [prepare(GAME, player="average")], overlay=False)
    arcade.app.push(demo)
    demo.step()
    demo.paused, scene = True, demo.live.display.scene
    arcade.frames()
    arcade.click(*THREE_QUARTERS)
    assert scene.camera.view.centerx == 2400
    arcade.click(*scene.layout((1280, 608)).way_back.center)
    assert scene.camera.view.left == 0


def test_keys_that_an_older_profile_gave_to_the_hero_do_not_move_the_camera():
    saved = {"moba": {"attack": ["pad:x", "key:a", "key:h"], "bolt": ["key:v", "pad:a"]}}
    bound = bindings(GAME.controls, saved)
    assert camera_inputs(bound, "centre") == ["mouse:middle", "pad:ls"]
    assert camera_inputs(bound, "look") == ["pad:rs"]
