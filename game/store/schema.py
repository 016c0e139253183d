"""Checking that a SQLite file holds Evenmatch's records, and bringing them up to date."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from game.core.errors import UserError
from game.core.files.damage import Damaged
from game.core.files.disk import visible_files
from game.store import conversions
from game.store.identity import digest, looks

MIGRATIONS = visible_files(Path(__file__).parent / "migrations", ".sql")
_COLUMNS = (
    "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
)
# SQLite gives these for bad data the same code that it gives for a mistake in a query.
_BAD_DATA = (
    "malformed JSON",
    "Could not decode to UTF-8",
    "unsupported file format",
    "attached databases must use the same text encoding",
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
    connection.create_function("first_rank", 2, conversions.first_rank)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA fullfsync = ON")  # or a Mac stops at the drive's own cache
    return connection


def is_damage(error: sqlite3.Error) -> bool:
    """Whether an error shows that a file is damaged, as a mistake in our own query does not."""
    name = getattr(error, "sqlite_errorname", None) or ""
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or str(error).startswith(_BAD_DATA)


def is_a_mistake(error: sqlite3.Error) -> bool:
    """Whether an error comes from our own query, and from neither the file nor the disk."""
    name = getattr(error, "sqlite_errorname", None) or "SQLITE_ERROR"
    return name.startswith(("SQLITE_ERROR", "SQLITE_CONSTRAINT")) and not is_damage(error)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_current(connection: sqlite3.Connection) -> bool:
    return version_of(connection) == len(MIGRATIONS)


def check(connection: sqlite3.Connection, source: Path) -> None:
    """Raise unless ``source`` holds sound records of some released schema. Nothing is written."""
    version = version_of(connection)
    with closing(connect(":memory:")) as model:
        # Of a version that we do not know, we can only ask for the first schema's tables.
        migrate(model, version if 1 <= version <= len(MIGRATIONS) else 1)
        wanted = _columns(model)
    ours = version > 0 and wanted <= _columns(connection)
    if ours and version > len(MIGRATIONS):
        raise UserError(
            f"{source} was written by a newer Evenmatch (schema {version}; this one reads "
            f"up to {len(MIGRATIONS)}). Update Evenmatch. The file has not been changed."
        )
    if not ours or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged("they are not sound Evenmatch records")


def migrate(
    connection: sqlite3.Connection,
    to: int | None = None,
    before_keeping: Callable[[], object] = lambda: None,
) -> None:
    """Apply every missing migration, or none of them if one fails or ``before_keeping`` raises."""
    to = len(MIGRATIONS) if to is None else to
    if scripts := MIGRATIONS[version_of(connection) : to]:
        steps = ";\n".join(script.read_text(encoding="utf-8") for script in scripts)
        try:
            with connection:
                connection.executescript(f"BEGIN; {steps};\n PRAGMA user_version = {to};")
                before_keeping()
        except sqlite3.OperationalError as error:
            if is_a_mistake(error):
                read_every_row(connection)  # bad text fails a conversion just as a mistake does
            raise


def tables(connection: sqlite3.Connection) -> list[str]:
    """Each table's name, quoted for a query."""
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return ['"{}"'.format(name.replace('"', '""')) for (name,) in names]


def read_every_row(connection: sqlite3.Connection) -> None:
    """Raise if any text is not UTF-8, which SQLite's own check does not look at."""
    for table in tables(connection):
        for _ in connection.execute(f"SELECT * FROM {table}"):
            pass


def _columns(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    try:
        return set(map(tuple, connection.execute(_COLUMNS)))
    except UnicodeDecodeError:  # SQLite's complaint quotes the bytes that it could not parse
        raise Damaged("its tables cannot be read") from None
