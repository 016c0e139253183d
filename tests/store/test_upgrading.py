import shutil
import sqlite3
from contextlib import closing

import pytest

from game.core.errors import UserError
from game.store import schema
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.opening import open_records
from game.store.profiles import find_profile
from tests.disks import locked, scanner
from tests.store.folders import RELEASED, SECOND_PARTICIPANT, holding, lay_released_folder

STORE, COPY = "evenmatch.sqlite", "evenmatch.sqlite.before-upgrade"


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())


@pytest.fixture
def old(home, tmp_path):
    lay_released_folder(home)
    return dump(shutil.copytree(RELEASED / "clinic", tmp_path / "as it was") / STORE)


def test_the_old_store_is_kept_until_the_new_one_has_opened_whole(home, old):
    with closing(open_records()) as database:
        assert COPY in database.notices[0]
    open_records(writer=False).close()
    assert dump(home / COPY) == old and old[0] == (7,) != dump(home / STORE)[0]
    sound = (home / STORE).read_bytes()
    (home / STORE).write_bytes(sound[: len(sound) // 2])
    with pytest.raises(UserError, match=rf"damaged.*{COPY}"):
        open_records()
    assert dump(home / COPY) == old
    (home / STORE).write_bytes(sound)
    open_records().close()
    assert not (home / COPY).exists()


def test_deleting_someone_leaves_nothing_of_them_in_the_copy(home, old):
    with closing(open_records()) as database:
        assert COPY in holding(home, SECOND_PARTICIPANT)
        delete_profile(find_profile(database, SECOND_PARTICIPANT))
        assert not (home / COPY).exists()


@pytest.mark.parametrize("slip", ["DELETE FROM paths WHERE trial_id = 1", "DROP TABLE typo"])
def test_an_upgrade_that_goes_wrong_is_undone_and_owned_up_to(home, old, monkeypatch, slip):
    (script := home.with_name("slip.sql")).write_text(slip)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, script])
    with pytest.raises(UserError, match="fault in Evenmatch"):
        Database(home)
    assert dump(home / STORE) == old


def test_with_no_room_for_the_copy_nothing_is_upgraded_but_all_can_be_read(home, old, cli):
    with scanner(times=10**6), pytest.raises(UserError):
        Database(home)
    with locked(home / COPY):
        assert cli("backup", "--profile", SECOND_PARTICIPANT, "--out", home.parent / "b")[0] == 0
    assert dump(home / STORE) == old
