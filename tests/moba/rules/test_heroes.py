import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.moba.content.geometry import gap_to_segment
from game.moba.rules.combat import hurt
from game.moba.rules.rounds import MobaRules
from game.moba.rules.spawning import enlist
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import BANNER, BOLT, FROST, KEEP, METEOR, POTION, Command
from tests.moba.rig import HERE, MIDDLE


def test_a_hero_walks_at_its_speed(box):
    box.place(box.me, 1400, 600)
    box.run(2, Command("steer", (5, 0)))
    assert (box.me.x, box.me.y) == pytest.approx((1400 + 2 * 175, 600))


def test_a_hero_finds_its_way_round_a_grove_without_entering_it(box):
    box.place(box.me, 1290, 520)
    box.run(0.05, Command("move", (1290, 200)))
    for _ in range(ticks(5)):
        box.rules.step(KEEP, KEEP)
        assert gap_to_segment((box.me.x, box.me.y), (1180, 350), (1400, 330)) > 70
    assert math.dist((box.me.x, box.me.y), (1290, 200)) < 25


def test_a_hero_walks_round_a_tower_that_is_dead_ahead(box):
    box.place(box.me, 1000, 620)
    box.run(2.5, Command("move", (1280, 620)))
    assert math.dist((box.me.x, box.me.y), (1280, 620)) < 20


def test_the_fountain_heals_its_own_hero_and_burns_the_other(box):
    box.disarm()
    box.me.health = 100
    box.place(box.foe, 120, 860)
    box.run(1)
    assert (box.me.health, box.foe.health) == pytest.approx((100 + 135 + 2, 540 - 135), abs=2)


def test_items_are_sold_anywhere_once_each_and_potions_only_at_the_fountain(box):
    box.me.gold = 1000
    box.run(0.05, Command(buy=POTION))
    box.place(box.me, *MIDDLE)
    for ware in (POTION, 0, 0, 5, 5, 1):
        box.rules.step(Command(buy=ware), KEEP)
    assert (box.me.potions, box.me.items, box.me.gold, box.me.damage) == (1, (0, 5), 220, 72)


def test_a_potion_heals_most_of_a_heros_health_in_two_seconds(box):
    box.place(box.me, *MIDDLE)
    box.me.health, box.me.potions = 100, 1
    box.run(2, Command(drink=True))
    assert box.me.health == pytest.approx(100 + 324 + 2 * 2)
    box.run(4)
    assert box.me.health == pytest.approx(100 + 324 + 6 * 2)


def test_a_wound_breaks_a_recall(box):
    box.place(box.me, *MIDDLE)
    box.run(2, Command("recall"))
    hurt(box.world, box.me, 1, None, "melee")
    box.run(2)
    assert box.me.x == 1600
    box.run(3.1, Command("recall"))
    assert (box.me.x, box.me.y) == box.level.map.fountain


def test_a_spell_needs_a_point_and_the_ultimate_needs_level_five(box):
    for spell in (METEOR, FROST, BOLT):
        box.run(0.05, Command(learn=spell))
    assert box.me.ranks == [0, 1, 0, 0]


def test_gold_beyond_a_full_pack_buys_banners_that_strengthen_new_creeps(box):
    box.me.gold = 10_000
    for ware in (BANNER, *range(6), BANNER, BANNER):
        box.rules.step(Command(buy=ware), KEEP)
    mine, theirs = (enlist(box.world, "melee", team, 0, MIDDLE) for team in (0, 1))
    assert (box.me.spent, mine.health / theirs.health) == (1980 + 600, pytest.approx(1.2))


points = st.tuples(*[st.floats(-500, 4000) | st.floats()] * 2)


indexes = st.none() | st.integers(-2, 9)


commands = st.builds(
    Command,
    st.sampled_from(["keep", "stop", "move", "steer", "attack", "attack_move", "recall"]),
    points,
    st.integers(-1, 30),
    indexes,
    points,
    indexes,
    indexes,
    st.booleans(),
)


@settings(max_examples=25)
@given(script=st.lists(st.tuples(commands, commands), min_size=8, max_size=20))
def test_no_command_takes_a_hero_off_the_map_or_into_debt(level, script):
    rules = MobaRules(level, MobaSettings(), seed=1)
    for pair in script:
        rules.step(*pair)
        for _ in range(15):
            rules.step(KEEP, KEEP)
        for hero in rules.snapshot().heroes:
            assert 0 < hero.x < level.map.width and 0 < hero.y < level.map.height
            assert min(hero.gold, hero.mana, hero.points) >= 0


def test_a_bruiser_left_alone_steps_up_to_a_creep_but_not_after_a_hero(sandbox):
    box = sandbox(hero="bruiser")
    box.place(box.me, *HERE)
    box.place(box.foe, 1400, 450)
    box.foe.range = -1000
    box.run(1)
    assert (box.me.x, box.me.y) == HERE
    creep = box.creep(1, 1580, 600)
    box.run(1.2)
    assert creep.health < creep.max_health


def test_a_hero_carries_two_potions_at_most_and_pays_for_no_more(box):
    for _ in range(3):
        box.rules.step(Command(buy=POTION), KEEP)
    assert (box.me.potions, box.me.gold) == (2, 350 - 2 * 30)
