import math
from dataclasses import replace

import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.rules.scoring import hit_points
from game.mole.snapshot import TICK_S, Hand
from measurements.mole.score import mean_rank
from tests.mole.staging import hold, raise_mole, with_mole


class Jumper:
    """Arrives after a time that grows with distance, and dawdles over the first ten if asked."""

    def __init__(self, usual_s, dawdle=1.0):
        self.usual_s, self.dawdle = usual_s, dawdle

    def command(self, rules):
        if rules.mole:
            due_s = self.usual_s * (0.6 + 0.2 * math.dist(rules.pointer, rules.mole.cell))
            due_s *= (1 + 0.2 * math.sin(rules.round**2)) * (self.dawdle if rules.round < 10 else 1)
            if rules.age * TICK_S >= due_s:
                return Hand(*rules.mole.cell, True)
        return Hand(*rules.raw, rules.age == 2)


def game(hand, seed, state=None, target=None):
    match = Match(replace(prepare(GAME, seed=seed, target=target), engine_state=state or {}))
    match.seats[0] = hand
    rows = [each.row() for each in match.play(60)]
    assert sum(row["points"] for row in rows) == rows[-1]["score"]
    return rows[-1] | {"worth": mean_rank([match])}, match.save()


@pytest.mark.parametrize("deadline_s", [0.6, 9])
def test_points_come_from_speed_and_distance_and_not_from_the_time_allowed(deadline_s):
    rules = with_mole((3, 2), deadline_s)
    rules.mole = rules.mole._replace(golden=False)
    hold(rules, 2, 2, ticks=29)
    assert hold(rules, 3, 2, True).fields["points"] == 80  # two bits in half a second


def test_speed_pays_and_neither_a_first_game_nor_dawdling_does():
    first = later = dawdled = slow = 0
    for seed in range(3):
        row, state = game(Jumper(0.47), seed)
        first += row["score"]
        later += game(Jumper(0.47), seed, state)[0]["score"]
        dawdled += game(Jumper(0.47, dawdle=3), seed, state)[0]["score"]
        slow += game(Jumper(1.4), seed)[0]["score"]
    assert 1.5 * slow < first < later > dawdled


def test_rank_tells_hands_apart_whatever_the_challenge():
    points = []
    for hand in map(Jumper, (1.4, 0.9, 0.5)):
        state = game(hand, 0)[1]  # a first game's estimate is still finding its feet
        points.append([game(hand, 1, state, aim)[0]["worth"] for aim in GAME.targets])
    assert all(max(own) - min(own) <= 50 for own in points)
    assert max(points[0]) + 200 < min(points[1]) and max(points[1]) + 200 < min(points[2])


def test_a_streak_raises_the_multiplier_and_a_miss_costs_no_points():
    rules = with_mole()
    for index in range(1, 4):
        hold(rules, *rules.raw, ticks=20)
        hold(rules, 4, 2, True)
        rules.start_round(index)
        raise_mole(rules)
    score = rules.score
    assert (rules.streak, rules.multiplier) == (3, 1.1)
    hold(rules, 0, 0, ticks=60)
    assert (rules.streak, rules.multiplier, rules.score) == (0, 1, score)


def test_a_golden_mole_is_worth_double():
    plain, golden = with_mole(), with_mole()
    plain.mole, golden.mole = plain.mole._replace(golden=False), golden.mole._replace(golden=True)
    for rules in (plain, golden):
        hold(rules, 2, 2, ticks=20)
        hold(rules, 4, 2, True)
    assert golden.score == pytest.approx(2 * plain.score, abs=1) and plain.score > 1


def test_every_third_hit_adds_a_tenth_up_to_four_tenths():
    points = [hit_points(1, 0.4, streak, False, False) for streak in (2, 3, 11, 12, 60)]
    assert points == [100, 110, 130, 140, 140]  # two bits in 0.4 s are worth 100
