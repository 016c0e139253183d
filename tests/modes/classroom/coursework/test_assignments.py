import ast
import random
from pathlib import Path

import pytest

from game.catalog import GAMES, load_settings
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.modes.classroom.coursework import checking
from game.modes.classroom.coursework.assignments import PAPERS
from game.modes.classroom.coursework.hosting import hosted

RIGHT = Path(__file__).with_name("solutions.py").read_text()


@pytest.fixture
def work(tmp_path):
    def write(old="", new=""):
        assert old in RIGHT
        (tmp_path / "work.py").write_text(RIGHT.replace(old, new, 1))
        return tmp_path / "work.py"

    return write


@pytest.mark.parametrize("name", PAPERS)
def test_the_stub_earns_nothing_and_a_solution_everything(cli, tmp_path, work, name):
    folder, count = tmp_path / "start", len(PAPERS[name].tasks)
    assert cli("assignment", name, "--out", folder)[0] == 0
    stub, solved = (
        checking.check(PAPERS[name], checking.Solution(file))
        for file in (folder / f"{name}.py", work())
    )
    assert [each.why for each in stub] == ["Not written yet."] * count
    assert [each.state for each in solved] == ["right"] * count
    assert "This assignment is practice" in (folder / "README.md").read_text()
    assert "someone's work" in cli("assignment", name, "--out", folder)[2]


def test_the_checker_passes_only_work_that_is_all_right(cli, work):
    code, out, _ = cli("assignment", "silva", "--check", work("level + 1", "input()"))
    assert code == 1 and "1 of 2 right" in out and "No one is there" in out
    code, out, _ = cli("assignment", "silva", "--check", work())
    assert code == 0 and "2 of 2 right" in out


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("demediuk", "math.log(", "math.log10(", "natural logarithm"),
        ("demediuk", "if visits == 0", "if False", "ZeroDivisionError"),
        ("demediuk", "<= band", "< band", "edges count"),
        ("demediuk", "return inside or rosas(scores, target)", "return 0", "list of one or more"),
        ("moon", "-(1 - probability)", "-probability", "1 - probability"),
        ("moon", "return frames[-20:]", "frames[-20:]", "return missing"),
        ("hoffmann", "change / len(others)", "0", "the sum drifts"),
        ("silva", "alpha >= beta", "alpha > beta", "should give"),
        ("silva", " - opponent_now + opponent_before", "", "opponent's gain too"),
        ("silva", "return player_now -", "return 1 if player_now == 4 else -1  #", "should give"),
        ("garcia", "2 * chance.random() - 1", "chance.gauss(0, 0.1)", "uniform draw"),
        ("garcia", "2 * chance.random() - 1", "chance.uniform(-0.92, 0.92)", "a whole 1"),
        ("garcia", "2 * chance.random() - 1", "chance.randint(-50, 50) / 50", "no steps"),
        ("garcia", "chance.randint(-1, 1)", "chance.randrange(-1, 1)", "a draw of its own"),
        ("garcia", "    x, y =", "    import random as chance\n    x, y =", "Draw from chance"),
    ],
)
def test_a_typical_mistake_costs_one_function_and_is_explained(work, name, old, new, told):
    checks = checking.check(PAPERS[name], checking.Solution(work(old, new)))
    [wrong] = [each for each in checks if each.state != "right"]
    assert told in wrong.why


@pytest.mark.parametrize(
    ("bonus", "told"),
    [
        ("2 * c * math.sqrt(math.log(", ""),
        ("2 * c * math.sqrt(math.log10(", "natural logarithm"),
        ("c * math.sqrt(math.log(", "A 2 is missing"),
        ("2 * c * math.sqrt(2 * math.log(", "only one 2"),
        ("c * math.sqrt((2 if visits % 2 else 4) * math.log(", "accepted too"),
    ],
)
def test_ucb_may_take_the_papers_form_or_ours_but_no_mixture(work, bonus, told):
    solution = checking.Solution(work("c * math.sqrt(2 * math.log(", bonus))
    checked = checking.check(PAPERS["demediuk"], solution)[0]
    assert checked.state == ("wrong" if told else "right") and told in checked.why


