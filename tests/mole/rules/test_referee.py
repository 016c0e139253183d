"""What wild swings, mashing, pauses and easier boards earn. Hands here jump from place to place."""

import math

import pytest

from game.modes.therapy.session.plan import open_board
from game.mole.rules.scoring import ease_worth
from game.mole.settings import MoleSettings
from game.mole.snapshot import NO_PLACEMENT, Hand
from tests.mole.staging import hold, raise_mole, with_mole

TOP_ROW = [(0, 0), (1, 0), (2, 0), (3, 0)]


def plain_mole(cell=(3, 2), **settings):
    rules = with_mole(cell, 5, **settings)
    rules.mole = rules.mole._replace(golden=False)
    return rules


def next_mole(rules, cell):
    raise_mole(rules, cell, 5)
    rules.mole = rules.mole._replace(golden=False)


def tap(rules, *places):
    """Rest on each place for five ticks, and press on the sixth."""
    for place in places:
        hold(rules, *place, ticks=5)
        hold(rules, *place, True)


def hit_at(rules, tick, at=None):
    """The points for getting to the mole, and pressing, just on that tick of its life."""
    hold(rules, *rules.raw, ticks=tick - 1 - rules.age)
    return hold(rules, *(at or rules.mole.cell), True).fields["points"]


def test_the_fourth_empty_hole_spoils_the_mole_and_the_streak_but_not_the_hit():
    rules = plain_mole()
    rules.streak = 5
    tap(rules, *TOP_ROW[:3])
    assert (rules.snapshot().wild, rules.streak) == (False, 5)
    tap(rules, TOP_ROW[3])
    assert (rules.snapshot().wild, rules.snapshot().events, rules.streak) == (True, ("wild",), 0)
    assert (hit_at(rules, 60), rules.outcome.success, rules.streak) == (0, 1, 0)


def test_swinging_before_the_mole_is_up_counts_unless_getting_ready():
    rules = plain_mole()
    hit_at(rules, 60)
    for index, points in ((0, 40), (1, 0)):  # round 0 begins with "Get ready"
        rules.start_round(index)
        tap(rules, *TOP_ROW)
        rules.step(Hand(2, 2), NO_PLACEMENT)
        next_mole(rules, (3, 2))
        assert hit_at(rules, 60) == points


def test_presses_all_round_the_mole_cost_nothing():
    rules = plain_mole()
    tap(rules, *[(x, y) for x in (2, 3, 4) for y in (1, 2, 3) if (x, y) != (3, 2)])
    assert (hit_at(rules, 50), rules.streak) == (48, 1)  # two bits in 50 ticks


def test_presses_on_and_about_the_hole_just_hit_cost_nothing():
    rules = plain_mole((0, 0))
    hit_at(rules, 30)
    rules.start_round(1)
    tap(rules, (0, 0), (0.6, 0), (0.6, 0.6), (0, 0.6), (0, 0))
    next_mole(rules, (3, 0))
    tap(rules, (0, 0), (0, 0))
    assert (hit_at(rules, 60), rules.streak) == (60, 2)  # three bits in a second


def after_a_hit(cell, **settings):
    rules = plain_mole(cell, **settings)
    hit_at(rules, 30)
    rules.start_round(1)
    return rules


def about(x, y, cells=0.7):
    return [(x + dx * cells, y + dy * cells) for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))]


@pytest.mark.parametrize("cells", [0.55, 0.7, 1.4])
def test_twitches_all_round_the_hole_just_hit_are_neither_wild_nor_mashing(cells):
    rules = after_a_hit((2, 2))
    tap(rules, *about(2, 2, cells))
    hold(rules, 2, 2)
    next_mole(rules, (4, 4))
    tap(rules, *about(2, 2, cells) * 2)
    two_across_and_down = 20 * (1 + math.log2(1 + math.sqrt(8)))
    assert (hit_at(rules, 60), rules.streak) == (round(two_across_and_down), 2)


@pytest.mark.parametrize("at", [(1, 1), (3, 3)], ids=["never set off", "got there late"])
def test_twitches_after_a_miss_are_forgiven_too(at):
    rules = after_a_hit((1, 1))
    raise_mole(rules, (3, 3), 0.1)
    hold(rules, 1, 1, ticks=6)
    rules.start_round(2)
    tap(rules, *about(*at))
    assert not rules.snapshot().wild


