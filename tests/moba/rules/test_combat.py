import pytest

from game.moba.rules.combat import earn_xp, hurt
from game.moba.settings import ticks
from game.moba.snapshot import Command
from tests.moba.rig import MIDDLE


def test_only_the_last_hit_pays_gold_but_being_near_pays_experience(box):
    box.place(box.me, *MIDDLE)
    hurt(box.world, box.creep(1, 1700, 600), 999, box.creep(0, 1650, 600), "melee")
    assert (box.me.gold, box.me.xp) == (350, 30)
    hurt(box.world, box.creep(1, 1700, 600), 999, box.me, "hero")
    assert (box.me.gold, box.me.xp, box.me.last_hits) == (376, 60, 1)
    hurt(box.world, box.creep(1, 2300, 600), 999, None, "melee")
    assert box.me.xp == 60


def test_levels_bring_health_damage_and_spell_points(box):
    earn_xp(box.world, box.me, 110 + 132 + 5)
    me = box.me
    assert (me.level, me.xp, me.max_health, me.damage, me.points) == (3, 5, 650, 74, 3)


def test_a_hero_without_creeps_does_little_to_a_tower(box):
    tower = box.world.towers[1][0][0]
    box.place(box.me, tower.x - 150, tower.y)
    box.run(0.5, Command("attack", target=tower.id))
    assert tower.max_health - tower.health == pytest.approx(58 * 0.4, rel=0.1)


def test_a_dead_hero_returns_whole_at_the_fountain_and_the_killer_is_paid(box):
    box.place(box.me, *MIDDLE)
    hurt(box.world, box.me, 1e6, None, "tower")
    assert (box.me.score.performance, box.foe.gold, box.foe.level) == (0, 550, 2)
    box.run(8.9)
    assert not box.me.alive
    box.run(0.2)
    assert (box.me.health, (box.me.x, box.me.y)) == (540, box.level.map.fountain)


def test_two_minutes_into_the_surge_a_blow_on_a_tower_is_twice_as_hard(box):
    tower = box.world.towers[1][0][0]
    box.world.tick = ticks(300 + 120)
    box.place(box.me, tower.x - 150, tower.y)
    box.run(0.5, Command("attack", target=tower.id))
    assert tower.max_health - tower.health == pytest.approx(58 * 0.4 * 2, rel=0.1)


def test_a_death_is_a_kill_only_if_the_other_hero_had_a_hand_in_it_and_pays_less_each_time(box):
    hurt(box.world, box.foe, 1e6, box.world.towers[0][0][0], "tower")
    assert (box.rules.snapshot().heroes[0].kills, box.foe.tally.tower_deaths) == (0, 1)
    box.run(10)
    gold = box.me.gold
    box.place(box.me, *MIDDLE)
    hurt(box.world, box.foe, 1, box.me, "hero")
    hurt(box.world, box.foe, 1e6, None, "melee")
    assert (box.rules.snapshot().heroes[0].kills, box.me.gold - gold) == (1, pytest.approx(150))
