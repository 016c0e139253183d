import json
import math

import numpy as np
import pytest

from game.modes.research.analysis import statistics, study_report
from game.modes.research.analysis.study_report import study_findings
from game.modes.research.designs import load_design
from game.modes.research.pools.pool import Pool
from game.modes.research.studies import Enrolment
from tests.modes.research.pools.rig import write_pool


def test_the_statistics_match_worked_examples():
    # Item variances 1 and 1, and totals 2, 5, 5 with variance 3: alpha = 2 (1 - 2/3).
    assert statistics.cronbach_alpha([[1, 1], [2, 3], [3, 2]]) == pytest.approx(2 / 3)
    # Rank sums 4, 8, 12: 12 / (4 * 3 * 4) * 224 - 48 = 8, with two degrees of freedom.
    assert statistics.friedman([[1, 2, 3]] * 4) == pytest.approx((8, math.exp(-4)))
    assert statistics.wilcoxon([1, 2, 3, 4, 5, 6, 0]) == pytest.approx((0, 2 / 2**6))
    assert statistics.holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_answers_that_never_vary_give_no_finding():
    assert statistics.cronbach_alpha([[4, 4], [4, 4]]) is None
    assert statistics.friedman([[4, 4, 4]] * 3) == (0, 1)
    assert statistics.wilcoxon([0, 0, 0]) == (0, 1)


def test_the_report_finds_a_planted_difference_and_leaves_out_an_unfinished_session(pool):
    design, example = pool.enrolments[0].design, next(r for r in pool.ratings if r.study)
    ratings, enrolments = [], []
    for number in range(7):
        code, rankings = f"AAAA-000{number}", (("flow", "hp"),) * (number < 6)
        enrolled = Enrolment(
            participant=code, design=design, square_row=number % 2, rankings=rankings
        )
        enrolments.append(enrolled)
        for position in range(2):
            engine = enrolled.engine_at(position)
            answers = (4,) * 12 + (6 if engine == "flow" else 3,)
            place = {"participant": code, "position": position, "opponent": engine}
            ratings.append(example.model_copy(update={**place, "answers": answers}))
    found = study_findings(
        Pool(simulated=False, ratings=ratings, enrolments=enrolments), design.name
    )
    tests = {row["measure"]: (row["difference"], row["p_holm"]) for row in found.data["wilcoxon"]}
    assert tests["overall"] == pytest.approx((3, 2 / 2**6))
    assert tests["rank (1 is best)"] == pytest.approx((-1, 2 / 2**6))
    assert tests["flow"] == (0, 1)
    assert "6 of 7" in found.notes[0]
    assert not any("told them apart" in note for note in found.notes)


def test_a_dry_run_writes_the_whole_report_and_stores_nothing(cli, tmp_path, home):
    design = tmp_path / "own.yaml"
    design.write_text(
        "name: <b>Mine\nengines: [fixed, mcts, competence]\nsessions: 1\n"
        "set: [player_state.iterations=100, search.iterations=60]"
    )
    code, printed, _ = cli(
        "study", "--simulate", 1, "--design", design, "--out", tmp_path, "--json"
    )
    actions = json.loads(printed)["actions"]
    assert code == 0 and all(row["simulated"] for row in actions)
    assert [row["predicted"] for row in actions] == ["any", "any", "low", "high", "any"]
    assert "&lt;b&gt;Mine, with simulated participants" in (tmp_path / "index.html").read_text()
    assert {"wilcoxon.csv", "scores.png", "actions.png"} <= {p.name for p in tmp_path.iterdir()}
    assert any("told them apart" in note for note in json.loads(printed)["notes"])
    assert not home.exists()


def test_a_report_before_any_study_says_so(cli, tmp_path):
    code, _, said = cli("study", "report", "--out", tmp_path)
    assert code == 2 and "No one is in a study" in said


def test_a_report_says_how_a_design_file_differs_from_what_was_played(cli, pool, tmp_path):
    played = pool.enrolments[0].design
    write_pool(tmp_path / "class.pool", pool)
    design = tmp_path / "edited.yaml"
    design.write_text(f"name: {played.name}\nengines: [hp, flow]\nstrength: 0.9")
    data = ("--data", tmp_path / "class.pool", "--out", tmp_path / "out")
    code, _, said = cli("study", "report", "--design", design, *data)
    assert code == 0 and "strength" in said.partition("edited.yaml differs in:")[2]


def test_each_engine_is_corrected_for_the_others_that_are_tested():
    design = load_design("moon").model_copy(update={"engines": ("hp", "flow", "valence")})
    # All six like flow better, so p = 2 / 2^6, and the first of Holm's two steps doubles it.
    table = np.array([[0, gain, 0] for gain in range(1, 7)])
    rows = study_report._wilcoxon(design, {"overall": table})
    assert [(row["p"], row["p_holm"]) for row in rows] == [(1 / 32, 1 / 16), (1, 1)]
