import math
import random
import re
from contextlib import closing

import pytest

from game.rehab.change import TIME, Level, change_over
from game.rehab.participant import change_participant
from game.rehab.progress import progress_of
from game.rehab.report import save_report
from game.store.database import Database
from game.store.profiles import create_profile
from tests.rehab.playing import ASSESS, as_a_person, simulate, training, under_way


def page_of(profile, tmp_path):
    save_report(profile, progress_of(profile), tmp_path / "report.html")
    return (tmp_path / "report.html").read_text(encoding="utf-8")


def test_recovery_shows_across_ten_sessions_though_training_hits_do_not():
    found = {}
    for name, gain in (("recovering", 0.06), ("stable", 0)):
        with closing(Database(None)) as database:
            profile = create_profile(database, name)
            for day in range(10):
                simulate(
                    profile, ASSESS, training(0.8), player=f"skill:{0.2 + gain * day}", seed=day
                )
            progress = progress_of(profile)
        hits = [trial.hit for session in progress.sessions for trial in session.training]
        assert sum(hits) / len(hits) == pytest.approx(0.75, abs=0.04)
        found[name] = progress.verdict
    assert found == {"recovering": "improved", "stable": "no clear change"}


def test_the_interval_is_the_documented_formula():
    # About the line through them, 0, 1, 0 scatter by 2/3. Student's t for 4 degrees is 2.776.
    change = change_over([Level(mean, 0.01) for mean in (0, 1, 0)], assumed_sd=0.1)
    assert change.high == pytest.approx(2.776 * math.sqrt(2 * (3 * 0.02 + 2 / 3) / 4), abs=0.001)


@pytest.mark.parametrize(("sessions", "day_sd"), [(2, 0.08), (10, 0.08), (10, 0.2)])
def test_good_and_bad_days_are_seldom_called_a_change(sessions, day_sd):
    draw = random.Random(0)
    called = sum(
        change_over(
            [Level(draw.gauss(0, math.hypot(day_sd, 0.03)), 0.03**2) for _ in range(sessions)],
            TIME.assumed_sd,
        ).clear
        for _ in range(600)
    )
    assert called / 600 < 0.07


def test_getting_worse_is_said_too(person):
    for player in ("expert", "novice"):
        simulate(person, ASSESS, player=player)
    assert progress_of(person).verdict == "slower"


def test_simulated_sessions_are_marked_and_never_mix_with_real_ones(person, tmp_path):
    simulate(person, ASSESS, player="novice")
    assert "a program played these sessions" in page_of(person, tmp_path)
    as_a_person(person, ASSESS, player="expert")
    progress, page = progress_of(person), page_of(person, tmp_path)
    assert [session.record.number for session in progress.sessions] == [2]
    assert progress.verdict == "too few assessments" and "a program played" not in page
    assert "Left out: 1 simulated session." in page


@pytest.mark.parametrize(
    ("key", "value", "flag", "verdict"),
    [
        ("hand", "left", "hand (right → left)", "not comparable"),
        ("device", "touchpad", "device (mouse → touchpad)", "not comparable"),
        ("mole.assist.gain_x", 2, "gain across (1 → 2)", "improved"),
        ("mole.limits.left", 1, "the assessment's targets", "improved"),
    ],
)
def test_a_change_of_set_up_is_flagged(person, key, value, flag, verdict):
    as_a_person(person, ASSESS, player="novice")
    change_participant(person, key, value)
    as_a_person(person, ASSESS, player="expert")
    progress = progress_of(person)
    assert (progress.changed, progress.verdict) == ([flag], verdict)
    assert ("but the set-up changed" in progress.headline) == (verdict == "improved")


def test_each_hand_is_compared_with_its_own_baseline(person):
    for hand in ("right", "left", "right", "left"):
        change_participant(person, "hand", hand)
        as_a_person(person, ASSESS)
    assert progress_of(person).as_json()["assessed"] == [2, 4]
    assert progress_of(person, "right").as_json()["assessed"] == [1, 3]


def test_an_unfinished_assessment_is_no_baseline(person, tmp_path):
    session, match = under_way(person, ASSESS)
    match.play(12)
    session.end("stopped")
    assert progress_of(person).assessed == []
    assert "(stopped)" in page_of(person, tmp_path)


def test_the_page_stands_alone_and_keeps_names_and_notes_as_text(database, tmp_path):
    profile = create_profile(database, "<b>Zoë</b> $x$")
    for seed in range(2):
        as_a_person(profile, ASSESS, training(0.2), seed=seed).update(
            note="<script>{{1+1}}", pain=3
        )
    page = page_of(profile, tmp_path)
    assert "&lt;b&gt;Zoë&lt;/b&gt; $x$" in page and "&lt;script&gt;{{1+1}}" in page
    assert "<b>" not in page and "<script" not in page
    assert all(link.startswith("data:") for link in re.findall(r'(?:src|href)="([^"]*)', page))
    assert "not a medical device and makes no diagnosis" in page
    assert page.count("<svg") == 5 and page.count("<polyline") == 16
