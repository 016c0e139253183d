import csv
import io
import json
import tempfile
import zipfile
from pathlib import Path

import pytest

from game.core.errors import UserError
from game.core.files.disk import files_in
from game.modes.classroom.coursework import students
from game.modes.classroom.coursework.sites import download, notebooks, unpacking
from game.modes.classroom.coursework.sites.hand_in import HandIn

OLD, NEW = "def alpha(): return 'old'\n", "def alpha(): return 'new'\n"
RIGHT = (Path(__file__).parents[1] / "solutions.py").read_text()
CANVAS = {
    "bell_bo_1002_501_silva.py": OLD,
    "bell_bo_1002_502_helpers.py": "two = 2",
    "bell_bo_1002_1000_silva-1.py": NEW,
    "chen_cy_LATE_1003_504_silva.py": OLD,
    "chen_cy_LATE_1003_505_helpers-2.py": "two = 22",
}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def notebook(*cells):
    code = [{"cell_type": "code", "source": each.splitlines(keepends=True)} for each in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# My work"}, *code]})


def save(files, path):
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    return tmp_path / "scratch"


@pytest.fixture
def read(tmp_path, scratch):
    """Each submission's Python by file, or why it has no mark. Nothing else may change."""

    def python(each):
        if each.path.is_file():
            return each.path.read_text()
        names = [name for name in files_in(each.path) if name.endswith(".py")]
        return {name: (each.path / name).read_text() for name in names}

    def run(files, name="class.zip", functions=("alpha",)):
        source = save(files, tmp_path / name)
        before = {each: (tmp_path / each).read_bytes() for each in files_in(tmp_path)}
        with download.opened(source, "silva.py", functions) as run.download:
            hand_ins = run.download.hand_ins
            found = {each.submission: each.problem or python(each) for each in hand_ins}
        assert {each: (tmp_path / each).read_bytes() for each in files_in(tmp_path)} == before
        assert not list(scratch.iterdir())
        return found

    return run


@pytest.mark.parametrize("name", ["class", "class.zip"])
@pytest.mark.parametrize("wrapper", ["", "Downloads/submissions/"])
def test_canvass_latest_upload_counts_and_earlier_helpers_stay(read, name, wrapper):
    files = {wrapper + key: value for key, value in CANVAS.items()}
    assert read(files | {"__MACOSX/._x_1_2_a.py": ""}, name) == {
        "bell_bo_1002": {"silva.py": NEW, "helpers.py": "two = 2"},
        "chen_cy_1003": {"silva.py": OLD, "helpers.py": "two = 22"},
    }
    assert [each.is_late for each in read.download.hand_ins] == [False, True]


def test_a_resubmission_in_another_form_replaces_the_work(read):
    found = read(
        {
            "a_101_1_work.zip": zipped({"work/first.py": OLD, "work/helpers.py": ""}),
            "a_101_2_work-1.zip": zipped({"second.py": NEW}),
            "b_102_3_silva.py": OLD,
            "b_102_4_silva.ipynb": notebook("import silva"),
            "c_103_5_silva.py": OLD,
            "c_103_6_silva.zip": "cut short",
        }
    )
    assert found["a_101"] == {"second.py": NEW, "helpers.py": ""}
    assert found["b_102"]["silva.py"] == OLD
    assert found["c_103"] == "silva.zip is damaged, or is not a zip."


def test_other_work_on_canvas_goes_beside_the_first_and_not_over_it(read):
    stub, other = "def alpha(): raise NotImplementedError\n", "def beta(): return 1\n"
    files = {
        "a_101_1_silva.py": OLD,
        "a_101_2_silva.zip": zipped({"silva.py": stub}),
        "b_102_3_silva.zip": zipped({"silva.py": OLD}),
        "b_102_4_silva.py": stub,
        "c_103_5_task-1.py": OLD,
        "c_103_6_task-2.py": other,
        "d_104_7_silva.py": OLD,
        "d_104_8_silva.ipynb": notebook(other),
        "e_105_9_a.zip": zipped({"main.py": "import sums", "sums.py": OLD}),
        "e_105_10_a-1.zip": zipped({"main.py": "import sums", "sums.py": NEW}),
    }
    found = read(files, functions=("alpha", "beta"))
    assert found["a_101"] == found["b_102"] == {"silva.py": OLD, "silva~2.py": stub}
    assert found["c_103"] == {"task.py": OLD, "task~2.py": other}
    assert found["d_104"]["silva.py"] == OLD and other in found["d_104"]["silva.ipynb.py"]
    assert found["e_105"] == {"main.py": "import sums", "sums.py": NEW}


def test_a_notebook_keeps_the_names_that_its_magics_bring_in(tmp_path):
    cells = notebook(
        "%pylab inline\n%run fractions.py", "half = max(0, sqrt(Fraction(1, 4) * 1.0))"
    )
    exec(notebooks.convert(save({"a.ipynb": cells}, tmp_path) / "a.ipynb").code, names := {})
    assert names["half"] == 0.5


def test_moodles_folders_and_flat_files_make_one_submission_each(read):
    uses = f"import helpers\n{NEW}"
    assert read(
        {
            "Sam Lee_1_assignsubmission_file/work.zip": zipped({"my work/silva.py": uses}),
            "Sam Lee_1_assignsubmission_file/helpers (1).py": "",
            "Sam Lee_1_assignsubmission_onlinetext/onlinetext.html": "",
            "Sam Lee_2_assignsubmission_file_silva.py.txt": OLD,
            "Di Ek_3_assignsubmission_file_/report.pdf": "",
        }
    ) == {
        "Di Ek_3": "There is no Python to mark, only report.pdf.",
        "Sam Lee_1": {"silva.py": uses, "helpers.py": ""},
        "Sam Lee_2": {"silva.py": OLD},
    }


@pytest.mark.parametrize(("name", "wrapper"), [("class", ""), ("class.zip", "handed-in/")])
def test_a_plain_class_has_a_file_folder_or_zip_each(read, name, wrapper):
    files = {
        "ann.py": "import shared",
        "shared.py": "",
        "bo/a.py": OLD,
        "cy.zip": zipped({"a.py": "import shared"}),
        "di.rar": "",
        "section 2.zip": zipped(CANVAS),
    }
    found = read({wrapper + key: value for key, value in files.items()}, name)
    assert "Mark it on its own" in found.pop("section 2.zip") and "by hand" in found.pop("di.rar")
    assert found == {
        "ann.py": "import shared",
        "bo": {"a.py": OLD},
        "cy.zip": {"a.py": "import shared", "shared.py": ""},
    }
    assert read.download.left_out == ["shared.py"] and read.download.site is None


def test_a_class_whose_names_share_a_number_is_not_one_student(read):
    files = {"lab_2027_41_ann.py": OLD, "lab_2027_42_bo.py": NEW}
    assert read(files) == files


def test_an_engine_is_not_doubled_by_its_own_zip_or_notebook(read):
    engine = "class E:\n def __init__(self, seed, target): pass\n def update(self, o): pass\n"
    files = {"a/e.py": engine, "a/e.zip": zipped({"e.py": engine}), "a/e.ipynb": notebook(engine)}
    files |= {"b/v1.zip": files["a/e.zip"], "b/v2.zip": files["a/e.zip"]}
    assert read(files, "class", functions=()) == {
        "a": {"e.py": engine},
        "b": {"e.py": engine, "v2/e.py": engine},  # neither is chosen by chance
    }


def test_a_file_that_the_site_did_not_name_is_pointed_out(read):
    assert read(CANVAS | {"emailed.py": NEW, "plot.py": ""})["emailed.py"] == NEW
    assert read.download.hand_ins[-1].notes == ("Cannot tell whose this is.",)
    assert read.download.left_out == ["plot.py"]


def test_a_zip_past_a_limit_costs_only_its_own_row(read, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_FILES", 5)
    monkeypatch.setattr(unpacking, "MOST_MB", 1)
    deep = zipped({"a.py": OLD})
    for _ in range(2):
        deep = zipped({"in.zip": deep})
    half = zipped({"data": bytes(600_000)})
    assert read(
        {
            "a_101_1_a.zip": zipped({f"{number}.py": "" for number in range(6)}),
            "b_102_2_b.zip": zipped({"one.zip": half, "two.zip": half}),
            "c_103_3_c.zip": zipped({"in.zip": deep}),
            "d_104_4_d.zip": deep,
            "e_105_5_e.zip": zipped({"a.py": OLD} | {f".venv/{n}.py": "" for n in range(6)}),
        }
    ) == {
        "a_101": "a.zip unpacks to over 5 files.",
        "b_102": "two.zip unpacks to over 1 MB.",
        "c_103": "in.zip lies within 3 other zips, which is too deep.",
        "d_104": {"in/a.py": OLD},
        "e_105": {"a.py": OLD},
    }


def test_a_download_past_a_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(download, "MOST_FILES", 4)
    with pytest.raises(UserError, match="over 4 files, so nothing was marked"):
        read(CANVAS)


def test_every_path_in_a_zip_stays_in_its_folder_and_suits_windows(read):
    names = ["../../up.py", "/top.py", "C:\\win\\aux.py", "x", "x/in.py", "far/" * 200 + "a.py"]
    found = read({"a_101_1_a.zip": zipped(dict.fromkeys(names, OLD))})["a_101"]
    assert {"up.py", "top.py", "C_/win/_aux.py", "x~2/in.py"} < set(found)
    assert len(found) == 5 and max(map(len, found)) < 20


def test_pages_differ_by_more_than_case():
    hand_ins = [HandIn("anon_aBc12"), HandIn("anon_abC12"), HandIn("con"), HandIn("", name="Di")]
    pages = ["anon_aBc12", "anon_abC12~2", "_con"]
    assert students.pages_of(hand_ins) == [*(f"feedback/{each}.html" for each in pages), ""]


def test_a_page_is_named_after_its_student_once():
    hand_ins = [HandIn(work, name="Bo Chen", id="7") for work in ("Bo Chen", "Team A")]
    assert students.pages_of(hand_ins) == ["feedback/Bo Chen.html", "feedback/Team A Bo Chen.html"]


def test_a_notebook_runs_without_its_magics(tmp_path):
    cells = [
        "!pip install it's\n%matplotlib inline\nfrom google.colab import drive\ndrive.mount('/')",
        "from game.cli.main import main\nmain(['assignment', '--check'])",
        "%%time\nodd = (7\n% 2)\nif odd:\n    files = !ls\nlen?\ndisplay(odd)",
        "%%bash\nodd=5",
        "%%writefile helpers.py\ntwo = 2",
        "kept = 3\nbroken(",
    ]
    converted = notebooks.convert(save({"a.ipynb": notebook(*cells)}, tmp_path) / "a.ipynb")
    exec(converted.code, names := {})
    assert (names["odd"], names["kept"]) == (1, 3)
    assert converted.files == {"helpers.py": "two = 2\n"}
    assert converted.skipped == ["cell 7, line 2: '(' was never closed"]


def test_colabs_own_python_file_loses_its_commands(read):
    heading = '"""a.ipynb\n\nAutomatically generated by Colab.\n"""\n'
    assert read({"a.py": f"{heading}!pip install x\n{NEW}"}) == {"a.py": f"{heading}pass\n{NEW}"}


def test_a_canvas_class_is_marked_and_can_go_back(cli, tmp_path, scratch):
    failing = "import os; print(os.getcwd(), __file__)\n" + RIGHT.replace("level + 1", "1 / 0")
    files = {
        "bellbo_1002_502_silva.py": "def alpha(a, b, c, d): return 0",
        "bellbo_1002_503_helpers.py": RIGHT,
        "bellbo_1002_504_silva-1.py": "from helpers import *",
        "bellbo_1002_505_check.py": "import game",
        "chency_LATE_1003_506_silva.ipynb": notebook("!pip install x", failing),
        "ekdi_1004_507_silva.pdf": "",
    }
    (tmp_path / "grades.csv").write_text(
        "Student,ID,SIS Login ID,Section,Essay (6),Silva (7)\n    Points Possible,,,,5.00,15.00\n"
        '"Bell, Bo",1002,bb,A,1,\n"=Chen, <b>Cy",1003,cc,A,2,\n"Ek, Di",1004,de,A,3,9\n'
        '"Fox, Fay",1005,ff,A,4,\n"Student, Test",9,x,A,,\n'
    )
    out, source = tmp_path / "out", save(files, tmp_path / "submissions.zip")
    options = ("--roster", tmp_path / "grades.csv", "--out", out, "--seconds", 100_000, "--json")
    code, printed, told = cli("mark", source, "--assignment", "silva", *options)
    rows = json.loads(printed)["rows"]
    assert code == 0 and [list(row.values())[:7] for row in rows] == [
        ["bellbo_1002", "ok", 100, 1, "Bell, Bo", "1002", False],
        ["chency_1003", "error", 50, 2, "=Chen, <b>Cy", "1003", True],
        ["ekdi_1004", "unmarked", None, None, "Ek, Di", "1004", False],
        ["", "missing", None, None, "Fox, Fay", "1005", False],
    ]
    assert "silva.ipynb, cell 3, line 13: ZeroDivisionError" in rows[1]["message"]
    assert list(csv.reader((out / "canvas.csv").read_text("utf-8-sig").splitlines())) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Silva (7)"],
        ["    Points Possible", "", "", "", "", "15.0"],
        ["Bell, Bo", "1002", "", "bb", "A", "15.0"],
        ["'=Chen, <b>Cy", "1003", "", "cc", "A", "7.5"],
    ]
    page = (out / rows[1]["page"]).read_text("utf-8")
    assert "&lt;b&gt;Cy" in page and "bell" not in page.lower() and scratch.name not in page
    assert "no mark yet" in (out / rows[2]["page"]).read_text("utf-8") and "2 of 4" in told
    assert not list(scratch.iterdir())


def test_no_zeros_go_back_for_work_that_may_be_elsewhere(cli, tmp_path):
    files = {
        "bellbo_1002_502_silva.py": NEW,
        "ekdi_1004_507_report.pdf": "",
        "ekdi_1004_508_plot.py": "import math",
    }
    out, source = tmp_path / "out", save(files, tmp_path / "submissions.zip")
    _, printed, told = cli("mark", source, "--assignment", "moon", "--out", out, "--json")
    unread = json.loads(printed)["rows"][-1]
    assert (unread["status"], unread["score"]) == ("unmarked", None)
    assert "report.pdf" in unread["message"]
    assert "No one wrote any function of moon" in told and not (out / "canvas.csv").exists()
