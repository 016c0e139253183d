"""Picking from an experiment's rows."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from game.lab.batch import Row


def matching(rows: Sequence[Row], **wanted: object) -> list[Row]:
    """The rows that have these values."""
    return [row for row in rows if all(row[key] == value for key, value in wanted.items())]


def column(rows: Sequence[Row], key: str) -> list[Any]:
    return [row[key] for row in rows]


def mean(rows: Sequence[Row], key: str) -> float:
    return fmean(column(rows, key))


def grouped(rows: Sequence[Row], *columns: str) -> list[list[Row]]:
    """The groups of rows that are alike in ``columns``, in the order in which they first appear."""
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row[name] for name in columns), []).append(row)
    return list(groups.values())


def means_by(rows: Sequence[Row], key: str, *columns: str) -> list[float]:
    """The mean of ``key`` in each group of rows that are alike in ``columns``."""
    return [mean(group, key) for group in grouped(rows, *columns)]
