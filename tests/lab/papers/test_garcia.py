import numpy as np

from game.lab.papers import garcia_claims as judging
from game.lab.papers.garcia_claims import Runs
from game.lab.papers.garcia_runs import COEFFICIENT_SETS, PROFILES, closed_form


def runs(*genes):
    return Runs(*(np.array([gene - 0.01, gene, gene + 0.01]) for gene in genes))


def verdicts(claims):
    return {claim.verdict for claim in claims}


def test_evolution_shows_the_papers_pattern():
    def played(name):
        by_run = enumerate(closed_form(name, (2, 4, 8), 30, seed) for seed in range(15))
        return Runs.of([row | {"run": run} for run, rows in by_run for row in rows])

    assert verdicts(judging.profile_claims([played(name) for name in PROFILES])) == {"holds"}


def test_the_opposite_pattern_fails_every_claim():
    alert = [runs(0.8, 0.1, 0.7), runs(0.8, 0.7, 0.1), runs(0.8, 0.7, 0.7)]
    slow = [runs(0.2, 0.7, 0.7), runs(0.2, 0.1, 0.1)]
    assert verdicts(judging.profile_claims(alert + slow)) == {"does not hold"}


def test_schedule_verdicts_follow_their_rules():
    slow, middle, quick = runs(0.2, 0.1, 0.1), runs(0.5, 0.5, 0.5), runs(0.3, 0.6, 0.6)
    rise, fall = [slow, middle, quick], [middle, quick, slow]
    assert verdicts(judging.schedule_claims(rise, fall)) == {"holds"}
    assert verdicts(judging.schedule_claims(fall, rise)) == {"does not hold"}


def test_the_ranking_holds_up_to_the_papers_worst_rank():
    def ranked(rank):
        gaps = np.full((2, len(COEFFICIENT_SETS), 5), 0.3)
        gaps[:, -(rank - 1) :, 2] = -0.1  # so many sets lie nearer the diagonal for profile 3
        gaps[:, COEFFICIENT_SETS.index((2, 4, 8))] = 0.2
        return judging.ranking_claim(gaps)

    assert (ranked(46).ours, ranked(46).verdict) == ("ranks 1, 1, 46, 1, 1", "holds")
    assert ranked(47).verdict == "does not hold"
