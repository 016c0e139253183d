"""Tables that can be read whole, in a terminal of any width or through a pipe."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from rich.box import Box
from rich.cells import cell_len

from game.lab.cells import cell_text

USUAL_WIDTH, LEAST_WIDTH = 80, 40  # the first is for a pipe, which may end in a pager
GAP = 2
# A column of phrases is wrapped, but to no less than this, or it would be a word to a line.
NARROWEST_PHRASE = 14
# Only a rule under the header, in ASCII, since a pipe on Windows may be read in any code page.
RULED = Box("    \n    \n -  \n    \n    \n    \n    \n    \n", ascii=True)


def print_table(
    title: str, header: Sequence[str], rows: Iterable[Sequence[Any]], naming: int = 1
) -> None:
    """Print a table with no cell cut short.

    Columns that do not fit go on below, where the first ``naming`` columns are repeated.
    """
    width = max(LEAST_WIDTH, shutil.get_terminal_size((USUAL_WIDTH, 0)).columns)
    lines = [list(header), *([_cell(value) for value in row] for row in rows)]
    columns = list(zip(*lines, strict=True))
    print(textwrap.fill(title, width), end="\n\n")
    for group in _groups(columns, width, naming):
        print(_laid_out(group, width), end="\n\n")


def _groups(
    columns: Sequence[Sequence[str]], width: int, naming: int = 1
) -> list[list[Sequence[str]]]:
    """The columns, in groups that each fit the width and begin with the naming ones."""
    names, others = list(columns[:naming]), columns[naming:]
    groups = [names.copy()]
    for column in others:
        is_full = _total(_least_widths([*groups[-1], column], width)) > width
        if is_full and len(groups[-1]) > naming:
            groups.append(names.copy())
        groups[-1].append(column)
    return groups


def _least_widths(columns: Sequence[Sequence[str]], width: int) -> list[int]:
    """The least width of each column: room for its longest word, up to half of the line."""

    def least(column: Sequence[str]) -> int:
        word = _widest(word for cell in column for word in cell.split())
        phrase = min(_widest(column[1:]), NARROWEST_PHRASE)
        return min(max(word, phrase), (width - GAP) // 2)

    return [least(column) for column in columns]


def _widths(columns: Sequence[Sequence[str]], width: int) -> list[int]:
    """Each column's width. Spare room goes, letter by letter, to the narrowest that is wrapped."""
    widths, wanted = _least_widths(columns, width), [_widest(column) for column in columns]
    while _total(widths) > width:  # two very long words, which must be folded further
        widths[widths.index(max(widths))] -= 1
    for _ in range(width - _total(widths)):
        wrapped = [index for index, own in enumerate(widths) if own < wanted[index]]
        if wrapped:
            widths[min(wrapped, key=widths.__getitem__)] += 1
    return widths


def _laid_out(columns: Sequence[Sequence[str]], width: int) -> str:
    from rich.console import Console  # slow to import, and every command loads this file
    from rich.table import Column, Table

    heads = (
        Column(column[0], width=own, overflow="fold")
        for column, own in zip(columns, _widths(columns, width), strict=True)
    )
    table = Table(*heads, box=RULED, show_edge=False, pad_edge=False, padding=(0, GAP - 1, 0, 0))
    for row in list(zip(*columns, strict=True))[1:]:
        table.add_row(*row)
    console = Console(width=width, markup=False, emoji=False, highlight=False, legacy_windows=False)
    lines = ("".join(part.text for part in line) for line in console.render_lines(table))
    return "\n".join(line.rstrip() for line in lines)


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _widest(texts: Iterable[str]) -> int:
    return max([1, *map(cell_len, texts)])


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    return cell_text(value, missing="")
