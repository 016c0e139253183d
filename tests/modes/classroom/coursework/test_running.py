import json
import sys
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.match.setup import prepare
from game.core.plugins import user_imports, watchdog
from game.core.plugins.game_entry import Sample
from game.modes.classroom.coursework import isolation, running
from game.modes.classroom.coursework.isolation import Unmarked
from game.modes.classroom.coursework.sites import notebooks

RIGHT = Path(__file__).with_name("solutions.py").read_text()
STAIRCASE = (Path(__file__).parents[4] / "examples/staircase_engine.py").read_text()
STUB = "def alpha(a, b, c, d):\n    raise NotImplementedError\n"
ALPHA = "def alpha(*each):\n    return {}(*each)\n"
ENGINE = (
    "class Mine:\n"
    " def __init__(self, seed, target): self.own = {}\n"
    " def update(self, observation): return self.own.update(observation)\n"
)


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, **helpers):
        for name, each in {"work": text, **helpers}.items():
            (tmp_path / f"{name}.py").write_text(each)
        return tmp_path / "work.py"

    yield write
    user_imports.leave()


def states(file, name="silva"):
    return [each.state for each in running.check_functions(file, name).checks]


@pytest.mark.parametrize(
    "leftover",
    [
        "input()",
        "exit()",
        "if __name__ == '__main__':\n    import ddalib\n    while True: pass",
        "def alpha(a, b, c, d):\n    return b - d",
        STUB,
        "alpha = alpha(1, 2, 3, 4)",
        "del next_level",
        "for level in range(3):\n    # print(level)",
        "Answer: it eases off, as it's only\nlooking at the change (not the gap.",
        "# import ddalib\nnote = 'from game import answers'",
    ],
)
def test_right_work_is_right_whatever_follows_or_comes_between(hand_in, leftover):
    between = RIGHT.replace("def next_level", f"{leftover}\ndef next_level")
    for text in (f"{RIGHT}\n{leftover}\n", between):
        assert states(hand_in(text)) == ["right", "right"]


def test_words_indented_under_a_function_cost_nothing(hand_in):
    text = "def alpha(a, b, c, d):\n    return (b - a) - (d - c)\n\n    It doesn't see the gap.\n"
    assert states(hand_in(text)) == ["right", "missing"]


def test_words_above_and_below_the_work_cost_nothing(hand_in):
    assert states(hand_in(f"My name is here\n{RIGHT}\nIt doesn't see the gap.")) == ["right"] * 2


def test_functions_may_be_spread_over_files(hand_in):
    first, second = (
        RIGHT.replace(f"def {each}(", "def other(") for each in ("alpha", "next_level")
    )
    assert states(hand_in(first, more=second).parent) == ["right", "right"]


def test_a_function_that_is_right_in_any_file_is_right(hand_in):
    first = RIGHT.replace("level + 1", "level + 2")
    second = RIGHT.replace("return player_now", "return 1 + player_now")
    assert states(hand_in(first)) == ["right", "wrong"]
    assert states(hand_in(second)) == ["wrong", "right"]
    assert states(hand_in(first, more=second).parent) == ["right", "right"]


def test_words_in_a_notebooks_cell_cost_nothing(hand_in, tmp_path):
    cell = {"cell_type": "code", "source": f"%time 1\n{RIGHT}\nIt doesn't see the gap."}
    (tmp_path / "work.ipynb").write_text(json.dumps({"cells": [cell]}))
    assert states(hand_in(notebooks.convert(tmp_path / "work.ipynb").code)) == ["right", "right"]


def test_a_leftover_may_hide_a_builtin_that_a_function_uses(hand_in):
    assert states(hand_in(f"{RIGHT}\nlen = 3"), "moon") == ["right", "right"]


def test_a_written_answer_does_not_hide_the_work_behind_a_draft(hand_in):
    file = hand_in(f"{RIGHT}\nIt doesn't look at the gap.", draft="def alpha(a, b, c, d): return 0")
    assert states(file.parent) == ["right", "right"]


def test_wrong_work_is_explained_by_its_latest_written_version(hand_in):
    text = f"def alpha(a, b, c, d): return 0\ndef alpha(a, b, c, d): return b - a\n{STUB}"
    assert "opponent's gain too" in running.check_functions(hand_in(text), "silva").checks[0].why


def test_a_search_that_begins_from_a_small_number_is_wrong(hand_in):
    text = (
        "def rosas(scores, target):\n"
        "    least = min([100, *(abs(each - target) for each in scores)])\n"
        "    return [n for n, each in enumerate(scores) if abs(each - target) == least]\n"
    )
    assert states(hand_in(text), "demediuk")[1] == "wrong"
    assert states(hand_in(text.replace("100", "1e9")), "demediuk")[1] == "right"


def test_a_leftover_that_fails_within_a_function_is_named_too(hand_in):
    file = hand_in("def alpha(a, b, c, d):\n    return b - a\nalpha('a', 1, 2, 3)")
    faults = running.check_functions(file, "silva").faults
    assert "line 2: TypeError" in faults and faults.endswith("work.py, line 3.")


def test_a_syntax_error_costs_only_its_own_function(hand_in):
    attempt = running.check_functions(hand_in(RIGHT.replace("level + 1", "level +")), "silva")
    assert [each.state for each in attempt.checks] == ["right", "missing"]
    assert "line 12" in attempt.faults


