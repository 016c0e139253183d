import math
import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.mole.rush.level import load_level
from game.mole.rush.rules import RushRules
from game.mole.rush.snapshot import Popup
from game.mole.rush.waves import wave_at
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand


def rush(pace_s=1.0, seed=0, holes=25, **chosen):
    level = load_level(MoleSettings(), None)
    level = level.model_copy(update={"reach_s": pace_s, "unused": level.cells[holes:]})
    return RushRules(level, MoleSettings(**chosen), seed)


def facing(kind, pace_s=1.0, stay_s=1.0, **chosen):
    rules = rush(pace_s, **chosen)
    rules.up += [Popup((4, 2), kind, 0, stay_s), Popup((0, 0), "bomb", 0, 2 * stay_s)]
    return rules


def rest(rules, cell, ticks):
    for _ in range(ticks):
        rules.step(Hand(*cell))


def whack(rules, cell=(4, 2)):
    for pressed in (True, False):
        rules.step(Hand(*cell, pressed))


def hands(rules, pace_s, seed, unevenness=0.2):
    """Goes for the most urgent mole, taking about ``pace_s`` for a reach of two holes."""
    draw = random.Random(seed)
    while not rules.outcome:
        wanted = [each for each in rules.up if each.must_be_hit]
        if not wanted:
            yield Hand(*rules.raw)
            continue
        popup = min(wanted, key=lambda each: each.since_s + each.stay_s)
        seen = min(0.15, (rules.clock_s - popup.since_s) / pace_s)
        paces = (
            0.3
            if popup.dented
            else 0.65 - seen + 0.175 * math.dist(rules.selector.pointer, popup.cell)
        )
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
    assert rules.streak == 1
    whack(rules, (2, 4))
    assert (rules.streak, rules.lives) == (0, 3)


def test_moles_that_get_away_together_cost_one_life():
    rules = facing("mole")
    rules.up.append(Popup((1, 1), "mole", 0, 1.1))
    for _ in range(90):
        rules.step(Hand(2, 2))
    assert rules.lives == 2


@settings(max_examples=4)
@given(st.integers(0, 99), st.integers(2, 25))
def test_any_run_ends_and_nothing_shares_a_hole_or_rises_under_the_mallet(seed, holes):
    rules = rush(0.4, seed, holes)
    for hand in hands(rules, 0.3, seed):
        rules.step(hand)
        risen = [each.popup.cell for each in rules.snapshot().events if each.what == "appear"]
        assert rules.selector.pointer not in risen and rules.clock_s < 900
        assert len({each.cell for each in rules.up}) == len(rules.up) and 0 <= rules.progress <= 1


def test_a_slow_hand_and_a_quick_one_play_for_minutes_and_dawdling_scores_less():
    slow, quick, dawdler = played(2.5, 2.5), played(0.6, 0.6), played(0.9, 0.6)
    assert 120 < slow.clock_s < 190 and 120 < quick.clock_s < 190
    assert quick.score > 8 * slow.score and dawdler.score < 0.85 * quick.score
    assert (quick.outcome.winner, quick.lives) == ("player", 0) and quick.wave_number > 8


def test_a_hand_that_falls_before_the_king_has_lost():
    assert played(0.5, 1.0).outcome.winner == "opponent"


def test_the_waves_go_on_ever_faster_and_the_king_returns():
    waves = {number: wave_at(number, 1.0) for number in range(1, 21)}
    assert [number for number, wave in waves.items() if wave.king_hits] == [8, 12, 16, 20]
    assert [waves[number].speed for number in (8, 9, 10)] == pytest.approx([1, 1.22, 1.4884])


@pytest.mark.parametrize(("holes", "between"), [(25, False), (2, False), (2, True)])
def test_a_script_that_takes_no_time_still_loses_its_lives(holes, between):
    rules = rush(0.35, holes=holes, selection="touch")
    rules._begin_wave(29)
    while not rules.outcome and rules.clock_s < 120:
        target = rules.view().target or rules.raw
        rules.step(Hand(0.5, 0) if between else Hand(*target))
    assert rules.outcome and rules.lives == 0


