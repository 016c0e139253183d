import pytest

from game.moba.entry import GAME
from game.moba.rules.combat import hurt
from game.moba.scene.ending import result_line
from game.moba.settings import ticks
from game.moba.snapshot import SURRENDER


def test_structures_fall_in_order_and_the_ancient_ends_the_match(box):
    outer, inner, ancient = box.world.structures[1]
    for each in (ancient, inner, outer):
        hurt(box.world, each, 1e6, None, "melee")
    assert [each.alive for each in (outer, inner, ancient)] == [False, True, True]
    for each in (inner, ancient):
        hurt(box.world, each, 1e6, None, "melee")
    box.run(0.05)
    outcome = box.rules.outcome
    assert (outcome.winner, outcome.margin, outcome.fields["towers"]) == ("player", 1, 2)
    assert outcome.fields["final_gap"] == 2


def test_a_match_reports_its_first_tower_and_the_deaths_at_two_and_a_half_minutes(box):
    box.world.tick = ticks(149)
    hurt(box.world, box.foe, 1e6, None, "melee")
    box.run(2)
    hurt(box.world, box.me, 1e6, None, "melee")
    for each in box.world.structures[1]:
        hurt(box.world, each, 1e6, None, "melee")
        box.run(1)
    fields = box.rules.outcome.fields
    assert (fields["early_kills"], fields["first_tower_s"], fields["ending"]) == (1, 151.5, "siege")
    assert all(event.amount for event in box.world.events if event.kind == "gold")


def test_felling_the_ancient_wins_even_with_less_left_standing(box):
    for team, losses in ((0, 2), (1, 3)):
        for each in box.world.structures[team][:losses]:
            hurt(box.world, each, 1e6, None, "melee")
    box.world.structures[1][0].health = box.world.structures[1][0].max_health  # as on another lane
    box.world.ancients[0].health = 1
    box.run(0.05)
    assert box.rules.outcome.margin < 0 and box.rules.outcome.winner == "player"


def test_the_lead_is_the_way_left_to_each_ancient_and_deaths_alone_do_not_move_it(sandbox):
    box = sandbox("three-lanes")
    box.me.deaths = 5
    assert box.rules.lead == 0
    box.world.towers[1][0][0].health = box.world.towers[1][2][0].health = 0
    assert box.rules.lead == pytest.approx(1350 / (1350 + 1350 + 2300))


@pytest.mark.parametrize(("damaged", "winner"), [(1, "player"), (0, "opponent"), (None, "draw")])
def test_at_the_time_limit_the_side_with_more_left_standing_wins(box, damaged, winner):
    box.world.tick = ticks(840) - 1
    if damaged is not None:
        box.world.structures[damaged][0].health -= 100
    box.run(0.05)
    assert (box.rules.outcome.winner, box.rules.outcome.fields["ending"]) == (winner, "time limit")


@pytest.mark.parametrize(("seconds", "time"), [(0, "0:00"), (2, "0:02")])
def test_a_surrender_loses_at_once_even_when_dead_or_ahead(box, seconds, time):
    if seconds:
        for each in (box.me, box.world.structures[1][0]):
            hurt(box.world, each, 1e6, None, "melee")
        box.run(seconds, opponent=SURRENDER)
    assert box.rules.outcome is None
    box.run(0.05, player=SURRENDER)
    outcome = box.rules.outcome
    assert (outcome.winner, outcome.fields["ending"]) == ("opponent", "surrender")
    assert outcome.seconds == pytest.approx(seconds + 0.05)
    assert result_line(box.rules.snapshot()) == f"You surrendered at {time}"


def test_when_both_ancients_fall_the_banner_blames_neither(box):
    for each in (*box.world.structures[0], *box.world.structures[1]):
        hurt(box.world, each, 1e6, None, "storm")
    box.run(0.05)
    assert result_line(box.rules.snapshot()).startswith("Both ancients fell")


def test_hero_share_counts_the_winners_blows_on_structures_and_no_overkill(box):
    (outer, inner), ancient = box.world.towers[1][0], box.world.ancients[1]
    hurt(box.world, outer, 9999, box.me, "hero")
    hurt(box.world, inner, 9999, box.creep(0, 1500, 600), "melee")
    hurt(box.world, box.world.towers[0][0][0], 700, box.foe, "hero")
    hurt(box.world, ancient, 150, box.me, "hero")
    hurt(box.world, ancient, 9999, None, "storm")
    box.run(0.05)
    assert box.rules.outcome.fields["hero_share"] == pytest.approx((1350 + 150) / 5000)


@pytest.mark.parametrize(
    ("mine", "both", "seconds", "close"),
    [
        (2, 3, 400, True),
        (1, 3, 400, True),
        (0, 2, 700, False),
        (2, 2, 700, False),
        (2, 3, 200, False),
    ],
)
def test_a_match_is_close_only_if_each_side_fells_a_tower(mine, both, seconds, close):
    row = {"player_towers": mine, "towers": both, "seconds": seconds}
    assert GAME.yardstick.close(row) == close
