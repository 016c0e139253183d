import pytest

from game.modes.classroom.coursework.sites.labels import original_name, read_labels
from game.modes.classroom.coursework.sites.portable import portable


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("bellbo_1002_502_silva-1.py", ("bellbo", "1002", "silva-1.py", False)),
        ("chen_cy_LATE_1003_504_my_work.py", ("chen cy", "1003", "my_work.py", True)),
        ("bell--bo-late_1002_502_silva.py", ("bell bo", "1002", "silva.py", True)),
        ("slate_late_7_8_a.py", ("slate", "7", "a.py", True)),
        ("slate_7_8_a.py", ("slate", "7", "a.py", False)),
        ("bellbo_1002_502_2027_01_a.py", ("bellbo", "1002", "2027_01_a.py", False)),
        ("group_2_1002_502_a.py", ("group 2", "1002", "a.py", False)),
        ("bellbo_LATE_1002_text.html", ("bellbo", "1002", "text.html", True)),
        ("LATE_anon_aB3x9_502_a.py", ("", "aB3x9", "a.py", True)),
        ("1002_502_a.py", ("", "1002", "a.py", False)),
        ("Bo Bell_41_assignsubmission_file/", ("Bo Bell", "41", "", False)),
        ("Bo Bell_41_assignsubmission_onlinetext_/", ("Bo Bell", "41", "", False)),
        ("Bo Bell_41__assignsubmission_file_a_1_2_b.py", ("Bo Bell", "41", "a_1_2_b.py", False)),
        ("Participant_41_assignsubmission_file_a.py", ("Participant", "41", "a.py", False)),
        ("Default group_assignsubmission_file/", ("Default group", "", "", False)),
    ],
)
def test_a_sites_name_gives_the_student_and_the_file(name, reading):
    label = read_labels([name])[name]
    assert (label.plain_name, label.id, label.file, label.is_late) == reading


def test_the_roster_settles_which_number_is_the_students():
    [label] = read_labels(["team_101_1002_502_a.py"], {"1002"}).values()
    assert (label.name, label.id) == ("team_101", "1002")


@pytest.mark.parametrize(
    "names",
    [
        ["ann.py", "bo_1002.py", "cy_2027_01/"],
        ["lab_1_2_ann.py", "lab_1_2_bo.py"],
        ["ann_2027_1_a.py", "bo_2027_2_a.py"],
        ["ann.py", "run_1_20_scores.csv"],
    ],
)
def test_names_that_only_look_like_canvass_are_plain(names):
    assert read_labels(names) == {}


def test_renames_are_undone():
    renamed = ["a-1.py", "a (2).py", "a(1)-3.py", "a-1.tar.gz", "a-2027.py", "a1.py", "-1.py"]
    originals = ["a.py", "a.py", "a.py", "a.tar.gz", "a-2027.py", "a1.py", "-1.py"]
    assert list(map(original_name, renamed)) == originals


def test_names_that_windows_forbids_are_changed():
    names = ["aux.py", "a:b?.py", "end.", "..", "console.py", "é b.py"]
    assert list(map(portable, names)) == ["_aux.py", "a_b_.py", "end._", ".._", *names[-2:]]
    long, other = portable("é" * 200 + "1.py"), portable("é" * 200 + "2.py")
    assert long != other and long.endswith(".py") and len(long.encode()) <= 64
