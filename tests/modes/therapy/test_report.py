"""The report, from sessions that known hands have played."""

import json
import math
import re

import pytest

from game.modes.therapy.measures.assessment_measures import Mean
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.corrections import LEFT_OUT, REHEARSAL
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import every_progress, progress_of
from game.modes.therapy.report.table import change_over
from game.mole.snapshot import Hand
from game.store.database import Database
from game.store.profiles import create_profile
from tests.modes.therapy.playing import (
    ASSESS,
    FULL,
    HANDS,
    as_a_person,
    assess,
    copy_session,
    played,
    simulate,
    training,
    under_way,
)


def cut_short(hand, pause_on=(), stop_after=None):
    """An assessment that is paused 3 s into the first showing of some reaches, or stopped."""
    profile = create_profile(Database(None), "Model")
    session, match = under_way(profile, FULL, player=f"{HANDS}:{hand}")
    stuck = {2 * reach + 1 for reach in pause_on}
    while not match.over and match.rounds_done != 2 * (stop_after or -1):
        if match.rounds_done in stuck and match.rules.mole and match.in_round:
            stuck.remove(match.rounds_done)
            for _ in range(180):
                match.step(Hand(*match.rules.raw))
            session.pause()
        match.step()
    return session.end("stopped" if stop_after else None)


def test_familiarisation_is_not_counted_and_the_page_says_how_many_more_are_needed(person):
    needed = [assess(person, "Ordinary").needed for _ in range(6)]
    assert needed == [5, 4, 3, 2, 1, 0]
    assert progress_of(person).as_json()["assessed"] == [3, 4, 5, 6]


def test_while_it_is_too_early_the_figures_are_still_shown(person):
    progress = assess(person, "Ordinary", "Quicker")
    assert (progress.verdict, progress.headline) == ("too few assessments", "Too early to tell")
    assert "4 more assessments" in progress.finding
    assert progress.rows[0].cells() == ("2.45 s", "1.60 s", "–")


@pytest.mark.parametrize("before", [0, 1, 3, 12])
def test_a_lost_side_leads_the_page_as_a_check_and_then_as_a_finding(familiar, before):
    first = assess(familiar, *["Slow"] * before, "NeverLeft")
    assert first.verdict == "may be worse"
    assert first.headline == "To check: did not reach upper left, left and lower left"
    second = assess(familiar, "NeverLeft")
    assert second.verdict == "lost targets"
    assert second.headline == "No longer reaching: upper left, left and lower left"
    assert f"<h2>{second.headline}</h2>" in report_page(second)


def test_a_regained_side_is_improvement_and_movement_is_compared_on_shared_targets(person):
    progress = assess(person, *["NeverLeft"] * 5, *["Quicker"] * 4)
    measures = progress.as_json()["measures"]
    assert progress.verdict == "improved"
    assert (measures["hit_rate"]["baseline"], measures["hit_rate"]["latest"]) == (0.625, 1)
    # The five targets that both reached lie 2 cells away three times and √8 cells twice.
    shared = 1.875 * (2**3 * 8) ** (1 / 5) / 0.9
    assert measures["peak_speed"]["latest"] == pytest.approx(shared, rel=0.01)


def test_a_gain_that_levels_off_stays_a_gain(familiar):
    assess(familiar, "Ordinary", *["Quicker"] * 5)
    assert {assess(familiar, "Quicker").verdict for _ in range(9)} == {"improved"}


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        (["Ordinary"] * 5, "no clear change"),
        (["Known", "Quicker", "Ordinary", "Slow"], "may be worse"),
        (["Slow", "Slow", "Ordinary", *["Known"] * 12, "Slow"], "may be worse"),
    ],
)
def test_steadiness_decline_and_relapse_are_not_called_improvement(familiar, hands, verdict):
    assert assess(familiar, *hands).verdict == verdict


def test_an_empty_chair_is_no_assessment_and_no_dose(person):
    progress = assess(person, "Still", "Ordinary", "Ordinary", "Still", "Known", selection="dwell")
    assert progress.as_json()["assessed"] == [5] and "72 reaches" in progress.dose
    assert "not attempted (sessions 1 and 4)" in progress.omissions
    assert "was not attempted" in assess(person, "Still", selection="dwell").cautions[0]


