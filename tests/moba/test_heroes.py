import json

import pytest

from game.core.errors import UserError
from game.moba.level import HEROES, load_hero
from game.moba.snapshot import Command

HERE, THERE = (1400, 600), (1650, 600)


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


def test_a_students_hero_plays_from_the_command_line(cli, tmp_path):
    path = tmp_path / "mine.yaml"
    text = (HEROES / "archer.yaml").read_text().replace("Swiftwind", "Medic")
    path.write_text(text.replace("[frenzy]", "[Heal, haste]\n    power: 80"))
    _, out, _ = cli("simulate", "moba", "--hero", path, "--strength", 0, "--rounds", 1, "--json")
    assert json.loads(out)["rounds"][0]["hero"] == "Medic"
    path.write_text(text.replace("[frenzy]", "[damage]"))
    with pytest.raises(UserError, match=r"line \d+.*reaches no enemy"):
        load_hero(str(path))


def test_a_wrong_hero_is_explained(cli):
    assert load_hero("IRONHORN") == load_hero("bruiser")
    assert "mage, archer, bruiser" in " ".join(cli("simulate", "moba", "--hero", "x")[2].split())
    assert "--hero is for moba" in cli("simulate", "mole", "--hero", "mage")[2]
