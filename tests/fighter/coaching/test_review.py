from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, Outcome, RoundResult, winner_by
from game.fighter.coaching.review import ending, feats, review, went_well
from game.fighter.rules.tally import Tally, tally
from tests.fighter.ring import LEVEL, SETUP, Ring


def counted(ring):
    return tally(LEVEL, ring.rules.log[: ring.rules.now + 1])


def close_in(ring):
    ring.hold(ticks=110).place("player", x=390)
    ring.place("opponent", x=490)
    return ring


def test_a_staged_round_is_counted():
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
        longest_chain=3,
        best_chain_hp=48,
        blocks=1,
        escapes=1,
        hits_taken=4,
        lows_taken=1,
        favourite="sweep",
        favourite_uses=3,
        charged_ticks=ring.rules.now + 1,
    )
    assert went_well([found]) == "You landed a chain of 3 moves."


def test_someone_who_never_attacked_is_given_no_praise_and_no_feat():
    lost = Outcome.contest("opponent", -0.1, 90, player_hp=450, opponent_hp=500, ending="time")
    assert ending(lost, "Ember") == "Ember took the last round on the clock, by 50 HP."
    assert feats([lost], [Tally()]) == () and went_well([Tally()]) == ""


@pytest.mark.parametrize(
    ("leads", "rout"), [((200, 250), True), ((190, 500), False), ((500, -5, 500), False)]
)
def test_a_rout_is_every_round_won_by_a_wide_margin(leads, rout):
    def result(lead):
        health = {"player_hp": max(0, lead), "opponent_hp": max(0, -lead), "max_hp": 500}
        outcome = Outcome.contest(winner_by(lead), lead / 500, 30, ending="knockout", **health)
        return RoundResult(0, outcome)

    context = SimpleNamespace(
        game=SETUP.game, level=LEVEL, rival=None, input=SimpleNamespace(prompt=str)
    )
    assert review(History([*map(result, leads)]), context).rout == rout
