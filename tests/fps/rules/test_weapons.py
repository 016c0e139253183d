import math

import pytest

from game.fps.snapshot import Command
from tests.fps.staging import GUN, ROCKET, duel, run


def test_a_second_of_gunfire_is_ten_bullets_of_five_for_either_side():
    rules = run(duel((2, 2), (4, 2, math.pi)), 60, GUN, GUN)
    assert [(side.hp, side.bullets, side.dealt) for side in rules.sides] == [(150, 140, 50)] * 2


def test_walls_stop_bullets():
    assert run(duel((5, 4.5), (10, 4.5)), 60, GUN).sides[1].hp == 200


def test_two_direct_rockets_kill():
    rules = run(duel((2, 2), (7, 2)), 40, ROCKET)
    assert [side.hp for side in rules.sides] == [200, 100]
    outcome = run(rules, 120, ROCKET).outcome
    assert (outcome.winner, outcome.margin, outcome.fields["timed_out"]) == ("player", 1, False)


def test_a_blast_falls_off_with_distance():
    # It bursts at (6.97, 4.5). The target's edge is 1.26 − 0.36 = 0.9 away: half of 1.8.
    rules = duel((2, 4.5), (6.97 - 0.756, 4.5 + 1.008))
    assert run(rules, 40, ROCKET).sides[1].hp == 150


def test_a_wall_stops_a_blast():
    assert run(duel((2, 4.5), (8.4, 4.5)), 40, ROCKET).sides[1].hp == 200


def test_a_rocket_hurts_its_owner_and_earns_the_other_side_no_credit():
    rules = run(duel((6.61, 4.5), (12, 2)), 5, ROCKET)
    assert (rules.sides[0].hp, rules.sides[1].dealt) == (100, 0)


def test_three_bullets_set_off_a_barrel_and_its_neighbour():
    rules = run(duel((9, 5.5), (12.5, 4.24)), 13, GUN)
    assert rules.snapshot().barrels == ()
    # The edge is 0.9 from the first barrel and √(1 + 1.26²) − 0.36 = 1.25 from the second.
    assert rules.sides[0].dealt == 50 + 31


def test_an_empty_weapon_does_not_fire():
    rules = duel((2, 2), (5, 2))
    rules.sides[0].bullets = rules.sides[0].rockets = 0
    assert run(rules, 60, Command(gun=True, rocket=True)).sides[1].hp == 200


@pytest.mark.parametrize(("ruleset", "bullets"), [("arcade", 40), ("slides", 0)])
def test_only_the_arcades_gun_reloads_two_seconds_after_its_last_bullet(ruleset, bullets):
    rules = duel((2, 4.5), (12, 2), rules=ruleset)
    rules.sides[0].bullets = 1
    assert run(run(rules, 1, GUN), 119).sides[0].bullets == 0
    assert run(rules, 1).sides[0].bullets == bullets


def test_a_rocket_counts_as_a_hit_only_if_it_hurts_the_other_side():
    at_a_wall = run(duel((6.61, 4.5), (12, 2)), 5, ROCKET).sides[0].tally
    at_the_foe = run(duel((2, 2), (7, 2)), 40, ROCKET).sides[0].tally
    assert (at_a_wall.rockets, at_a_wall.rocket_hits, at_a_wall.taken_own) == (1, 0, 100)
    assert (at_the_foe.rockets, at_the_foe.rocket_hits) == (1, 1)
