"""Simulated participants, each with a course of sessions that ends today."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta

from game.core.match.seeds import derive
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.running import run_simulated
from game.modes.therapy.setup.programme import load_programme
from game.store.database import Database
from game.store.lists import THERAPY
from game.store.profiles import Profile, create_profile

DAYS_APART = 2
EFFORTS, PAINS = (4, 6), (0, 1)  # the least and the most that a session is rated
TRAINING_MINUTES = 1.5  # less than the programme's own, to be quick


def admit(database: Database, code: str) -> Profile:
    return create_profile(database, code, list=THERAPY)


def plan_for(profile: Profile, player: str, number: int = 0) -> Plan:
    programme = load_programme("standard").adjusted(TRAINING_MINUTES, None, None)
    seed = derive(0, profile.name, number)
    return Plan(load_participant(profile), programme, seed=seed, player=player)


def play_course(profile: Profile, players: Sequence[str]) -> list[SessionRecord]:
    """One session by each simulated player, dated as if they were played days apart."""
    records, draw = [], random.Random(profile.name)
    for number, player in enumerate(players):
        record = run_simulated(profile, plan_for(profile, player, number))
        assert record
        ago = timedelta(days=DAYS_APART * (len(players) - 1 - number))
        began = datetime.fromisoformat(record.started) - ago
        ended = began + timedelta(minutes=record.tally().minutes)
        record.update(started=began.isoformat(), ended=ended.isoformat(timespec="seconds"))
        record.update(effort=draw.randint(*EFFORTS), pain=draw.randint(*PAINS))
        records.append(record.afresh())
    profile.update(created=records[0].started)
    return records


def changing(style: str, first: float, last: float, sessions: int) -> list[str]:
    """Players of one style, whose skill moves evenly from ``first`` to ``last``."""
    step = (last - first) / (sessions - 1)
    return [f"{style}:{first + step * number:.2f}" for number in range(sessions)]
