import pytest

from game.lab.papers import silva
from game.lab.papers.silva_balance import Balance

LIMITS = Balance(mean_gap=2, final_gap=4, action=4)


def row(**changes):
    usual = {"mean_gap": 1, "final_gap": 1, "deaths": 2, "towers": 3, "switches": 5}
    return usual | {"player_p": 9, "opponent_p": 8, "winner": "player"} | changes


def test_the_limits_are_percentiles_of_matches_between_equals():
    rows = [row(mean_gap=n / 10, final_gap=n, deaths=n, towers=2) for n in range(21)]
    assert Balance.between_equals(rows) == Balance(1.5, 15, 3)


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({"mean_gap": 2, "final_gap": 4}, "balanced"),
        ({"deaths": 0}, "too quiet"),
        ({"final_gap": 5}, "too slow"),
        ({"mean_gap": 3, "switches": 9}, "over-switching"),
        ({"mean_gap": 3, "switches": 9, "opponent_p": 12}, "too slow"),
    ],
)
def test_a_match_is_classed_as_the_paper_describes(changes, verdict):
    assert silva.classify(row(**changes), LIMITS, usual_switches=6) == verdict


def test_verdicts_follow_the_results():
    def twenty(wins, balanced):
        return [
            row(
                winner="opponent" if n < wins else "player",
                verdict="balanced" if n < balanced else "too slow",
            )
            for n in range(20)
        ]

    claims = silva.judge(
        {
            ("hard", "easy"): [row(opponent_p=20)],
            ("switcher", "easy"): twenty(8, 17),
            ("switcher", "regular"): twenty(10, 18),
            ("switcher", "hard"): twenty(1, 4),
        }
    )
    wins, balanced, faults = [True, True, False], [True, True, False], [False, True]
    assert [claim.holds for claim in claims] == [True, *wins, *balanced, *faults, None, None]
