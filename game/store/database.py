"""The SQLite file: opening it safely, keeping its schema current, and saying what is wrong."""

import sqlite3
import threading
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
PATIENCE_S = 10  # how long to wait for another program that is reading or writing


def now() -> str:
    """The local time with its offset, as every record is stamped."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def bring_up_to_date(connection: sqlite3.Connection, source: Path | None) -> None:
    """Check records that came from ``source``, and apply each migration that they lack."""
    connection.row_factory = sqlite3.Row
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise UserError(
            f"{source} was written by a newer Evenmatch (schema {version}; this one reads "
            f"up to {SCHEMA_VERSION}). Update Evenmatch. The file has not been changed."
        )
    foreign = version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if foreign or version < 0 or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("not sound Evenmatch records")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        steps = script.read_text(encoding="utf-8")
        connection.executescript(f"BEGIN; {steps}; PRAGMA user_version = {number}; COMMIT;")


class Database:
    """The records in ``folder``, or with no folder, ones that last only as long as the program.

    A writer holds the folder's lock until it closes or dies, so two copies never write at once.
    Threads may share a database: each query or transaction has it to itself.
    """

    def __init__(self, folder: Path | None, writer: bool = True) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME if folder else None
        self._lock: sqlite3.Connection | None = None
        self._turn = threading.RLock()
        self.connection = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            with self.explaining():
                self._open(writer)
        except UserError:
            self.close()
            raise

    def close(self) -> None:
        with self._turn:
            self.connection.close()
        if self._lock:
            self._lock.close()

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self._turn, self.explaining():
            return self.connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Changes that are made together or not at all."""
        with self._turn, self.explaining(), self.connection:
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

    def damaged(self) -> str:
        return (
            f"{self.path} is damaged or is not an Evenmatch database. It has not been changed. "
            "Move it somewhere safe to start afresh, then restore any backups."
        )

    def _open(self, writer: bool) -> None:
        if self.folder and self.path and (writer or self.path.exists()):
            self.folder.mkdir(parents=True, exist_ok=True)
            if writer:
                self._lock = sqlite3.connect(self.folder / LOCK_NAME, timeout=0)
                self._lock.execute("PRAGMA journal_mode = OFF")
                self._lock.execute("BEGIN EXCLUSIVE")
            self.connection.close()
            self.connection = sqlite3.connect(self.path, PATIENCE_S, check_same_thread=False)
        bring_up_to_date(self.connection, self.path)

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
        return self.damaged()
