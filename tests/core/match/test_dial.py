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


@pytest.mark.parametrize("slip", ["changed=0.5", "observed=[1]", "detail=None"])
def test_a_figure_with_no_name_is_reported_at_its_line(cli, tmp_path, slip):
    file = tmp_path / "engine.py"
    file.write_text(
        "from ddalib import Explanation\n"
        "class Engine:\n"
        "    def __init__(self, *given, **named): pass\n"
        f"    def update(self, observation): return 0.5, Explanation('Why', {slip})\n"
    )
    code, _, said = cli("simulate", "fps", "--engine", f"{file}:Engine", "--rounds", 1)
    assert code == 2 and "line 4" in said and "must be a dictionary" in said