def test_points_go_by_the_share_of_holes_in_play():
    rules = rush(holes=15)
    rules.up.append(Popup((4, 2), "mole", 0, 1))
    whack(rules)
    assert rules.score == 30


def test_a_bomb_never_rises_beside_a_mole():
    rules, bombs = rush(0.4), 0
    rules._begin_wave(6)
    for hand in islice(hands(rules, 0.3, 0), 600):
        rules.step(hand)
        for each in rules.snapshot().events:
            if each.what == "appear" and each.popup.kind == "bomb":
                bombs += 1
                moles = [mole.cell for mole in rules.up if mole.kind != "bomb"]
                assert all(math.dist(each.popup.cell, cell) >= 2 for cell in moles)
    assert bombs > 10


def test_pause_after_pause_neither_brings_a_mole_nearer_nor_drives_it_to_a_known_corner():
    rules, holes = rush(), []
    rest(rules, (0, 0), 1)
    rules.up.append(Popup((3, 0), "mole", 0, 9))
    for _ in range(30):
        rules.step(Hand(0, 0, resumed=True))
        rest(rules, (0, 0), 60)
        holes.append(rules.view().target)
    assert min(math.hypot(*cell) for cell in holes) >= 3 and len(set(holes[20:])) > 3


def test_play_goes_on_without_a_mallet_that_stays_away_and_it_can_hit_nothing_until_it_is_back():
    rules = facing("mole", stay_s=9)
    rest(rules, (2, 2), 1)
    rules.step(Hand(4, 2, resumed=True))
    rest(rules, (4, 2), 600)
    cell = rules.view().target
    whack(rules, cell)
    assert rules.score == 0
    rest(rules, (2, 2), 1)
    whack(rules, cell)
    assert rules.score == 50


def test_by_dwell_each_hit_takes_a_whole_rest_and_the_pace_allows_for_it():
    rules = facing("hat", pace_s=1.5, stay_s=2, selection="dwell", dwell_s=0.5)
    rest(rules, (4, 2), 29)
    rest(rules, (3, 2), 1)
    rest(rules, (4, 2), 59)
    assert rules.score == 0
    rest(rules, (4, 2), 1)
    assert rules.score == 40  # 80 at a pace of 2 s


def test_by_touch_a_mole_is_hit_at_once_and_passing_over_a_bomb_is_safe():
    rules = facing("mole", selection="touch")
    rest(rules, (0, 0), 29)
    rest(rules, (4, 2), 1)
    assert (rules.score, rules.lives) == (50, 3)
    rest(rules, (0, 0), 30)
    assert rules.lives == 2


def test_by_touch_a_shaking_hand_can_finish_its_rest_on_a_hat():
    rules = facing("hat", stay_s=2, selection="touch")
    for _ in range(4):
        rest(rules, (4, 2), 8)
        rest(rules, (3.4, 2), 4)
    assert rules.score == 80


def test_a_switch_scans_to_a_mole_wherever_the_device_is():
    rules = facing("mole", stay_s=9, selection="switch", scan_s=0.5)
    for _ in range(2):
        while (4, 2) not in rules.view().lit:
            rules.step(Hand(0, 0))
        rules.step(Hand(0, 0, True))
    # Two lead-ins of half a step, four steps on average and one to press: a pace of 3 s.
    assert (rules.score, rules.lives) == (round(50 / 3), 3)


def test_nothing_rises_beyond_a_limit_on_range():
    rules, columns = rush(0.4, limits={"left": 0}), set()
    for hand in islice(hands(rules, 0.3, 0), 1200):
        rules.step(hand)
        columns |= {each.cell[0] for each in rules.up}
    assert columns == {2, 3, 4}


@pytest.mark.parametrize(("pace_s", "king"), [(4, 8), (4.5, 7), (5.2, 6), (7.2, 5), (30, 5)])
def test_a_very_slow_pace_meets_the_king_sooner_but_still_meets_bombs_and_hats(pace_s, king):
    *before, his = (wave_at(number, pace_s) for number in range(1, king + 1))
    assert his.king_hits and not any(wave.king_hits for wave in before)
    assert {"Bombs", "Hard hats", "Three at once"} <= {wave.title for wave in before}
    assert {wave.king_comes_in for wave in before} == {king}
