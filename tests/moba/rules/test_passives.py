import pytest

from game.moba.rules.combat import hurt, land_blows
from game.moba.rules.units import Blow
from game.moba.snapshot import BOLT, Command
from tests.moba.rig import HERE

BOOTS, BOW, ORB, CROWN, SHIELD, FANG = range(2, 8)


def wearing(box, *items):
    box.place(box.me, *HERE)
    box.me.items = items
    box.me.refit(box.level.shop)
    box.disarm()


def land(box, source, target, damage=40):
    """Land one blow now, and return all that its target lost."""
    before = target.health
    box.world.blows[box.world.tick].append(Blow(0, source, target, damage, HERE, 0))
    land_blows(box.world)
    return pytest.approx(before - target.health)


def test_every_fourth_blow_of_the_bow_hurts_more_and_slows_for_a_second(box):
    wearing(box, BOW)
    blows = [(land(box, box.me, box.foe), box.foe.slowed_until) for _ in range(5)]
    assert blows == [(40, 0), (40, 0), (40, 0), (52, 20), (40, 20)]


def test_the_bow_never_shortens_a_spells_slow(box):
    wearing(box, BOW)
    box.foe.slowed_until = 40
    for _ in range(4):
        land(box, box.me, box.foe)
    assert box.foe.slowed_until == 40


def test_the_crown_charges_one_blow_after_a_spell_and_keeps_it_from_structures(box):
    wearing(box, CROWN)
    box.me.ranks[BOLT] = 1
    assert land(box, box.me, box.foe) == 40
    box.run(0.05, Command(cast=BOLT, aim=(0, 0)))
    assert land(box, box.me, box.world.towers[1][0][0]) == 40
    assert box.rules.snapshot().heroes[0].charged
    assert [land(box, box.me, box.foe) for _ in range(2)] == [68, 40]


def test_the_fang_splashes_only_other_enemies_near_its_owner(box):
    wearing(box, FANG)
    x, y = HERE
    struck, near, far = (box.creep(1, x + gap, y) for gap in (180, -90, 220))
    friend = box.creep(0, x, y + 60)
    land(box, box.me, struck)
    assert [each.health for each in (struck, near, far, friend)] == [200, 226, 240, 240]
    assert land(box, box.me, near) == 40


def test_the_shield_answers_melee_blows_only(box):
    wearing(box, SHIELD)
    creep, tower = box.creep(1, 1450, 600), box.world.towers[1][0][0]
    for attacker in (creep, box.foe, tower):
        land(box, attacker, box.me)
    assert (creep.health, box.foe.health, tower.health) == (226, 540, tower.max_health)


def test_two_shields_do_not_answer_each_other_and_call_no_tower(sandbox):
    box = sandbox(hero="bruiser")
    wearing(box, SHIELD)
    box.foe.items = (SHIELD,)
    box.foe.refit(box.level.shop)
    tower = box.world.towers[1][0][0]
    box.place(box.me, tower.x - 100, tower.y)
    assert land(box, box.foe, box.me, 120) == 100
    assert (box.foe.max_health - box.foe.health, tower.target) == (pytest.approx(35), None)


def test_a_last_hit_and_no_other_death_shortens_waits_and_hastens(box):
    wearing(box, ORB, BOOTS)
    box.me.ready_at = [100, 50, 0, 800]
    hurt(box.world, box.creep(1, 1500, 600), 999, None, "storm")
    assert (box.me.ready_at[0], box.me.hasted_until) == (100, 0)
    land(box, box.me, box.creep(1, 1500, 600, health=5))
    assert (box.me.ready_at, box.me.hasted_until) == ([70, 20, -30, 770], 30)
