"""The page that training or a study ends with, and its plots and CSV files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.lab.batch import Row
from game.lab.pages import write_results
from game.lab.reproduction import Plot, Table

SIMULATED_NOTE = (
    "These raters are simulated. They answer by a made-up rule, so nothing here says how "
    "people feel."
)


@dataclass(frozen=True)
class Findings:
    """A page's contents. ``data`` holds rows by the name of their CSV file."""

    title: str
    notes: Sequence[str]
    tables: Sequence[Table]
    plots: Sequence[Plot]
    data: Mapping[str, Sequence[Row]]


def write_findings(findings: Findings, folder: Path) -> Path:
    return write_results("findings.html", folder, findings.plots, findings.data, findings=findings)
