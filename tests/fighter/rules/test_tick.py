import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.config.documents import load_document
from game.fighter.content.move_file import MoveTable
from game.fighter.rules import array_fields
from game.fighter.rules.state import body
from tests.fighter.ring import LEVEL, MOVES, Ring


def test_a_jab_lands_on_its_sixth_tick_and_once():
    ring = Ring().do("jab", ticks=5)
    assert ring.foe.hp == 500
    assert ring.hold().foe.hp == 485
    assert ring.hold(ticks=40).foe.hp == 485
    assert [(e.side, e.damage) for e in ring.events if e.kind == "hit"] == [(1, 15)]


@pytest.mark.parametrize(
    ("attack", "guard", "damage"),
    [
        ("jab", "high_guard", 0),
        ("jab", "low_guard", 0),
        ("hammer_fist", "high_guard", 0),
        ("hammer_fist", "low_guard", 30),
        ("shin_kick", "low_guard", 0),
        ("shin_kick", "high_guard", 16),
        ("throw", "high_guard", 31),
        ("throw", "low_guard", 31),
        ("bolt", "high_guard", 5),
        ("roundhouse", "crouch", 0),
    ],
)
def test_each_guard_stops_what_it_should(attack, guard, damage):
    assert 500 - Ring().do(attack, guard).foe.hp == damage


@pytest.mark.parametrize(("defence", "hp"), [("air_guard", 500), ("fall", 474)])
def test_an_air_guard_stops_an_uppercut(defence, hp):
    ring = Ring(90)
    ring.place("opponent", y=120, vy=5)
    assert ring.do("uppercut", defence).foe.hp == hp


def test_hit_stop_holds_both_fighters_but_not_the_clock():
    ring = Ring().do("jab", ticks=6)
    before = ring.rules.snapshot()
    after = ring.hold(ticks=before.freeze).rules.snapshot()
    assert (before.freeze, after.ticks_left) == (5, before.ticks_left - 5)
    assert after.fighters == before.fighters


def test_a_blow_that_lands_cancels_upward_into_a_scaled_combo():
    ring = Ring().do("jab", ticks=6).hold("cross", ticks=17)
    assert (ring.foe.hp, ring.foe.combo) == (500 - 15 - 21, 2)


@pytest.mark.parametrize(("distance", "follow_up"), [(400, "cross"), (100, "low_jab")])
def test_a_miss_or_an_equal_rank_cannot_cancel(distance, follow_up):
    ring = Ring(distance).do("jab", ticks=6).hold(follow_up, ticks=8)
    assert LEVEL.names[ring.me.move] == "jab"


def test_a_floored_fighter_cannot_be_hit():
    ring = Ring().do("sweep", ticks=56)
    ring.place("player", x=ring.foe.x - 90)
    assert ring.foe.move == array_fields.DOWN
    assert ring.do("shin_kick", ticks=15).foe.hp == 476


def test_specials_cost_energy_and_need_it():
    assert Ring(energy=25).hold("bolt").me.energy == 0
    assert Ring(energy=24).hold("bolt").me.move == array_fields.IDLE


def test_equal_shots_cancel_and_one_of_higher_rank_goes_through():
    ring = Ring(600).hold("bolt", "bolt").hold(ticks=100)
    assert (ring.me.hp, ring.foe.hp) == (500, 500)
    table = Path(__file__).parents[2] / "stored/0.2.0/levels/fighter/moves/standard.yaml"
    old = load_document(table, MoveTable)  # its super is a shot
    level = LEVEL.model_copy(update={"moves": old.moves})
    ring = Ring(600, level=level).hold("tempest", "bolt").hold(ticks=130)
    assert (ring.me.hp, ring.foe.hp) == (500, 420)


def test_a_jump_clears_the_foe_and_turns_the_fighter_round():
    ring = Ring(100).do("jump_forward")
    assert ring.me.x > ring.foe.x
    assert (ring.me.facing, ring.foe.facing) == (-1, 1)


