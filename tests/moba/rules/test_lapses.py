import pytest

from game.moba.rules.combat import hurt
from game.moba.snapshot import BOLT, SURRENDER, Command
from tests.moba.rig import HERE


def notes(box):
    box.run(0.05, SURRENDER)
    return box.rules.outcome.notes


def test_gold_and_spell_points_count_only_while_they_could_be_spent(box):
    box.run(2)
    box.run(38, Command(buy=0, learn=BOLT))  # leaves 106 gold, and 300 is a minute away
    found = notes(box)
    assert (found["unspent_s"], found["unlearnt_s"], found["away_s"]) == (2, 2, 10)


def test_gold_is_weighed_against_what_has_been_spent(box):
    box.me.gold, box.me.spent = 1000, 3000
    box.run(2)
    assert notes(box)["idle_gold_s"] == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(("gap", "mana", "seconds"), [(150, 1, 2), (900, 1, 0), (150, 0.5, 0)])
def test_a_spell_is_idle_only_with_full_mana_and_an_enemy_in_reach(box, gap, mana, seconds):
    box.disarm()
    box.place(box.me, *HERE)
    box.creep(1, HERE[0] + gap, HERE[1])
    box.me.mana *= mana
    box.run(2, Command(learn=BOLT))
    assert notes(box)["uncast_s"] == seconds


@pytest.mark.parametrize("fights_on", [True, False])
def test_a_death_is_stubborn_only_if_the_hero_fought_on(box, fights_on):
    box.place(box.me, *HERE)
    box.creep(1, HERE[0] + 100, HERE[1])
    box.me.health = box.me.max_health / 5
    box.run(3, Command() if fights_on else Command("move", box.world.fountains[0]))
    hurt(box.world, box.me, 1e6, None, "melee")
    box.run(2)
    assert notes(box)["stubborn_deaths"] == int(fights_on)
