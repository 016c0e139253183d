"""Picking from an experiment's rows."""

from collections.abc import Sequence
from statistics import fmean

from game.lab.batch import Row


def matching(rows: Sequence[Row], **wanted: object) -> list[Row]:
    """The rows that have these values."""
    return [row for row in rows if all(row[key] == value for key, value in wanted.items())]


def mean(rows: Sequence[Row], key: str) -> float:
    return fmean(row[key] for row in rows)


def means_by(rows: Sequence[Row], key: str, *columns: str) -> list[float]:
    """The mean of ``key`` in each group of rows that are alike in ``columns``."""
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row[column] for column in columns), []).append(row)
    return [mean(group, key) for group in groups.values()]
