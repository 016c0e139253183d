import json
import math
import zipfile
from contextlib import closing
from xml.etree import ElementTree

import pytest

from game.core.files.paths import STORE_NAME
from game.modes.therapy.export import dictionary
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.store.database import Database
from game.store.profiles import all_profiles, create_profile
from tests.modes.therapy.playing import HANDS, read_csv


@pytest.fixture
def session(cli, tmp_path):
    short = tmp_path / "short.yaml"
    short.write_text(
        "title: Short\nblocks: [{kind: assessment, reaches: 8}, {kind: training, minutes: 0.3}]"
    )

    def run(name, player="average", *more):
        return cli("session", "--profile", name, "--programme", short, "--player", player, *more)

    return run


def exported(cli, name, folder, file="trials.csv"):
    assert cli("export", "--profile", name, "--out", folder)[0] == 0
    return read_csv(folder / file)


@pytest.mark.parametrize(
    ("hand", "reaction_s", "movement_s", "efficiency"),
    [("Known", 0.3, 0.6, 1), ("Slow", 0.837, 1.913, 1), ("Semicircle", 0.3, 0.6, 2 / math.pi)],
)
def test_a_known_hand_comes_back_right_through_session_and_export(
    cli, session, tmp_path, hand, reaction_s, movement_s, efficiency
):
    assert session("P01", f"{HANDS}:{hand}")[0] == 0
    first, *rows = exported(cli, "P01", tmp_path / "out")
    assert first["home"] == "1" and first["reaction_s"] == ""  # it was already at the centre
    hits = [row for row in rows if row["hit"] == "1"]
    assert {row["kind"] for row in hits} == {"assessment", "training"}
    for row in hits:
        assert float(row["reaction_s"]) == pytest.approx(reaction_s, abs=1 / 60)
        assert float(row["movement_s"]) == pytest.approx(movement_s, abs=2 / 60)
        assert float(row["path_efficiency"]) == pytest.approx(efficiency, abs=0.015)
        assert float(row["sparc"]) == pytest.approx(-1.40, abs=0.015)
        assert (row["session"], row["simulated"]) == ("1", "1")


def test_a_hand_that_never_moves_gets_empty_measures_and_a_report(cli, session, tmp_path):
    session("P01", f"{HANDS}:Still")
    for row in exported(cli, "P01", tmp_path):
        assert row["hit"] == "0"
        assert {row[name] for name in ("reaction_s", "movement_s", "path_efficiency", "sparc")} == {
            ""
        }
    code, out, _ = cli("report", "--profile", "P01", "--out", tmp_path / "r.html", "--json")
    assert code == 0 and json.loads(out)["measures"]["reaction_s"]["baseline"] is None


def test_an_export_is_safe_for_excel_and_fully_described(cli, session, tmp_path, home):
    session("=Zoë+1")
    with closing(Database(home)) as database:
        all_sessions(all_profiles(database)[0])[0].update(note="@SUM(1)\n<b>", effort=0)
    (row,) = exported(cli, "=zoë+1", tmp_path / "out", "sessions.csv")
    assert (row["participant"], row["note"]) == ("'=Zoë+1", "'@SUM(1)\n<b>")
    assert (row["effort"], row["pain"]) == ("0", "")
    entries = read_csv(tmp_path / "out/dictionary.csv")
    assert dictionary.OTHER not in {entry["meaning"] for entry in entries}
    for path in set((tmp_path / "out").rglob("*.csv")) - {tmp_path / "out/dictionary.csv"}:
        header = path.read_bytes().partition(b"\r\n")[0].decode()
        described = [entry["column"] for entry in entries if path.match(entry["file"])]
        assert header == "\ufeff" + ",".join(described)


def test_the_workbook_keeps_codes_and_notes_as_text_and_numbers_as_numbers(
    cli, session, tmp_path, home
):
    session("007", f"{HANDS}:Known")
    session("008")
    with closing(Database(home)) as database:
        record = all_sessions(all_profiles(database)[0])[0]
        record.update(note="=1+1")
        record.correct("mark", "left out", "Demonstration")
    assert exported(cli, "007", tmp_path / "out", "corrections.csv")[0]["reason"] == "Demonstration"
    assert cli("caseload", "--out", home / "all.xlsx")[0] == 0
    for path, codes in ((tmp_path / "out/records.xlsx", 1), (home / "all.xlsx", 2)):
        assessments, sessions, *others, _ = sheets_of(path)
        assert [row["participant"] for row in sessions] == ["007", "008"][:codes]
        assert (sessions[0]["note"], assessments[0]["standing"]) == ("=1+1", "left out")
        if codes == 1:
            trials, corrections = others
            assert trials[1]["reach_s"] == pytest.approx(0.925, abs=0.01)
        else:
            corrections, cases = others
            assert [row["headline"] for row in cases] == ["Simulated: Too early to tell"] * 2
        assert len(corrections) == 1
        assert sessions[0]["started"] > 45_000  # days since 1900
    cli("delete", "--profile", "008", "--yes")
    assert not (home / "all.xlsx").exists()


def sheets_of(path):
    def value(cell):
        assert cell.find("{*}f") is None
        text = "".join(cell.itertext())
        return text if cell.get("t") == "inlineStr" else float(text)

    with zipfile.ZipFile(path) as book:
        for name in sorted(n for n in book.namelist() if n.startswith("xl/worksheets/sheet")):
            header, *rows = (
                {cell.get("r").rstrip("0123456789"): value(cell) for cell in row}
                for row in ElementTree.fromstring(book.read(name)).iterfind(".//{*}row")
            )
            yield [{header[column]: each for column, each in row.items()} for row in rows]


def test_an_export_holds_one_participant_even_over_anothers(cli, session, tmp_path):
    for name in ("A", "B", "A"):
        session(name)
    assert {row["session"] for row in exported(cli, "A", tmp_path)} == {"1", "2"}
    assert {(row["participant"], row["session"]) for row in exported(cli, "B", tmp_path)} == {
        ("B", "1")
    }
    assert [path.name for path in (tmp_path / "paths").iterdir()] == ["session-1.csv"]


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
