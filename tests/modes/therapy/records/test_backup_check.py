"""A backup with a bad value in it."""

import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.errors import UserError
from game.modes.therapy.export.rows import sheets
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.progress import every_progress
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.profiles import create_profile
from tests.modes.therapy.carrying import altered
from tests.modes.therapy.playing import ASSESS, as_a_person, training


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    with closing(Database(None)) as database:
        profile = create_profile(database, "P01")
        as_a_person(profile, ASSESS, training(0.1)).correct("mark", "practice")
        columns = [
            (table, row["name"])
            for table in ("sessions", "trials", "paths", "corrections")
            for row in database.rows(f"PRAGMA table_info({table})")
        ]
        return back_up(profile, tmp_path_factory.mktemp("sound") / "file"), columns


@pytest.mark.parametrize(
    "change",
    [
        "sessions SET started = '31/12/2026'",
        "sessions SET plan = '{}'",
        "sessions SET plan = json_set(plan, '$.blocks', json('[]'))",
        "sessions SET settings = json_remove(settings, '$.assist')",
        "sessions SET pain = 99",
        "trials SET reach_s = 'quick' WHERE number = 4",
        "trials SET reach_s = -1 WHERE number = 4",
        "trials SET deadline_s = 9e999",
        "trials SET ended = 'yesterday'",
        "paths SET raw = x'00' WHERE trial_id = 9",
        "prescriptions SET issued = ''",
    ],
)
def test_a_file_with_a_bad_date_plan_or_number_is_refused_whole(clinic, copy, tmp_path, change):
    as_a_person(copy, ASSESS)
    file = altered(back_up(copy, tmp_path / "back"), f"UPDATE {change}")
    with pytest.raises(UserError, match="damaged"):
        merge(clinic.database, file)
    with pytest.raises(UserError, match="damaged"):
        restore(Database(None), file)
    assert all_sessions(clinic) == []


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), st.sampled_from([None, "", "x", -1, 0, 2, 0.5, 1e300, b"x", "[]"]))
def test_any_one_bad_value_is_refused_or_harmless(sound_file, data, value):
    file, columns = sound_file
    table, column = data.draw(st.sampled_from(columns))
    query = f"UPDATE OR IGNORE {table} SET {column} = ?"
    with closing(Database(None)) as database:
        try:
            profile = restore(database, altered(file, query, value))
        except (UserError, sqlite3.IntegrityError):  # the second is the change itself refused
            return
        for found in every_progress(profile):
            json.dumps(found.as_json(), allow_nan=False)
        assert all(
            list(sheet.rows) is not None for sheet in sheets(measure_sessions(profile)).values()
        )
        assert all(record.paths() for record in all_sessions(profile))
