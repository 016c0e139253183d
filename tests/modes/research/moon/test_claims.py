import pytest

from ddalib.intervals import Estimate
from game.fighter.content.state_names import STATES
from game.modes.research.analysis import fitting
from game.modes.research.moon import claims, paper


def accuracy(by_player):
    return [
        {"state": state, "classifier": kind, "baseline": 0.55}
        | {"by_player": by_player, "low": by_player - 0.02, "high": by_player + 0.02}
        | {"by_fragment": 0.7, "by_fragment_low": 0.68, "by_fragment_high": 0.72}
        for state in STATES
        for kind in fitting.KINDS
    ]


@pytest.mark.parametrize(
    ("by_player", "finding"),
    [(0.58, (True, "holds")), (0.56, (True, "unclear")), (0.45, (False, "does not hold"))],
)
def test_beating_the_baseline_is_judged_by_the_interval(by_player, finding):
    assert claims.beats_baseline_by_player(accuracy(by_player)).finding[:2] == finding
    assert claims.beats_baseline_by_fragment(accuracy(by_player)).verdict == "holds"


def test_trees_are_best_only_if_they_clearly_lead_for_every_state():
    clear, slight = Estimate(0.03, 0.01, 0.05, 43), Estimate(0.01, -0.01, 0.03, 43)
    assert claims.trees_are_best(accuracy(0.6), [clear] * 4).verdict == "holds"
    assert claims.trees_are_best(accuracy(0.6), [clear] * 3 + [slight]).verdict == "unclear"


def test_the_cost_of_a_model_is_set_against_the_papers():
    def verdicts(**changes):
        timing = dict.fromkeys(paper.PAPER_ITERATIONS, 2000) | changes
        return [claim.verdict for claim in claims.cost_claims([timing] * 2)]

    assert verdicts() == ["holds", "holds"]
    assert verdicts(flow=1500) == ["holds", "does not hold"]
    assert verdicts(flow=900) == ["does not hold"] * 2


def cohort(state, low, high):
    return [
        {"engine": state, "predicted": half, "ticks": share is not None}
        | {"normal_attack": 0.1, "special_attack": share and share - 0.1}
        for half, share in (("low", low), ("high", high))
    ]


@pytest.mark.parametrize(
    ("state", "highs", "ours", "verdict"),
    [
        ("competence", (0.48, 0.5, 0.52), "20% when low, 50% when high", "holds"),
        ("challenge", (0.48, 0.5, 0.52), "20% when low, 50% when high", "does not hold"),
        ("valence", (0.15, 0.5, 0.85), "20% when low, 50% when high", "unclear"),
        ("flow", (0.5, None, None), "it was seldom in one of the two", "unclear"),
    ],
)
def test_attacking_must_differ_in_the_papers_direction_whoever_rated(state, highs, ours, verdict):
    claim = claims.attacks_more([cohort(state, 0.2, high) for high in highs], state)
    assert (claim.ours, claim.verdict) == (ours, verdict)
