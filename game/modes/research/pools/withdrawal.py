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
    def codes_to_forget(self, profile: Profile) -> list[str]:
        """Their research code, unless a copy that was restored under another name still has it."""
        code = participant_code(profile)
        holders = profile.database.rows("SELECT 1 FROM participants WHERE code = ?", code)
        return [code] if code and len(holders) == 1 else []

    def what_remains(self, profile: Profile) -> str:
        """What deleting a research participant cannot reach."""
        if not (code := participant_code(profile)):
            return ""
        query = "SELECT name FROM participants JOIN profiles ON id = profile_id WHERE code = ?"
        if copies := [
            name for (name,) in profile.database.rows(f"{query} AND id != ?", code, profile.id)
        ]:
            return f"They have not withdrawn: their ratings are also under {', '.join(copies)}."
        return "Pools and tables of ratings outside the data folder still hold their answers."

    def take_out_of(self, database: Database, path: Path) -> None:
        """Write a pool or a table of ratings again without them. Any other file is left alone."""
        if is_pool(path):
            _amend_pool(database, path)
        elif "participant" in (columns := csv_columns(path) or ()) and "session" not in columns:
            _amend_table(database, path, columns.index("participant"))


def _amend_pool(database: Database, path: Path) -> None:
    pool = None
    with suppress(UserError):
        pool = read_pool(path)
    if pool and (rest := without_withdrawn(database, pool)) != pool:
        if rest.participants:
            kind = replace(_AMENDED, folder=path.parent)
            saving.write_bytes(path, kind, packed(rest, pool_label(path)))
        else:
            disk.remove(path)


def _amend_table(database: Database, path: Path, column: int) -> None:
    rows = []
    with suppress(ValueError, csv.Error), path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    codes = {code for row in rows for code in row[column : column + 1]}
    if gone := {code for code in codes if is_forgotten(database, code)}:
        with (
            saving.writing(path, replace(_AMENDED, folder=path.parent)) as scratch,
            scratch.open("w", encoding="utf-8-sig", newline="") as file,
        ):
            csv.writer(file).writerows(row for row in rows if gone.isdisjoint(row[column:][:1]))
