import json
import math
import zipfile
from contextlib import closing
from xml.etree import ElementTree

import pytest

from game.modes.therapy.export import dictionary
from game.modes.therapy.export.rows import sheets
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.sessions import all_sessions
from game.store.database import Database
from game.store.profiles import all_profiles
from tests.modes.therapy.playing import HANDS, assess, exported, read_csv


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


def test_an_export_holds_one_participant_even_over_anothers(cli, session, tmp_path):
    for name in ("A", "B", "A"):
        session(name)
    assert {row["session"] for row in exported(cli, "A", tmp_path)} == {"1", "2"}
    assert {(row["participant"], row["session"]) for row in exported(cli, "B", tmp_path)} == {
        ("B", "1")
    }
    assert [path.name for path in (tmp_path / "paths").iterdir()] == ["session-1.csv"]


def test_only_a_session_whose_assessment_counts_is_exported_as_assessed(familiar):
    assess(familiar, "Ordinary")
    rows = sheets(measure_sessions(familiar))["sessions"].rows
    assert [row["assessed"] for row in rows] == [False, False, True]
