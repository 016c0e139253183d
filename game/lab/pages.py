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
from game.lab.cells import cell_text
from game.lab.figures import data_url, png
from game.lab.reproduction import Plot

PAGE = "index.html"
_MADE_BY_US = re.compile(r"<p[^>]*>[^<]*Made (by <code>evenmatch [^<]*</code> )?with Evenmatch \d")


def _earlier_results(folder: Path) -> list[str]:
    """The names of a page of ours, the tables that it links to and the pictures that it holds."""
    path = folder / PAGE
    if not (path.is_file() and _MADE_BY_US.search(head(path).decode(errors="replace"))):
        return []
    page = path.read_text("utf-8", "replace")
    tables = [file for file in visible_files(folder, ".csv") if _is_linked(file, page)]
    pictures = [file for file in visible_files(folder, ".png") if _is_copied(file, page)]
    return [PAGE, *(file.name for file in (*tables, *pictures))]


def _is_linked(table: Path, page: str) -> bool:
    return f'"{table.name}"' in page and csv_columns(table) is not None


def _is_copied(picture: Path, page: str) -> bool:
    could_fit = picture.is_file() and picture.stat().st_size < len(page)
    return could_fit and f'{data_url(picture.read_bytes())}"' in page


RESULTS = FolderKind("a page of results", _earlier_results, PAGE)


def write_results(
    template: str,
    folder: Path,
    plots: Sequence[Plot],
    data: Mapping[str, Sequence[Mapping[str, Any]]],
    **fields: Any,
) -> Path:
    """Write the page, a PNG for each plot and a CSV file for each of ``data``. Returns the page."""
    pictures = {plot.name: png(plot.figure) for plot in plots}
    files = [f"{Path(name).stem}.csv" for name in data]
    environment = jinja2.Environment(loader=jinja2.PackageLoader("game.lab"), autoescape=True)
    environment.filters["cell"] = cell_text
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
