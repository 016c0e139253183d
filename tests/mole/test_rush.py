import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.rush.lobby import Lobby
from game.mole.rush.play import RushScreen
from game.mole.rush.rules import MUST_BE_HIT, Popup
from game.mole.rush.scores import Entry, enter, high_scores
from game.mole.rush.start import Fit, fit
from game.mole.snapshot import Hand

STRANGER = fit(prepare(GAME), {})


def rush(pace_s=1.0, seed=0):
    return Fit(STRANGER.calm, STRANGER.cells, pace_s, True).rules(seed)


def facing(kind, pace_s=1.0):
    rules = rush(pace_s)
    rules.up += [Popup((4, 2), kind, 0, 1), Popup((0, 0), "bomb", 0, 2)]
    return rules


def whack(rules, cell=(4, 2)):
    for pressed in (True, False):
        rules.step(Hand(*cell, pressed))


def hands(rules, pace_s, seed, unevenness=0.2):
    """Goes for the most urgent mole, taking about ``pace_s`` for a reach of two holes."""
    draw = random.Random(seed)
    while not rules.ending:
        wanted = [each for each in rules.up if each.kind in MUST_BE_HIT]
        if not wanted:
            yield Hand(*rules.raw)
            continue
        popup = min(wanted, key=lambda each: each.since_s + each.stay_s)
        seen = min(0.15, (rules.clock_s - popup.since_s) / pace_s)
        paces = 0.3 if popup.dented else 0.65 - seen + 0.175 * math.dist(rules.pointer, popup.cell)
        for _ in range(round(60 * pace_s * paces * draw.lognormvariate(0, unevenness))):
            yield Hand(*rules.raw)
        yield Hand(*popup.cell, popup in rules.up)


def played(pace_s, hand_s, seed=0):
    rules = rush(pace_s, seed)
    for hand in hands(rules, hand_s, seed):
        rules.step(hand)
    return rules


@pytest.mark.parametrize(
    ("kind", "hit", "left"), [("mole", 3, 2), ("bomb", 2, 3), ("golden", 3, 3)]
)
def test_what_costs_a_life(kind, hit, left):
    struck, ignored = facing(kind), facing(kind)
    whack(struck)
    for _ in range(70):
        ignored.step(Hand(2, 2))
    assert (struck.lives, ignored.lives) == (hit, left)


def test_a_hard_hat_takes_two_presses_and_a_quicker_pace_pays_more():
    rules = facing("hat", pace_s=0.5)
    for _ in range(5):
        rules.step(Hand(4, 2, True))
    assert rules.score == 0
    rules.step(Hand(4, 2))
    whack(rules)
    assert rules.score == 160


def test_a_swing_at_nothing_ends_the_streak_but_one_blow_too_many_does_not():
    rules = facing("mole")
    whack(rules)
    whack(rules)
    assert rules.combo == 1
    whack(rules, (2, 2))
    assert (rules.combo, rules.lives) == (0, 3)


def test_moles_that_get_away_together_cost_one_life():
    rules = facing("mole")
    rules.up.append(Popup((1, 1), "mole", 0, 1.1))
    for _ in range(90):
        rules.step(Hand(2, 2))
    assert rules.lives == 2


@settings(max_examples=6)
@given(st.integers(0, 99), st.integers(2, 25))
def test_any_run_ends_and_nothing_shares_a_hole_or_rises_under_the_mallet(seed, holes):
    rules = Fit(STRANGER.calm, STRANGER.cells[:holes], 0.4, True).rules(seed)
    for hand in hands(rules, 0.3, seed):
        risen = [each.popup.cell for each in rules.step(hand) if each.what == "appear"]
        assert rules.pointer not in risen and rules.clock_s < 600
        assert len({each.cell for each in rules.up}) == len(rules.up) and 0 <= rules.progress <= 1


def test_beating_ones_pace_wins_and_an_easy_pace_scores_less():
    quick, slow, eased = played(0.6, 0.4), played(0.6, 0.9), played(1.2, 0.4)
    assert (quick.ending, slow.ending, eased.ending) == ("won", "lost", "won")
    assert 1 <= slow.wave_index <= 5 and eased.score < 0.6 * quick.score


@pytest.mark.parametrize(("player", "pace_s"), [("novice", 1.58), ("expert", 0.57)])
def test_the_reach_model_sets_the_pace(player, pace_s):
    """The hand's own reaction, launch and travel, over the board's mean reach of 2.65 holes."""
    calm = Match(prepare(GAME, player=player))
    calm.play(40)
    assert fit(prepare(GAME), calm.save()).pace_s == pytest.approx(pace_s, rel=0.15)


def test_the_table_keeps_the_best_ten(arcade):
    keeper = arcade.app.profile
    scores = [0, *range(10, 101, 10), 55, 100, 5]
    places = [enter(keeper, Entry(score, 1, False, 0, "2026-01-01")) for score in scores]
    assert places == [None, *[0] * 10, 5, 1, None]
    assert [each.score for each in high_scores(keeper)] == [
        100,
        100,
        90,
        80,
        70,
        60,
        55,
        50,
        40,
        30,
    ]


def test_a_run_by_mouse_is_entered_and_leaves_the_calm_game_alone(arcade):
    arcade.open_card("mole")
    arcade.choose("Rush")
    arcade.until(lambda: isinstance(arcade.screen, Lobby))
    lobby = arcade.screen
    arcade.choose("Start")
    run = arcade.screen
    while not run.rules.up:
        run.update(0.1)
    x, y = run.rules.up[0].cell
    arcade.click(400 + 120 * x, 136 + 120 * y)
    while isinstance(arcade.screen, RushScreen):
        run.update(0.1)
    arcade.frames()
    assert lobby.title == "A new high score: 42 points" and lobby.table[0].wave == 1
    assert not arcade.app.profile.has_played()
    assert not arcade.app.profile.engine_state("mole", "adaptive")
