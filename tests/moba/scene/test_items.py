from itertools import product
from typing import get_args
from unittest.mock import Mock

import pygame
import pytest

from game.core.match.setup import prepare
from game.launcher.game_page.guide import ReferenceScreen
from game.moba.choices import wares
from game.moba.content.item_files import ON_THE_OWNER, Item, Passive, PassiveEffect, Trigger
from game.moba.entry import GAME
from game.moba.presentation import PRESENTATION
from game.moba.scene import sprites
from game.moba.scene.hud.layout import Layout
from game.moba.scene.hud.shop import draw_shop, lines_of_details
from game.moba.scene.hud.wording import item_effects, passive_effect, passive_in_brief
from game.moba.scene.item_cues import ItemCues
from game.moba.scene.pick import PickScreen
from game.moba.snapshot import Event
from game.shell.ui import text
from tests.moba.rig import HERE, TICK, begin

WORDY = Item(
    name="Boots of North Winds",
    icon="boots",
    cost=220,
    speed=25,
    health=100,
    passive=Passive(when="struck", every=2, effects=["splash", "refresh"], share=0.3, effect_s=1),
)


@pytest.fixture
def whole_lines(drawn_lines, monkeypatch):
    """Each line of text that is drawn from now on without being cut short."""
    lines, render = [], text.rendered

    def note(line, size, colour, bold, outline, max_width):
        if max_width is None or text.width_of(line, size, bold) <= max_width:
            lines.append(line.replace("\N{NO-BREAK SPACE}", " "))
        return render(line, size, colour, bold, outline, max_width)

    monkeypatch.setattr(text, "rendered", note)
    return lines


def context_of(level, items):
    """A context whose shop sells those items."""
    shop = level.shop.model_copy(update={"items": items}).suggesting(())
    context = Mock(level=level.model_copy(update={"shop": shop}))
    context.input.prompt = context.input.devices.prompt = str
    return context


def test_a_passive_is_told_from_its_own_figures(level):
    assert item_effects(level.shop.items[3]) == [
        "+25% attack speed",
        "every fourth blow deals 30% more damage and slows for 1 s",
    ]


def test_every_passive_that_can_be_written_has_words_of_its_own(drawn_lines):
    passives = [
        Passive(when=when, effects=[effect], every=every, share=1, effect_s=1)
        for when, effect, every in product(get_args(Trigger), get_args(PassiveEffect), (1, 2, 9))
        if when != "last_hit" or effect in ON_THE_OWNER
    ]
    assert len(set(map(passive_effect, passives))) == len(passives)
    assert all(text.width_of(passive_in_brief(each), 18) <= 176 for each in passives)


@pytest.mark.parametrize("count", [1, 6, 7, 8])
def test_the_shop_numbers_the_build_and_has_room_for_any_passive(box, whole_lines, count):
    context = context_of(box.rules.world.level, [WORDY] * count)
    shop = context.level.shop
    layout = Layout((1280, 720), (3200, 1200), len(wares(shop)), lines_of_details(shop))
    draw_shop(pygame.Surface((1280, 720)), layout, context, box.rules.snapshot().heroes[0], 0)
    assert "near you and takes 1 s off every spell's wait." in " ".join(whole_lines)
    assert [line for line in whole_lines if len(line) == 1] == list("123456"[:count])
    assert layout.shop.contains(layout.details) and layout.details.collidelist(layout.cards) < 0
    assert layout.shop.bottom < layout.bar.top


def test_help_has_a_page_of_spells_and_a_page_of_wares_in_full(arcade, level, whole_lines):
    table = PRESENTATION.reference(context_of(level, [WORDY, *level.shop.items[1:]]))
    screen, pages = ReferenceScreen(arcade.app, table), []
    for page in range(screen.pages):
        screen.page = page
        whole_lines.clear()
        screen.draw(arcade.app.window.canvas)
        pages.append(" ".join(whole_lines))
    spells, shop = pages
    assert "Meteor" in spells and " gold" not in spells
    for words in (WORDY.name, "takes 1 s off every spell's wait.", "Wolf Fang", "Heals 60% in 2 s"):
        assert words in shop


def test_the_pick_screen_shows_each_build(arcade, monkeypatch):
    monkeypatch.setattr(sprites, "icon", icon := Mock(wraps=sprites.icon))
    PickScreen(arcade.app, arcade.app.profile, prepare(GAME), print).draw(arcade.app.window.canvas)
    drawn = [call.args[0] for call in icon.call_args_list]
    assert drawn[:6] == ["orb", "crown", "blade", "heart", "bow", "boots"]
    assert len(drawn) == 3 * 6 + 4


def test_each_firing_shows_and_its_icon_only_now_and_then(arcade, level):
    for place, item in enumerate(level.shop.items):
        for effect in item.passive.effects if item.passive else ():
            effects = Mock()
            cues = ItemCues(level.shop, effects, Mock())
            for tick in (0, 10, 100):
                cues.show(Event("passive", *HERE, 0, 1, place, effect), tick)
            assert effects.emblem.call_count == 2
            assert effects.ring.call_count + effects.sparks.call_count >= 3


def test_a_passive_in_a_match_reaches_the_screen(arcade, monkeypatch):
    screen, hero, _ = begin(arcade, hints=False)
    monkeypatch.setattr(ItemCues, "show", shown := Mock())
    world = screen.match.rules.world
    hero.items = (7,)
    hero.refit(world.level.shop)
    foe = world.heroes[1]
    world.leave(foe)
    foe.x, foe.y = hero.x + 80, hero.y
    world.enter(foe)
    arcade.frames(12 * TICK)
    assert shown.call_args.args[0][-2:] == (7, "splash")
