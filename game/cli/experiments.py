"""``reproduce``, ``bench`` and ``settings``."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from pkgutil import resolve_name

from game import catalog
from game.cli import options as shared
from game.cli.output import csv_saves, print_json, save_then_print
from game.cli.tables import print_table
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.core.files.saving_folders import check_folder
from game.core.plugins.mode_entry import all_modes
from game.core.plugins.names import choose
from game.lab.reproduction import FILES, PAPERS

RESULTS = Path("results")
CLAIMS = csv_kind("a table of claims", "claim", "paper", "ours", "holds")
SPEEDS = csv_kind("a table of speeds", "game", "frame_ms_median")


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
        "--full", dest="effort", action="store_const", const="full", help="the paper's own counts"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="default results/PAPER")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_output(parser)

    parser = shared.add_command(commands, "bench", bench, "measure speed and memory")
    parser.add_argument("game", nargs="?", metavar="GAME", help="default: every game")
    shared.add_engine(parser)
    parser.add_argument("--level", metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_output(parser)

    parser = shared.add_command(
        commands, "settings", settings, "print every setting as commented YAML"
    )
    shared.add_settings(parser)


def reproduce(options: argparse.Namespace) -> None:
    from game.lab import pages
    from game.lab.reproduction_page import VERDICTS, write_page

    paper = choose(options.paper, PAPERS, "paper")
    folder = options.out or RESULTS / paper
    check_folder(folder, pages.RESULTS, (pages.PAGE, *FILES[paper].split()))
    saving.check((options.csv, CLAIMS))
    own = (mode.load(mode.papers[paper]) for mode in all_modes() if paper in mode.papers)
    experiment = next(own, None) or resolve_name(f"game.lab.papers.{paper}:reproduce")
    result = experiment(options.effort or "default", options.seed)
    size = f" --{options.effort}" if options.effort else ""
    claims = [
        asdict(claim) | {"cause": "" if claim.holds else claim.cause} for claim in result.claims
    ]

    def save() -> None:
        page = write_page(
            result, folder, f"evenmatch reproduce {paper}{size} --seed {options.seed}"
        )
        print(f"Page, plots and CSV: {page}", file=sys.stderr)

    def show() -> None:
        if options.json:
            print_json({"claims": claims})
            return
        print_table(
            f"{result.title} (simulated players)",
            ("claim", "paper", "ours", "verdict"),
            [
                (claim.claim, claim.paper, claim.ours, VERDICTS[claim.holds])
                for claim in result.claims
            ],
        )

    save_then_print([save, *csv_saves(options.csv, CLAIMS, claims)], show)


def bench(options: argparse.Namespace) -> None:
    from game.lab import bench

    saving.check((options.csv, SPEEDS))
    names = [catalog.find_game(options.game).name] if options.game else list(catalog.GAMES)
    engine = options.engine or "adaptive"
    figures = {name: bench.bench(name, engine, options.level, options.seed) for name in names}

    def show() -> None:
        if options.json:
            print_json(figures[names[0]] if options.game else figures)
            return
        keys = dict.fromkeys(key for own in figures.values() for key in own)
        rows = [(key, *(own.get(key) for own in figures.values())) for key in keys]
        print_table("Speed and memory on the shipped settings", ("figure", *names), rows)

    table = [{"game": name, **own} for name, own in figures.items()]
    save_then_print(csv_saves(options.csv, SPEEDS, table), show)


def settings(options: argparse.Namespace) -> None:
    from game.core.config.settings_text import commented_yaml

    print(commented_yaml(shared.settings_from(options)), end="")
