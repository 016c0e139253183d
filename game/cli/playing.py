"""The commands that open a window: the launcher, ``play``, ``watch``, and showing a replay."""

import argparse
import secrets
from typing import TYPE_CHECKING

from game import catalog
from game.cli import options as shared
from game.core.names import engine_name

if TYPE_CHECKING:
    from game.core.replay import Replay
    from game.launcher.arcade import Arcade

FRAME_S = 1 / 60


def add_launcher(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=launch)
    shared.add_settings(parser)


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "play", play, "go straight into a game")
    shared.add_match(parser, seed=None)
    shared.add_engine(parser)
    parser.add_argument("--profile", metavar="NAME", help="who is playing; made if it is new")
    parser.add_argument("--overlay", action="store_true", help="start with the overlay open")

    parser = shared.add_command(commands, "watch", watch, "watch a simulated player")
    shared.add_match(parser)
    shared.add_engine(parser)
    shared.add_player(parser)
    parser.add_argument("--beside", metavar="NAME", help="a second engine, shown side by side")
    shared.add_picture(parser)


def open_arcade(options: argparse.Namespace, personal: bool = True) -> "Arcade":
    """The window. A personal one has the saved options and profiles; the others touch neither."""
    from game.launcher.arcade import Arcade
    from game.launcher.options_file import check_controls, options_problem, saved_options

    settings, problem = shared.settings_from(options), ""
    check_controls(settings)
    if personal and (problem := options_problem()) == "":
        settings = shared.settings_from(options, saved_options())
    arcade = Arcade(settings, personal, needs_screen=not getattr(options, "frames", None))
    if problem:
        arcade.notices.append(problem)
    return arcade


def launch(options: argparse.Namespace) -> None:
    from game.launcher.home import HomeScreen

    arcade = open_arcade(options)
    arcade.push(HomeScreen(arcade))
    arcade.run()


def play(options: argparse.Namespace) -> None:
    from game.launcher.home import HomeScreen
    from game.launcher.ready import StartingScreen

    game = catalog.find_game(options.game)
    if options.engine:
        engine_name(game, options.engine)
    if options.seed is None:
        options.seed = secrets.randbits(31)
    arcade = open_arcade(options)
    if options.profile:
        arcade.play_as(options.profile)
    arcade.overlay_open = options.overlay
    arcade.push(HomeScreen(arcade, game))
    arcade.push(
        StartingScreen(
            arcade,
            game,
            lambda: shared.setup_from(options, arcade.settings, options.engine, None),
            from_command_line=True,
        )
    )
    arcade.run()


def watch(options: argparse.Namespace) -> None:
    from game.launcher.classroom.demo import DemoScreen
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
    from game.launcher.classroom.replays import ReplayScreen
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
