"""Checking that a SQLite file holds Evenmatch's records, and bringing them up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.core.errors import UserError
from game.store import conversions
from game.store.identity import digest, looks

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_COLUMNS = (
    "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
)


def connect(place: Path | str, patience_s: float = 0, uri: bool = False) -> sqlite3.Connection:
    """A connection on which nothing is a transaction unless it says so."""
    connection = sqlite3.connect(
        place, timeout=patience_s, isolation_level=None, check_same_thread=False, uri=uri
    )
    connection.row_factory = sqlite3.Row
    connection.create_function("digest", -1, digest)
    connection.create_function("looks", 1, looks)
    connection.create_function("set_up_by_hand", 3, conversions.set_up_by_hand)
    connection.create_function("approach", 7, conversions.approach)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_current(connection: sqlite3.Connection) -> bool:
    return version_of(connection) == len(MIGRATIONS)


def check(connection: sqlite3.Connection, source: Path) -> None:
    """Raise unless ``source`` holds sound records of some released schema. Nothing is written."""
    version = version_of(connection)
    with closing(connect(":memory:")) as model:
        migrate(model, 1 if version > len(MIGRATIONS) else max(1, version))
        wanted = set(map(tuple, model.execute(_COLUMNS)))
    ours = version > 0 and wanted <= set(map(tuple, connection.execute(_COLUMNS)))
    if ours and version > len(MIGRATIONS):
        raise UserError(
            f"{source} was written by a newer Evenmatch (schema {version}; this one reads "
            f"up to {len(MIGRATIONS)}). Update Evenmatch. The file has not been changed."
        )
    if not ours or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("not sound Evenmatch records")


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Apply every missing migration, or none of them."""
    to = len(MIGRATIONS) if to is None else to
    if scripts := MIGRATIONS[version_of(connection) : to]:
        steps = ";\n".join(script.read_text(encoding="utf-8") for script in scripts)
        with connection:
            connection.executescript(f"BEGIN; {steps};\n PRAGMA user_version = {to}; COMMIT;")