@pytest.mark.parametrize(("cells", "wild"), [(0.7, False), (1, True)])
def test_the_smallest_board_forgives_twitches_but_not_clicking_every_hole(cells, wild):
    rules = after_a_hit((1, 1), grid=3)
    tap(rules, *about(1, 1, cells))
    assert rules.snapshot().wild is wild


def test_a_hand_that_has_gone_pressing_elsewhere_is_no_longer_resting():
    rules = after_a_hit((2, 2))
    tap(rules, (0, 0), (1, 0), (1, 1), (2, 1))
    assert rules.snapshot().wild


def test_mashing_on_the_way_from_the_last_hole_is_still_mashing():
    rules = after_a_hit((2, 2))
    next_mole(rules, (3, 2))
    for tick in range(1, 30):
        hold(rules, 2 + 0.017 * tick, 2, tick % 7 == 2)
    assert hold(rules, 2.6, 2, True).fields["points"] == 59  # two bits in 1.35 × 0.5 s


@pytest.mark.parametrize("presses", [range(30), range(2, 30, 7)], ids=["held", "mashed"])
def test_a_hit_made_in_flight_is_timed_as_a_click_would_have_been(presses):
    rules = plain_mole()
    for tick in range(1, 30):
        hold(rules, 2 + 0.017 * tick, 2, tick in presses)
    assert hold(rules, 2.6, 2, True).fields["points"] == 59  # two bits in 1.35 × 0.5 s


def test_sweeping_by_touch_earns_nothing():
    rules = plain_mole(selection="touch")
    for x in (0, 4, 0, 4):
        hold(rules, x, 0, ticks=6)
    assert hit_at(rules, 30) == 0 and rules.departure.mole.wild


def test_a_hit_too_soon_to_be_aimed_earns_little_and_leaves_the_streak():
    rules = plain_mole()
    assert (hit_at(rules, 3), rules.streak) == (20, 0)  # two bits in 2 s


@pytest.mark.parametrize(
    ("settings", "at", "points"),
    [
        ({}, None, 80),  # two bits in half a second
        ({"selection": "touch"}, None, 59),  # 80 ÷ 1.35
        ({"assist": {"gain_x": 2}}, (2.5, 2), 63),  # half a cell is 1.585 bits
        ({"assist": {"axis": "horizontal"}}, None, 69),  # 80 ÷ (1 + 0.06 × log₂ 6)
        ({"limits": {"left": 0, "right": 1, "up": 0, "down": 0}}, None, 36),  # two holes: 80 ÷ 2.2
        ({"limits": {"shortest_s": 6}}, None, 47),  # 80 × 0.8207 ÷ 1.4
    ],
)
def test_help_is_allowed_for_in_a_hits_points(settings, at, points):
    assert hit_at(plain_mole(**settings), 30, at) == points


def test_a_reach_counts_as_four_holes_at_most():
    assert hit_at(plain_mole((8, 8), grid=9), 60) == 66  # 20 × (1 + log₂ 5)


def test_only_an_easier_challenge_changes_a_hits_worth():
    assert [ease_worth(rate) for rate in (0.6, 0.75, 0.9)] == pytest.approx([1, 1, 0.751], abs=1e-3)


def test_a_pause_ends_the_streak_and_lets_the_mole_get_away():
    rules = plain_mole()
    rules.streak = 5
    rules.step(Hand(3, 2, True, resumed=True), NO_PLACEMENT)
    assert (rules.outcome.success, rules.streak, rules.score) == (0, 0, 0)
    rules.start_round(1)
    hold(rules, 3, 2, ticks=88)
    assert not rules.due  # 1.5 s to get ready


def test_therapy_punishes_no_press_and_no_pause():
    assert not open_board(MoleSettings()).refereed
    rules = plain_mole(refereed=False)
    rules.streak = 1
    rules.step(Hand(2, 2, resumed=True), NO_PLACEMENT)
    assert (rules.mole, rules.outcome) == (None, None)
    next_mole(rules, (3, 2))
    tap(rules, *TOP_ROW)
    assert (hit_at(rules, 30), rules.streak) == (80, 2)
