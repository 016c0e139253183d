"""The SQLite file: opening it safely, keeping its schema current, and saying what is wrong."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from game.core.errors import UserError

FILE_NAME = "evenmatch.sqlite"
LOCK_NAME = "evenmatch.lock"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
SCHEMA_VERSION = len(MIGRATIONS)


def now() -> str:
    """The local time with its offset, as every record is stamped."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Database:
    """The records in ``folder``, or with no folder, ones that last only as long as the program.

    A writer holds the folder's lock until it closes or dies, so two copies never write at once.
    """

    def __init__(self, folder: Path | None, writer: bool = True) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME if folder else None
        self._lock: sqlite3.Connection | None = None
        self.connection = sqlite3.connect(":memory:")
        try:
            with self.explaining():
                self._open(writer)
        except UserError:
            self.close()
            raise

    def close(self) -> None:
        self.connection.close()
        if self._lock:
            self._lock.close()

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self.explaining():
            return self.connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Changes that are made together or not at all."""
        with self.explaining(), self.connection:
            yield self.connection

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a failure of the disk or the file into a message."""
        try:
            yield
        except OSError as error:
            raise UserError(
                f"Cannot use the data folder {self.folder}: {error.strerror}."
            ) from None
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise UserError(self._explain(error)) from None

    def _open(self, writer: bool) -> None:
        if self.folder and self.path and (writer or self.path.exists()):
            self.folder.mkdir(parents=True, exist_ok=True)
            if writer:
                self._lock = sqlite3.connect(self.folder / LOCK_NAME, timeout=0)
                self._lock.execute("PRAGMA journal_mode = OFF")
                self._lock.execute("BEGIN EXCLUSIVE")
            self.connection.close()
            self.connection = sqlite3.connect(self.path)
        connection = self.connection
        connection.row_factory = sqlite3.Row
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise UserError(
                f"{self.path} was written by a newer Evenmatch (schema {version}; this one reads "
                f"up to {SCHEMA_VERSION}). Update Evenmatch. The file has not been changed."
            )
        foreign = not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        if foreign or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise UserError(self._damaged())
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            steps = script.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN; {steps}; PRAGMA user_version = {number}; COMMIT;")

    def _damaged(self) -> str:
        return (
            f"{self.path} is damaged or is not an Evenmatch database. It has not been changed. "
            "Move it somewhere safe to start afresh, then restore any backups."
        )

    def _explain(self, error: sqlite3.DatabaseError) -> str:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            return f"Another running copy of Evenmatch is using {self.folder}. Close it first."
        if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            return (
                f"Cannot write to {self.folder}: the disk is full or failing. Free some space. "
                "Earlier records are unchanged."
            )
        if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            return (
                f"The data folder {self.folder} is read-only, so nothing can be saved there. "
                "Make it writable, or set EVENMATCH_HOME to another folder."
            )
        return self._damaged()
