"""``watch`` and ``replay``."""

import argparse
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.cli import options as shared
from game.cli.output import save_then_print
from game.cli.playing import in_a_window
from game.cli.simulating import ROUNDS, print_rounds
from game.core.errors import UserError
from game.core.files import saving
from game.modes.classroom.coursework import commands as coursework
from game.modes.classroom.showing import show_demo

if TYPE_CHECKING:
    from game.core.replay.playback import Replay


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "watch", watch, "watch a simulated player")
    shared.add_match(parser)
    shared.add_engine(parser)
    shared.add_player(parser)
    parser.add_argument("--beside", metavar="NAME", help="a second engine, shown side by side")
    shared.add_drawing(parser)

    parser = shared.add_command(
        commands, "replay", replay, "show a replay, or re-run it with --json"
    )
    parser.add_argument("file", type=Path, metavar="F")
    shared.add_output(parser)
    shared.add_drawing(parser)
    shared.add_settings(parser)
    coursework.add_commands(commands)


def replay(options: argparse.Namespace) -> None:
    from game.core.replay.playback import Replay

    with closing(Replay(options.file, catalog.GAMES)) as recorded:
        if not (options.json or options.csv):
            show_replay(options, recorded)
            return
        if options.screenshot:
            raise UserError("--json and --csv open no window, so leave out --screenshot.")
        saving.check((options.csv, ROUNDS))
        rows = [played.row() for played in recorded.rerun()]
    title = f"replay of {recorded.header.engine}"
    show = partial(print_rounds, recorded.game, title, rows)
    save_then_print(options, (ROUNDS, rows), {"rounds": rows}, show)


def watch(options: argparse.Namespace) -> None:
    settings = shared.settings_from(options)
    engines = [options.engine, options.beside] if options.beside else [options.engine]
    setups = [
        shared.setup_from(options, settings, engine, options.player, variants=True)
        for engine in engines
    ]
    show_demo(options, setups, options.overlay)


def show_replay(options: argparse.Namespace, replay: "Replay") -> None:
    from game.modes.classroom.replays.screen import ReplayScreen
    from game.shell.window.screenshots import check_screenshot

    check_screenshot(options.screenshot)
    replay.game.presentation()
    with in_a_window(options, personal=False) as arcade:
        arcade.push(ReplayScreen(arcade, replay, overlay=options.overlay or not options.frames))
        arcade.last_picture = options.screenshot
