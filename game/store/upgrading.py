"""Upgrading the store, with a copy of the old one kept until the new one has opened whole."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.paths import STORE_NAME
from game.store import schema

OLD_COPY = f"{STORE_NAME}.before-upgrade"
# 0.1.0 gave its scratch files such names, and left them behind if it was killed.
OLD_SCRATCH = re.compile(r"\.\d+\..+\.(evenmatch|html|csv|pool|replay|png|json)")
NOTICE = (
    "Your records have been upgraded, and an earlier Evenmatch cannot open them. The old ones are "
    f"in the data folder as {OLD_COPY}, until these are next opened for saving."
)


def upgrade(connection: sqlite3.Connection, path: Path) -> None:
    """Bring the store at ``path`` to today's schema, unless that would lose any row."""
    with (
        saving.appearing_whole(path.with_name(OLD_COPY)) as scratch,
        closing(schema.connect(scratch)) as old,
    ):
        old.execute("PRAGMA journal_mode = OFF")
        connection.backup(old)
    before = _sizes(connection)

    def check_nothing_is_lost() -> None:
        after = _sizes(connection)
        if short := [table for table, size in before.items() if after.get(table, size) < size]:
            raise _our_fault(path, f"it would have lost rows of {', '.join(short)}")

    with owning_up(path):
        schema.migrate(connection, before_keeping=check_nothing_is_lost)
    for file in path.parent.rglob(".*"):
        if OLD_SCRATCH.fullmatch(file.name):
            with suppress(OSError):  # it is only litter, and the records are upgraded
                file.unlink()


@contextmanager
def owning_up(path: Path) -> Iterator[None]:
    """Around a migration of what ``path`` holds, which may fail though the file is sound."""
    try:
        yield
    except sqlite3.Error as error:
        if schema.is_a_mistake(error):
            raise _our_fault(path, str(error)) from None
        raise


def remove_old_copy(folder: Path) -> None:
    disk.remove(folder / OLD_COPY)


def _our_fault(path: Path, reason: str) -> UserError:
    return UserError(
        f"{path} could not be upgraded ({reason}), and has not been changed. Unless another "
        "program has edited it, this is a fault in Evenmatch: go on with the version that you had."
    )


def _sizes(connection: sqlite3.Connection) -> dict[str, int]:
    return {
        table: connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
        for table in schema.tables(connection)
    }