@pytest.mark.parametrize("name", ["jab", "low_jab", "shin_kick", "snap_kick", "cross"])
def test_repeating_a_blow_in_the_corner_is_no_loop(name):
    ring = Ring()
    ring.place("opponent", x=LEVEL.width)
    ring.place("player", x=LEVEL.width - 90)
    ring.do(name, ticks=MOVES[name].startup).hold(name, "low_guard", 300)
    assert ring.foe.hp == 500 - MOVES[name].damage


def test_a_free_chain_of_three_does_half_as_much_again_as_the_heaviest_normal():
    ring = Ring(energy=0).do("jab", ticks=6).hold("snap_kick", ticks=14).hold("cross", ticks=25)
    heaviest = max(
        m.damage for m in LEVEL.moves if m.group == "normal_attack" and m.height != "throw"
    )
    assert (ring.foe.combo, 500 - ring.foe.hp) == (3, 15 + 15 + 18)
    assert 500 - ring.foe.hp >= 1.5 * heaviest


@pytest.mark.parametrize(
    ("wait", "caught", "damage"),
    [
        (0, array_fields.COUNTERED, 19),
        (28, array_fields.PUNISHED, 15),
        (60, array_fields.PLAINLY, 15),
    ],
)
def test_a_hit_says_what_it_caught_and_a_counter_hurts_more(wait, caught, damage):
    ring = Ring(200 if wait else 100).hold("idle", "axe_kick").hold(ticks=wait)
    ring.place("player", x=ring.foe.x - 100)
    (hit,) = (e for e in ring.do("jab", ticks=8).events if e.kind == "hit")
    assert (hit.side, hit.caught, hit.damage) == (1, caught, damage)


@pytest.mark.parametrize(("late", "hp"), [(0, 500), (23, 500), (24, 469)])
def test_a_throw_holds_for_24_ticks_in_which_it_can_be_broken(late, hp):
    ring = Ring().do("throw", ticks=7)
    assert ring.foe.held and ring.foe.hp == 500
    ring.hold(ticks=late).hold("idle", "throw").hold(ticks=30)
    kinds = [e.kind for e in ring.events if e.kind in ("grab", "escape", "hit")]
    assert (ring.foe.hp, kinds) == (hp, ["grab", "escape" if hp == 500 else "hit"])


def test_two_throws_break_each_other_and_a_blow_beats_a_throw():
    ring = Ring().hold("throw", "throw").hold(ticks=60)
    assert (ring.me.hp, ring.foe.hp) == (500, 500)
    ring = Ring().hold("throw").hold("idle", "jab").hold(ticks=60)
    assert (ring.me.hp, ring.foe.hp) == (485, 500)


def test_a_super_freezes_both_fighters_for_half_a_second():
    ring = Ring(400).hold("tempest", "dash")
    before = ring.me.age, ring.foe.x
    assert (ring.hold(ticks=32).me.age, ring.foe.x) == before
    assert ring.hold().me.age == 2


@settings(max_examples=6)
@given(st.integers(0, 10**6))
def test_any_commands_keep_the_fight_sane_and_treat_both_sides_alike(seed):
    chance, one, mirror = random.Random(seed), Ring(360).rules, Ring(360).rules
    for _ in range(1500):
        a, b = chance.randrange(-5, 60), chance.randrange(-5, 60)
        one.step(a, b)
        mirror.step(b, a)
        me, twin = body(one.state, 0), body(mirror.state, 1)
        assert 0 <= me.x <= LEVEL.width and me.y >= 0 and 0 <= me.energy <= LEVEL.max_energy
        assert (me.hp, me.move, me.y, me.x) == (twin.hp, twin.move, twin.y, LEVEL.width - twin.x)


@pytest.mark.parametrize(
    ("condition", "grabbed"),
    [("hit", False), ("hit_low", False), ("block", False), ("block_low", False), ("landing", True)],
)
def test_a_throw_misses_a_foe_who_is_reeling_or_blocking(condition, grabbed):
    ring = Ring()
    ring.place("opponent", move=LEVEL.rows[condition], left=20)
    assert bool(ring.do("throw", ticks=9).foe.held) == grabbed
