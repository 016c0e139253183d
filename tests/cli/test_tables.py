import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from game.catalog import GAMES
from game.cli import tables

WORDS = st.text("abcXYZ019_.%é李", min_size=1, max_size=14)
CELLS = st.lists(WORDS, max_size=5).map(" ".join)


@pytest.fixture(autouse=True)
def eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.mark.parametrize("name", GAMES)
def test_simulate_prints_a_few_whole_columns(cli, name):
    lines = cli("simulate", name, "--rounds", 1)[1].splitlines()
    header, _, row = (line.split() for line in lines[2:5])
    assert header[:2] == ["run", "round"] and header[-1] == "rank_points" and len(header) <= 8
    assert row[:2] == ["0", "0"] and {"player", "opponent", "draw", "True", "False"} & {*row[2:4]}
    assert len(row) == len(header) + (name == "mole")  # a target is two numbers
    assert all(len(line) <= 80 and line.isascii() for line in lines) and "--csv" in lines[-1]


def test_columns_that_do_not_fit_go_on_below_beside_the_first(capsys):
    header = ["name", *(f"a_long_heading_{number}" for number in range(6))]
    tables.print_table("Title", header, [["ann", 1, 2.5, None, 1234.5, (1, 2), "[b]x"]])
    assert capsys.readouterr().out.split("\n\n")[1:3] == [
        "name  a_long_heading_0  a_long_heading_1  a_long_heading_2  a_long_heading_3\n"
        "----- ----------------- ----------------- ----------------- ----------------\n"
        "ann   1                 2.5                                 1,234",
        "name  a_long_heading_4  a_long_heading_5\n"
        "----- ----------------- ----------------\n"
        "ann   1, 2              [b]x",
    ]


@given(
    st.integers(1, 12).flatmap(lambda n: st.lists(st.tuples(*[CELLS] * n), min_size=1, max_size=4))
)
def test_no_line_is_too_long_and_no_word_is_cut(lines):
    columns = list(zip(*lines, strict=True))
    text = "\n".join(tables._laid_out(group, 80) for group in tables._groups(columns, 80))
    assert all(cell_len(line) <= 80 for line in text.splitlines())
    assert {word for line in lines for cell in line for word in cell.split()} <= set(text.split())


def test_a_word_wider_than_the_screen_is_folded_and_not_lost(capsys):
    tables.print_table("", ["file", "note"], [["x" * 200, "y" * 90]])
    printed = capsys.readouterr().out
    assert (printed.count("x"), printed.count("y")) == (200, 90)
    assert max(map(len, printed.splitlines())) <= 80


def test_in_a_narrow_terminal_every_part_says_which_round_it_is(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    parts = cli("simulate", "mole", "--rounds", 2)[1].split("\n\n")[1:-1]
    assert len(parts) > 1 and all(part.split()[:2] == ["run", "round"] for part in parts)
    assert all(len(line) <= 40 for part in parts for line in part.splitlines())
