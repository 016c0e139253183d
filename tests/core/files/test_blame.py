"""A fault in our own code is raised as it is, and never blamed on a sound file."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from game.core.errors import UserError
from game.core.files.damage import Damaged, guarding
from game.fighter.content.model_card import STARTER_FOLDER
from game.fighter.opponent.player_state.model_file import read_model
from game.modes.research.pools.pool_file import read_pool
from game.store.backups.restoring import restore
from game.store.database import Database
from tests.modes.research.pools.rig import peoples_pool, write_pool
from tests.store.folders import OLD_FOLDER, STORED

SLIPS = pytest.mark.parametrize("slip", [AttributeError, KeyError, TypeError, ZeroDivisionError])


def slipping(slip):
    def fail(*_, **__):
        raise slip("a typo")

    return fail


@SLIPS
@pytest.mark.parametrize(
    ("place", "more"),
    [
        ("game.mole.scene.scene.MoleScene.draw", ("--frames", 3)),
        ("game.mole.scene.scene.MoleScene.observe", ("--frames", 3)),
        ("game.mole.rules.rounds.MoleRules.step", ("--json",)),
    ],
)
def test_in_a_replay(cli, monkeypatch, tmp_path, slip, place, more):
    cli("simulate", "mole", "--rounds", 1, "--record", tmp_path / "a.replay")
    monkeypatch.setattr(place, slipping(slip))
    with pytest.raises(slip, match="a typo"):
        cli("replay", tmp_path / "a.replay", *more)


def test_in_a_replay_that_cannot_show_whether_it_was_edited(cli, monkeypatch):
    monkeypatch.setattr("game.mole.scene.scene.MoleScene.draw", slipping(AttributeError))
    code, _, said = cli("replay", STORED / "mole-format-1.replay", "--frames", 1)
    assert code == 2 and "damaged" not in said
    assert "a fault in Evenmatch" in said and "a typo" in said and "test_blame.py, line" in said


@SLIPS
@pytest.mark.parametrize(
    "place", ["backups.handouts.is_handout", "schema.migrate", "backups.restoring.new_uid"]
)
def test_in_a_backup(monkeypatch, slip, place):
    with closing(Database(None)) as database, pytest.raises(slip, match="a typo"):
        monkeypatch.setattr(f"game.store.{place}", slipping(slip))
        restore(database, OLD_FOLDER / "007.evenmatch", "Someone new")


def test_in_a_query(home, monkeypatch):
    monkeypatch.setattr("game.store.backups.restoring.LATEST_SESSION", "SELECT typo")
    with closing(Database(home)) as database:
        with pytest.raises(sqlite3.OperationalError, match="typo"):
            database.rows("SELECT typo FROM profiles")
        with pytest.raises(sqlite3.OperationalError, match="typo"):
            restore(database, OLD_FOLDER / "007.evenmatch")


@SLIPS
def test_in_a_model_or_a_pool(monkeypatch, tmp_path, slip):
    write_pool(tmp_path / "a.pool", peoples_pool())
    monkeypatch.setattr("ddalib.state_model.Model._longest_way", slipping(slip))
    monkeypatch.setattr("game.modes.research.pools.pool_file.format_of", slipping(slip))
    with pytest.raises(slip, match="a typo"):
        read_model(STARTER_FOLDER / "flow.npz")
    with pytest.raises(slip, match="a typo"):
        read_pool(tmp_path / "a.pool")


def test_a_file_that_goes_missing_while_it_is_read_is_not_called_damaged(tmp_path):
    with pytest.raises(UserError, match="Cannot read"), guarding(tmp_path / "gone", str):
        raise Damaged("cut short")


def test_a_zip_of_something_else_is_still_called_what_it_is(cli, tmp_path):
    with zipfile.ZipFile(tmp_path / "a", "w") as archive:
        archive.writestr("header.json", "[1]")
        archive.writestr("records.sqlite", "not a database, though long enough to be one" * 20)
    assert "not an Evenmatch replay" in cli("replay", tmp_path / "a")[2]
    assert "not an Evenmatch backup" in cli("restore", tmp_path / "a")[2]


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [
        (b"CREATE TABLE paths", b"CREATE \xffABLE paths"),
        (b"SQLite format 3\0\x10\0\1", b"SQLite format 3\0\x10\0\x09"),  # for a later SQLite
        (b'"grid"', b'"\xffrid"'),  # text that a migration converts
        (b"completed", b"\xffompleted"),
    ],
    ids=["schema", "header", "converted text", "other text"],
)
def test_records_that_were_spoilt_before_they_were_packed_are_called_damaged(
    cli, tmp_path, sound, spoilt
):
    with zipfile.ZipFile(OLD_FOLDER / "007.evenmatch") as old:
        records = old.read("records.sqlite")
    with zipfile.ZipFile(tmp_path / "a", "w") as archive:
        archive.writestr("records.sqlite", records.replace(sound, spoilt))
    assert f"{tmp_path / 'a'} is damaged" in cli("restore", tmp_path / "a")[2]
