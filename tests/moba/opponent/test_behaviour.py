from math import dist

import pytest

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import prepare
from game.moba.entry import GAME
from game.moba.opponent.behaviour import Opponent
from game.moba.rules.spawning import wake_warden
from game.moba.snapshot import BOLT
from tests.moba.rig import played


def decision(box, name):
    """What one of the levels does now, when it neither hesitates nor lets a spell go by."""
    habits = box.level.opponents.named(name)
    habits = habits.model_copy(update={"hesitation": 0, "spells": float(habits.spells > 0)})
    return Opponent(OPPONENT, 0, habits).decide(box.rules.view(OPPONENT))[0]


def test_under_thirty_percent_easy_retreats_and_regular_drinks_first(box):
    box.place(box.foe, 1600, 600)
    box.foe.potions, box.foe.health = 1, 0.31 * 540
    assert not decision(box, "regular").drink
    assert decision(box, "easy").to != box.world.fountains[OPPONENT]
    box.foe.health = 0.29 * 540
    assert decision(box, "easy").to == box.world.fountains[OPPONENT]
    assert decision(box, "regular").drink
    box.foe.potions = 0
    assert decision(box, "regular").to == box.world.fountains[OPPONENT]


def test_only_hard_hunts_and_casts_and_easy_never_shops(box):
    box.place(box.me, 1450, 600)
    box.place(box.foe, 1720, 600)
    box.foe.ranks[BOLT] = 1
    easy, regular, hard = (decision(box, name) for name in ("easy", "regular", "hard"))
    assert [each.buy for each in (easy, regular, hard)] == [None, 0, 0]
    assert [each.cast for each in (easy, regular, hard)] == [None, None, BOLT]
    assert [each.target for each in (easy, regular, hard)] == [0, 0, box.me.id]


def test_easy_goes_to_a_tower_that_is_under_attack(box):
    box.world.towers[OPPONENT][0][0].hurt_at = box.world.tick
    assert decision(box, "easy").goal == "Defending my tower"


def test_on_three_lanes_easy_goes_for_the_most_damaged_tower():
    rules = Match(prepare(GAME, level="three-lanes")).rules
    rules.world.towers[0][0][0].health -= 100  # on the left edge, in the top lane
    habits = rules.level.opponents.named("easy")
    assert Opponent(OPPONENT, 0, habits).decide(rules.view(OPPONENT))[0].to[1] < 400


def test_even_the_weakest_opponent_casts_and_spends_most_of_its_gold():
    match, _ = played("fixed", "beginner", strength=0)
    hero = match.rules.world.heroes[OPPONENT]
    assert hero.tally.casts >= 3 and hero.spent > hero.gold


@pytest.mark.parametrize("rung", [0, 4, 8])
def test_every_level_leaves_its_lane_to_save_a_raided_tower(sandbox, rung):
    box = sandbox("three-lanes")
    tower = box.world.towers[OPPONENT][0][0]
    box.place(box.foe, 1500, 1200)
    box.creep(0, 1400, 1260)
    box.place(box.me, tower.x, tower.y + 170)
    tower.hurt_at = box.world.tick
    opponent = Opponent(OPPONENT, 0, box.level.opponents.ladder[rung])
    command, _ = opponent.decide(box.rules.view(OPPONENT))
    assert (
        command.goal == "Going back to save my tower" and dist(command.to, (tower.x, tower.y)) < 100
    )


def test_the_opponent_contests_a_warden_that_the_player_has_started_on(box):
    wake_warden(box.world)
    box.place(box.foe, 1900, 520)
    habits = box.level.opponents.ladder[0]
    warden, aims = box.world.warden, []
    for health in (warden.max_health, warden.max_health - 50):
        warden.health = health
        aims.append(Opponent(OPPONENT, 0, habits).decide(box.rules.view(OPPONENT))[0].goal)
    assert [goal == "Fighting for the warden" for goal in aims] == [False, True]
