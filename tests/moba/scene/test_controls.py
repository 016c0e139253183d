import pytest

from game.moba.snapshot import BOLT, DASH, FROST
from game.shell.ui.text import unkeyed
from tests.moba.rig import TICK, begin


def press(driver, *keys):
    for key in keys:
        driver.tap(key)
        driver.frames(TICK)


def test_in_the_real_window_the_hero_moves_buys_an_item_and_casts_a_spell(real_window):
    screen, hero, scene = begin(real_window)
    real_window.click(*scene.camera.to_screen(hero.x + 120, hero.y + 40), "right")
    real_window.frames(50)
    assert (hero.x, hero.y) == pytest.approx((300, 840), abs=20)

    press(real_window, "tab")
    real_window.click(*scene.layout((1280, 720)).cards[1].center)
    real_window.frames(TICK)
    assert (hero.items, hero.max_health) == ((1,), 710)

    press(real_window, "tab", "q")
    real_window.move(*scene.camera.to_screen(hero.x + 300, hero.y))
    press(real_window, "q")
    (bolt,) = screen.match.rules.world.bolts
    assert bolt.end == pytest.approx((hero.x + 400, hero.y), abs=15)


def test_the_keyboard_alone_walks_shops_learns_and_aims_at_the_enemy(arcade):
    screen, hero, scene = begin(arcade, scheme="keyboard")
    world = screen.match.rules.world
    arcade.hold("right")
    arcade.frames(4 * TICK)
    arcade.release("right")
    arcade.frames(2 * TICK)
    assert (hero.x > 200, hero.vx) == (True, 0)
    press(arcade, "tab", "down", "return")
    assert (hero.items, scene.interface.notice) == ((), "You need 149 more gold")
    press(arcade, "up", "up", "right", "return", "down", "down", "return", "tab", "c")
    assert (hero.items, hero.potions, hero.ranks) == ((2,), 1, [1, 0, 0, 0])
    foe = world.heroes[1]
    world.leave(foe)
    foe.x, foe.y, foe.stunned_until = hero.x, hero.y - 250, 10**6
    world.enter(foe)
    arcade.frames(2 * TICK)
    press(arcade, "q")
    assert world.bolts[0].end == pytest.approx((hero.x, hero.y - 400), abs=5)


def test_a_pad_alone_walks_shops_chooses_a_spell_and_aims_with_the_right_stick(arcade, pad):
    screen, hero, scene = begin(arcade)
    stick = pad(arcade)
    for button in ("up", "up", "a", "b"):
        stick.tap(button)
        arcade.frames(TICK)
    assert (hero.items, scene.interface.shop_open, hero.ranks[DASH]) == ((1,), False, 0)
    stick.button("lb", True)
    arcade.frames(TICK)
    stick.tap("y")
    arcade.frames(TICK)
    stick.button("lb", False)
    stick.axis("leftx", 1)
    stick.axis("righty", -1)
    arcade.frames(3 * TICK)
    stick.tap("y")
    arcade.frames(TICK)
    assert (hero.ranks[FROST], hero.ranks[BOLT], hero.vx) == (1, 0, 175)
    assert screen.match.rules.world.blasts[0].at[1] == pytest.approx(hero.y - 330, abs=2)
    stick.unplug()


def test_w_a_s_d_costs_nothing_and_says_how_to_walk(arcade):
    _, hero, scene = begin(arcade)
    press(arcade, "w", "s", "d", "d")
    notice = unkeyed(scene.interface.notice)
    assert notice == "To walk, [Right-click] the ground or use the arrow keys"
    press(arcade, "a")
    assert (hero.spent, hero.points) == (0, 1)


def test_after_the_arrow_keys_a_spell_aims_itself_until_the_mouse_is_used_again(arcade):
    screen, hero, scene = begin(arcade)
    world = screen.match.rules.world
    arcade.move(*scene.camera.to_screen(hero.x, hero.y + 200))
    press(arcade, "q", "right", "q")
    assert world.bolts[-1].end == pytest.approx((hero.x + 400, hero.y), abs=15)
    hero.ready_at[BOLT] = 0
    arcade.move(*scene.camera.to_screen(hero.x, hero.y - 200))
    arcade.frames(TICK)
    press(arcade, "q")
    assert world.bolts[-1].end == pytest.approx((hero.x, hero.y - 400), abs=25)


def test_escape_closes_the_shop_and_a_click_casts_a_known_spell(arcade):
    screen, hero, scene = begin(arcade)
    press(arcade, "tab", "escape", "q")
    assert (arcade.screen, scene.interface.shop_open) == (screen, False)
    arcade.click(*scene.layout((1280, 720)).spells[BOLT].center)
    arcade.frames(TICK)
    assert hero.tally.casts == 1
