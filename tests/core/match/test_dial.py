import pytest

from ddalib import Controller, Observation
from game.core.match.dial import Dial


@pytest.mark.parametrize(
    ("lead", "words"),
    [(0.2, "you led by 20%"), (-0.2, "you trailed by 20%"), (-0.02, "it was close")],
)
def test_the_controllers_sentence_makes_no_claim_about_the_lead_now(lead, words):
    dial = Dial(Controller())
    dial.tell(Observation(0.1, "player"))
    dial.tell(Observation(lead, round=1))
    assert dial.explanation.why.startswith(f"A moment ago {words}")
