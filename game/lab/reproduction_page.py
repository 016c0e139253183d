"""Writing a reproduction as a page, with its plots and raw rows beside it."""

from pathlib import Path

from game.lab.pages import write_results
from game.lab.reproduction import Reproduction

VERDICTS = {True: "holds", False: "does not hold", None: "not tested: needs people"}


def write_page(reproduction: Reproduction, folder: Path, command: str) -> Path:
    return write_results(
        "reproduction.html",
        folder,
        reproduction.plots,
        reproduction.data,
        paper=reproduction,
        verdicts=VERDICTS,
        command=command,
    )
