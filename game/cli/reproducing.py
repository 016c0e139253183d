"""``reproduce``."""

import argparse
import sys
from collections.abc import Callable
from pkgutil import resolve_name

from game.cli import options as shared
from game.cli.output import RESULTS, save_then_print
from game.cli.tables import print_table
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.core.files.saving_folders import check_folder
from game.core.plugins.mode_entry import all_modes
from game.core.plugins.names import choose
from game.lab.reproduction import FILES, PAPERS, Effort, Reproduction

CLAIMS = csv_kind("a table of claims", "claim", "paper", "ours", "holds")


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "reproduce", reproduce, "re-run a paper's experiment")
    parser.add_argument("paper", metavar="PAPER", help=", ".join(PAPERS))
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--quick",
        dest="effort",
        action="store_const",
        const="quick",
        help="a small sample, in under two minutes",
    )
    size.add_argument(
        "--full", dest="effort", action="store_const", const="full", help="the largest sample"
    )
    shared.add_folder(parser, "default results/PAPER")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_output(parser)


def reproduce(options: argparse.Namespace) -> None:
    from game.lab import pages

    paper = choose(options.paper, PAPERS, "paper")
    folder = options.out or RESULTS / paper
    check_folder(folder, pages.RESULTS, (pages.PAGE, *FILES[paper].split()))
    saving.check((options.csv, CLAIMS))
    result = _experiment(paper)(options.effort or "default", options.seed)
    size = f" --{options.effort}" if options.effort else ""
    claims = [claim.row() for claim in result.claims]

    def save() -> None:
        command = f"evenmatch reproduce {paper}{size} --seed {options.seed}"
        fields = {"paper": result, "command": command}
        page = pages.write_results("reproduction.html", folder, result.plots, result.data, **fields)
        print(f"Page, plots and CSV: {page}", file=sys.stderr)

    def show() -> None:
        rows = [(each.claim, *each.figures, each.interval, each.verdict) for each in result.claims]
        header = ("claim", "paper", "ours", "interval", "verdict")
        print_table(f"{result.title} (simulated players). {result.conclusion}", header, rows)

    as_json = {"claims": claims, "conclusion": result.conclusion}
    save_then_print(options, (CLAIMS, claims), as_json, show, save)


def _experiment(paper: str) -> Callable[[Effort, int], Reproduction]:
    """The function that re-runs a paper, which is a mode's own or else the lab's."""
    for mode in all_modes():
        if paper in mode.papers:
            return mode.load(mode.papers[paper])
    return resolve_name(f"game.lab.papers.{paper}:reproduce")
