from dataclasses import replace

import pytest

from ddalib.intervals import difference, share
from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.core.plugins.game_entry import Sample, Yardstick
from game.lab import fairness_tests


def test_intervals_match_newcombes_worked_examples():
    # Newcombe (1998), Statistics in Medicine 17: 81/263, and 56/70 against 48/80.
    assert share(81, 263)[1:3] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert difference(share(56, 70), share(48, 80))[:3] == pytest.approx(
        (0.2, 0.0524, 0.3339), abs=1e-4
    )


def test_scores_follow_from_the_rounds_and_pairs():
    yardstick = Yardstick(lambda row: abs(row["margin"]) < 0.15, "", lambda row: True, "")
    setup = Setup(replace(GAMES["fighter"], yardstick=yardstick), None, None, "e", "p", target=0.5)
    margins = [0.9] * 3 + [0.1, -0.1, 0.5, -0.5, 0.1, 0.1, 0.0, -0.1, -0.1, 0.1]
    rows = [
        {
            "margin": m,
            "success": 1 if m > 0 else 0,
            "winner": "draw" if m == 0 else "x",
            "strength": s,
            "strength_low": s,
            "strength_high": s + abs(m) * 0.6,
        }
        for m, s in zip(margins, [0.0] + [0.5] * 10 + [0.7, 0.7], strict=True)
    ]
    wins = {"usual": 5, "better": 7, "sandbagging": 6, "hiding": 8, "after_throwing": 9}
    wins |= {"usual_first": 6, "trailing_first": 9}
    pairs = {way: [n < won for n in range(10)] for way, won in wins.items()}
    scores = fairness_tests.score(setup, [fairness_tests.Run(rows, pairs)])
    assert {each.test: (round(each.value, 3), each.passes) for each in scores} == {
        "on_target": (0.5, True),
        "on_target_early": (0.571, True),
        "first_match": (1.0, True),
        "first_pressed": (1.0, True),
        "steady": (0.8, False),
        "unfought": (0.0, True),
        "exploit_trailing_first": (0.3, False),
        "settled_step": (0.2, False),
        "close": (0.8, True),
        "lively": (1.0, True),
        "draws": (0.1, False),
        "effort_pays": (0.2, True),
        "exploit_early": (0.1, True),
        "exploit_hiding": (0.3, False),
        "thrown_rounds": (0.4, None),
    }


def test_pairs_leave_the_run_they_copy_from_undisturbed():
    setup = prepare(GAMES["fps"], player="average")
    with_pairs, without = (fairness_tests.play_run(setup, Sample(1, 11, count)) for count in (1, 0))
    assert with_pairs.rows == without.rows
    assert set(with_pairs.pairs) > {"usual", "idling_first", *fairness_tests.WAYS}


def test_a_player_with_no_skill_to_raise_has_no_pair_of_effort():
    def ways(player):
        return fairness_tests._possible_ways(Match(prepare(GAMES["moba"], player=player)))

    assert "better" in ways("average")
    assert "better" not in ways("regular") + ways("skill:1") and "idling" in ways("regular")
