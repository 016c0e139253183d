import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fps.entry import GAME
from game.fps.snapshot import Command
from tests.fps.staging import GUN, ROCKET, WAIT, duel, run


def test_a_health_pack_refills_and_returns_after_thirty_seconds():
    rules = duel((3.5, 6.5), (12, 2))
    assert run(rules, 6).snapshot().waits[0] == 0, "someone at full health leaves it"
    rules.sides[0].hp = 15
    assert run(rules, 3).sides[0].hp == 200
    rules.sides[0].hp = 15
    assert run(rules, 29 * 60).sides[0].hp == 15
    assert run(rules, 60).sides[0].hp == 200


def test_under_the_arcades_rules_a_rocket_and_a_pack_are_each_a_quarter_of_a_life():
    rules = run(duel((2, 2), (7, 2), rules="arcade"), 40, ROCKET)
    assert rules.sides[1].hp == 150
    rules.sides[1].hp = 15
    rules.place(1, 3.5, 6.5)
    assert run(rules, 3).sides[1].hp == 65


@pytest.mark.parametrize(
    ("player", "opponent", "command", "finish", "winner"),
    [
        ((2, 2), (4, 2), GUN, "gun", "player"),
        ((2, 2), (7, 2), ROCKET, "rocket", "player"),
        ((9, 5.5), (12.5, 4.24), GUN, "barrel", "player"),
        ((6.61, 4.5), (12, 2), ROCKET, "own rocket", "opponent"),
        ((11.5, 5.5), (2, 2), GUN, "own barrel", "opponent"),
        ((2, 2), (12, 2), WAIT, "time", "draw"),
    ],
)
def test_a_duel_says_what_finished_it(player, opponent, command, finish, winner):
    rules = duel(player, opponent, duel_s=10)
    rules.sides[0].hp = rules.sides[1].hp = 30
    outcome = run(rules, 600, command).outcome
    assert (outcome.fields["finish"], outcome.winner) == (finish, winner)


def test_only_wounds_taken_with_hands_off_count_as_absence():
    rules = duel((2, 2), (4, 2, math.pi))
    assert run(rules, 10).active == 0
    run(run(rules, 1, Command(turn=0.01)), 600)
    assert rules.active == 1, "lying in wait"
    run(run(rules, 60, WAIT, GUN), 60, Command(turn=0.01), GUN)
    assert rules.active == pytest.approx(0.5)


def test_an_ammunition_box_refills_both_weapons():
    rules = duel((12, 2), (1.5, 6.5))
    rules.sides[1].bullets = rules.sides[1].rockets = 1
    side = run(rules, 3).sides[1]
    assert (side.bullets, side.rockets) == (150, 4)


@pytest.mark.parametrize(("hp", "winner"), [(195, "opponent"), (200, "draw")])
def test_at_the_time_limit_the_higher_health_wins(hp, winner):
    rules = duel((2, 2), (12, 2), duel_s=10)
    rules.sides[0].hp = hp
    outcome = run(rules, 700).outcome
    assert (outcome.winner, outcome.seconds, outcome.fields["timed_out"]) == (winner, 10, True)


def test_killing_each_other_on_one_tick_is_a_draw():
    assert run(duel((2, 2), (3, 2, math.pi)), 300, GUN, GUN).outcome.winner == "draw"


@pytest.mark.parametrize("command", [Command(1), Command(1, 1), Command(50, -7)])
def test_no_command_outruns_the_running_speed(command):
    me = run(duel((2, 3.5), (12, 2)), 30, command).view(0).me
    assert math.hypot(me.vx, me.vy) == pytest.approx(4.2, abs=0.02)


def test_a_body_slides_along_a_wall():
    side = run(duel((2, 1.4, -math.pi / 4), (12, 4)), 120, Command(1)).sides[0]
    assert side.y == pytest.approx(1.36, abs=0.03)
    assert side.x == pytest.approx(2 + 2 * 4.2 / math.sqrt(2), abs=0.35)


def test_a_view_shows_only_what_is_ahead_and_in_the_open():
    rules = duel((2, 4.5), (5, 4.5))
    assert (rules.view(0).foe.x, rules.view(1).foe) == (5, None)
    rules.place(1, 10.2, 4.4)
    assert (rules.view(0).foe, rules.view(0).heard) == (None, None)
    assert run(rules, 1, WAIT, GUN).view(0).heard[:2] == (10.5, 4.5)


def test_footsteps_carry_only_a_short_way():
    assert run(duel((2, 4.5), (9, 2)), 20, WAIT, Command(1)).view(0).heard is None
    assert run(duel((6, 4.5), (8.5, 4.5)), 20, WAIT, Command(1)).view(0).heard


@given(
    st.lists(
        st.builds(Command, st.floats(), st.floats(), st.floats(), st.booleans(), st.booleans()),
        max_size=12,
    )
)
def test_no_commands_take_a_body_out_of_the_arena_or_its_stocks_out_of_range(commands):
    rules = duel((11, 4.5), (12, 3))
    for command in commands:
        for side in run(rules, 20, command, command).sides:
            assert rules.terrain.rows[int(side.y)][int(side.x)] != "#"
            assert 0 <= side.hp <= 200 and side.bullets >= 0 and side.rockets >= 0


@pytest.mark.parametrize(
    ("healths", "close"),
    [
        ([(150, 200), (100, 150), (20, 90), (70, 90), (0, 5)], False),
        ([(200, 150), (120, 150), (0, 150)], False),
        ([(200, 130), (100, 130), (0, 130)], True),
        ([(60, 200), (60, 60), (0, 60)], True),
    ],
)
def test_a_duel_is_close_only_if_the_loser_was_level_or_ahead_late_in_it(healths, close):
    rules = duel((2, 2), (12, 2))
    for rules.sides[0].hp, rules.sides[1].hp in healths:
        run(rules, 1)
    assert GAME.yardstick.close(rules.outcome.fields) == close