def test_retries_never_make_a_result_look_better(familiar):
    retried = cut_short("Quicker", pause_on=range(0, 24, 3))
    progress = assess(familiar, "Ordinary", *[retried] * 4)
    assert progress.verdict == "no clear change"
    assert "Paused and retried in sessions 4, 5, 6 and 7" in progress.cautions[-1]
    assert progress.as_json()["measures"]["hit_rate"]["latest"] == pytest.approx(2 / 3)


def test_pauses_at_the_baseline_do_not_make_what_follows_an_improvement(familiar):
    baseline = cut_short("Slow", pause_on=range(0, 24, 2))
    assert assess(familiar, baseline, *["Slow"] * 5).verdict == "no clear change"


def test_a_day_that_is_stopped_early_is_counted_or_named(familiar):
    progress = assess(familiar, "Ordinary", cut_short("Slow", stop_after=23))
    assert len(progress.assessed) == 2 and "Stopped early in session 4" in progress.cautions[0]
    progress = assess(familiar, cut_short("Slow", stop_after=9))
    assert len(progress.assessed) == 2 and "after 9 of 24" in progress.cautions[0]


def test_mashing_through_the_same_movement_is_shown_and_is_no_recovery(familiar):
    pressed = [t.reach_s for t in played("Mashing").trials() if not t.home]
    assert max(pressed) < 2.2  # against 2.45 s
    progress = assess(familiar, "Ordinary", *["Mashing"] * 4)
    assert progress.verdict == "no clear change" and "stray presses" in progress.cautions[-1]
    assert progress.as_json()["measures"]["time_s"]["change"] == pytest.approx(0, abs=0.03)


def test_a_gain_that_comes_with_mashing_is_not_called_improvement(familiar):
    assess(familiar, "Slow", "Slow")
    for _ in range(5):
        copy_session(familiar, played("Known"), lambda trial: trial._replace(stray_presses=1))
    progress = progress_of(familiar)
    assert progress.verdict == "no clear change"
    assert "because stray presses have become much commoner" in progress.finding


def test_a_gain_is_in_doubt_while_pauses_may_hide_a_lost_direction(familiar):
    assert assess(familiar, "Slow", "Slow", *["Known"] * 6).verdict == "improved"
    targets = [trial.target for trial in played("Known").trials() if not trial.home]
    left = [number for number, target in enumerate(targets) if target == (0, 2)]
    progress = assess(familiar, cut_short("Known", pause_on=left))
    assert progress.verdict == "no clear change" and "were paused" in progress.finding


def test_a_share_never_changes_by_more_than_it_can(familiar):
    nothing = cut_short("Ordinary", pause_on=range(24))
    assert assess(familiar, nothing, "Ordinary").rows[1].change.high == 1


def test_the_interval_is_the_documented_formula():
    # About their line against the log of 1, 2, 3, the levels 0, 1, 0 scatter by 0.6517.
    change = change_over([Mean(mean, 0.01) for mean in (0, 1, 0)], assumed_sd=0.1)
    assert change.high == pytest.approx(2.776 * math.sqrt(2 * (0.06 + 0.6517) / 4), abs=0.002)


def test_the_therapist_decides_what_counts_and_each_change_is_shown(familiar):
    assess(familiar, "Known", "Slow", "Slow", "Ordinary", "Ordinary", "Quicker")
    records = all_sessions(familiar)

    def counted():
        return progress_of(familiar, "right").as_json()["assessed"]

    records[2].correct("mark", LEFT_OUT, "My <demonstration>")
    assert counted() == [4, 5, 6, 7, 8]
    records[3].correct("mark", REHEARSAL)
    records[4].correct("hand", "left")
    assert counted() == [6, 7, 8] and "6 sessions" in progress_of(familiar, "right").dose
    records[6].correct("new_baseline", True)
    assert counted() == [7, 8]
    page = report_page(progress_of(familiar, "right"))
    assert "marked left out: My &lt;demonstration&gt;" in page and "made a new baseline" in page
    records[6].correct("new_baseline", False)
    records[2].correct("mark", "")
    assert counted() == [3, 6, 7, 8] and len(records[2].corrections()) == 2


