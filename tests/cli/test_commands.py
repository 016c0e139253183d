import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.plugins.game_entry import Sample

ROOT = Path(__file__).parents[2]
CONTEST = {"run", "round", "winner", "margin", "seconds", "strength"}
FIELDS = {
    "fighter": CONTEST | {"player_hp", "opponent_hp", "max_hp"},
    "fps": CONTEST | {"fitness", "script"},
    "moba": CONTEST | {"switches", "mean_gap", "final_gap", "deaths", "towers"},
    "mole": {"run", "round", "seconds", "strength", "hit", "start", "target", "deadline"},
}


def example(name):
    """``file.py:Class`` for the class in an example that has the method a game calls."""
    path = ROOT / "examples" / f"{name}.py"
    return f"{path}:{re.findall(r'^class ([A-Za-z]+)', path.read_text('utf-8'), re.M)[-1]}"


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_prints_what_simulate_printed(cli, tmp_path, home, name):
    file, rounds = tmp_path / "match.replay", 1 if name == "moba" else 2
    code, printed, _ = cli(
        "simulate", name, "--player", "expert", "--rounds", rounds, "--record", file, "--json"
    )
    rows = json.loads(printed)["rounds"]
    assert (code, len(rows)) == (0, rounds)
    assert FIELDS[name] <= set(rows[0])
    assert cli("replay", file, "--json")[:2] == (0, printed)
    assert not home.exists()


@pytest.mark.parametrize("name", GAMES)
def test_the_example_player_and_engine_play_each_game(cli, name):
    engine = example("staircase_engine" if GAMES[name].yardstick else "mole_engine")
    both = ("--engine", engine, "--player", example(f"{name}_player"))
    code, printed, _ = cli("simulate", name, *both, "--rounds", 1, "--json")
    assert code == 0
    assert json.loads(printed)["rounds"][0]["seconds"] > 0
    assert cli("watch", name, *both, "--overlay", "--frames", 3)[0] == 0


def test_the_tiny_game_finds_its_players_skill():
    run = subprocess.run(
        [sys.executable, "-m", "examples.tiny_game"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    assert float(re.findall(r"skill looks like (\d\.\d+)", run.stdout)[-1]) == pytest.approx(
        0.7, abs=0.1
    )


def test_watch_saves_its_last_frame(cli, tmp_path):
    command = "watch mole --beside evolution --frames 5 --screenshot"
    assert cli(*command.split(), tmp_path / "a.png")[0] == 0
    assert pygame.image.load(tmp_path / "a.png").get_size() == (1280, 720)


def test_compare_writes_rows_a_plot_and_csv(cli, tmp_path):
    command = "compare mole --engine adaptive --player average --runs 1 --rounds 60 --json --out"
    code, printed, _ = cli(*command.split(), tmp_path)
    (row,) = json.loads(printed)["rows"]
    assert (code, row["engine"], row["player"]) == (0, "adaptive", "average")
    assert (row["test"], row["n"]) == ("on_target", 40)
    assert row["low"] < row["value"] < row["high"]
    assert {path.name for path in tmp_path.iterdir()} == {"compare.csv", "compare.png"}


@pytest.mark.parametrize(
    ("words", "sample"),
    [("--trials 0 --runs 3 --rounds 9", Sample(3, 9, 0)), ("--quick --runs 5", Sample(5, 21, 3))],
)
def test_compare_plays_the_sample_that_is_asked_for(cli, monkeypatch, tmp_path, words, sample):
    asked = []

    def compare(setups, sample, quick):
        asked.append(sample)
        raise UserError("That will do.")

    monkeypatch.setattr("game.lab.comparison.compare", compare)
    cli("compare", "fps", *words.split(), "--out", tmp_path)
    assert asked == [sample]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("simulate chess", "fighter"),
        ("simulate mole --engine adaptve", "Did you mean 'adaptive'"),
        ("simulate mole --player skill:2", "from 0 to 1"),
        ("simulate mole --player nowhere.py:P", "Cannot find"),
        ("simulate mole --target 70", "0.05 to 0.95"),
        ("simulate mole --target nan", "0.05 to 0.95"),
        ("simulate mole --rounds 0", "from 1 to"),
        ("simulate mole --set mole", "key.path=value"),
        ("simulate mole --settings nowhere.yaml", "Cannot read nowhere.yaml"),
        ("simulate mole --level nowhere.yaml", "nowhere.yaml"),
        ("simulate mole --record .", "is a folder"),
        ("simulate mole --strength 0.3 --engine adaptive", "fixed"),
        ("simulate fps --rival rivet --engine adaptive", "its own engine"),
        ("simulate fps --rival rivet --strength 0.3", "its own engine"),
        ("replay nowhere.replay --json", "Cannot read"),
        ("compare mole --rounds 5", "must be higher"),
        ("reproduce smith", "garcia"),
        ("watch mole --frames 1 --set controls.mole.fly=[key:a]", "names no action"),
    ],
)
def test_bad_input_exits_2_with_a_message(cli, words, said):
    code, printed, message = cli(*words.split())
    assert (code, printed) == (2, "")
    assert said in message


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("print('thinking')\n        return 1 / 0", "line 5: ZeroDivisionError"),
        ("return (", "line 4"),
        ("return 0.5", "line 3: update returned 0.5"),
    ],
)
def test_an_error_in_a_students_file_points_at_their_line(cli, tmp_path, body, said):
    file = tmp_path / "mine.py"
    file.write_text(
        "class Mine:\n    def __init__(self, seed, target): pass\n    def update(self, seen):\n  "
        f"      {body}\n"
    )
    code, printed, message = cli("simulate", "fps", "--engine", f"{file}:Mine", "--json")
    assert (code, printed) == (2, "")
    assert f"mine.py, {said}" in message


@pytest.mark.parametrize(
    ("program", "absent"),
    [
        ("import ddalib", {"pygame", "numba", "game"}),
        ("from game.cli.main import main; main(['simulate', 'mole', '--rounds', '1'])", {"pygame"}),
        ("import game.cli.main, game.launcher.home", {"numba", "pymunk", "scipy", "matplotlib"}),
    ],
)
def test_heavy_libraries_load_only_where_they_are_used(program, absent):
    script = f"{program}\nimport sys; print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert not absent & set(run.stdout.split())


@pytest.mark.parametrize("name", ["fighter", "fps", "moba"])
def test_a_replay_carries_its_level_with_it(cli, tmp_path, name):
    shipped = next(
        path for path in sorted((ROOT / "levels" / name).rglob("*.yaml")) if _is_level(name, path)
    )
    level = Path(shutil.copy(shipped, tmp_path / "mine.yaml"))
    match = Match(prepare(GAMES[name], player="average", level=str(level)), record=True)
    for _ in range(50):
        match.step()
    match.recorder.save(tmp_path / "match.replay")
    level.write_text("edited: beyond recognition")
    assert cli("replay", tmp_path / "match.replay", "--frames", 3)[0] == 0
    assert cli("replay", tmp_path / "match.replay", "--json")[0] == 0


def _is_level(name, path):
    try:
        return GAMES[name].logic().load_level(GAMES[name].settings(), str(path))
    except UserError:
        return False
