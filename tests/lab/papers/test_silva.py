import pytest

from game.lab.papers import silva_claims
from game.lab.papers.silva_balance import Balance, classify
from game.lab.papers.silva_matches import BASELINE, LEVEL_SETS, Pairing, play

LIMITS = Balance(mean_gap=2, final_gap=4, action=4)
BALANCED = "Balanced against {}, as a share of how often equals are (close levels)"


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
    assert classify(row(**changes), LIMITS, usual_switches=6) == verdict


def hundred(wins, balanced):
    return [
        row(
            winner="opponent" if n < wins else "player",
            verdict="balanced" if n < balanced else "too slow",
        )
        for n in range(100)
    ]


@pytest.fixture
def results():
    """Made-up matches, in which the close levels give the paper's result and the shipped do not."""
    switcher = {"close": [(45, 60), (50, 62), (50, 60)], "shipped": [(100, 5), (90, 60), (0, 5)]}
    rows = {BASELINE: [row(opponent_p=20)] * 10}
    for levels in LEVEL_SETS:
        for place, agent in enumerate(("easy", "regular", "hard")):
            rows[Pairing(levels, "regular", agent)] = hundred(100 - 50 * place, 0)
            rows[Pairing(levels, agent, agent)] = hundred(50, 62)
            rows[Pairing(levels, "switcher", agent)] = hundred(*switcher[levels][place])
    return rows


def test_verdicts_follow_the_results(results):
    letters = "".join(claim.verdict[0] for claim in silva_claims.claims(results))
    # Holds, does not hold, unclear or not tested: three of wins, three of balance, two faults and
    # the control, for each set of levels.
    assert letters == "h" + "ddd" + "dhd" + "dh" + "u" + "hhh" + "hhh" + "hh" + "h" + "nn"
    shipped, close, _ = silva_claims.conclusion(results).split(". ")
    assert "100% against easy and 0% against hard, which is not the paper's" in shipped
    assert "as in the paper, and it is nearer to even" in close


def test_balance_is_judged_against_how_often_equals_pass(results):
    claims = {claim.claim: claim for claim in silva_claims.claims(results)}
    assert claims[BALANCED.format("regular")].ours == 1
    too_slow = claims["Share of all matches unbalanced as too slow (shipped levels)"]
    assert too_slow.ours == pytest.approx(1 - 70 / 186)


def test_balance_is_not_upheld_where_a_hopeless_control_passes_too(results):
    def finding():
        name = BALANCED.format("hard")
        return next(
            claim.finding[:2] for claim in silva_claims.claims(results) if claim.claim == name
        )

    assert finding() == (True, "holds")
    results[Pairing("close", "regular", "hard")] = hundred(0, 60)
    assert finding() == (True, "unclear")


def test_the_control_never_switches_and_the_close_levels_are_other_levels():
    (close,), log = play(Pairing("close", "regular", "hard"), 1, 0)
    (shipped,), _ = play(Pairing("shipped", "regular", "hard"), 1, 0)
    assert {entry["level"] for entry in log} == {"regular"} and close["switches"] == 0
    assert close["seconds"] > shipped["seconds"]
