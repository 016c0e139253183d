import pytest

from game.moba.rules.combat import hurt
from game.moba.settings import ticks
from game.moba.snapshot import Command


def test_creeps_keep_further_apart_than_their_health_bars_are_wide(box):
    first, second = box.creep(0, 1600, 600), box.creep(0, 1605, 600)
    box.run(0.5)
    assert second.x - first.x == pytest.approx(50, abs=0.5)


def test_a_tower_shoots_creeps_first_until_a_hero_attacks_its_hero(box):
    tower = box.world.towers[1][0][0]
    box.disarm()
    box.place(box.me, tower.x - 120, tower.y)
    box.place(box.foe, tower.x - 60, tower.y - 90)
    creep = box.creep(0, tower.x - 200, tower.y, health=5000)
    box.run(1)
    assert tower.target is creep
    hurt(box.world, box.foe, 1, box.me, "hero")
    box.run(1)
    assert tower.target is box.me


def test_the_storm_is_a_last_resort_that_ends_a_match_in_which_nobody_plays(box):
    box.world.tick = ticks(600)
    box.run(59)
    assert box.world.standing(0) == 1
    box.run(box.level.map.time_limit_s)
    assert box.rules.outcome.fields["ending"] == "storm"
    assert box.rules.outcome.seconds < box.level.map.time_limit_s


def test_the_warden_hits_back_mends_when_left_and_marches_for_whoever_fells_it(box):
    box.world.tick = ticks(90)
    box.run(0.05)
    warden = box.world.warden
    box.place(box.me, warden.x, warden.y + (150 if warden.y < 600 else -150))
    box.run(2)
    assert (warden.health, box.me.health) == (pytest.approx(800 * 1.18), 540)
    box.run(2, Command("attack", target=warden.id))
    assert box.me.health < 540 and box.rules.view(1).warden.health < 800
    box.run(8, Command("move", (1400, 600)))
    assert warden.health == warden.max_health
    gold = box.foe.gold
    hurt(box.world, warden, 1e6, box.foe, "hero")
    (marcher,) = box.world.creeps[1]
    start = marcher.x
    assert (marcher.kind, box.foe.gold - gold, box.rules.view(0).warden) == ("warden", 100, None)
    box.run(1)
    assert marcher.x < start - 80 and box.rules.snapshot().warden_in_s == 74
