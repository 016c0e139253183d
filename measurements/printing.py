"""Tables as Markdown, ready for the manual."""

import re
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import stdev

from ddalib.intervals import Z_95
from game.lab.cells import cell_text

HYPHEN_AS_A_SIGN = re.compile(r"(?<![\w-])-(?=\d)")


def show(header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    """Print a table, each row as soon as it is known, and then an empty line."""
    _print_row(header)
    print("|---" * len(header) + "|")
    for row in rows:
        _print_row(row)
    print()


def percent(share: float | None) -> str:
    """A share as a whole percentage, or a dash where there is none."""
    return "–" if share is None else f"{share:.0%}"


def _print_row(cells: Sequence[object]) -> None:
    line = " | ".join(map(cell_text, cells))
    print("|", HYPHEN_AS_A_SIGN.sub("−", line), "|", flush=True)


def doubt(values: Sequence[float]) -> float:
    """Half the width of their mean's 95% interval, by the normal approximation."""
    return Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
