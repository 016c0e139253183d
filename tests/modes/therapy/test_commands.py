import json
import subprocess
import sys
from contextlib import closing

import pytest

from game.core.files.paths import STORE_NAME
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.store.database import Database
from game.store.profiles import all_profiles, create_profile
from tests.modes.therapy.kills import ROOT
from tests.modes.therapy.playing import exported


def test_the_commands_make_a_round_trip(cli, tmp_path, monkeypatch, home):
    play = ["session", "--profile", "P", "--player", "average", "--minutes", 0.1]
    assert cli(*play, "--programme", "practice")[0] == 0
    assert (
        cli("handout", "--profile", "P", "--programme", "practice", "--out", tmp_path / "h")[0] == 0
    )
    monkeypatch.setenv("EVENMATCH_HOME", str(tmp_path / "there"))
    assert cli("restore", tmp_path / "h")[0] == 0 and "Practice" in cli(*play)[1]
    assert cli("backup", "--profile", "P", "--out", tmp_path / "b")[0] == 0
    monkeypatch.setenv("EVENMATCH_HOME", str(home))
    assert cli("merge", tmp_path / "b")[:2] == (0, "Added 1 session to P.\n")
    assert "Simulated: 1 finished" in cli("report", "--profile", "P", "--out", tmp_path / "r")[1]
    assert "Practice, 5 a week" in cli("handout", "--profile", "P", "--out", tmp_path / "h")[1]


def test_options_apply_to_one_session_and_a_settings_file_cannot_loosen_limits(
    session, home, tmp_path
):
    with closing(Database(home)) as database:
        profile = create_profile(database, "P01")
        for key, value in (("hand", "left"), ("mole.limits.left", 0), ("hand", "right")):
            change_participant(profile, key, value)
    (tmp_path / "wide.yaml").write_text("mole: {limits: {left: 4}}")
    options = ["--settings", tmp_path / "wide.yaml", "--set", "mole.limits.up=0", "--hand", "left"]
    out = json.loads(session("P01", "average", *options, "--target", "60%", "--json")[1])
    assert (out["session"]["hand"], out["session"]["target_hit_rate"]) == ("left", 0.6)
    assert min(min(row["target_x"], row["target_y"]) for row in out["trials"]) == 2
    with closing(Database(home)) as database:
        kept = load_participant(all_profiles(database)[0])
    assert (kept.hand, kept.mole.limits.up) == ("right", 4)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("session --profile X --programme missing --player average", "No programme called"),
        ("session --profile X --player nobody", "Unknown mole player"),
        ("session --profile X --player missing.py:Hand", "Cannot find missing.py"),
        ("session --profile X --player average --target 0.01", "0.3 to 0.95"),
        ("session --profile X --player average --minutes 0", "minutes"),
        ("session --profile X --player average --set mole.grid=4", "must be odd"),
        ("session --profile X --json", "need --player"),
        ("report --profile X --out r.html", "no profile called 'X'"),
        ("restore missing.evenmatch", "Cannot read"),
    ],
)
def test_a_mistake_is_explained_and_makes_no_profile(cli, home, words, said):
    code, _, error = cli(*words.split())
    assert code == 2 and said in error
    with closing(Database(home)) as database:
        assert all_profiles(database) == []


def test_a_report_cannot_be_written_over_the_records(cli, session, home):
    session("P01")
    before = (home / STORE_NAME).read_bytes()
    assert cli("report", "--profile", "P01", "--out", home / STORE_NAME)[0] == 2
    assert (home / STORE_NAME).read_bytes() == before


def test_backup_delete_and_restore_bring_back_the_same_export(cli, session, tmp_path):
    session("P01")
    session("Other")
    before, file = exported(cli, "P01", tmp_path / "before"), tmp_path / "p.evenmatch"
    assert cli("backup", "--profile", "P01", "--out", file)[0] == 0
    assert "never replaces" in cli("backup", "--profile", "Other", "--out", file)[2]
    assert "--profile" in cli("restore", file)[2]
    assert "--yes" in cli("delete", "--profile", "P01")[2]
    assert cli("delete", "--profile", "P01", "--yes")[0] == cli("restore", file)[0] == 0
    assert exported(cli, "P01", tmp_path / "after") == before
    paths = [tmp_path / when / "paths/session-1.csv" for when in ("before", "after")]
    assert paths[0].read_bytes() == paths[1].read_bytes()


def test_deleting_leaves_nothing_of_them_anywhere_in_the_data_folder(cli, session, home):
    session("Unmistakable", "average", "--csv", home / "trials.csv")
    for command, out in (("report", "r.html"), ("export", "out/data"), ("backup", "b.evenmatch")):
        assert cli(command, "--profile", "Unmistakable", "--out", home / out)[0] == 0
    (home / "trials.csv").write_text("someone else's by now")
    assert cli("delete", "--profile", "Unmistakable", "--yes")[0] == 0
    left = {path.name: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert left.keys() == {STORE_NAME, "evenmatch.lock", "trials.csv"}
    assert not any(trace in left[STORE_NAME] for trace in (b"nmistakable", b"Short", b"simulated,"))


def test_the_session_command_opens_the_window_for_a_person(cli, home, monkeypatch):
    seen = []

    def run(app):
        seen.append((app.screen.title, app.screen.badge))
        app.close()

    monkeypatch.setattr("game.launcher.arcade.Arcade.run", run)
    assert cli("session", "--profile", "New", "--programme", "gentle")[0] == 0
    assert seen == [("Ready?", "New, right hand")]
    with closing(Database(home)) as database:
        assert all_sessions(all_profiles(database)[0]) == []


@pytest.mark.parametrize(
    ("module", "heavy"),
    [
        ("game.modes.therapy.screens.menu", "scipy matplotlib numba"),
        ("game.modes.therapy.report.page, game.modes.therapy.export.files", "pygame"),
    ],
)
def test_heavy_libraries_load_only_where_they_are_used(module, heavy):
    script = f"import sys, {module}; sys.exit(bool(sys.modules.keys() & {heavy.split()}))"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
