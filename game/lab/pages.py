"""Writing a page of results, with its plots and raw rows beside it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from game import __version__
from game.core.files.csv_file import csv_columns, write_rows
from game.core.files.disk import visible_files
from game.core.files.saving import head
from game.core.files.saving_folders import FolderKind, writing_folder
from game.lab.figures import data_url, png
from game.lab.reproduction import Plot

PAGE = "index.html"
_MADE_BY_US = re.compile(r"<p[^>]*>[^<]*Made (by <code>evenmatch [^<]*</code> )?with Evenmatch \d")


def _earlier_results(folder: Path) -> list[str]:
    """A page of ours, the tables that it links to and the pictures that it holds copies of."""
    if not (folder / PAGE).is_file() or not _MADE_BY_US.search(
        head(folder / PAGE).decode(errors="replace")
    ):
        return []
    page = (folder / PAGE).read_text("utf-8", "replace")
    tables = [
        p
        for p in visible_files(folder, ".csv")
        if f'"{p.name}"' in page and csv_columns(p) is not None
    ]
    pictures = [
        p
        for p in visible_files(folder, ".png")
        if p.is_file() and p.stat().st_size < len(page) and f'{data_url(p.read_bytes())}"' in page
    ]
    return [PAGE, *(path.name for path in (*tables, *pictures))]


RESULTS = FolderKind("a page of results", _earlier_results, PAGE)


def figure_text(value: Any) -> str:
    """A table cell: three significant figures for a measurement, and a dash for nothing."""
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
    return "–" if value is None else str(value)


def write_results(
    template: str,
    folder: Path,
    plots: Sequence[Plot],
    data: Mapping[str, Sequence[Mapping[str, Any]]],
    **fields: Any,
) -> Path:
    """Write the page, a PNG for each plot and a CSV file for each of ``data``."""
    pictures = {plot.name: png(plot.figure) for plot in plots}
    files = [f"{Path(name).stem}.csv" for name in data]
    environment = jinja2.Environment(loader=jinja2.PackageLoader("game.lab"), autoescape=True)
    environment.filters["figure"] = figure_text
    page = environment.get_template(template).render(
        pictures={name: data_url(picture) for name, picture in pictures.items()},
        files=files,
        version=__version__,
        **fields,
    )
    with writing_folder(folder, RESULTS) as scratch:
        for name, picture in pictures.items():
            (scratch / f"{Path(name).stem}.png").write_bytes(picture)
        for file, rows in zip(files, data.values(), strict=True):
            write_rows(scratch / file, rows)
        (scratch / PAGE).write_text(page, encoding="utf-8")
    return folder / PAGE
