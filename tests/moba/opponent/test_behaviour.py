from itertools import pairwise
from math import dist

import pytest

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import prepare
from game.moba.entry import GAME
from game.moba.level import load_hero
from game.moba.opponent.behaviour import Opponent
from game.moba.opponent.patience import Patience
from game.moba.rules.spawning import wake_warden
from game.moba.settings import MobaSettings
from game.moba.snapshot import BOLT
from measurements.moba.ends import watch
from measurements.moba.plan import PLAN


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
    assert [each.buy for each in (easy, regular, hard)] == [None, 4, 4]  # the Moon Orb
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


@pytest.mark.parametrize("hero", ["mage", "bruiser", "archer"])
def test_the_weakest_opponent_tries_and_beats_someone_who_sits_by_a_tower(hero):
    setup = PLAN.setup("Sitter", MobaSettings(enemy_hero=hero), engine="fixed", strength=0)
    watched = watch(setup)
    assert not watched.won and watched.attacks_a_minute > 15 and watched.tower_deaths <= 2


def test_patience_runs_out_under_a_tower_and_returns_in_the_open(box):
    def wait(seconds, at):
        box.place(box.me, *at)
        for _ in range(seconds):
            box.world.tick += 20
            patience.watch(box.rules.view(OPPONENT))
        return patience.is_lost

    patience, tower, midway = Patience(), (1140, 700), (1600, 600)
    box.place(box.foe, 1550, 600)
    waits = [wait(99, tower), wait(2, tower), wait(7, midway), wait(1, midway)]
    assert waits == [False, True, True, False]
    assert not wait(100, midway) and wait(10, midway)  # standing still is no better


def at_rung(box, rung, **changes):
    habits = box.level.opponents.ladder[rung].model_copy(update=changes)
    return Opponent(OPPONENT, 0, habits).decide(box.rules.view(OPPONENT))[0]


def test_hesitating_is_a_step_in_behind_its_own_wave(box):
    box.place(box.foe, 1700, 575)
    box.creep(0, 1560, 610)
    box.creep(1, 1620, 595).waypoint = 3
    command = at_rung(box, 0, hesitation=1)
    assert command.goal == "Keeping behind my creeps" and 1800 < command.to[0] < 2030


def test_lanecraft_hits_the_weakest_creep_and_shakes_off_a_pack(box):
    box.place(box.foe, 1700, 575)
    box.creep(1, 1900, 530)
    near, weak = box.creep(0, 1640, 590), box.creep(0, 1560, 610, health=150)
    assert [at_rung(box, 8, lanecraft=each).target for each in (0, 1)] == [near.id, weak.id]
    near.target = weak.target = box.creep(0, 1600, 560).target = box.foe
    assert at_rung(box, 8).goal == "Shaking off your creeps"


def test_the_master_keeps_to_the_wave_at_bad_odds_and_fights_at_good_ones(box):
    box.place(box.foe, 1700, 575)
    box.place(box.me, 1500, 620)
    creep = box.creep(0, 1600, 600)
    box.foe.health = 330
    assert at_rung(box, 8).target == creep.id
    box.me.health = 200
    assert at_rung(box, 8).target == box.me.id


def test_no_habit_that_helps_falls_up_the_ladder(level):
    ladder = level.opponents.ladder
    worse = ("reaction_s", "hesitation", "aim_error")
    for lower, higher in pairwise(ladder):
        for name, value in lower:
            if not isinstance(value, str):
                step = getattr(higher, name) - value
                assert step <= 0 if name in worse else step >= 0, (higher.name, name)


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
    habits = box.level.opponents.ladder[2].model_copy(update={"hesitation": 0})
    warden, aims = box.world.warden, []
    for health in (warden.max_health, warden.max_health - 50):
        warden.health = health
        aims.append(Opponent(OPPONENT, 0, habits).decide(box.rules.view(OPPONENT))[0].goal)
    assert [goal == "Fighting for the warden" for goal in aims] == [False, True]


def test_the_master_keeps_its_bolt_for_the_wave_until_a_kill_is_near(box):
    box.place(box.foe, 1700, 575)
    box.place(box.me, 1400, 620)
    box.foe.ranks[BOLT] = 1
    assert at_rung(box, 8).cast is None
    box.me.health = 0.45 * 540
    assert at_rung(box, 8).cast == BOLT


def test_the_masters_bruiser_goes_for_a_hero_who_stands_and_shoots(sandbox):
    box = sandbox(hero="bruiser")
    box.me.character = load_hero("mage")
    box.place(box.foe, 1700, 575)
    box.place(box.me, 1520, 620)
    creep = box.creep(0, 1650, 590)
    box.world.tick = 1
    box.foe.health = 0.6 * box.foe.max_health
    assert at_rung(box, 8).target == box.me.id
    box.me.vx = -175
    assert at_rung(box, 8).target == creep.id
