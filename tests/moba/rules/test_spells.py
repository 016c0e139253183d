import pytest

from game.moba.rules.combat import hurt
from game.moba.snapshot import BOLT, DASH, FROST, METEOR, Command
from tests.moba.rig import HERE, MIDDLE, THERE


def test_the_bolt_pierces_creeps_stops_at_a_hero_and_then_cools_down(box):
    box.disarm()
    box.place(box.me, 1400, 600)
    box.place(box.foe, 1650, 600)
    before, beyond = box.creep(1, 1520, 600), box.creep(1, 1760, 600)
    cast = Command(learn=BOLT, cast=BOLT, aim=(1500, 600))
    box.run(0.45, cast)
    assert (before.health, box.foe.health, box.me.mana) == (180, 480, 195)
    box.run(1, cast)
    assert (before.health, beyond.health) == (180, 240)


def test_frost_slows_whoever_is_still_there_when_it_lands(box):
    box.disarm()
    box.place(box.me, 1400, 600)
    box.place(box.foe, *MIDDLE)
    box.run(0.7, Command(learn=FROST, cast=FROST, aim=MIDDLE))
    box.run(1, opponent=Command("steer", (1, 0)))
    assert box.foe.x == pytest.approx(1600 + 175 * 0.55)


def test_a_meteor_stuns_but_can_be_walked_out_of(box):
    box.disarm()
    box.place(box.me, 1400, 600)
    box.place(box.foe, *MIDDLE)
    box.me.ranks[METEOR] = 1
    creep = box.creep(1, 1560, 640)
    box.run(1.1, Command(cast=METEOR, aim=MIDDLE), Command("steer", (1, 0)))
    assert (box.foe.health, creep.health, creep.stunned_until) == (540, 70, 40)


def test_the_dash_shields_and_stops_short_of_a_grove(box):
    box.place(box.me, 1290, 500)
    box.run(0.4, Command(learn=DASH, cast=DASH, aim=(1290, 0)))
    assert 420 < box.me.y < 450
    hurt(box.world, box.me, 60, None, "melee")
    assert box.me.health == 530


def duel(sandbox, hero, slot, foe_at=THERE):
    box = sandbox(hero=hero)
    box.world.pick(box.foe, 0)  # the mage, with 540 health
    box.disarm()
    box.place(box.me, *HERE)
    box.place(box.foe, *foe_at)
    box.me.ranks[slot] = 1
    return box, Command(cast=slot, aim=foe_at)


def test_the_hook_drags_a_hero_to_the_bruiser(sandbox):
    box, cast = duel(sandbox, "bruiser", 1)
    box.run(1, cast)
    assert (box.foe.x, box.foe.health) == pytest.approx((1455, 540 - 35), abs=5)


def test_a_burst_lands_where_its_caster_has_walked_to(sandbox):
    box, cast = duel(sandbox, "bruiser", 3)
    box.me.health = 100
    box.run(0.75, cast._replace(order="steer", to=(1, 0)))
    assert (box.me.health, box.foe.health) == pytest.approx((100 + 95, 540 - 95), abs=4)
    assert box.rules.snapshot().heroes[1].stunned


def test_a_charge_stops_at_its_aim_and_strikes_there(sandbox):
    box, cast = duel(sandbox, "bruiser", 2, (1560, 660))
    box.run(0.4, cast._replace(aim=(1550, 600)))
    assert (box.me.x, box.foe.health) == pytest.approx((1550, 510), abs=2)


def test_quickdraw_fits_more_shots_into_the_same_time(sandbox):
    def shots(rank):
        box = sandbox(hero="archer")
        box.place(box.me, *HERE)
        box.creep(1, 1550, 600, health=5000)
        box.me.ranks[0], struck = rank, set()
        for _ in range(48):
            box.run(0.05, Command(cast=0))
            struck.add(box.me.struck_at)
        return len(struck)

    assert (shots(0), shots(1)) == (4, 6)


def test_tumble_leaves_the_archer_faster(sandbox):
    box, cast = duel(sandbox, "archer", 2, (1650, 750))
    box.run(0.5, cast._replace(order="steer", to=(1, 0), aim=(2000, 600)))
    assert box.me.vx == pytest.approx(175 * 1.35)
