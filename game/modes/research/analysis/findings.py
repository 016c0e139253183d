"""The page that training or a study ends with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.lab.batch import Row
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
