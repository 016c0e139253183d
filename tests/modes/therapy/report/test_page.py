"""The report's page and its table."""

import json
import math
import re

import pytest

from game.modes.therapy.export.rows import trial_rows
from game.modes.therapy.measures.assessment_measures import Mean
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import every_progress, progress_of
from game.modes.therapy.report.table import change_over
from game.store.profiles import create_profile
from tests.modes.therapy.playing import (
    ASSESS,
    HANDS,
    as_a_person,
    assess,
    cut_short,
    simulate,
    training,
)

LEFT = {"side": "left", "share": 0.7}


def test_the_report_counts_omissions_by_side_and_assessments_have_no_cues(person):
    change_participant(person, "mole.attention", {**LEFT, "decoys": 1})
    record = as_a_person(person, ASSESS, training(0.3), player=f"{HANDS}:NeverLeft")
    assert {(t.cue, t.decoy_taken) for t in record.trials() if t.kind == "assessment"} == {
        (None, None)
    }
    assert 3 in {t.cue for t in record.trials()}
    left, right = progress_of(person).sides[0].sides.values()
    assert (left[:3], right[:2]) == ((3, 3, None), (3, 0))
    assert right.reaction_s == pytest.approx(0.3, abs=0.02)


def test_switch_play_is_never_reported_or_exported_as_reaching(person):
    simulate(person, ASSESS)
    change_participant(person, "mole.selection", "switch")
    record = simulate(person, ASSESS, training(0.3))
    switch, reaching = every_progress(person)
    assert {trial.kind for trial in record.trials()} == {"training"}
    assert (switch.verdict, len(reaching.sessions)) == ("switch play", 1)
    assert "Time to target" not in report_page(switch)
    rows = list(trial_rows(measure_sessions(person)[1]))
    assert {row["reach_s"] or row["reaction_s"] for row in rows} == {None} and rows[0]["switch_s"]


def test_the_affected_hand_leads_and_the_other_is_beside_it(person):
    change_participant(person, "affected", "right")
    as_a_person(person, ASSESS, player=f"{HANDS}:Slow")
    change_participant(person, "hand", "left")
    as_a_person(person, ASSESS, player=f"{HANDS}:Quicker")
    page = report_page(progress_of(person))
    row = page[page.index(">Time to target<") : page.index(">Targets reached<")]
    assert "(the affected hand)" in page and row.index("2.77 s") < row.index("1.60 s")


def test_the_page_has_the_answers_and_leaves_the_finer_measures_to_the_export(familiar):
    page = report_page(assess(familiar, *["Quicker"] * 3, *["Slow"] * 3))
    assert '<td class="words">Worse</td>' in page and "SPARC" not in page


def test_while_it_is_too_early_the_figures_are_still_shown(person):
    progress = assess(person, "Ordinary", "Quicker")
    assert (progress.verdict, progress.headline) == ("too few assessments", "Too early to tell")
    assert "4 more assessments" in progress.finding
    assert progress.rows[0].cells() == ("2.45 s", "1.60 s", "–")


def test_a_share_never_changes_by_more_than_it_can(familiar):
    nothing = cut_short("Ordinary", pause_on=range(24))
    assert assess(familiar, nothing, "Ordinary").rows[1].change.high == 1


def test_the_interval_is_the_documented_formula():
    # About their line against the log of 1, 2, 3, the levels 0, 1, 0 scatter by 0.6517.
    change = change_over([Mean(mean, 0.01) for mean in (0, 1, 0)], assumed_sd=0.1)
    assert change.high == pytest.approx(2.776 * math.sqrt(2 * (0.06 + 0.6517) / 4), abs=0.002)


def test_each_hand_and_device_has_its_own_report(database, cli, tmp_path):
    profile = create_profile(database, "P01")
    assess(profile, *["Ordinary"] * 3, *["Quicker"] * 6, "Slow")
    all_sessions(profile)[-1].update(device="touchpad")
    assert [each.verdict for each in every_progress(profile)] == ["improved", "too few assessments"]
    words = ("report", "--profile", "P01", "--out", tmp_path / "r.html")
    assert "Reported apart: right hand, mouse." in cli(*words)[1]
    assert json.loads(cli(*words, "--device", "Mouse", "--json")[1])["verdict"] == "improved"
    assert "right hand, touchpad" in cli(*words, "--hand", "left")[2]


def test_simulated_sessions_are_marked_and_never_mix_with_real_ones(person):
    simulate(person, ASSESS, player="novice")
    assert "a program played these sessions" in report_page(progress_of(person))
    as_a_person(person, ASSESS, player="expert")
    progress = progress_of(person)
    assert [session.record.number for session in progress.sessions] == [2]
    assert "1 simulated session." in progress.omissions and not progress.cautions


def test_the_page_stands_alone_and_shows_a_note_only_when_asked_and_as_text(database):
    profile = create_profile(database, "<b>Zoë</b> $x$")
    for seed in range(2):
        record = as_a_person(profile, ASSESS, training(0.2), seed=seed)
        record.update(note="<script>{{1+1}}", pain=3)
    assert "1+1}}" not in report_page(progress_of(profile))
    page = report_page(progress_of(profile), notes=True)
    assert "&lt;b&gt;Zoë&lt;/b&gt; $x$" in page and "&lt;script&gt;{{1+1}}" in page
    assert "<b>" not in page and "<script" not in page
    assert all(link.startswith("data:") for link in re.findall(r'(?:src|href)="([^"]*)', page))
    assert "not a medical device and makes no diagnosis" in page
    assert page.count("<svg") == 5 and page.count("<polyline") == 16
