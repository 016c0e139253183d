"""Profiles: who is playing, what each engine has learnt about them, and how their rounds went."""

import json
import shutil
import sqlite3
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.core.errors import UserError
from game.core.recorder import encode
from game.core.rounds import RoundRecord
from game.core.setup import Setup
from game.store.database import Database, now
from game.store.saved_files import remove_saved

MAX_NAME_LENGTH = 40


def name_key(name: str) -> str:
    """The spelling under which names are compared."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


@dataclass(frozen=True)
class Profile:
    database: Database
    id: int
    name: str

    @property
    def folder(self) -> Path | None:
        """Where this profile's files go. It is named by number, and is deleted with the profile."""
        root = self.database.folder
        return root / "profiles" / str(self.id) if root else None

    def preferences(self) -> dict[str, Any]:
        stored = self.database.rows("SELECT preferences FROM profiles WHERE id = ?", self.id)
        return dict(json.loads(stored[0][0]))

    def prefer(self, key: str, value: Any) -> None:
        text = json.dumps({**self.preferences(), key: value})
        with self.database.transaction() as connection:
            connection.execute("UPDATE profiles SET preferences = ? WHERE id = ?", (text, self.id))

    def engine_state(self, game: str, engine: str) -> dict[str, Any]:
        query = "SELECT state FROM engine_states WHERE profile_id = ? AND game = ? AND engine = ?"
        stored = self.database.rows(query, self.id, game, engine)
        return dict(json.loads(stored[0][0])) if stored else {}

    def remember(
        self, setup: Setup, rounds: Sequence[RoundRecord], state: Mapping[str, Any]
    ) -> None:
        """Add finished rounds to the history, with what the engine knew after the last of them."""
        who = (self.id, setup.game.name, setup.engine)
        with self.database.transaction() as connection:
            connection.execute(
                "INSERT OR REPLACE INTO engine_states VALUES (?, ?, ?, ?)",
                (*who, encode(state).decode()),
            )
            for played in rounds:
                outcome = played.outcome
                skill = played.explanation.estimate.get("skill") if played.explanation else None
                connection.execute(
                    "INSERT INTO rounds (profile_id, game, engine, played, target, success, "
                    "margin, seconds, strength, skill) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (
                        *who,
                        now(),
                        setup.target,
                        outcome.success,
                        outcome.margin,
                        outcome.seconds,
                        played.strength,
                        skill,
                    ),
                )

    def rounds(self, game: str) -> list[sqlite3.Row]:
        query = "SELECT * FROM rounds WHERE profile_id = ? AND game = ? ORDER BY id"
        return self.database.rows(query, self.id, game)

    def delete(self) -> None:
        """Remove the profile, its files and every record that refers to it, leaving no trace."""
        with self.database.explaining():
            if self.database.folder and self.folder and self.folder.exists():
                remove_saved(self.database.folder, self.folder)
                shutil.rmtree(self.folder)
        with self.database.transaction() as connection:
            connection.execute("DELETE FROM profiles WHERE id = ?", (self.id,))
        self.database.rows("VACUUM")


def all_profiles(database: Database) -> list[Profile]:
    rows = database.rows("SELECT id, name FROM profiles ORDER BY name_key")
    return [Profile(database, *row) for row in rows]


def find_profile(database: Database, name: str) -> Profile | None:
    _check_printable(name)
    rows = database.rows("SELECT id, name FROM profiles WHERE name_key = ?", name_key(name))
    return Profile(database, *rows[0]) if rows else None


def create_profile(database: Database, name: str) -> Profile:
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise UserError(f"A name needs 1 to {MAX_NAME_LENGTH} characters.")
    if existing := find_profile(database, name):
        raise UserError(f"There is already a profile called '{existing.name}'.")
    with database.transaction() as connection:
        cursor = connection.execute(
            "INSERT INTO profiles (name, name_key, created) VALUES (?, ?, ?)",
            (name, name_key(name), now()),
        )
    assert cursor.lastrowid is not None
    return Profile(database, cursor.lastrowid, name)


def find_or_create_profile(database: Database, name: str) -> Profile:
    return find_profile(database, name) or create_profile(database, name)


def last_used(database: Database) -> Profile | None:
    rows = database.rows("SELECT id, name FROM profiles WHERE last_used")
    return Profile(database, *rows[0]) if rows else None


def remember_last_used(database: Database, profile: Profile | None) -> None:
    with database.transaction() as connection:
        connection.execute("UPDATE profiles SET last_used = (id IS ?)", (profile and profile.id,))


def _check_printable(name: str) -> None:
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in "".join(name.split())):
        raise UserError("A name cannot hold control characters.")
