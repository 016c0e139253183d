from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, Outcome, RoundResult
from game.moba.coaching.review import review
from game.moba.coaching.tips import WORTH
from game.moba.level import load_level
from game.moba.settings import MobaSettings
from game.shell.match.review import best_tip
from game.shell.ui.text import unkeyed
from measurements.moba.pupils import PUPILS

KEYS = {"buy": "F", "learn": "C", "bolt": "Q", "frost": "W"}


def reviewed(level, notes=(), seconds=300, winner="player", **changes):
    counts = {"kills": 2, "deaths": 1, "tower_deaths": 0, "wardens": 1, "last_hits": 40}
    fields = {f"player_{name}": count for name, count in counts.items()}
    fields |= {"towers": 2, "player_towers": 2, "opponent_hero": "Ironhorn", "ending": "siege"}
    outcome = Outcome(seconds, 1, winner, 0.5, fields | changes, dict(notes))
    context = SimpleNamespace(level=level, rival=None, input=SimpleNamespace(prompt=KEYS.get))
    return review(History([RoundResult(0, outcome)]), context)


@pytest.mark.parametrize(
    ("notes", "fields", "kind", "words"),
    [
        ({"away_s": 95}, {}, "join in", "over 1:35 you attacked nothing"),
        ({"unspent_s": 200, "idle_gold_s": 100}, {}, "shop", "could have spent. Press [F]"),
        ({"unlearnt_s": 290}, {}, "learn", "4:50 you had a spell point to spend. Press [C]"),
        ({"uncast_s": 150, "uncast_spell": 1}, {}, "cast", "Press [W] for Frost Ring"),
        ({"stubborn_deaths": 3}, {"player_deaths": 3}, "retreat", "all 3 of your deaths"),
        ({}, {"player_deaths": 5, "player_tower_deaths": 3}, "mind towers", "3 of your 5 deaths"),
    ],
)
def test_the_review_names_the_one_habit_that_this_match_showed(level, notes, fields, kind, words):
    (tip,) = reviewed(level, notes, **fields).tips
    assert tip.kind == kind and words in unkeyed(tip.words) and len(tip.words) <= 150


def test_a_clean_match_gets_no_tip_however_much_gold_its_last_tower_paid(level):
    assert reviewed(level, {"unspent_s": 20, "idle_gold_s": 15}, player_gold=900).tips == ()


def test_the_graver_habit_comes_first_and_the_other_next_time(level):
    tips = reviewed(level, {"unspent_s": 300, "idle_gold_s": 300, "uncast_s": 150}).tips
    assert (best_tip(tips).kind, best_tip(tips, "shop").kind) == ("shop", "cast")


def test_every_tip_has_a_pupil_to_measure_it():
    assert WORTH.keys() <= PUPILS.keys()


@pytest.mark.parametrize(
    ("changes", "is_rout"),
    [
        ({}, True),
        ({"seconds": 300}, False),
        ({"towers": 3}, False),
        ({"player_deaths": 2}, False),
        ({"winner": "opponent"}, False),
    ],
)
def test_six_kills_to_none_in_under_three_minutes_is_a_rout(level, changes, is_rout):
    match = {"seconds": 161, "player_kills": 6, "player_deaths": 0} | changes
    assert reviewed(level, **match).rout is is_rout


@pytest.mark.parametrize(
    ("seconds", "praise"), [(300, "Your side brought down 2 towers."), (700, "")]
)
def test_nobody_is_praised_for_what_the_storm_did(level, seconds, praise):
    nothing = {"player_kills": 0, "player_wardens": 0, "player_last_hits": 0}
    assert reviewed(level, seconds=seconds, **nothing).went_well == praise


@pytest.mark.parametrize("ending", ["storm", "time limit"])
def test_only_a_siege_can_be_a_fastest_win(level, ending):
    feats = reviewed(level, ending=ending).feats
    assert [each.name for each in feats] == ["Most kills", "Most last hits"]


def test_a_surrendered_match_says_so_and_sets_no_bests(level):
    told = reviewed(level, winner="opponent", ending="surrender")
    assert (told.ending, told.feats) == ("You surrendered at 5:00.", ())


def test_only_the_pick_screens_maps_and_heroes_set_bests(level):
    picked = load_level(MobaSettings(map="three_lanes", hero="archer", enemy_hero="bruiser"))
    best = reviewed(picked).feats[0]
    assert (best.name, best.text) == ("Fastest 3-lane win", "5:00")
    giant = level.hero.model_copy(update={"damage": 9000})
    rich = level.map.model_copy(update={"pace": 10})
    for easier in ({"hero": giant}, {"map": rich}):
        assert reviewed(level.model_copy(update=easier)).feats == ()
