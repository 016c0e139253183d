import pytest

from game.lab import estimates
from game.lab.papers.demediuk_claims import claims, conclusion
from game.lab.papers.demediuk_figures import BOTS, TITLES, equivalence_p

AS_PUBLISHED = {
    "csas": (-30, 50),
    "rosas": (-5, 12),
    "posas": (-15, 27),
    "true-rosas": (-5, 6),
    "true-posas": (-15, 24),
    "mcts": (300, 20),
    "adaptive": (0, 30),
}


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr(estimates, "RESAMPLES", 100)


def rows(changes):
    """Forty made-up games against each bot, from each agent's centre and spread."""
    return [
        {"engine": engine, "bot": bot, "game": game, "difference": centre + spread * (game % 5 - 2)}
        for engine in TITLES
        for centre, spread in [(AS_PUBLISHED | changes)[engine]]
        for bot in BOTS
        for game in range(40)
    ]


def failed(changes):
    return [claim.claim for claim in claims(rows(changes)) if claim.verdict == "does not hold"]


def test_equivalence_matches_the_t_table():
    # A mean of 10 and a standard error of 1, on 4 degrees of freedom: t = 2.132 is the 5% point.
    values = [10 + step * 2**0.5 for step in (-2, -1, 0, 1, 2)]
    assert equivalence_p(values, 12.132) == pytest.approx(0.05, abs=1e-4)
    assert equivalence_p(values, 10) == pytest.approx(0.5)


def test_results_like_the_papers_uphold_every_claim_that_can_be_tested():
    assert [claim.verdict for claim in claims(rows({}))[:-2]] == ["holds"] * 13
    assert conclusion(rows({})).startswith("The paper's main result is reproduced")


def test_an_agent_that_falls_behind_fails_only_its_own_claims():
    behind = {"rosas": (-30, 12)}
    assert [claim[:21] for claim in failed(behind)] == ["ROSAS ends within ±20"] * 2
    assert conclusion(rows(behind)).startswith("At least one of the four agents does not")


def test_every_proactive_agent_must_vary_more_than_every_reactive_one():
    # Each still varies more than its own reactive twin, but ROSAS passes True POSAS.
    crossed = {"rosas": (-5, 20), "true-posas": (-15, 14)}
    assert failed(crossed) == ["The proactive agents vary more than the reactive ones"]
