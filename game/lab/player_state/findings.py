"""The page that training or a study ends with, and its plots and CSV files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from game import __version__
from game.core.csv_file import write_csv
from game.core.paths import writing
from game.lab.batch import Row
from game.lab.figures import data_url, png
from game.lab.reproduction import Plot, Table
from game.lab.reproduction_page import figure_text

SIMULATED_NOTE = (
    "These raters are simulated. They answer by a made-up rule, so nothing here says how "
    "people feel."
)


@dataclass(frozen=True)
class Findings:
    """``data`` holds rows by the name of their CSV file."""

    title: str
    notes: Sequence[str]
    tables: Sequence[Table]
    plots: Sequence[Plot]
    data: Mapping[str, Sequence[Row]]


def write_findings(findings: Findings, folder: Path) -> Path:
    pages = jinja2.Environment(loader=jinja2.PackageLoader("game.lab"), autoescape=True)
    pages.filters["figure"] = figure_text
    pictures = {plot.name: png(plot.figure) for plot in findings.plots}
    page = pages.get_template("findings.html").render(
        findings=findings,
        pictures={name: data_url(picture) for name, picture in pictures.items()},
        version=__version__,
    )
    files = {f"{name}.png": picture for name, picture in pictures.items()}
    for name, content in {**files, "index.html": page.encode()}.items():
        with writing(folder / name) as scratch:
            scratch.write_bytes(content)
    for name, rows in findings.data.items():
        write_csv(folder / f"{name}.csv", rows)
    return folder / "index.html"
