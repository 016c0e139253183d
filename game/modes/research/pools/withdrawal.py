"""Taking those who have withdrawn out of files that hold many participants' ratings."""

import csv
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.csv_file import csv_columns
from game.core.files.saving import Kind
from game.modes.research.pools.pool import without_withdrawn
from game.modes.research.pools.pool_file import is_pool, packed, pool_label, read_pool
from game.modes.research.ratings import participant_code
from game.store.database import Database
from game.store.profiles import Profile, is_forgotten

_AMENDED = Kind("a file of ratings", lambda path: True)


class Withdrawal:
    """The mode's ``Eraser``, which the store calls when a profile is deleted."""

    def codes_to_forget(self, profile: Profile) -> list[str]:
        """Their research code, unless a copy that was restored under another name still has it."""
        code = participant_code(profile)
        holders = profile.database.rows("SELECT 1 FROM participants WHERE code = ?", code)
        return [code] if code and len(holders) == 1 else []

    def what_remains(self, profile: Profile) -> str:
        """What deleting a research participant cannot reach."""
        code = participant_code(profile)
        if not code:
            return ""
        query = "SELECT name FROM participants JOIN profiles ON id = profile_id WHERE code = ?"
        rows = profile.database.rows(f"{query} AND id != ?", code, profile.id)
        copies = [name for (name,) in rows]
        if copies:
            return f"They have not withdrawn: their ratings are also under {', '.join(copies)}."
        return "Pools and tables of ratings outside the data folder still hold their answers."

    def take_out_of(self, database: Database, path: Path) -> None:
        """Write a pool or a table of ratings again without them. Any other file is left alone."""
        if is_pool(path):
            _amend_pool(database, path)
            return
        columns = csv_columns(path) or ()
        if "participant" in columns and "session" not in columns:  # therapy's tables have both
            _amend_table(database, path, columns.index("participant"))


def _amend_pool(database: Database, path: Path) -> None:
    try:
        pool = read_pool(path)
    except UserError:
        return
    rest = without_withdrawn(database, pool)
    if rest == pool:
        return
    if rest.participants:
        kind = replace(_AMENDED, folder=path.parent)
        saving.write_bytes(path, kind, packed(rest, pool_label(path)))
    else:
        disk.remove(path)


def _amend_table(database: Database, path: Path, column: int) -> None:
    rows = []
    with suppress(ValueError, csv.Error), path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    codes = {row[column] for row in rows if len(row) > column}
    gone = {code for code in codes if is_forgotten(database, code)}
    kept = [row for row in rows if len(row) <= column or row[column] not in gone]
    if gone:
        with (
            saving.writing(path, replace(_AMENDED, folder=path.parent)) as scratch,
            scratch.open("w", encoding="utf-8-sig", newline="") as file,
        ):
            csv.writer(file).writerows(kept)
