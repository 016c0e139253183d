import json
import math
from collections import Counter
from itertools import pairwise

import pytest

from game.core.errors import UserError
from game.modes.research.analysis import statistics
from game.modes.research.analysis.study_report import study_findings
from game.modes.research.collecting import rating_opponent
from game.modes.research.designs import latin_square, load_design
from game.modes.research.pools.pool import Pool
from game.modes.research.ratings import join
from game.modes.research.studies import Enrolment, place_for, save_enrolment
from game.store.profiles import create_profile


def enrol(person, design):
    save_enrolment(person, enrolment := place_for(person, design))
    return enrolment


def participant(database, name):
    join(person := create_profile(database, name))
    return person


@pytest.mark.parametrize("size", range(2, 9))
def test_every_engine_is_in_every_place_and_follows_every_other_equally(size):
    rows = latin_square(size)
    places = Counter(pair for row in rows for pair in enumerate(row))
    follows = Counter(pair for row in rows for pair in pairwise(row))
    assert (len(places), len(follows)) == (size * size, size * (size - 1))
    assert len({*places.values()}) == len({*follows.values()}) == 1


def test_rating_mode_puts_each_opponent_in_each_place_once():
    met = {(done % 4, rating_opponent("ABCD-EFGH", done)) for done in range(16)}
    assert len(met) == 16
    assert {name for _, name in met} == {"idle", "weak", "middling", "strong"}


def test_five_participants_fill_a_square_in_both_sessions(database):
    design = load_design("moon")
    enrolled = [enrol(participant(database, f"P{number}"), design) for number in range(5)]
    for position in range(10):
        assert {each.engine_at(position) for each in enrolled} == set(design.engines)
    assert enrolled[0].engine_at(0) != enrolled[0].engine_at(5)


def test_an_edited_design_is_kept_from_newcomers_but_not_from_those_who_began(database):
    design, first = load_design("moon"), participant(database, "P1")
    begun, edited = enrol(first, design), design.model_copy(update={"sessions": 1})
    assert enrol(first, edited) == begun
    with pytest.raises(UserError, match="needs a new name"):
        enrol(participant(database, "P2"), edited)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("engines: [hp, flw]", "line 2.*Did you mean 'flow'"),
        ("engines: [hp, mine.py:Engine]", "Unknown engine"),
        ("engines: [hp, HP]", "once"),
        ("engines: [hp, flow]\nset: [search.delay=3]", "delay_ticks"),
    ],
)
def test_a_faulty_design_is_explained(tmp_path, line, message):
    (tmp_path / "own.yaml").write_text(f"name: Mine\n{line}")
    with pytest.raises(UserError, match=message):
        load_design(tmp_path / "own.yaml")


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
    assert not home.exists()


def test_a_report_before_any_study_says_so(cli, tmp_path):
    code, _, said = cli("study", "report", "--out", tmp_path)
    assert code == 2 and "No one has begun a study" in said
