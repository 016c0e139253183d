import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.entry import GAME
from game.fps.level import Arena
from game.fps.opponent.reflexes import reflexes_at
from game.fps.snapshot import Command
from measurements.fps.motionless import against_motionless
from tests.fps.staging import HALL, WAIT


def staged(player, opponent, strength=1):
    setup = prepare(GAME, engine="fixed", strength=strength)
    level = setup.level.model_copy(update={"arena": Arena(name="Hall", map=HALL)})
    match = Match(replace(setup, level=level))
    match.start_round()
    match.rules.place(0, *player)
    match.rules.place(1, *opponent)
    return match


def test_the_bot_acts_the_same_wherever_an_unseen_and_silent_player_is():
    first, second = (staged(place, (13, 2)) for place in ((6.5, 6.5), (5.5, 5.5)))
    for _ in range(45):
        first.step(WAIT)
        second.step(WAIT)
    assert first.snapshot().sides[1] == second.snapshot().sides[1]
    assert first.engine.bot.mind.trail is None


def test_the_bot_remembers_a_shot_and_goes_to_look():
    match = staged((6.4, 6.4, math.pi), (9, 6))
    match.step(Command(gun=True))
    for _ in range(30):
        match.step(WAIT)
    assert match.engine.bot.actions.goal == (6.5, 6.5)
    for _ in range(150):
        match.step(WAIT)
    assert match.rules.sides[0].hp < 200


def test_the_weakest_robot_comes_close_and_winds_up_on_the_spot_before_every_burst():
    match = staged((3, 2), (11, 2, math.pi), strength=0)
    robot, warned_ticks, bursts = match.rules.sides[1], 0, []
    for _ in range(900):
        match.step(WAIT)
        if match.rules.view(0).foe_winding_up and robot.body.velocity.length < 0.5:
            warned_ticks += 1
        if any(each.kind == "shot" for each in match.snapshot().events):
            if warned_ticks or not bursts:
                assert warned_ticks >= 100
                bursts.append(0)
            bursts[-1] += 1
            warned_ticks = 0
    assert bursts[:3] == [2, 3, 4] and robot.tally.hits == robot.tally.shots
    assert math.dist(robot.place, (3, 2)) < 2.5


def test_a_hit_breaks_off_a_wind_up():
    match = staged((3, 2), (5, 2, math.pi), strength=0)
    while match.snapshot().tell.wind_up < 0.8:
        match.step(WAIT)
    match.step(Command(turn=match.rules.view(0).turn_to(*match.rules.sides[1].place), gun=True))
    for _ in range(30):
        match.step(WAIT)
    assert match.snapshot().tell == (0, True)
    for _ in range(150):
        match.step(WAIT)
    assert match.rules.sides[0].hp == 200


def test_under_steady_fire_the_weakest_robot_winds_up_all_the_same_and_fires_back():
    match = staged((3, 2), (5, 2, math.pi), strength=0)
    player, robot = match.rules.sides
    while not match.snapshot().tell.wind_up:
        match.step(WAIT)
    warned_ticks, hp_at_reply = 0, 0
    while match.in_round:
        match.step(Command(turn=match.rules.view(0).turn_to(*robot.place), gun=True))
        if not robot.tally.shots:
            warned_ticks += match.snapshot().tell.wind_up > 0 and robot.hp < 180
            hp_at_reply = robot.hp
    assert warned_ticks >= 18 and hp_at_reply >= 100
    assert robot.hp == 0 and 150 <= player.hp <= 180


def test_the_weakest_robot_beats_a_motionless_player_within_a_minute_on_every_map():
    seconds, accuracy = against_motionless(prepare(GAME, engine="fixed", strength=0), 3)
    assert max(seconds) < 60 and accuracy > 0.95


@pytest.mark.parametrize(("engine", "wanted"), [("adaptive", True), ("learning", False)])
def test_the_robot_goes_for_the_power_up_unless_its_engine_is_the_slides(engine, wanted):
    match = Match(prepare(GAME, engine=engine))
    match.start_round()
    match.rules.power_up.due_at = 0
    match.step(WAIT)
    assert (match.engine.bot.actions.goal == (9.5, 4.5)) == wanted


@given(st.floats(0, 1), st.floats(0, 1))
def test_more_strength_is_never_slower_or_wilder(first, second):
    weaker, stronger = map(reflexes_at, sorted((first, second)))
    for fault in ("reaction_s", "aim_error", "burst_gap_s", "wind_up_s", "heal_gap_s"):
        assert getattr(stronger, fault) <= getattr(weaker, fault) + 1e-9
