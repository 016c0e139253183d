"""Writing a reproduction as a page, with its plots and raw rows beside it."""

from pathlib import Path
from typing import Any

import jinja2

from game import __version__
from game.core.csv_file import write_csv
from game.core.paths import writing
from game.lab.figures import data_url, png
from game.lab.reproduction import Reproduction

VERDICTS = {True: "holds", False: "does not hold", None: "not tested: needs people"}


def figure_text(value: Any) -> str:
    """A table cell: three significant figures for a measurement, and a dash for nothing."""
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
    return "–" if value is None else str(value)


def write_page(reproduction: Reproduction, folder: Path, command: str) -> Path:
    pictures = {plot.name: png(plot.figure) for plot in reproduction.plots}
    for name, picture in pictures.items():
        with writing(folder / f"{Path(name).stem}.png") as scratch:
            scratch.write_bytes(picture)
    files = [f"{Path(name).stem}.csv" for name in reproduction.data]
    for file, rows in zip(files, reproduction.data.values(), strict=True):
        write_csv(folder / file, rows)
    environment = jinja2.Environment(loader=jinja2.PackageLoader("game.lab"), autoescape=True)
    environment.filters["figure"] = figure_text
    page = environment.get_template("reproduction.html").render(
        paper=reproduction,
        pictures={name: data_url(picture) for name, picture in pictures.items()},
        files=files,
        verdicts=VERDICTS,
        command=command,
        version=__version__,
    )
    with writing(folder / "index.html") as scratch:
        scratch.write_text(page, encoding="utf-8")
    return folder / "index.html"
