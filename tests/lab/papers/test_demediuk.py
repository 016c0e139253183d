import pytest

from game.lab.papers.demediuk import BOTS, TITLES, claims, equivalence_p


def rows(**centres_and_spreads):
    return [
        {"engine": engine, "bot": bot, "game": game, "difference": centre + spread * (game - 2) + n}
        for engine in TITLES
        for centre, spread in [centres_and_spreads[engine.replace("-", "_")]]
        for n, bot in enumerate(BOTS)
        for game in range(5)
    ]


AS_PUBLISHED = {
    "csas": (-13, 50),
    "rosas": (-5, 12),
    "posas": (-11, 27),
    "true_rosas": (-5, 6),
    "true_posas": (-9, 24),
    "mcts": (300, 20),
    "adaptive": (0, 30),
}


def test_equivalence_matches_the_t_table():
    # A mean of 10 and a standard error of 1, on 4 degrees of freedom: t = 2.132 is the 5% point.
    values = [10 + step * 2**0.5 for step in (-2, -1, 0, 1, 2)]
    assert equivalence_p(values, 12.132) == pytest.approx(0.05, abs=1e-4)
    assert equivalence_p(values, 10) == pytest.approx(0.5)


def test_results_like_the_papers_uphold_every_claim_that_can_be_tested():
    assert [claim.holds for claim in claims(rows(**AS_PUBLISHED))] == [True] * 13 + [None] * 2


def test_an_agent_that_falls_behind_fails_only_its_own_claims():
    failed = [
        c.claim for c in claims(rows(**AS_PUBLISHED | {"rosas": (-30, 12)})) if c.holds is False
    ]
    assert len(failed) == 2
    assert all(claim.startswith("ROSAS ends within ±20") for claim in failed)
