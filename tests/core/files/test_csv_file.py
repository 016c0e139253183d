import csv

import pytest

from game.core.errors import UserError
from game.core.files.csv_file import cell, write_rows
from game.core.files.saving import Kind, writing


def test_text_stays_text_and_numbers_stay_numbers(tmp_path):
    path = tmp_path / "rows.csv"
    write_rows(
        path, [{"name": "=1+1", "x": -0.5, "hit": True}, {"name": "Zoë, 李", "x": float("nan")}]
    )
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [
            ["name", "x", "hit"],
            ["'=1+1", "-0.5", "1"],
            ["Zoë, 李", "", ""],
        ]


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("old")
    with (
        pytest.raises(UserError, match="No space left"),
        writing(path, Kind("any", bool)) as scratch,
    ):
        scratch.write_text("ne")
        raise OSError(28, "No space left on device")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("text", ["  =1+1", "\t@SUM(A1)", " +1"])
def test_a_formula_after_spaces_stays_text(text):
    assert cell(text) == f"'{text}"
