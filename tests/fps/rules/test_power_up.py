import math

import pytest

from tests.fps.staging import GUN, HALL, ROCKET, duel, run

POWERED = HALL.replace("#.............#", "#..P..........#")
SPOT, HIDDEN = (3.5, 2.5), (9.5, 6.5)


def taken(player=SPOT, opponent=HIDDEN):
    return run(duel(player, opponent, POWERED, "arcade"), 12 * 60)


def test_it_is_announced_at_7_s_comes_at_12_lasts_10_and_returns_25_after_it_was_taken():
    rules, times = duel(SPOT, HIDDEN, POWERED, "arcade"), []
    for _ in range(37 * 60):
        run(rules, 1)
        times += [(event.kind, rules.seconds) for event in rules.snapshot().events]
    assert times == [
        *(("power_soon", 7), ("power_here", 12), ("power", 12), ("power_over", 22)),
        *(("power_soon", 32), ("power_here", 37), ("power", 37)),
    ]


@pytest.mark.parametrize("holder", [0, 1])
def test_either_side_can_take_it_and_then_knows_where_a_silent_foe_is(holder):
    rules = run(taken(*((HIDDEN, SPOT) if holder else (SPOT, HIDDEN))), 60)
    mine, theirs = rules.view(holder), rules.view(1 - holder)
    assert (mine.power_s, mine.foe_power_s, theirs.power_s, theirs.foe_power_s) == (9, 0, 0, 9)
    assert mine.heard == (*HIDDEN, 13) and theirs.heard.seconds == 12
    assert mine.power_up == theirs.power_up == ("power", SPOT, 24)
    assert [pickup.kind for pickup in mine.pickups] == ["health", "ammo"]


def test_of_two_who_wait_for_it_the_nearer_gets_it():
    assert taken((3.0, 2.5), (3.8, 2.5)).snapshot().power.held_s == (0, 10)


def test_it_doubles_harm_to_the_foe_and_not_to_its_holder():
    assert run(taken(opponent=(5.5, 2.5)), 1, GUN).sides[1].hp == 190
    assert run(taken(opponent=(7.5, 2.5)), 30, ROCKET).sides[1].hp == 100
    plain = duel((*SPOT, -math.pi / 2), HIDDEN, HALL, "arcade")
    at_a_wall = [
        run(each, 30, ROCKET).sides[0].hp for each in (plain, taken((*SPOT, -math.pi / 2)))
    ]
    assert at_a_wall[0] == at_a_wall[1] < 200


@pytest.mark.parametrize(("text", "rules"), [(POWERED, "slides"), (HALL, "arcade")])
def test_the_slides_rules_have_none_and_nor_has_a_map_with_no_place_for_it(text, rules):
    played = run(duel(SPOT, HIDDEN, text, rules), 13 * 60)
    assert played.snapshot().power is None and played.view(0).power_up is None
    assert played.view(0).power_s == 0