def test_the_stub_gives_a_true_example_of_each_form_of_ucb():
    papers, ours = 10 + 12 * (4.60517019 / 80) ** 0.5, 10 + 6 * (9.21034037 / 80) ** 0.5
    brief = PAPERS["demediuk"].tasks[0].brief
    assert f"{papers:.5f} in the paper's form, and {ours:.5f} in ours" in brief


def test_each_known_mistake_is_told_apart_and_the_librarys_answer_is_refused(work):
    for task in (task for paper in PAPERS.values() for task in paper.tasks):
        draw = random.Random(0)
        cases = [*task.examples, *(task.case(draw) for _ in range(checking.CASES))]
        for hint, mistake in task.mistakes.items():
            answers = [task.clean(mistake(*case), *case) for case in cases]
            assert hint in checking.first_fault(task, cases, answers)
    with pytest.raises(UserError, match="holds the answers"):
        checking.check(PAPERS["silva"], checking.Solution(work("import math", "import ddalib")))


def playing(name, path, *settings):
    paper = PAPERS[name]
    game, _ = hosted(GAMES[paper.game], paper, checking.Solution(path))
    own = getattr(load_settings((), settings), game.name)
    return Match(prepare(game, own, engine=paper.engine, player=paper.player))


def said_after(match, ticks):
    for _ in range(ticks):
        match.step()
    return [moment.explanation for moment in match.history.moments]


def test_a_students_alpha_moves_the_opponent_level(work):
    said = said_after(playing("silva", work("return player_now -", "return 7  #")), 320)[-1]
    assert said.estimate["alpha"] == 7 and "up to hard" in said.why


def test_a_second_alpha_for_the_written_question_is_the_one_that_plays(work):
    file = work("def next_level", "def alpha(a, b, c, d):\n    return 7\ndef next_level")
    assert said_after(playing("silva", file), 320)[-1].estimate["alpha"] == 7


def test_a_students_mutation_and_fitness_breed_the_moles(work):
    match = playing("garcia", work("return sorted((0, t, 1))[1], ", "return 1.0, "))
    assert [each.row()["deadline"] for each in match.play(10)][6:] == [6.0] * 4
    match = playing("garcia", work("return k_t * time", "return 42  #"))
    assert match.play(3)[-1].explanation.detail["current"]["scores"][0][3] == 42


def test_a_right_weight_update_learns_just_as_the_built_in_one_and_a_wrong_one_does_not(work):
    def weights(match):
        match.play(3)
        return match.engine.scripting.weights

    built_in = weights(Match(prepare(GAMES["fps"], engine="culling", player="novice")))
    assert weights(playing("hoffmann", work())) == pytest.approx(built_in)
    drifted = weights(playing("hoffmann", work("change / len(others)", "0")))
    assert sum(drifted.values()) != pytest.approx(sum(built_in.values()))


def test_a_students_search_chooses_the_fighters_moves(work):
    def roots(old, new):
        match = playing("demediuk", work(old, new), "fighter.search.iterations=80")
        return [each.detail for each in said_after(match, 60)]

    assert len(roots("", "")[0]["root"]) > 10
    assert len(roots("return math.inf", "return -1e6")[0]["root"]) == 1
    first = roots("return inside or rosas(scores, target)", "return [0]")
    assert all(each["chosen"] == each["root"][0][0] for each in first)
    match = playing("moon", work("return probability if", "return 0.125  #"))
    assert {score for _, _, score in said_after(match, 1)[0].detail["root"]} == {0.125}


def test_the_stubs_keep_their_released_names_and_parameters():
    functions = [node for node in ast.parse(RIGHT).body if isinstance(node, ast.FunctionDef)]
    released = {each.name: [argument.arg for argument in each.args.args] for each in functions}
    tasks = [task for paper in PAPERS.values() for task in paper.tasks]
    assert {task.name: task.parameters for task in tasks} == released
