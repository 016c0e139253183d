"""Profiles: who is playing, what each engine has learnt about them, and how their rounds went."""

import json
import math
import sqlite3
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.core.errors import UserError
from game.core.files.paths import PROFILES
from game.core.match.readings import Figures
from game.core.match.rounds import RoundResult
from game.core.match.setup import Setup
from game.core.replay.recorder import encode
from game.store.database import Database, now
from game.store.identity import digest, looks, name_key, new_uid, outline

MAX_NAME_LENGTH = 40
GUEST, GUEST_KEY = "Guest", ""  # no name has this key, so a profile may be called Guest too
GUEST_UID = "guest"
_SELECT = "SELECT id, name, uid FROM profiles"


class NameTaken(UserError):
    """A profile that is already here has that name, or one that looks the same."""


class Summary(NamedTuple):
    """Someone's rounds in one game. ``skills`` run from the earliest to the very latest."""

    rounds: int
    successes: int
    skills: list[float]


@dataclass(frozen=True)
class Profile:
    """One person. ``uid`` is who they are on any computer; ``id`` is only their row here."""

    database: Database
    id: int
    name: str
    uid: str

    @cached_property
    def label(self) -> str:
        """The name for a screen. A number leads it if another's could be taken for it there."""
        query = "SELECT 1 FROM profiles WHERE looks = ? AND id != ? LIMIT 1"
        twin = self.database.rows(query, looks(self.name), self.id)
        return f"#{self.id} {self.name}" if twin and not self.is_guest else self.name

    @property
    def is_guest(self) -> bool:
        return self.uid == GUEST_UID

    @cached_property
    def folder(self) -> Path | None:
        """Where this profile's files go. It is deleted with the profile."""
        root = self.database.folder
        if not root or self.is_guest:
            return None
        # Only on a read-only disk does a folder keep the name that 0.1.0 gave it.
        numbered = self.database.rows("SELECT 1 FROM numbered_folders WHERE number = ?", self.id)
        return root / PROFILES / (str(self.id) if numbered else self.uid)

    def column(self, name: str) -> Any:
        return self.database.rows(f"SELECT {name} FROM profiles WHERE id = ?", self.id)[0][0]

    def update(self, **columns: Any) -> None:
        self.database.update("profiles", self.id, columns)

    def preferences(self) -> dict[str, Any]:
        return dict(json.loads(self.column("preferences")))

    def prefer(self, key: str, value: Any) -> None:
        self.update(preferences=json.dumps({**self.preferences(), key: value}))

    def engine_state(self, game: str, engine: str) -> dict[str, Any]:
        query = "SELECT state FROM engine_states WHERE profile_id = ? AND game = ? AND engine = ?"
        stored = self.database.rows(query, self.id, game, engine)
        return dict(json.loads(stored[0][0])) if stored else {}

    def keep_engine_state(self, game: str, engine: str, state: Mapping[str, Any]) -> None:
        query = "INSERT OR REPLACE INTO engine_states VALUES (?, ?, ?, ?)"
        self.database.rows(query, self.id, game, engine, encode(state).decode())

    def remember(
        self, setup: Setup, rounds: Sequence[RoundResult], state: Mapping[str, Any]
    ) -> None:
        """Add finished rounds to the history, with what the engine knew after the last of them."""
        with self.database.transaction():
            self.keep_engine_state(setup.game.name, setup.engine, state)
            for played in rounds:
                row = {
                    "profile_id": self.id,
                    "game": setup.game.name,
                    "engine": setup.engine,
                    "played": now(),
                    "target": setup.target,
                    "success": played.outcome.success,
                    "margin": played.outcome.margin,
                    "seconds": played.outcome.seconds,
                    "strength": played.strength,
                    "skill": Figures.known(played.explanation).skill,
                }
                self.database.insert("rounds", row)

    def rounds(self, game: str) -> list[sqlite3.Row]:
        query = "SELECT * FROM rounds WHERE profile_id = ? AND game = ? ORDER BY id"
        return self.database.rows(query, self.id, game)

    def summary(self, game: str, most_skills: int) -> Summary:
        """Their rounds in one game, with so many estimates of skill at most, evenly spread."""
        own = "FROM rounds WHERE profile_id = ? AND game = ?"
        totals = f"SELECT count(*), total(success = 1), count(skill) {own}"
        rounds, successes, estimates = self.database.rows(totals, self.id, game)[0]
        from_latest = f"SELECT skill, row_number() OVER (ORDER BY id DESC) - 1 AS back {own}"
        spread = f"SELECT skill FROM ({from_latest} AND skill NOT NULL) WHERE back % ? = 0"
        every = max(1, math.ceil(estimates / most_skills))
        skills = self.database.rows(f"{spread} ORDER BY back DESC", self.id, game, every)
        return Summary(rounds, round(successes), [row[0] for row in skills])

    def has_played(self, game: str | None = None) -> bool:
        """Whether they have finished a round of that game or, with none named, of any."""
        query = "SELECT 1 FROM rounds WHERE profile_id = ? AND game = coalesce(?, game) LIMIT 1"
        return bool(self.database.rows(query, self.id, game))


