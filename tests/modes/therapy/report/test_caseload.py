"""The caseload, and warnings that wait until they have been seen."""

import json
from datetime import date, timedelta

from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import SessionRecord, all_sessions
from game.modes.therapy.report.caseload import case_of, caseload
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.store.backups.packing import back_up
from game.store.profiles import create_profile
from tests.modes.therapy.playing import ASSESS, BRIEF, HANDS, as_a_person, assess, played

TODAY = date.today()


def test_assessments_that_cannot_be_done_lead_the_report_and_the_caseload(familiar):
    assert assess(familiar, "Ordinary", *["Quicker"] * 6).verdict == "improved"
    assess(familiar, "Still")
    assert "Check" in case_of(familiar, TODAY).flags
    found, case = assess(familiar, "Still", "Still"), case_of(familiar, TODAY)
    assert found.headline == case.headline == "To check: the last 3 assessments could not be done"
    assert list(case.cautions) == found.cautions and "session 12" in case.flags["Check"]


def test_a_warning_outlasts_a_new_set_up_until_it_is_marked_as_seen(database, cli, tmp_path):
    profile = create_profile(database, "P01")
    assess(profile, *["Quicker"] * 5, *["Slow"] * 3)
    found = assess(profile, played("Slow", filter_s=0.16))  # nobody looked in between
    flags = case_of(profile, TODAY).flags
    assert found.verdict == "not comparable"
    assert flags == {"Unseen": found.cautions[0]}
    assert "After session 8: Reaching has become slower." in report_page(found)
    found.mark_seen()
    assert case_of(profile, TODAY).flags == {}
    profile.update(seen_to=0)
    database.close()
    words = ("report", "--profile", "P01", "--out", tmp_path / "r.html", "--json")
    for seen, count in (((), 2), (("--seen",), 1), ((), 1)):
        assert len(json.loads(cli(*words, *seen)[1])["cautions"]) == count + bool(seen)


def test_what_the_report_still_says_stays_flagged_once_seen(familiar):
    assess(familiar, *["Quicker"] * 3, *["Slow"] * 3).mark_seen()
    assert list(case_of(familiar, TODAY).flags) == ["Worse"]
    assert not progress_of(familiar).awaits_seeing and assess(familiar, "Slow").awaits_seeing


def test_a_warning_about_one_hand_is_on_the_others_report(familiar):
    assess(familiar, "Ordinary", "NeverLeft", "NeverLeft")
    change_participant(familiar, "affected", "left")
    as_a_person(familiar, ASSESS, player=f"{HANDS}:Known")
    found = progress_of(familiar)
    assert found.series.key.hand == "left"
    assert found.cautions[0].startswith("Right hand, mouse: No longer reaching")
    assert case_of(familiar, TODAY).flags["Worse"] == found.cautions[0]


def test_the_caseload_reads_trials_again_only_when_a_record_has_changed(familiar, monkeypatch):
    assess(familiar, "Ordinary", "NeverLeft", "NeverLeft")
    first, read, trials = caseload(familiar.database, TODAY), [], SessionRecord.trials
    monkeypatch.setattr(SessionRecord, "trials", lambda record: read.append(1) or trials(record))
    assert caseload(familiar.database, TODAY)[0].flags == first[0].flags and not read
    all_sessions(familiar)[-1].correct("mark", "left out", "A fault")
    assert caseload(familiar.database, TODAY)[0].verdict == "may be worse"
    assess(familiar, "NeverLeft")
    assert caseload(familiar.database, TODAY)[0].verdict == "lost targets"


def test_a_backup_is_overdue_after_a_week_unless_one_is_outside_the_data_folder(clinic, tmp_path):
    as_a_person(clinic, BRIEF)
    week, later = (date.today() + timedelta(days) for days in (7, 8))
    back_up(clinic, clinic.database.folder / "inside")
    assert [list(case_of(clinic, day).flags) for day in (week, later)] == [[], ["Backup"]]
    back_up(clinic, tmp_path / "outside")
    assert not case_of(clinic, later).flags
