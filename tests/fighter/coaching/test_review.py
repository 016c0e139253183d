import pytest

from game.core.match.rounds import Outcome
from game.fighter.coaching.review import ending, feats, tips, went_well
from game.fighter.rules.tally import Tally, tally
from game.shell.match.review import best_tip
from tests.fighter.ring import LEVEL, Ring


def tip(rounds, seconds, foe):
    return best_tip(tips(rounds, seconds, foe, str)).words


def counted(ring):
    return tally(LEVEL, ring.rules.log[: ring.rules.now + 1])


def close_in(ring):
    ring.hold(ticks=110).place("player", x=390)
    ring.place("opponent", x=490)
    return ring


def test_a_staged_round_is_counted_and_its_worst_habit_named():
    ring = Ring().do("jab", ticks=6).hold("snap_kick", ticks=14).hold("cross", ticks=20)
    for _ in range(3):
        close_in(ring).do("sweep", "low_guard", 20).hold("idle", "jab", 22)
    close_in(ring).hold("idle", "throw", 8).hold("throw")
    close_in(ring).hold("high_guard", "shin_kick", 12)
    close_in(ring).hold("high_guard", "cross", 14)
    found = counted(ring)
    assert found == Tally(
        attacks=6,
        hits=3,
        stopped=3,
        longest_chain=3,
        best_chain_hp=48,
        blocks=1,
        escapes=1,
        hits_taken=4,
        lows_taken=1,
        punished_move="sweep",
        punished_uses=3,
        punished=3,
    )
    assert tip([Tally(), found], 15, "Moss").startswith(
        "In round 2 you used Sweep 3 times, and Moss punished 3."
    )
    assert went_well([found]) == "You landed a chain of 3 hits."


def test_someone_who_never_attacked_is_told_so_and_given_no_feat():
    lost = Outcome.contest("opponent", -0.1, 90, player_hp=450, opponent_hp=500, ending="time")
    assert tip([Tally()], 90, "Ember").startswith("You attacked 0 times in 90 seconds.")
    assert ending(lost, "Ember") == "Ember took the last round on the clock, by 50 HP."
    assert feats([lost], [Tally()]) == ()


@pytest.mark.parametrize(
    ("counts", "start"),
    [
        ({"hits_taken": 24}, "You took 24 hits and blocked none."),
        ({"hits_taken": 24, "blocks": 1}, "Your longest chain was 0 hits. Try"),
        ({"hits_taken": 24, "lows_taken": 7}, "7 low blows"),
        ({"hits_taken": 10, "lows_taken": 3}, "Your longest chain was 0 hits. Try"),
        ({"hits_taken": 10, "lows_taken": 3, "longest_chain": 3}, "3 low blows"),
        ({"hits_taken": 2, "lows_taken": 2, "longest_chain": 3}, "Your longest chain was 3 hits."),
        ({"attacks": 9, "hits_taken": 40, "throws_taken": 40}, "You attacked 9 times"),
    ],
)
def test_the_tip_is_the_costliest_of_those_that_are_true(counts, start):
    assert tip([Tally(attacks=20, hits=20)._replace(**counts)], 30, "Ember").startswith(start)
