from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, Outcome, RoundResult
from game.mole.coaching.review import review
from game.mole.entry import GAME
from game.mole.level import load_level
from game.mole.settings import MoleSettings
from game.shell.ui.text import unkeyed

HIT = {
    **dict.fromkeys(("home", "wild", "paused", "rested", "warm_up", "held_up", "golden"), False),
    **dict.fromkeys(("hit", "moved", "came_nearer"), True),
    **{"start": [2, 2], "target": [4, 2], "deadline": 2, "decoy_taken": None, "swings": 1},
    **{"reach_s": 1.0, "counted_s": 1.0, "entered_s": 0.8, "score": 9, "streak": 1, "points": 9},
}
MISS = {"hit": False, "reach_s": None, "entered_s": None, "points": 0}
STILL = MISS | {"moved": False, "came_nearer": False}


def reviewed(moles, target=0.75, **settings):
    """Each mole is what sets it apart from an ordinary hit."""
    chosen = MoleSettings(**settings)
    context = SimpleNamespace(game=GAME, settings=chosen, engine="adaptive", target=target)
    context.level = load_level(chosen, None)
    context.input = SimpleNamespace(prompt=lambda action: "Space")
    rounds = [RoundResult(0, Outcome(1, 1, fields=HIT | mole)) for mole in moles]
    return review(History(rounds), context)


@pytest.mark.parametrize(
    ("moles", "kind", "words"),
    [
        ([{}] * 9 + [{"wild": True}] * 3, "aim first", "3 hits scored nothing"),
        ([{}] * 9 + [STILL | {"paused": True}] * 4, "play on", "4 moles got away"),
        ([{"decoy_taken": True}] * 3, "leave the hedgehog", "3 times"),
        ([{}] * 9 + [STILL] * 3 + [STILL | {"deadline": 0.5}], "keep watching", "3 moles came"),
        ([{"entered_s": 0.6}] * 8, "press sooner", "0.40 s to press"),
        ([{"entered_s": 0.6}] * 8, "press sooner", "press [Space]"),
        (
            [{}, {"target": [0, 2], "reach_s": 1.5, "entered_s": 1.3}] * 8,
            "wait on the slow side",
            "left took you 50% longer",
        ),
        ([STILL] * 3, "move", "still for 3"),
        ([MISS | {"entered_s": 1}] * 3, "press", "got to 3"),
        ([MISS] * 3, "more gain", "short of 3 moles"),
    ],
)
def test_a_habit_gets_its_own_tip_and_no_other(moles, kind, words):
    (tip,) = reviewed(moles).tips
    assert tip.kind == kind and words in unkeyed(tip.words)


def test_the_ending_and_the_tip_count_the_same_wild_moles():
    told = reviewed([{}] * 9 + [{"wild": True, "points": 0}] * 4 + [MISS | {"wild": True}] * 2)
    assert told.ending == "You hit 13 of 15 moles, but 4 too wildly to score."
    assert told.tips[0].words.startswith("4 hits scored nothing")


def streak_of(count, after=0, **mole):
    return [{"streak": after + 1 + index, **mole} for index in range(count)]


BROKEN = [MISS | {"streak": 0}]
ORDINARY = (streak_of(2) + BROKEN) * 8


@pytest.mark.parametrize(("later", "best"), [(0, 2), (1, 2), (5, 5)])
def test_the_warm_up_adds_nothing_to_the_best_streak(later, best):
    moles = streak_of(17, warm_up=True) + streak_of(later, after=17) + BROKEN + streak_of(2)
    assert reviewed(moles).feats[1].value == best


@pytest.mark.parametrize(
    ("moles", "words"),
    [
        (ORDINARY + streak_of(11) + BROKEN, "You built a streak of 11."),
        (ORDINARY + streak_of(7), "You finished with 7 hits in a row."),
        (([{"golden": True}, *BROKEN]) * 6, "You hit all 6 golden moles."),
        (([{"target": [0, 2]}, *BROKEN]) * 9, "You hit all 9 moles that had you reach left."),
        (([{"start": [0, 2]}, *BROKEN]) * 5, "You hit all 5 moles that were four or more holes"),
        (ORDINARY + ([{"reach_s": 0.8}, *BROKEN]) * 16, "Your later hits took 20% less time"),
        ([*ORDINARY, {"points": 40}, *BROKEN], "Your best hit took 1.00 s, and scored 40."),
    ],
)
def test_what_went_well_is_the_most_notable_thing(moles, words):
    assert reviewed(moles).went_well.startswith(words)


def test_a_switch_user_is_told_only_of_too_quick_a_scan():
    assert not reviewed([{}] * 3 + [MISS], selection="switch").tips
    assert reviewed([{}, MISS], selection="switch").tips[0].kind == "slower scan"


def test_an_ordinary_game_has_no_tip_and_is_no_rout():
    told = reviewed(([{}] * 3 + [MISS]) * 15)
    assert (told.tips, told.rout) == ((), False)


@pytest.mark.parametrize(
    ("moles", "rout"),
    [
        ([{}] * 58 + [MISS] * 2, True),
        ([{}] * 57 + [MISS] * 3, False),
        ([{"warm_up": True}] * 20 + [{}] * 38 + [MISS] * 2, False),
        ([MISS | {"warm_up": True}] * 20 + [{}] * 40, True),
        ([{"wild": True}] * 60, False),
        ([{"held_up": True}] * 60, False),  # no challenge could shorten these
    ],
)
def test_a_rout_is_nearly_every_mole_fairly_hit(moles, rout):
    assert reviewed(moles).rout is rout


def names(**set_up):
    return [feat.name for feat in reviewed([{}], **set_up).feats]


def test_the_usual_game_keeps_the_names_of_its_stored_bests():
    assert names(theme="pond") == ["Score on Even", "Longest streak", "Typical reach"]


def test_a_set_up_that_has_no_name_is_explained():
    best = reviewed([{}], selection="touch", assist={"gain_x": 2}).feats[0]
    assert (best.label, best.note) == ("Score, Even, custom", "Select by: touch, Gain across: 2")


def test_no_two_set_ups_share_a_best():
    set_ups = [
        {},
        {"grid": 3},
        {"board": "ring"},
        {"selection": "touch"},
        {"selection": "touch", "grid": 3},
        {"limits": {"left": 1}},
        {"limits": {"right": 1}},
        {"limits": {"shortest_s": 5}},
        {"assist": {"gain_x": 2}},
        {"assist": {"axis": "vertical"}},
    ]
    assert len({name for set_up in set_ups for name in names(**set_up)}) == 3 * len(set_ups)
    assert names(target=0.9)[:2] == ["Score, Relaxed", "Streak, Relaxed"]


def test_pausing_away_slow_moles_does_not_better_the_typical_reach():
    quick, slow = {"counted_s": 0.5}, {"counted_s": 2.0}
    honest = reviewed([quick, quick, {}, slow, slow]).feats[-1]
    paused = reviewed([quick, quick, {}, *[MISS | {"paused": True}] * 2]).feats[-1]
    assert honest.value == paused.value == 1
