import json
from pathlib import Path

import pytest

from game.modes.classroom.coursework import isolation, marking, submissions
from game.modes.classroom.coursework.checking import Checked
from game.modes.classroom.coursework.feedback import Marked
from game.modes.classroom.coursework.marking import Mark

RIGHT = Path(__file__).with_name("solutions.py").read_text()
ENGINE = (
    "class {}:\n def __init__(self, seed, target): pass\n def update(self, observation): pass\n"
)
AMPLE_TIME = ("--seconds", 100_000)  # so that a slow machine gives the same marks


def hand_in(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_each_bad_submission_costs_only_itself(cli, tmp_path):
    flood = "for _ in range(10**5): print('<b>' * 99)\n"
    folder = hand_in(
        tmp_path / "class",
        {
            "ann/work.py": f"from helpers import two\n{flood}{RIGHT}",
            "ann/helpers.py": "two = 2",
            "ann/draft.py": RIGHT.replace("level + 1", "0"),
            "check.py": "import game",
            "bo.py": RIGHT.replace("return level + 1", "return input()"),
            "eve.py": f"assert alpha(1, 2, 3, 4)\n{RIGHT}\nexit()",
            "cy.py": "import os; os._exit(3)",
            "di.py": "import time\nwhile kept := bytearray(b'x') * 300_000_000: time.sleep(9)",
        },
    )
    words = ("mark", folder, "--assignment", "silva", "--memory", 250, "--out", tmp_path / "out")
    code, out, _ = cli(*words, *AMPLE_TIME, "--json")
    rows = json.loads(out)["rows"]
    assert code == 0 and [list(row.values())[:4] for row in rows] == [
        ["ann", "ok", 100, 1],
        ["eve.py", "error", 100, 1],
        ["bo.py", "error", 50, 3],
        ["cy.py", "error", 0, None],
        ["di.py", "error", 0, None],
    ]
    assert "bo.py, line 12: EOFError" in rows[2]["message"] and "memory" in rows[4]["message"]
    page = (tmp_path / "out/feedback/ann.html").read_text()
    assert len(page) < 20_000 and "&lt;b&gt;" in page and "cut off" in page
    assert str(tmp_path) not in (tmp_path / "out/feedback/bo.py.html").read_text()
    with (tmp_path / "out/marks.csv").open("a") as table:
        table.write("late work, 40")
    assert "nothing was replaced" in cli(*words)[2]


def test_a_loop_that_nothing_can_interrupt_is_stopped():
    [(_, done)] = isolation.run_isolated(pow, [(7, 10**10)], isolation.Limits(1, 1000))
    assert done.status == "timeout"


def test_engines_are_ranked_beside_adaptive(cli, tmp_path):
    example = (Path(__file__).parents[4] / "examples/mole_engine.py").read_text()
    files = {"al.py": example.replace("STEP = 0.2", "STEP = 0"), "bo.py": example}
    words = ("--game", "mole", "--quick", "--json", "--out", tmp_path / "out")
    rows = json.loads(cli("mark", hand_in(tmp_path / "class", files), *words, *AMPLE_TIME)[1])[
        "rows"
    ]
    assert [(row["submission"], row["rank"]) for row in rows] == [("bo.py", 1), ("al.py", 2)]
    assert rows[0]["score"] > 90 > rows[1]["score"] and rows[1]["on_target"] == "FAIL"


def test_submissions_are_told_from_their_helpers(tmp_path):
    kalman = "class Kalman:\n def __init__(self, noise, drift): pass\n def update(self, x): pass\n"
    folder = hand_in(
        tmp_path,
        {
            "ann.py": f"import shared\n{kalman}{ENGINE.format('Base')}class Mine(Base): pass",
            "shared.py": kalman,
            "bo/upload/engine.py": f"import filters\n{ENGINE.format('Mine')}",
            "bo/upload/filters.py": kalman,
            "bo/upload/plot.py": "1 / 0",
            "cy.py": ENGINE.format("One") + ENGINE.format("Two"),
            "__MACOSX/._ann.py": "",
        },
    )
    found = submissions.find(folder)
    assert [each.name for each in found] == ["ann.py", "bo", "cy.py"]
    engines = [Path(submissions.engine_in(each)).name for each in found[:2]]
    assert engines == ["ann.py:Mine", "engine.py:Mine"]
    with pytest.raises(isolation.Unmarked, match="several: One, Two"):
        submissions.engine_in(found[2])


def test_being_copied_from_or_leaving_the_stub_loses_no_one_their_work(tmp_path):
    stub = "def alpha(a, b, c, d):\n raise NotImplementedError"
    files = {
        "ann.py": RIGHT,
        "bo.py": "from ann import *",
        "cy/silva.py": stub,
        "cy/mine.py": RIGHT,
    }
    found = submissions.find(hand_in(tmp_path, files), ["alpha"])
    assert [each.name for each in found] == ["ann.py", "bo.py", "cy"]
    assert submissions.solutions_in(found[2], ["alpha"], "silva.py") == [found[2] / "mine.py"]


def scored(name, score, miss):
    return Mark(name, "ok", score, miss=miss, checks=[Checked("alpha", "right")])


def test_two_functions_of_three_go_back_as_two_thirds():
    checks = [marking.Checked("f", state) for state in ("right", "right", "wrong")]
    assert marking.Mark("a", "ok", 66.7, checks=checks).exact_score * 0.3 == pytest.approx(20)


def test_between_equal_scores_the_nearer_to_the_target_ranks_higher():
    marks = [scored("far", 90, 0.08), scored("low", 70, 0.0), scored("near", 90, 0.02)]
    ranks = [(each.submission, each.rank) for each in marking.ranked(marks)]
    assert ranks == [("near", 1), ("far", 2), ("low", 3)]


def test_only_a_higher_score_beats_adaptive():
    marks = [scored("above", 90.1, 0), scored("equal", 90, 0), scored("below", 89.9, 0)]
    marked = Marked("", marks, baseline=scored("adaptive", 90, 0))
    assert [marked.row(each)["beats_adaptive"] for each in marks] == [True, False, False]
    assert [marked.note(each) for each in marks] == ["Beats adaptive.", "", ""]
