"""Whole sessions, played by simulated hands."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.session.running import run_simulated
from game.modes.therapy.setup.programme import load_programme
from game.store.database import Database
from game.store.profiles import Profile, create_profile
from measurements.printing import show
from tests.modes.therapy.playing import plan_for, simulate, training

SESSIONS = 10
COURSES = {
    "Skill rising from 0.2 to 0.8": np.linspace(0.2, 0.8, SESSIONS).tolist(),
    "Skill steady at 0.5": [0.5] * SESSIONS,
}
HANDS = ("average", "weak-sided", "lapsing", "combined", "tiring", "slowing")
TRAINING_MINUTES = 9


def someone() -> Profile:
    """A new participant, in a store that is only in memory."""
    return create_profile(Database(None), "Simulated")


def recovery_table(people: int = 3) -> None:
    """The report on recovering and stable participants, after ten standard sessions."""
    rows = (
        [name, *_report(person, skills)]
        for name, skills in COURSES.items()
        for person in range(people)
    )
    show(("Participant", "Verdict", "Change in time to target", "Training hits"), rows)


def _report(person: int, skills: Sequence[float]) -> list[str]:
    profile = someone()
    for day, skill in enumerate(skills):
        seed = SESSIONS * person + day
        plan = plan_for(profile, training(1), player=f"skill:{skill}", seed=seed)
        run_simulated(profile, replace(plan, programme=load_programme("standard")))
    progress = progress_of(profile)
    hit_rate = fmean(session.hit_rate or 0 for session in progress.sessions)
    _, _, change = progress.rows[0].cells()
    return [progress.verdict, change, f"{hit_rate:.1%}"]


def rests_table(sessions: int = 15) -> None:
    """How often a rest is offered in nine minutes of training, to hands that tire or do not."""

    def row(hand: str) -> list[str]:
        records = [
            simulate(someone(), training(TRAINING_MINUTES), player=hand, seed=seed)
            for seed in range(sessions)
        ]
        offered = sum(bool(record.rests_offered) for record in records)
        trend = fmean(SessionMeasures.of(record).fatigue or 0 for record in records)
        return [f"`{hand}`", f"{offered} of {sessions}", f"{trend:+.0%}"]

    show(("Hand", "Sessions with an offer", "Trend in time"), map(row, HANDS))
