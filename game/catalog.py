"""The list of games, and the settings that they add up to."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import create_model

from game.core import paths
from game.core.names import choose
from game.core.registry import Game
from game.core.settings import Settings, assignment, resolve
from game.core.yaml_tree import read_tree
from game.fighter.record import GAME as FIGHTER
from game.fps.record import GAME as FPS
from game.moba.record import GAME as MOBA
from game.mole.record import GAME as MOLE

GAMES = {game.name: game for game in (FIGHTER, MOBA, FPS, MOLE)}


def find_game(name: str) -> Game:
    return GAMES[choose(name, list(GAMES), "game")]


@cache
def settings_model() -> type[Settings]:
    """The shared sections, with one more for each game."""
    sections: dict[str, Any] = {
        name: (game.settings, game.settings()) for name, game in GAMES.items()
    }
    return create_model("AllSettings", __base__=Settings, **sections)


def load_settings(files: Sequence[Path] = (), assignments: Sequence[str] = ()) -> Settings:
    """The shipped settings, overridden by each file and then by each ``key.path=value``."""
    layers = [read_tree(path) for path in (paths.SETTINGS, *files)]
    return resolve(settings_model(), [*layers, *map(assignment, assignments)])