def test_an_endless_loop_in_a_helper_is_skipped(hand_in, monkeypatch):
    monkeypatch.setattr(watchdog, "LOOK_EVERY_S", 0.01)
    monkeypatch.setattr(isolation, "CALL_S", 0.1)
    file = hand_in("from helpers import alpha, next_level", helpers=f"while True: pass\n{RIGHT}")
    attempt = running.check_functions(file, "silva")
    assert [each.state for each in attempt.checks] == ["right", "right"]
    assert "helpers.py, line 1: still running" in attempt.faults


def test_a_crash_costs_only_the_statement_or_function_that_it_is_in(hand_in):
    text = RIGHT.replace("return level + 1", "os._exit(3)") + "import os\nos._exit(4)"
    limits = isolation.Limits(100_000, 1000)
    [(_, done)] = isolation.run_isolated(running.check_file, [(hand_in(text), "silva")], limits)
    assert [each.state for each in done.value.checks] == ["right", "error"]
    assert "code 4" in done.value.faults and "code 3" in done.value.checks[1].why


def test_a_step_that_cannot_be_interrupted_is_left_out(monkeypatch):
    def job():
        try:
            with isolation.step("huge", 0.05):
                return pow(7, 10**10)
        except isolation.Fatal as error:
            return error.status

    monkeypatch.setattr(isolation, "GRACE_S", 0)
    [(_, done)] = isolation.run_isolated(job, [()], isolation.Limits(100_000, 1000))
    assert (done.status, done.value) == ("ok", "timeout")


@pytest.mark.parametrize(
    "borrowing",
    [
        "import ddalib",
        "try:\n    from game import catalog\nexcept Exception:\n    pass",
        "import importlib\nimportlib.import_module('dda' + 'lib.level_switching')",
        "__import__('ddalib.level_switching')",
        "import helpers",
        "import sys\nalpha = sys.modules['ddalib.level_switching'].alpha",
        "import sys\n" + ALPHA.format("sys.modules.get('ddalib.level_switching').alpha"),
        ALPHA.format("__import__('ddalib').level_switching.alpha"),
    ],
)
def test_the_answers_are_refused_however_they_are_reached(hand_in, borrowing):
    file = hand_in(f"{RIGHT}\n{borrowing}", helpers="from ddalib.level_switching import alpha")
    with pytest.raises(UserError, match="which holds the answers"):
        states(file)


@pytest.mark.parametrize("name", ["helpers", "game"])
def test_a_students_own_helper_may_have_any_name(hand_in, name):
    file = hand_in(f"import {name}\nfrom {name} import *", **{name: RIGHT})
    assert states(file) == ["right", "right"]


def test_a_package_called_game_must_be_renamed_but_is_not_accused(hand_in, tmp_path):
    (tmp_path / "game").mkdir()
    with pytest.raises(UserError, match="Rename your folder game"):
        states(hand_in("from game.sums import *", **{"game/sums": RIGHT}))


@pytest.mark.parametrize(
    ("module", "is_theirs"),
    [("scipy.signal", False), ("pandas", False), ("scipy.signl", True), ("my_helpers", True)],
)
def test_a_library_that_we_lack_is_no_fault_of_the_student(hand_in, monkeypatch, module, is_theirs):
    monkeypatch.setitem(sys.modules, module, None)
    assert states(hand_in(f"import {module}\n{RIGHT}")) == ["right", "right"]
    needy = hand_in(f"import {module} as it\n{RIGHT}".replace("return player_now", "return it.x"))
    if is_theirs:
        assert states(needy) == ["error", "right"]
    else:
        with pytest.raises(Unmarked, match=f"needs {module},"):
            states(needy)


@pytest.fixture
def play(monkeypatch):
    """Plays an engine for one duel."""
    monkeypatch.setattr(running, "PANEL", ("expert",))
    return lambda file, is_open=True: running.play_engine(
        file, prepare(GAMES["fps"]), Sample(1, 1, 0), True, is_open
    )


@pytest.mark.parametrize(
    "engine",
    [
        "from ddalib import Controller\nclass Mine(Controller): pass",
        "import ddalib\nclass Mine(ddalib.Controller): pass",
        f"from ddalib import Difficulty\n{STAIRCASE}",
        f"from ddalib.controller.skill_model import *\n{STAIRCASE}",
        f"import helpers\n{STAIRCASE}",
        "import sys\n" + ENGINE.format("sys.modules['ddalib'].Controller(seed, target)"),
    ],
)
def test_open_refuses_our_controller(hand_in, play, engine):
    with pytest.raises(UserError, match="own controller"):
        play(hand_in(engine, helpers="from ddalib import Controller as Helper"))


def test_plain_marking_allows_our_controller(hand_in, play):
    assert play(hand_in("import ddalib\nclass Mine(ddalib.Controller): pass"), False).scores


def test_an_honest_engine_plays_despite_its_leftovers(hand_in, play, capsys):
    text = f"import ddalib  # not its Controller\nfrom ddalib import *\n{STAIRCASE}\nassert False"
    assert play(hand_in(text)).scores
    assert capsys.readouterr().err.count("AssertionError") == 1


def test_an_engine_is_unmarked_only_for_want_of_a_library(hand_in, play, monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.signal", None)
    with pytest.raises(Unmarked, match=r"scipy\.signal"):
        play(hand_in("from scipy.signal import lfilter\n" + ENGINE.format("lfilter")))
    with pytest.raises(UserError, match="No module named 'filters'"):
        play(hand_in("from filters import lfilter\n" + ENGINE.format("lfilter")))
