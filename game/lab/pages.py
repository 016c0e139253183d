"""Writing a page of results, with its plots and raw rows beside it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from game import __version__
from game.core.csv_file import write_csv
from game.core.paths import writing
from game.lab.figures import data_url, png
from game.lab.reproduction import Plot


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
    """Write a PNG for each plot, a CSV file for each of ``data``, and last the page itself."""
    pictures = {plot.name: png(plot.figure) for plot in plots}
    for name, picture in pictures.items():
        with writing(folder / f"{Path(name).stem}.png") as scratch:
            scratch.write_bytes(picture)
    files = [f"{Path(name).stem}.csv" for name in data]
    for file, rows in zip(files, data.values(), strict=True):
        write_csv(folder / file, rows)
    environment = jinja2.Environment(loader=jinja2.PackageLoader("game.lab"), autoescape=True)
    environment.filters["figure"] = figure_text
    page = environment.get_template(template).render(
        pictures={name: data_url(picture) for name, picture in pictures.items()},
        files=files,
        version=__version__,
        **fields,
    )
    with writing(folder / "index.html") as scratch:
        scratch.write_text(page, encoding="utf-8")
    return folder / "index.html"
