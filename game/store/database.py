"""The SQLite file: opening it safely, sharing it, and saying what is wrong."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.damage import Damaged
from game.core.files.paths import LOCK_NAME, STORE_NAME
from game.store import schema, tables, upgrading
from game.store.folders import set_aside

PATIENCE_S = 10  # how long to wait for another program that is writing
LOCK_PATIENCE_S = 1  # for a reader that holds the lock while it clears up
SIDE_FILES = ("-wal", "-shm", "-journal")
LOG_KEPT_BYTES = 8_000_000  # the write-ahead log shrinks to this after a large change


def now() -> str:
    """The local time with its offset, as every record is stamped."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Database:
    """The records in ``folder``, or with no folder, ones that last only as long as the program.

    A writer holds the folder's lock until it closes or dies, so two copies never write at once.
    Changes go to a write-ahead log, so a reader never holds up the writer. Threads may share a
    database: each query or transaction has it to itself.

    Attributes:
        is_in_place: Whether the file itself is open, and not a stand-in or a copy.
        notices: What was found and done on opening, for whoever opened it to pass on.
    """

    def __init__(self, folder: Path | None, writer: bool = True) -> None:
        self.folder = folder
        self.path = folder / STORE_NAME if folder else None
        self.is_in_place = False
        self.notices: list[str] = []
        self._lock: sqlite3.Connection | None = None
        self._turn = threading.RLock()
        self.connection = schema.connect(":memory:")
        try:
            with self.explaining():
                self._open(writer)
        except BaseException:
            self.close()
            raise

    @property
    def uid(self) -> str:
        return str(self.rows("SELECT uid FROM store")[0][0])

    def close(self) -> None:
        with self._turn:
            self.connection.close()
        self._unlock()

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        """Run one statement, and return all its rows."""
        with self._turn, self.explaining(), self._keeping_changes():
            return self.connection.execute(query, values).fetchall()

    def insert(self, table: str, values: Mapping[str, Any]) -> int:
        """Add a row, and return its id."""
        with self.transaction() as connection:
            return tables.insert(connection, table, values)

    def update(self, table: str, row: int, columns: Mapping[str, Any]) -> None:
        """Change some columns of the row whose id is ``row``."""
        changes = ", ".join(f"{name} = ?" for name in columns)
        with self.transaction():
            self.rows(f"UPDATE {table} SET {changes} WHERE id = ?", *columns.values(), row)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Changes that are made together or not at all, or reads that all see one moment."""
        with self._turn, self.explaining():
            if self.connection.in_transaction:
                yield self.connection
            else:
                with self.connection, self._keeping_changes():
                    self.connection.execute("BEGIN")
                    yield self.connection

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Be the writer for a moment, or raise if another copy is."""
        if self._lock or not self.is_in_place:
            yield
            return
        with self.explaining():
            self._take_lock(0)
        try:
            yield
        finally:
            self._unlock()

    def compact(self) -> None:
        """Leave no trace of deleted rows, in the file or in its log."""
        self.rows("VACUUM")
        if self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0] > 0:
            raise UserError(f"Another program is reading {self.path}.")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a failure of the disk or the file into a message."""
        try:
            yield
        except OSError as error:
            raise UserError(
                f"Cannot use {error.filename or self.folder}: {error.strerror or error}."
            ) from None
        except Damaged:
            raise UserError(self.damaged()) from None
        except sqlite3.DatabaseError as error:
            if message := self._explain(error):
                raise UserError(message) from None
            raise

    def damaged(self) -> str:
        """The message for a store that is damaged."""
        advice = "Move it somewhere safe to start afresh, then restore any backups."
        if self.folder and os.path.lexists(self.folder / upgrading.OLD_COPY):
            advice = (
                "To go back to the records as they were before the upgrade, move it away with any "
                f"-wal and -shm files beside it, and rename {upgrading.OLD_COPY} to {STORE_NAME}."
            )
        return (
            f"{self.path} is damaged or is not an Evenmatch database. It has not been changed. "
            + advice
        )

    @contextmanager
    def _keeping_changes(self) -> Iterator[None]:
        """Raise after a change to a deleted file, which Linux and macOS let SQLite make."""
        before = self.connection.total_changes
        yield
        is_changed = self.is_in_place and self.connection.total_changes != before
        if is_changed and self.path and not os.path.lexists(self.path):
            raise UserError(
                f"{self.path} has gone, so nothing more can be kept. If its drive was removed or "
                "its folder was moved, put it back. Otherwise, make backups before you close."
            )

    def _open(self, writer: bool) -> None:
        if not (self.path and (writer or _is_there(self.path))):
            schema.migrate(self.connection)
            return
        if writer:
            disk.make_folder(self.path.parent)
            self._take_lock(LOCK_PATIENCE_S)
            if not os.path.lexists(self.path):
                self._create(self.path)
        if not self.path.stat().st_size:  # SQLite would take it for new, and drop its log
            raise UserError(self.damaged())
        self.connection.close()
        if not (writer or saving.can_write(self.path)):
            self._read_a_copy(self.path)
            return
        self.connection, self.is_in_place = schema.connect(self.path, PATIENCE_S), True
        schema.check(self.connection, self.path)
        if schema.is_current(self.connection):
            if writer:
                with suppress(OSError):  # the next opening will try again
                    upgrading.remove_old_copy(self.path.parent)
        elif not self._upgrade(self.path, writer):
            return
        if writer:
            self.connection.execute("PRAGMA journal_mode = WAL")
        self.connection.execute("PRAGMA synchronous = FULL")
        self.connection.execute(f"PRAGMA journal_size_limit = {LOG_KEPT_BYTES}")

    def _upgrade(self, path: Path, writer: bool) -> bool:
        """Upgrade the file, and return whether it did. A reader that cannot reads a copy."""
        try:
            with self.locked(), self.explaining():
                upgrading.upgrade(self.connection, path)
                self.connection.execute("PRAGMA journal_mode = WAL")
            self.notices.append(upgrading.NOTICE)
        except UserError:
            if writer:
                raise
            self.connection.close()
            self.is_in_place = False
            self._read_a_copy(path)
        return self.is_in_place

    def _create(self, path: Path) -> None:
        """Make a new store. It appears whole, so that an empty file can only be a damaged one."""
        for ending in SIDE_FILES:  # they belong to a store that was moved away
            if (left := path.with_name(path.name + ending)).exists():
                self.notices.append(set_aside(path.parent, left))
        with saving.appearing_whole(path) as scratch, closing(schema.connect(scratch)) as new:
            new.execute("PRAGMA journal_mode = MEMORY")
            schema.migrate(new)

    def _read_a_copy(self, path: Path) -> None:
        """On a read-only disk there can be no log or migration, so use a nameless scratch file."""
        logged = path.with_name(path.name + SIDE_FILES[0]).exists()
        # SQLite takes a server's name as part of the path, and not where as_uri puts it.
        place = quote(path.absolute().as_posix().removeprefix("/"), errors="surrogateescape")
        address = f"file:///{place}?{'mode=ro' if logged else 'immutable=1'}"
        self.connection = schema.connect("")
        with closing(schema.connect(address, PATIENCE_S, uri=True)) as original:
            schema.check(original, path)
            original.backup(self.connection)
        schema.migrate(self.connection)

    def _take_lock(self, patience_s: float) -> None:
        assert self.folder
        self._lock = schema.connect(self.folder / LOCK_NAME, patience_s)
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self._unlock()
            raise

    def _unlock(self) -> None:
        lock, self._lock = self._lock, None
        if lock:
            with suppress(sqlite3.Error):
                lock.close()

    def _explain(self, error: sqlite3.DatabaseError) -> str:
        """What is wrong with the disk or the file, or nothing if the fault is our own."""
        name = getattr(error, "sqlite_errorname", None) or ""
        if self.folder and not os.path.lexists(self.folder):
            return f"Cannot use {self.folder}: {disk.NO_DRIVE}."
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            return f"Another running copy of Evenmatch is using {self.folder}. Close it first."
        if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            return f"Cannot write to {self.folder}: the disk is full or failing. Free some space."
        if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            return (
                f"The data folder {self.folder} is read-only or locked, so nothing can be saved "
                "there. Make it writable, or set EVENMATCH_HOME to another folder. The commands "
                "report, export and backup need only to read it."
            )
        return self.damaged() if schema.is_damage(error) else ""


def _is_there(path: Path) -> bool:
    """Whether the store exists. One out of reach raises, so it is never taken for empty."""
    disk.nearest_existing(path)
    with suppress(FileNotFoundError):
        return bool(path.lstat())
    return False
