import math
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.entry import GAME
from game.fps.level import Arena
from game.fps.opponent.reflexes import reflexes_at
from game.fps.snapshot import Command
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


def test_the_weakest_robot_comes_close_and_stands_still_before_every_burst():
    match = staged((3, 2), (11, 2, math.pi), strength=0)
    robot, still_ticks, last_shot, warnings = match.rules.sides[1], 0, -60, []
    for tick in range(900):
        match.step(WAIT)
        still_ticks = still_ticks + 1 if robot.body.velocity.length < 0.5 else 0
        if any(each.kind == "shot" for each in match.snapshot().events):
            warnings += [still_ticks] if tick - last_shot > 45 else []
            last_shot = tick
    assert len(warnings) >= 4 and min(warnings) >= 18
    assert math.dist(match.rules.view(1).me.place, (3, 2)) < 4


@given(st.floats(0, 1), st.floats(0, 1))
def test_more_strength_is_never_slower_or_wilder(first, second):
    weaker, stronger = map(reflexes_at, sorted((first, second)))
    for fault in ("reaction_s", "aim_error", "burst_gap_s", "misjudges", "heal_gap_s"):
        assert getattr(stronger, fault) <= getattr(weaker, fault) + 1e-9
