"""Bars, hints and the scoreboard keep out of each other's way, and of the fight's."""

from itertools import combinations
from random import Random
from unittest.mock import Mock

import pygame
import pytest

from game.moba.scene import effects
from game.moba.scene.health_bars import HealthBars
from game.moba.scene.hud.hint_card import HintCard
from game.moba.scene.hud.layout import layout_for
from game.shell.ui import theme
from game.shell.ui.text import unkeyed
from tests.moba.rig import TICK, begin


def test_no_bar_hides_another_however_thick_the_crowd(box):
    for index in range(40):
        box.creep(index % 2, 1600, 600, health=10 if index % 3 else None)
    snapshot, bars, random = box.rules.snapshot(), HealthBars(), Random(0)
    for _ in range(10):
        shown = [(unit, (random.gauss(600, 40), random.gauss(300, 30))) for unit in snapshot.units]
        placed = bars.arrange(snapshot, shown, 1 / 60)
        assert len(placed) == 48
        assert not any(a.whole.colliderect(b.whole) for a, b in combinations(placed, 2))
    apart = [(unit, (200 * index, 300)) for index, unit in enumerate(snapshot.units)]
    assert all(bar.strip.centerx == bar.head[0] for bar in bars.arrange(snapshot, apart, 10))


@pytest.mark.parametrize("size", [(1280, 720), (840, 720), (840, 600)])
def test_a_hint_opens_clear_of_the_fight_and_the_hud_and_stays_there(drawn_lines, size):
    layout, card, fights = layout_for(size, (3000, 2400), 10), HintCard(), []
    hud = [layout.bar, layout.purse, layout.shop_tab, layout.minimap, layout.score]
    words = "A tower is shooting you! Leave its ring, and let your creeps go in first."
    card.place(layout, words, fights, 0.1)
    while card.area:
        assert layout.screen.contains(card.area)
        assert card.area.collidelist([*fights, *hud, *layout.upgrades]) < 0
        fights.append(pygame.Rect(card.area.center, (1, 1)))
        opened_at = card.area
        card.place(layout, words, fights, 0.1)
        assert card.area == opened_at
        card.place(layout, "", fights, 0.1)
        card.place(layout, words, fights, 0.1)
    assert len(fights) >= 2


def test_numbers_that_come_close_together_never_overprint(drawn_lines, monkeypatch):
    inked = []

    def caption(surface, words, at, size, colour, outline):
        inked.append(pygame.Rect(at, (0, 0)).inflate(30, size - 2))

    monkeypatch.setattr(effects, "write_caption", caption)
    shown, camera = effects.Effects(), Mock(to_screen=lambda x, y: (x, y))
    for frame in range(60):
        if frame in (0, 6, 20):
            shown.number((600, 300), "−22", (255, 0, 0))
            shown.number((600, 300), "−56", (255, 0, 0))
        shown.age(1 / 60)
        inked.clear()
        shown.draw(None, camera, "number")
        assert len(inked) >= 2 and not any(a.colliderect(b) for a, b in combinations(inked, 2))


def test_a_hint_outlasts_a_visit_to_the_hud_and_does_not_return_after_the_shop(arcade):
    _, _, scene = begin(arcade, hints=True)
    opened_at = scene.hint_card.area
    arcade.move(*scene.layout((1280, 720)).portrait.center)
    scene.hint_card.draw = drawn = Mock(wraps=scene.hint_card.draw)
    arcade.frames(TICK)
    assert drawn.call_count == TICK and opened_at and scene.hint_card.area == opened_at
    for _ in range(2):
        arcade.tap("tab")
        arcade.frames(TICK)
    assert scene.hint_card.area is None


def test_the_minimap_clears_over_a_fight_unless_it_is_pointed_at(arcade):
    screen, _, scene = begin(arcade, hints=False)
    frame, world = scene.layout((1280, 720)).minimap_frame, screen.match.rules.world

    def is_solid():
        arcade.frames(2 * TICK)
        for _ in range(9):
            arcade.app.frame(0.1)
        return arcade.app.window.canvas.get_at((frame.centerx, frame.top))[:3] == theme.LINE

    assert is_solid()
    foe = world.heroes[1]
    world.leave(foe)
    foe.x, foe.y = scene.camera.to_map(frame.centerx, frame.bottom + 60)
    foe.stunned_until = 10_000
    world.enter(foe)
    assert not is_solid()
    arcade.move(*frame.center)
    assert is_solid()


def test_a_hint_goes_with_its_cause_and_the_scoreboard_clears_over_a_fight(arcade):
    screen, hero, scene = begin(arcade, hints=False)

    def advice():
        return unkeyed(scene.coach.advice(screen.match.rules.snapshot(), 0.05))

    assert "to walk" in advice()
    hero.x += 300
    assert advice() == ""
    hero.health = 50
    assert advice().startswith("You are badly hurt")
    hero.health = 500
    assert advice() == ""

    hero.x -= 300
    world, canvas = screen.match.rules.world, arcade.app.window.canvas
    arcade.app.frame(0.1)
    arcade.app.frame(0.1)
    corner = scene.layout((1280, 720)).score.move(20, -4).bottomleft
    assert canvas.get_at(corner)[:3] == (22, 25, 48)
    foe = world.heroes[1]
    world.leave(foe)
    foe.x, foe.y = scene.camera.to_map(640, 100)
    world.enter(foe)
    arcade.frames(2 * TICK)
    arcade.app.frame(0.1)
    assert canvas.get_at(corner).g > 60
