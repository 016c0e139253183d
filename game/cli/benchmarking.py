"""``bench``."""

import argparse

from game import catalog
from game.cli import options as shared
from game.cli.output import save_then_print
from game.cli.tables import print_table
from game.core.files import saving
from game.core.files.csv_file import csv_kind

SPEEDS = csv_kind("a table of speeds", "game", "frame_ms_median")


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "bench", bench, "measure speed and memory")
    parser.add_argument("game", nargs="?", metavar="GAME", help="default: every game")
    shared.add_engine(parser)
    parser.add_argument("--level", metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_output(parser)


def bench(options: argparse.Namespace) -> None:
    from game.lab import bench

    saving.check((options.csv, SPEEDS))
    names = [catalog.find_game(options.game).name] if options.game else list(catalog.GAMES)
    engine = options.engine or "adaptive"
    figures = {name: bench.bench(name, engine, options.level, options.seed) for name in names}

    def show() -> None:
        keys = dict.fromkeys(key for own in figures.values() for key in own)
        rows = [(key, *(own.get(key) for own in figures.values())) for key in keys]
        print_table("Speed and memory on the shipped settings", ("figure", *names), rows)

    table = [{"game": name, **own} for name, own in figures.items()]
    save_then_print(options, (SPEEDS, table), figures[names[0]] if options.game else figures, show)
