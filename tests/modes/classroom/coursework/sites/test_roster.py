from pathlib import Path

import pytest

from game.core.errors import UserError
from game.modes.classroom.coursework.sites.hand_in import HandIn
from game.modes.classroom.coursework.sites.matching import with_roster
from game.modes.classroom.coursework.sites.roster import read_roster
from game.modes.classroom.coursework.sites.sorting import Download
from game.modes.classroom.coursework.sites.upload import NoUpload, plan

GRADEBOOK = """Student;ID;SIS User ID;SIS Login ID;Section;Essay (6);Lab 1 (7);Lab 10 (8);Total
;;;;;Manual Posting;;;
    Points Possible;;;;;5,00;12,50;0,00;(read only)
Bell, Bo;1002;s0042;bo@x.edu;A;1;;;
Chen, Cy;1003;s0043;cy@x.edu;A;2;EX;;
"""
WORKSHEET = """Identifier,"Full name",Status,Group,Grade,"Maximum grade","Last modified (grade)"
"Participant 1","Bo Bell","Submitted for grading - 2 days late","Team A",,20.00,-
"Participant 2","Cy Chen","Submitted for grading","Team A",3.00,20.00,"Monday, 4 May 2026, 9:00 AM"
"Participant 3","Di Ek","No submission","Team B",,20.00,-
"""


@pytest.fixture
def roster(tmp_path):
    def read(text, encoding="utf-8-sig"):
        (tmp_path / "class.csv").write_text(text, encoding)
        return read_roster(tmp_path / "class.csv")

    return read


def work(name, number="", site=None):
    return HandIn(name, Path(name), name if site else "", number, site)


def matched(roster, *hand_ins, left_out=()):
    return with_roster(Download(hand_ins, left_out, hand_ins[0].site), roster)


@pytest.mark.parametrize(
    "text",
    [
        "name,id\nBo Bell,1002\n",
        "sep=;\nClass of 2027\n\n Student ID ;Surname;First Name;\n1002.0;Bell;Bo;\n;;;\n",
        'Email\tFull Name\tID number\r\nbo@x.edu\tBo  Bell\t="1002"\r\n',
        "1002,Bo Bell\n",
        "LastName,FirstName,ID,SIS Login ID,Section\nBell,Bo,1002,bo,A\n",
    ],
)
def test_a_list_is_read_however_it_was_saved(roster, text):
    assert [(each.name, each.id) for each in roster(text).people] == [("Bo Bell", "1002")]


@pytest.mark.parametrize(
    ("text", "encoding", "told"),
    [
        ("name\nZoë", "cp1252", "CSV UTF-8"),
        ("name,id\n", "utf-8", "lists no students"),
        ("name,id\nBell, Bo,1002", "utf-8", "quotes"),
        ("name,id\nBo,1\nCy,1", "utf-8", "ID 1 to two"),
        ("Kennung,Vorname,Status,Bewertung", "utf-8", "English"),
        (GRADEBOOK.replace("1002", "1.2E+14"), "utf-8", "not one of Canvas's IDs"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(roster, text, encoding, told):
    with pytest.raises(UserError, match=told):
        roster(text, encoding)


def test_a_plain_list_is_matched_by_name_but_never_guessed(roster):
    people = roster("name,id\nZoë van Dyk,2\nSam Lee,3\nSam Lee,4\nDi Ek,1002\n")
    rows = matched(people, work("vandykzoe", "1002", "Canvas"), work("leesam", "1003", "Canvas"))
    assert [(each.name, each.id, bool(each.path), bool(each.problem)) for each in rows] == [
        ("Zoë van Dyk", "1002", True, False),
        ("leesam", "1003", True, False),
        ("Sam Lee", "3", False, True),
        ("Sam Lee", "4", False, True),
        ("Di Ek", "1002", False, False),
    ]
    assert "Cannot tell whose" in rows[1].notes[0]


def test_a_name_within_another_does_not_confuse_the_two(roster):
    people = roster("name,id\nAnn Lee,1\nAnn Lee-Smith,2\n")
    rows = matched(people, work("Ann Lee.py"), work("Ann Lee-Smith.py"))
    assert [(each.submission, each.id) for each in rows] == [
        ("Ann Lee.py", "1"),
        ("Ann Lee-Smith.py", "2"),
    ]


def test_plain_files_are_matched_to_the_gradebook(roster):
    rows = matched(
        roster(GRADEBOOK), work("S0042_silva.py"), work("x.py"), left_out=["Cy Chen.pdf"]
    )
    assert [(each.id, each.site) for each in rows] == [
        ("1002", "Canvas"),
        ("", None),
        ("1003", None),
    ]
    assert rows[1].notes == ("Not on the roster.",) and "only Cy Chen.pdf" in rows[2].problem


def test_a_moodle_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number(roster):
    people = roster(WORKSHEET)
    rows = matched(people, work("Team A", "3", "Moodle"))
    assert [(each.id, bool(each.path), each.is_late) for each in rows] == [
        ("1", True, True),
        ("2", True, False),
        ("3", False, False),
    ]
    lines = plan("Moodle", people, rows, "silva", None).rows([(rows[0], 66.7), (rows[1], 0)])
    assert [list(each.values()) for each in lines] == [
        ["Participant 1", "Bo Bell", 13.34, 20, ""],
        ["Participant 2", "Cy Chen", 0, 20, "Monday, 4 May 2026, 9:00 AM"],
    ]


def test_another_assignments_worksheet_is_refused(roster):
    with pytest.raises(UserError, match="No one in the download"):
        matched(roster(WORKSHEET), work("Bo Bell", "2", "Moodle"))


def test_canvass_column_is_named_or_new_and_the_excused_stay_so(roster):
    people = roster(GRADEBOOK)
    rows = matched(people, work("bellbo", "1002", "Canvas"), work("chency", "1003", "Canvas"))
    upload = plan("Canvas", people, rows, "silva", "lab 1")
    assert (upload.column, upload.out_of) == ("Lab 1 (7)", 12.5)
    assert [upload.takes(each) for each in rows] == [True, False]
    assert [upload.noted(each).notes for each in rows] == [(), ("Excused in Canvas.",)]
    assert plan("Canvas", people, rows, "silva", None).column == "Evenmatch silva"
    with pytest.raises(UserError, match="fits 2"):
        plan("Canvas", people, rows, "silva", "Lab")
    with pytest.raises(NoUpload, match="graded in points"):
        plan("Canvas", people, rows, "silva", "Lab 10")
