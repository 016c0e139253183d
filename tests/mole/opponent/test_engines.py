import json
from statistics import fmean

import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME


def rows_of(cli, *words):
    code, out, err = cli("simulate", "mole", "--json", *words)
    assert code == 0, err
    return json.loads(out)["rounds"]


def test_a_row_has_the_strength_that_the_staircase_placed_its_mole_at(cli):
    rows = rows_of(cli, "--engine", "staircase", "--player", "average", "--rounds", 25)
    assert {row["hit"] for row in rows} == {0, 1}
    for row in rows:  # from 8 s at strength 0 to 0.25 s at strength 1
        assert row["deadline"] == pytest.approx(8 / 32 ** row["strength"])


@pytest.mark.parametrize(
    "player", ["expert", "tremor", "combined", "examples/mole_player.py:Chaser"]
)
def test_adaptive_meets_its_target_in_the_real_game(cli, player):
    rows = rows_of(cli, "--player", player, "--rounds", 120)
    assert fmean(row["hit"] for row in rows[20:]) == pytest.approx(0.75, abs=0.05)
    assert all([round(part) for part in row["start"]] != row["target"] for row in rows)


def test_an_engine_from_a_file_keeps_to_the_limits(cli):
    rows = rows_of(
        cli,
        *("--engine", "examples/mole_engine.py:PerCell", "--player", "expert", "--rounds", 40),
        *("--set", "mole.limits.right=0", "--set", "mole.limits.shortest_s=1.5"),
    )
    assert max(row["target"][0] for row in rows) == 2
    assert min(row["deadline"] for row in rows) == 1.5


@pytest.mark.parametrize(
    ("option", "answer"),
    [("--player", "(1, 2)"), ("--player", "(float('nan'), 2, True)"), ("--engine", "0.5, None")],
)
def test_a_wrong_answer_from_a_file_names_its_line(cli, tmp_path, option, answer):
    file = tmp_path / "mine.py"
    file.write_text(
        "class Mine:\n    def __init__(self, *_): pass\n"
        f"    def act(self, _): return {answer}\n    update = act\n"
    )
    code, _, err = cli(
        "simulate", "mole", "--player", "expert", "--rounds", 1, option, f"{file}:Mine"
    )
    assert code == 2 and "line 3" in err


def test_a_new_target_reaches_the_engine_before_the_next_mole():
    match = Match(prepare(GAME, player="average"))
    match.aim_for(0.9)
    assert match.play_round().explanation.target == {"hit_rate": 0.9}
