from game.fighter.content.state_names import STATES
from game.modes.research.analysis import fitting
from game.modes.research.moon import claims, paper


def test_the_reproduction_computes_its_verdicts():
    def accuracy(low):
        return [
            {"state": state, "classifier": kind, "baseline": 0.55, "by_player": 0.6, "low": low}
            | {"by_fragment": 0.8 if kind == "svm" else 0.7}
            for state in STATES
            for kind in fitting.KINDS
        ]

    def verdicts(made):
        return [claim.holds for claim in made]

    assert verdicts(claims.classifier_claims(accuracy(0.56))) == [True, True, False]
    assert verdicts(claims.classifier_claims(accuracy(0.54))) == [True, False, False]
    assert verdicts(claims.cost_claims(paper.PAPER_ITERATIONS)) == [True, True]
    assert verdicts(claims.cost_claims(paper.PAPER_ITERATIONS | {"flow": 900})) == [False, False]
    actions = [
        {
            "engine": state,
            "predicted": half,
            "ticks": 9,
            "normal_attack": share,
            "special_attack": 0,
        }
        for state in ("challenge", "competence", "valence")
        for half, share in (("low", 0.2), ("high", 0.22 if state == "valence" else 0.5))
    ]
    assert verdicts(claims.action_claims(actions)) == [False, True, False, False]
