"""``watch`` and ``replay``."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.cli import options as shared
from game.cli.output import csv_saves, save_then_print
from game.cli.playing import open_arcade
from game.cli.simulating import ROUNDS, print_rounds
from game.core import saving
from game.core.errors import UserError

if TYPE_CHECKING:
    from game.core.replay import Replay
    from game.launcher.arcade import Arcade

FRAME_S = 1 / 60


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "watch", watch, "watch a simulated player")
    shared.add_match(parser)
    shared.add_engine(parser)
    shared.add_player(parser)
    parser.add_argument("--beside", metavar="NAME", help="a second engine, shown side by side")
    shared.add_picture(parser)

    parser = shared.add_command(
        commands, "replay", replay, "show a replay, or re-run it with --json"
    )
    parser.add_argument("file", type=Path, metavar="F")
    shared.add_output(parser)
    shared.add_picture(parser)
    shared.add_settings(parser)


def replay(options: argparse.Namespace) -> None:
    from game.core.replay import Replay

    recorded = Replay(options.file, catalog.GAMES)
    if options.json or options.csv:
        if options.screenshot:
            raise UserError("--json and --csv open no window, so leave out --screenshot.")
        saving.check((options.csv, ROUNDS))
        rows = [played.row() for played in recorded.rerun()]
        title = f"replay of {recorded.header.engine}"
        show = partial(print_rounds, options, recorded.game, title, rows)
        save_then_print(csv_saves(options.csv, ROUNDS, rows), show)
    else:
        show_replay(options, recorded)


def watch(options: argparse.Namespace) -> None:
    from game.modes.classroom.demo import DemoScreen
    from game.shell.screenshots import check_screenshot

    check_screenshot(options.screenshot)
    settings = shared.settings_from(options)
    engines = [options.engine, *filter(None, [options.beside])]
    setups = [shared.setup_from(options, settings, engine, options.player) for engine in engines]
    setups[0].game.logic().warm_up()
    setups[0].game.presentation()
    arcade = open_arcade(options, personal=False)
    arcade.push(DemoScreen(arcade, setups, overlay=options.overlay))
    _show(arcade, options)


def show_replay(options: argparse.Namespace, replay: "Replay") -> None:
    from game.modes.classroom.replays import ReplayScreen
    from game.shell.screenshots import check_screenshot

    check_screenshot(options.screenshot)
    replay.game.presentation()
    arcade = open_arcade(options, personal=False)
    arcade.push(ReplayScreen(arcade, replay, overlay=options.overlay or not options.frames))
    _show(arcade, options)


def _show(arcade: "Arcade", options: argparse.Namespace) -> None:
    arcade.last_picture = options.screenshot
    if not options.frames:
        arcade.run()
        return
    arcade.scripted = True
    arcade.audio.available = False
    try:
        for _ in range(options.frames):
            arcade.frame(FRAME_S)
    finally:
        arcade.close()
