"""CSV that opens correctly in a spreadsheet."""

import codecs
import csv
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.core.files.saving import Kind, head, writing

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
Rows = Iterable[Mapping[str, Any]]


def csv_kind(noun: str, *first_columns: str) -> Kind:
    """A table that is known by its first columns, and that no one has added a column to."""

    def wrote(path: Path) -> bool:
        columns = csv_columns(path)
        if columns is None or not all(name == name.lower() for name in columns):
            return False
        return not columns or tuple(columns[: len(first_columns)]) == first_columns

    return Kind(noun, wrote)


def csv_columns(path: Path) -> list[str] | None:
    """The header of a file that is laid out as :func:`write_rows` lays one out."""
    line, ending, _ = head(path).partition(b"\r\n") if path.is_file() else (b"", b"", b"")
    if not (ending and line.startswith(codecs.BOM_UTF8)) or b"\n" in line or b"\r" in line:
        return None
    return next(csv.reader([line.decode("utf-8-sig", "replace")]), [])


def write_csv(path: Path, kind: Kind, rows: Rows) -> None:
    with writing(path, kind) as scratch:
        write_rows(scratch, rows)


def write_rows(scratch: Path, rows: Rows, columns: Sequence[str] = ()) -> None:
    """Write rows as UTF-8 with a BOM. Without ``columns``, every key of any row is a column."""
    if not columns:
        rows = list(rows)
        columns = list(dict.fromkeys(key for row in rows for key in row))
    with scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(cell, columns))
        writer.writerows([cell(row.get(column)) for column in columns] for row in rows)


def cell(value: Any) -> Any:
    """A missing value is empty, and text that a spreadsheet would run gets a leading apostrophe."""
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return ""
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
