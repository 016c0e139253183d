import json

import pytest

from game.cli import reproducing
from game.lab.findings import Finding
from game.lab.reproduction import Claim, Reproduction, needs_people

CLAIMS = [
    Claim("It is so", 0.4, 0.45, Finding(True, "holds"), "40% to 50%", cause="Never shown."),
    Claim("It may be", 0.4, 0.7, Finding(False, "unclear"), "50% to 90%", cause="Not yet known."),
    Claim("It is not", 0.4, 0.9, Finding(False, "does not hold"), cause="Our game differs."),
    needs_people("People like it", "all"),
]


@pytest.fixture
def reproduce(cli, tmp_path, monkeypatch):
    made = Reproduction("Title", "Citation", "So believe it.", "Method.", CLAIMS, [], [], {})
    monkeypatch.setattr(reproducing, "_experiment", lambda paper: lambda effort, seed: made)
    return lambda *words: cli("reproduce", "silva", "--out", tmp_path / "page", *words)[1]


def test_json_gives_a_verdict_beside_holds(reproduce):
    claims = json.loads(reproduce("--json"))["claims"]
    assert [(claim["holds"], claim["verdict"]) for claim in claims] == [
        (True, "holds"),
        (False, "unclear"),
        (False, "does not hold"),
        (None, "not tested"),
    ]


def test_the_conclusion_comes_before_the_table_and_only_a_failure_has_a_cause(reproduce, tmp_path):
    printed, page = reproduce(), (tmp_path / "page" / "index.html").read_text("utf-8")
    for text in (printed, page):
        assert text.index("So believe it.") < text.index("It is so") < text.index("50% to 90%")
    assert "Our game differs." in page and "Not yet known." not in page
