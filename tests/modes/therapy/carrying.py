"""Files on their way home and back: sent by a wrong clock, or changed on the way."""

import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from game.modes.therapy.home import prescribing
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant
from game.store.folders import BACKUP_RECORDS


def moment(days):
    return datetime.now().astimezone() + timedelta(days)


def send(clinic, path, programme, days=0):
    """By a clock that is out by so many days."""

    class Wrong(datetime):
        @classmethod
        def now(cls):
            return datetime.now() + timedelta(days)

    change_participant(clinic, "home_programme", programme)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prescribing, "datetime", Wrong)
        return send_home(clinic, path)


def altered(path, query="", *values, saved=None):
    """A copy of a backup with one change, or saved at another moment."""
    records, copy = path.with_name("records"), path.with_name("altered")
    with zipfile.ZipFile(path) as archive:
        records.write_bytes(archive.read(BACKUP_RECORDS))
    with closing(sqlite3.connect(records)) as rows, rows:
        rows.execute("PRAGMA ignore_check_constraints = ON")
        rows.execute(query or "SELECT 1", values)
    with zipfile.ZipFile(copy, "w") as archive:
        entry = zipfile.ZipInfo(BACKUP_RECORDS, (saved or moment(0)).timetuple()[:6])
        archive.writestr(entry, records.read_bytes())
    return copy
