"""The commands that open a window: the launcher, and ``play``."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game import catalog
from game.cli import options as shared
from game.core.errors import UserError
from game.core.match.seeds import new_seed
from game.core.match.setup import Setup
from game.core.plugins.names import engine_name, hero_name

if TYPE_CHECKING:
    from game.launcher.arcade import Arcade


def add_launcher(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=launch)
    shared.add_settings(parser)


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "play", play, "go straight into a game")
    parser.set_defaults(seats_a_person=True)
    shared.add_match(parser, seed=None)
    shared.add_engine(parser)
    shared.add_rival(parser)
    parser.add_argument("--profile", metavar="NAME", help="who is playing; made if it is new")
    parser.add_argument("--overlay", action="store_true", help="start with the overlay open")


@contextmanager
def in_a_window(options: argparse.Namespace, personal: bool = True) -> Iterator["Arcade"]:
    """Open the window for the caller to put screens on, and then run it until it is closed.

    Only a ``personal`` one reads or changes the saved options and profiles.
    """
    from game.launcher.arcade import Arcade
    from game.launcher.options_file import options_problem, saved_options
    from game.shell.input.bindings import check_controls

    settings = shared.settings_from(options)
    problem = options_problem() if personal else ""
    if personal and not problem:
        settings = shared.settings_from(options, saved_options())
    check_controls(settings.controls, catalog.action_sets())
    frames = getattr(options, "frames", None)
    arcade = Arcade(settings, personal, needs_screen=not frames)
    if problem:
        arcade.notices.append(problem)
    try:
        yield arcade
    except UserError:
        arcade.close()
        raise
    if frames:
        arcade.run_scripted(frames)
    else:
        arcade.run()


def launch(options: argparse.Namespace) -> None:
    from game.launcher.home import HomeScreen

    with in_a_window(options) as arcade:
        arcade.push(HomeScreen(arcade))


def play(options: argparse.Namespace) -> None:
    from game.launcher.game_page.ready import StartingScreen
    from game.launcher.home import HomeScreen

    game = catalog.find_game(options.game)
    if options.engine:
        engine_name(game, options.engine)  # a wrong name is refused before the window opens
    if options.hero is not None and game.usual_hero:
        hero_name(game, options.hero)
    if options.seed is None:
        options.seed = new_seed()
    with in_a_window(options) as arcade:
        arcade.check_allowed(game)
        if options.profile:
            arcade.play_as(options.profile)

        def setup() -> Setup:
            return shared.setup_from(options, arcade.settings, options.engine, None)

        hero = game.hero_in(shared.with_flags(game, arcade.game_settings(game), options))
        arcade.overlay_open = options.overlay
        arcade.push(HomeScreen(arcade, game))
        arcade.push(
            StartingScreen(arcade, game, setup, options.engine, from_command_line=True, hero=hero)
        )
