import pytest

from ddalib import Explanation, FixedStrength
from ddalib.audit import audit


def tug(bout):
    rope = 0.0
    for tick in range(10):
        rope = max(-1, min(1, rope + (bout.skill - bout.strength) / 8 + bout.random.gauss(0, 0.05)))
        bout.tell(rope, tick / 10)
    return rope


class Gullible:
    """It gives up on any round in which the player has once been behind."""

    def __init__(self, seed, target):
        self.soft = False

    def update(self, seen):
        self.soft = seen.seconds > 0 and (self.soft or seen.lead < -0.3)
        return 0.0 if self.soft else 1.0 if seen.lead > 0 else 0.8, Explanation("")


def test_an_audit_finds_what_is_unfair_in_ones_own_game():
    fixed = audit(tug, engine=lambda *_: FixedStrength(0.5), skills=[0.9], runs=2).verdicts
    assert (fixed["On target"], fixed["Effort pays"]) == ("fail", "fail")
    assert audit(tug, engine=Gullible, skills=[0.75], runs=5).verdicts["No exploit"] == "fail"
    fair = audit(tug, skills=[0.5], runs=2, rounds=70, trials=10).verdicts
    assert fair["On target"] != "fail" and fair["Steady"] == "pass"


def test_an_audit_takes_one_and_zero_as_a_win_and_a_loss():
    def report(kind):
        def play(bout):
            return kind(bout.skill - bout.strength + bout.random.gauss(0, 0.15) > 0)

        return audit(play, skills=[0.5], runs=1, trials=0)

    assert report(int) == report(bool)
    with pytest.raises(ValueError, match="True and False"):
        report(float)