def all_profiles(database: Database, condition: str = "1") -> list[Profile]:
    """Everyone but the guest."""
    rows = database.rows(f"{_SELECT} WHERE uid != ? AND ({condition}) ORDER BY name_key", GUEST_UID)
    return [Profile(database, *row) for row in rows]


def profile_with(database: Database, column: str, value: object) -> Profile | None:
    rows = database.rows(f"{_SELECT} WHERE {column} = ?", value)
    return Profile(database, *rows[0]) if rows else None


def find_profile(database: Database, name: str) -> Profile | None:
    _check_printable(name)
    return profile_with(database, "name_key", name_key(name)) if name_key(name) else None


def name_columns(database: Database, name: str) -> dict[str, str]:
    """A new profile's name as it is stored, once it is known to be usable and free."""
    name = " ".join(name.split())
    existing = find_profile(database, name)
    if not outline(name) or len(name) > MAX_NAME_LENGTH:
        raise UserError(f"A name needs 1 to {MAX_NAME_LENGTH} characters.")
    if existing:
        raise NameTaken(f"There is already a profile called '{existing.name}'.")
    for _, other, uid in database.rows(f"{_SELECT} WHERE looks = ?", looks(name)):
        if outline(other) == outline(name) and uid != GUEST_UID:
            raise NameTaken(f"'{name}' would look just like the profile '{other}'.")
    return {"name": name, "name_key": name_key(name), "looks": looks(name)}


def create_profile(database: Database, name: str, **columns: str) -> Profile:
    return _add(database, name_columns(database, name) | columns, new_uid())


def guest_of(database: Database) -> Profile:
    """Whoever plays here without a profile."""
    own = {"name": GUEST, "name_key": GUEST_KEY, "looks": looks(GUEST)}
    return profile_with(database, "uid", GUEST_UID) or _add(database, own, GUEST_UID)


def hand_over(guest: Profile, to: Profile | None) -> None:
    """Give a new profile all that the guest has earned and chosen, or with none, drop it."""
    with guest.database.transaction() as connection:
        for table in ("engine_states", "rounds"):
            if to:
                query = f"UPDATE {table} SET profile_id = ? WHERE profile_id = ?"
                connection.execute(query, (to.id, guest.id))
            connection.execute(f"DELETE FROM {table} WHERE profile_id = ?", (guest.id,))
        if to:
            for key, value in guest.preferences().items():
                to.prefer(key, value)
        connection.execute("UPDATE profiles SET preferences = '{}' WHERE id = ?", (guest.id,))


def is_forgotten(database: Database, token: str) -> bool:
    """Whether an identity or a research code is that of someone who was deleted here."""
    return bool(database.rows("SELECT 1 FROM forgotten WHERE digest = ?", digest(token)))


def find_or_create_profile(database: Database, name: str, **columns: str) -> Profile:
    return find_profile(database, name) or create_profile(database, name, **columns)


def last_used(database: Database) -> Profile | None:
    """Whom the arcade starts as: never a participant, unless they have played there too."""
    condition = "last_used AND (list IN ('arcade', '') OR id IN (SELECT profile_id FROM rounds))"
    return next(iter(all_profiles(database, condition)), None)


def remember_last_used(database: Database, profile: Profile | None) -> None:
    with database.transaction() as connection:
        connection.execute("UPDATE profiles SET last_used = (id IS ?)", (profile and profile.id,))


def _add(database: Database, own: Mapping[str, str], uid: str) -> Profile:
    row = database.insert("profiles", {**own, "uid": uid, "created": now()})
    return Profile(database, row, own["name"], uid)


def _check_printable(name: str) -> None:
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in "".join(name.split())):
        raise UserError("A name cannot hold control characters.")
