import pytest

from game.fighter.rules import array_fields
from tests.fighter.ring import LEVEL, Ring


def test_a_double_knock_out_is_a_draw():
    ring = Ring()
    ring.place("player", hp=5)
    ring.place("opponent", hp=5)
    assert ring.hold("jab", "jab", 6).rules.outcome.winner == "draw"


def test_at_time_the_healthier_fighter_wins():
    outcome = Ring(level=LEVEL.model_copy(update={"round_s": 1})).do("jab", ticks=60).rules.outcome
    assert (outcome.winner, outcome.seconds, outcome.margin) == ("player", 1, 15 / 500)


def test_announcing_a_move_shows_it_and_does_nothing_else():
    rules, sweep = Ring().rules, LEVEL.names.index("sweep")
    for _ in range(40):
        rules.step(array_fields.NOTHING, -sweep)
    view = rules.view(0)
    assert (view.foe.announced.name, view.foe.move, view.me.hp) == ("sweep", None, 500)


def test_standing_about_counts_as_absence_and_slow_pressing_does_not():
    away, slow = Ring(700), Ring(700)
    away.hold("stand", ticks=600)
    for _ in range(4):
        slow.do("jab", ticks=150)
    assert (away.rules.active, slow.rules.active) == (pytest.approx(0.2, abs=0.01), 1)
