import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.moba.content.geometry import gap_to_segment
from game.moba.rules.combat import earn_xp, hurt
from game.moba.rules.rounds import MobaRules
from game.moba.rules.spawning import enlist
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import BANNER, BOLT, DASH, FROST, KEEP, METEOR, POTION, Command

MIDDLE = (1600, 600)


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


def test_creeps_keep_further_apart_than_their_health_bars_are_wide(box):
    first, second = box.creep(0, 1600, 600), box.creep(0, 1605, 600)
    box.run(0.5)
    assert second.x - first.x == pytest.approx(50, abs=0.5)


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


def test_structures_fall_in_order_and_the_ancient_ends_the_match(box):
    outer, inner, ancient = box.world.structures[1]
    for each in (ancient, inner, outer):
        hurt(box.world, each, 1e6, None, "melee")
    assert [each.alive for each in (outer, inner, ancient)] == [False, True, True]
    for each in (inner, ancient):
        hurt(box.world, each, 1e6, None, "melee")
    box.run(0.05)
    outcome = box.rules.outcome
    assert (outcome.winner, outcome.margin, outcome.fields["towers"]) == ("player", 1, 2)
    assert outcome.fields["final_gap"] == 2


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
    assert (box.me.potions, box.me.items, box.me.gold, box.me.damage) == (1, (0, 5), 10, 94)


def test_a_potion_heals_over_four_seconds(box):
    box.place(box.me, *MIDDLE)
    box.me.health, box.me.potions = 100, 1
    box.run(6, Command(drink=True))
    assert box.me.health == pytest.approx(100 + 220 + 6 * 2)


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


def test_fog_hides_a_hero_from_either_side_until_something_of_theirs_is_near(box):
    box.place(box.me, 1600, 60 + 140)
    box.place(box.foe, 1600, 1000)
    assert box.rules.view(0).foe is box.rules.view(1).foe is None
    box.run(0.05, opponent=Command("attack", target=box.me.id))
    assert box.foe.order == "stop"
    box.creep(1, 1600, 450)
    assert box.rules.view(0).foe is None
    assert box.rules.view(1).foe.id == box.me.id


def test_the_storm_is_a_last_resort_that_ends_a_match_in_which_nobody_plays(box):
    box.world.tick = ticks(600)
    box.run(59)
    assert box.world.standing(0) == 1
    box.run(box.level.map.time_limit_s)
    assert box.rules.outcome.fields["ending"] == "storm"
    assert box.rules.outcome.seconds < box.level.map.time_limit_s


def test_two_minutes_into_the_surge_a_blow_on_a_tower_is_three_fifths_harder(box):
    tower = box.world.towers[1][0][0]
    box.world.tick = ticks(300 + 120)
    box.place(box.me, tower.x - 150, tower.y)
    box.run(0.5, Command("attack", target=tower.id))
    assert tower.max_health - tower.health == pytest.approx(58 * 0.4 * 1.6, rel=0.1)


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


def test_gold_beyond_a_full_pack_buys_banners_that_strengthen_new_creeps(box):
    box.me.gold = 10_000
    for ware in (BANNER, *range(6), BANNER, BANNER):
        box.rules.step(Command(buy=ware), KEEP)
    mine, theirs = (enlist(box.world, "melee", team, 0, MIDDLE) for team in (0, 1))
    assert (box.me.spent, mine.health / theirs.health) == (2400 + 600, pytest.approx(1.2))


def test_a_death_is_a_kill_only_if_the_other_hero_had_a_hand_in_it_and_pays_less_each_time(box):
    hurt(box.world, box.foe, 1e6, box.world.towers[0][0][0], "tower")
    assert (box.rules.snapshot().heroes[0].kills, box.foe.tally.tower_deaths) == (0, 1)
    box.run(10)
    gold = box.me.gold
    box.place(box.me, *MIDDLE)
    hurt(box.world, box.foe, 1, box.me, "hero")
    hurt(box.world, box.foe, 1e6, None, "melee")
    assert (box.rules.snapshot().heroes[0].kills, box.me.gold - gold) == (1, pytest.approx(150))


def test_a_match_reports_its_first_tower_and_the_deaths_at_two_and_a_half_minutes(box):
    box.world.tick = ticks(149)
    hurt(box.world, box.foe, 1e6, None, "melee")
    box.run(2)
    hurt(box.world, box.me, 1e6, None, "melee")
    for each in box.world.structures[1]:
        hurt(box.world, each, 1e6, None, "melee")
        box.run(1)
    fields = box.rules.outcome.fields
    assert (fields["early_kills"], fields["first_tower_s"], fields["ending"]) == (1, 151.5, "siege")
    assert all(event.amount for event in box.world.events if event.kind == "gold")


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


def test_felling_the_ancient_wins_even_with_less_left_standing(box):
    for team, losses in ((0, 2), (1, 3)):
        for each in box.world.structures[team][:losses]:
            hurt(box.world, each, 1e6, None, "melee")
    box.world.structures[1][0].health = box.world.structures[1][0].max_health  # as on another lane
    box.world.ancients[0].health = 1
    box.run(0.05)
    assert box.rules.outcome.margin < 0 and box.rules.outcome.winner == "player"
