"""Every table that hangs off a profile, found by its foreign keys.

A migration that adds such a table needs no other change to be backed up, restored and exported.
The table must refer to ``profiles`` or to an earlier table that does. One that others refer to
must call its key ``id``.
"""

import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.work import steps


class StoredTable(NamedTuple):
    """A table whose rows belong to profiles.

    Attributes:
        parents: For each column that is a foreign key, the table that it refers to.
        belongs: A condition that picks the rows of the profile whose id is bound to ``:profile``.
    """

    name: str
    columns: tuple[str, ...]
    parents: dict[str, str]
    belongs: str

    def rows(self, connection: sqlite3.Connection, profile_id: int) -> sqlite3.Cursor:
        columns = ", ".join(f'"{self.name}"."{column}"' for column in self.columns)
        query = f'SELECT {columns} FROM "{self.name}" WHERE {self.belongs} ORDER BY rowid'
        return connection.execute(query, {"profile": profile_id})

    def size(self, connection: sqlite3.Connection, profile_id: int) -> int:
        query = f'SELECT count(*) FROM "{self.name}" WHERE {self.belongs}'
        return int(connection.execute(query, {"profile": profile_id}).fetchone()[0])


def profile_tables(connection: sqlite3.Connection) -> list[StoredTable]:
    """``profiles`` and all that depends on it, each table after those that it refers to."""
    found: dict[str, StoredTable] = {}
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
    for (name,) in names.fetchall():
        columns = connection.execute("SELECT name FROM pragma_table_info(?)", (name,))
        keys = connection.execute('SELECT "from", "table" FROM pragma_foreign_key_list(?)', (name,))
        parents = {column: parent for column, parent in keys if parent in found}
        links = [
            f'"{column}" IN (SELECT id FROM "{parent}" WHERE {found[parent].belongs})'
            for column, parent in parents.items()
        ]
        if links or name == "profiles":
            belongs = " OR ".join(links) or "id = :profile"
            found[name] = StoredTable(name, tuple(row[0] for row in columns), parents, belongs)
    return list(found.values())


def insert(connection: sqlite3.Connection, table: str, values: Mapping[str, Any]) -> int:
    """Add a row and return its id."""
    columns, marks = ", ".join(f'"{name}"' for name in values), ", ".join("?" * len(values))
    query = f'INSERT INTO "{table}" ({columns}) VALUES ({marks})'
    row = connection.execute(query, tuple(values.values())).lastrowid
    assert row is not None
    return row


def copy_row(connection: sqlite3.Connection, table: str, row: sqlite3.Row, **changes: Any) -> int:
    """Add another database's row under a new id."""
    values = {name: value for name, value in dict(row).items() if name != "id"}
    return insert(connection, table, values | changes)


def copy_profile(
    source: sqlite3.Connection, profile_id: int, into: sqlite3.Connection, **changes: Any
) -> int:
    """Copy a profile and all its rows under new ids, with ``changes`` to its own row."""
    new_ids: dict[tuple[str, int], int] = {}
    for table in profile_tables(into):
        for row in steps(table.rows(source, profile_id), "Copying", table.size(source, profile_id)):
            values = dict(zip(table.columns, row, strict=True))
            old_id = values.pop("id", None)
            for column, parent in table.parents.items():
                values[column] = new_ids.get((parent, values[column]))
            if not table.parents:
                values.update(changes)
            new_ids[table.name, old_id] = insert(into, table.name, values)
    return new_ids["profiles", profile_id]
