"""Options that several commands share, and what they resolve to."""

import argparse
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from game import catalog
from game.cli.output import warn
from game.core.config.settings import Settings, changed
from game.core.errors import UserError
from game.core.match.setup import Setup, prepare
from game.core.plugins.game_entry import Game

Commands = Any  # argparse keeps the type of add_subparsers() private
# Judgements: more than anyone would wait for, so that a slip of the finger is caught.
MAX_ROUNDS, MAX_RUNS, MAX_PAIRS, MAX_FRAMES = 100_000, 10_000, 10_000, 10_000_000

_warn_once = cache(warn)


def add_command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], None], summary: str
) -> argparse.ArgumentParser:
    """Add a command that calls ``run``. Returns its parser, to which its options are added."""
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    return parser


def add_count(
    parser: Any, flag: str, metavar: str, lowest: int, highest: int, about: str | None = None
) -> None:
    """Add to a parser or its group an option that takes a whole number within limits."""

    def whole_number(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"must be from {lowest} to {highest}, not {text}")
        return int(text)

    parser.add_argument(flag, type=whole_number, metavar=metavar, help=about)


def share(text: str) -> float:
    """An argument type for ``0.7``, ``0,7`` or ``70%``."""
    number = float(text.removesuffix("%").replace(",", "."))
    return number / 100 if text.endswith("%") else number


def add_settings(parser: argparse.ArgumentParser) -> None:
    # With no default here, a value given before the command's name is not overwritten.
    parser.add_argument(
        "--settings",
        type=Path,
        metavar="FILE",
        default=argparse.SUPPRESS,
        help="a YAML file of settings",
    )
    parser.add_argument(
        "--set",
        action="append",
        metavar="KEY=VALUE",
        default=argparse.SUPPRESS,
        help="one setting; repeat for more",
    )


def add_match(parser: argparse.ArgumentParser, seed: int | None = 0) -> None:
    """Add GAME, and the options that ``setup_from`` reads in every game."""
    parser.add_argument("game", metavar="GAME", help=", ".join(catalog.GAMES))
    parser.add_argument(
        "--target", type=share, metavar="SHARE", help="the player's wanted share of wins or hits"
    )
    parser.add_argument(
        "--strength", type=share, metavar="X", help="from 0 to 1, for --engine fixed (default 0.5)"
    )
    parser.add_argument("--level", metavar="FILE", help="a level file, or a shipped level's name")
    parser.add_argument(
        "--seed", type=int, default=seed, metavar="N", help="the same seed gives the same match"
    )
    for name, owners in _game_flags().items():
        about = "; ".join(f"{owner}: {words}" for owner, words in owners.items())
        parser.add_argument(f"--{name}", metavar="NAME", help=about)
    add_settings(parser)


def add_engine(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine", metavar="NAME", help="an engine or path/file.py:Class (default adaptive)"
    )


def add_rival(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rival", metavar="NAME", help="play one of the game's named rivals")


def add_player(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--player",
        default="average",
        metavar="P",
        help="a simulated player, skill:X or path/file.py:Class (default average)",
    )


def add_drawing(parser: argparse.ArgumentParser) -> None:
    """Add the options of a command that shows a match which nobody plays."""
    parser.add_argument("--overlay", action="store_true", help="start with the overlay open")
    about = "draw N frames as fast as possible, then exit"
    add_count(parser, "--frames", "N", 1, MAX_FRAMES, about)
    parser.add_argument("--screenshot", type=Path, metavar="F.png", help="save the last frame")


def add_folder(parser: argparse.ArgumentParser, about: str) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help=about)


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    parser.add_argument("--csv", type=Path, metavar="F", help="also write the rows as CSV")


def settings_from(options: argparse.Namespace, beneath: Sequence[Path] = ()) -> Settings:
    """The settings after ``--settings`` and ``--set``, which override the files ``beneath``."""
    given = [options.settings] if "settings" in options else []
    return catalog.load_settings([*beneath, *given], getattr(options, "set", []), _warn_once)


def setup_from(
    options: argparse.Namespace,
    settings: Settings,
    engine: str | None,
    player: str | None,
    variants: bool = False,
) -> Setup:
    """The match that the options ask for. With ``variants``, ``engine`` may choose a variant."""
    game = catalog.find_game(options.game)
    if variants:
        game = game.variant(engine)
    _check_opponent(options)
    strength = options.strength
    return prepare(
        game,
        with_flags(game, getattr(settings, game.name), options),
        engine=engine or ("adaptive" if strength is None else "fixed"),
        player=player,
        target=options.target,
        strength=0.5 if strength is None else strength,
        seed=options.seed,
        level=options.level,
        rival=getattr(options, "rival", None),
    )


def _check_opponent(options: argparse.Namespace) -> None:
    """Refuse options that ask for two different opponents."""
    asked = options.engine if isinstance(options.engine, list) else [options.engine]
    engines = {name.lower() for name in (*asked, getattr(options, "beside", None)) if name}
    has_strength = options.strength is not None
    if has_strength and engines and "fixed" not in engines:
        raise UserError("--strength sets the engine called fixed. Add --engine fixed.")
    if getattr(options, "rival", None) and (engines or has_strength):
        raise UserError(
            "A rival has its own engine and strength. Leave out --engine and --strength."
        )


def _game_flags() -> dict[str, dict[str, str]]:
    """For each option that only some games take, its help by the name of each such game."""
    flags: dict[str, dict[str, str]] = {}
    for game in catalog.GAMES.values():
        for flag in game.flags:
            flags.setdefault(flag.name, {})[game.name] = flag.help
    return flags


def with_flags(game: Game, settings: Any, options: argparse.Namespace) -> Any:
    """A game's settings after its own options, such as ``--hero``. Another game's are refused."""
    for name, owners in _game_flags().items():
        value = getattr(options, name, None)
        if value is None:
            continue
        if game.name not in owners:
            raise UserError(f"--{name} is for {' and '.join(owners)}, not {game.name}.")
        settings = changed(settings, name, value)
    return settings
