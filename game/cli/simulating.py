"""``simulate``."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from game.cli import options as shared
from game.cli.output import save_then_print
from game.cli.tables import print_table
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.core.plugins.game_entry import Game
from game.core.replay.recorder import REPLAY

MAX_ROWS_SHOWN = 30
ROUNDS = csv_kind("a table of rounds", "run", "round")


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "simulate", simulate, "play a simulated player, headless")
    shared.add_match(parser)
    shared.add_engine(parser)
    shared.add_rival(parser)
    shared.add_player(parser)
    about = "rounds in each run (default: one match)"
    shared.add_count(parser, "--rounds", "N", 1, shared.MAX_ROUNDS, about)
    about = "independent runs, each with a new engine"
    shared.add_count(parser, "--runs", "R", 1, shared.MAX_RUNS, about)
    parser.set_defaults(runs=1)
    parser.add_argument("--record", type=Path, metavar="F", help="save the first run's replay")
    shared.add_output(parser)


def simulate(options: argparse.Namespace) -> None:
    from game.lab import batch

    saving.check((options.record, REPLAY), (options.csv, ROUNDS))
    setup = shared.setup_from(
        options, shared.settings_from(options), options.engine, options.player, variants=True
    )
    rounds = options.rounds or setup.game.rounds_per_match
    rows, replay = batch.simulate(setup, rounds, options.runs, bool(options.record))
    saves = []
    if options.record:
        saves.append(partial(saving.write_bytes, options.record, REPLAY, replay))
    title = f"{setup.rival or setup.engine} against simulated {setup.player}"
    show = partial(print_rounds, setup.game, title, rows)
    save_then_print(options, (ROUNDS, rows), {"rounds": rows}, show, *saves)


def print_rounds(game: Game, title: str, rows: Sequence[dict[str, Any]]) -> None:
    """Print the last of the rounds as a table."""
    if not rows:
        print(f"No {game.round_word} was finished.")
        return
    shown = rows[-MAX_ROWS_SHOWN:]
    part = f" (the last {len(shown)} of {len(rows)} rows)" if len(shown) < len(rows) else ""
    columns = ("run", "round", *game.columns_shown)
    cells = [[row.get(column) for column in columns] for row in shown]
    print_table(f"{game.title}: {title}{part}", columns, cells, naming=2)
    share = fmean(row["winner"] == "player" if "winner" in row else row["hit"] for row in rows)
    print(f"Player's share of {game.success_word}: {share:.0%} of {len(rows)}.")
    print(f"--csv FILE and --json give all {len(rows[0])} columns.")