def test_a_demonstration_that_is_left_out_is_no_familiarisation_either(person):
    assess(person, "Known", "Slow", "Slow", "Slow")
    all_sessions(person)[0].correct("mark", LEFT_OUT, "Demonstration")
    assert progress_of(person).as_json()["assessed"] == [4]


def test_each_hand_and_device_has_its_own_report(database, cli, tmp_path):
    profile = create_profile(database, "P01")
    assess(profile, *["Ordinary"] * 3, *["Quicker"] * 6, "Slow")
    all_sessions(profile)[-1].update(device="touchpad")
    assert [each.verdict for each in every_progress(profile)] == ["improved", "too few assessments"]
    words = ("report", "--profile", "P01", "--out", tmp_path / "r.html")
    assert "Reported apart: right hand, mouse." in cli(*words)[1]
    assert json.loads(cli(*words, "--device", "Mouse", "--json")[1])["verdict"] == "improved"
    assert "right hand, touchpad" in cli(*words, "--hand", "left")[2]


def test_an_easier_set_up_is_not_recovery_and_a_slight_change_is_only_flagged(familiar):
    assess(familiar, "Slow", "Slow", "Slow")
    slight = assess(familiar, "Slow", theme="pond")
    assert (slight.verdict, slight.changed) == ("no clear change", ["theme (garden → pond)"])
    easier = assess(familiar, "Known", "Known", grid=3)
    assert (easier.verdict, easier.as_json()["assessed"]) == ("not comparable", [7, 8])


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


def test_a_slow_hand_with_a_tremor_gets_its_true_reaction_time(person):
    reaction_s = assess(person, "Shaky").as_json()["measures"]["reaction_s"]["baseline"]
    assert reaction_s == pytest.approx(0.8, abs=0.03)


def test_a_tremor_adds_nothing_to_range():
    assert SessionMeasures.of(played("VeryShaky")).ranges["left"] == pytest.approx(1.1, abs=0.05)


def test_trials_under_older_formulas_are_measured_again_from_their_paths(person):
    fresh = assess(person, "Shaky").sessions[0].trials
    person.database.rows("UPDATE trials SET formulas = 1, reaction_s = 1.23, shown_s = NULL")
    assert progress_of(person).sessions[0].trials == fresh == all_sessions(person)[0].trials()


def test_a_sudden_slowing_is_a_check_and_then_is_called_slower_while_it_lasts(familiar):
    assess(familiar, *["Quicker"] * 3)
    found = [assess(familiar, "Slow") for _ in range(6)]
    assert [each.verdict for each in found] == [*["may be worse"] * 2, *["slower"] * 4]
    assert "from 1.60 s to 2.77 s" in found[-1].finding and found[-1].cautions == []


def test_a_side_that_has_slowed_is_named_and_is_no_improvement(familiar):
    progress = assess(familiar, "Ordinary", "Ordinary", "SlowToTheLeft", "SlowToTheLeft")
    assert progress.verdict != "improved" and "within" not in progress.finding
    assert progress.cautions == ["Reaching left takes 133% longer than at the baseline."]


def test_an_occasional_blind_press_is_no_improvement(familiar):
    assert assess(familiar, *["Hesitant"] * 3, *["HesitantAndTapping"] * 3).verdict != "improved"


def test_every_latest_assessment_that_failed_is_named(familiar):
    progress = assess(familiar, "Ordinary", "Still", "Still")
    assert (
        "of session 5 was" in progress.cautions[0] and "that of session 4" in progress.cautions[0]
    )


def test_targets_shown_while_nobody_was_there_are_not_misses(familiar):
    measures = assess(familiar, "Ordinary", "Leaving").as_json()["measures"]
    assert measures["hit_rate"]["latest"] == 1
