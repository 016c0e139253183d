import pytest

from game.core.errors import UserError
from game.core.plugins.user_code import OutOfTime, UserCode
from game.core.plugins.watchdog import WATCHDOG


def engine(folder, body, top="", encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    text = f"{top}\nclass E:\n    def update(self, seen):\n        {body}\n"
    (folder / "e.py").write_text(text, encoding)
    return UserCode(f"{folder / 'e.py'}:E", "update")


def test_each_file_imports_its_own_neighbours(tmp_path):
    engines = []
    for name in ("ann", "bo"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "helpers.py").write_text(f"x = {name!r}")
        top = "from helpers import x"
        engines.append(engine(tmp_path / name, "import helpers; return x, helpers.x", top))
    assert [each.update(0) for each in engines * 2] == [("ann", "ann"), ("bo", "bo")] * 2


def test_an_endless_loop_is_stopped_at_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(WATCHDOG, "most_s", 0.05)
    with pytest.raises(OutOfTime, match=r"e.py, line 4: still running"):
        engine(tmp_path, "while True: seen += 1").update(0)


def test_a_file_that_python_cannot_read_gets_pythons_message(tmp_path):
    with pytest.raises(UserError, match=r"e\.py.*null bytes. Save the file as UTF-8"):
        engine(tmp_path, "return 1", "", "utf-16")


def test_exit_is_an_error_and_a_wrong_name_lists_only_classes(tmp_path):
    with pytest.raises(UserError, match=r"line 4: it called exit"):
        engine(tmp_path, "sys.exit()", "import sys; table = {}").update(0)
    with pytest.raises(UserError, match=r"Its classes: E\.$"):
        UserCode(f"{tmp_path / 'e.py'}:F", "update")
