from itertools import product
from typing import get_args
from unittest.mock import Mock

from game.moba.content.item_files import ON_THE_OWNER, Passive, PassiveEffect, Trigger
from game.moba.scene.hud.wording import item_effects, passive_effect, passive_in_brief
from game.moba.scene.item_cues import ItemCues
from game.moba.snapshot import Event
from tests.moba.rig import HERE, TICK, begin


def test_a_passive_is_told_from_its_own_figures(level):
    assert item_effects(level.shop.items[3]) == [
        "+25% attack speed",
        "every third blow deals 30% more damage and slows for 1 s",
    ]


def test_every_passive_that_can_be_written_has_words_of_its_own():
    passives = [
        Passive(when=when, effects=[effect], every=every, share=1, effect_s=1)
        for when, effect, every in product(get_args(Trigger), get_args(PassiveEffect), (1, 2, 9))
        if when != "last_hit" or effect in ON_THE_OWNER
    ]
    assert len(set(map(passive_effect, passives))) == len(passives)
    assert len(set(map(passive_in_brief, passives))) == len(passives) / 3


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
