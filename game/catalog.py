"""The list of games, and the settings that they add up to."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import create_model

from game.core.config.actions import MENUS, SHORTCUTS, ActionSet
from game.core.config.old_tuning import drop_old_tuning
from game.core.config.settings import Settings, assignment, resolve
from game.core.config.yaml_tree import read_tree
from game.core.files import paths
from game.core.plugins.game_entry import Game
from game.core.plugins.mode_entry import all_modes
from game.core.plugins.names import choose
from game.fighter.entry import GAME as FIGHTER
from game.fps.entry import GAME as FPS
from game.moba.entry import GAME as MOBA
from game.mole.entry import GAME as MOLE

GAMES = {game.name: game for game in (FIGHTER, MOBA, FPS, MOLE)}


def find_game(name: str) -> Game:
    return GAMES[choose(name, list(GAMES), "game")]


def action_sets() -> dict[str, ActionSet]:
    """Everything that can be rebound, by its name under ``controls``."""
    every = [
        *(game.controls for game in GAMES.values()),
        MENUS,
        SHORTCUTS,
        *(mode.controls for mode in all_modes() if mode.controls),
        *(more for game in GAMES.values() for more in game.more_controls),
    ]
    return {each.name: each for each in every}


@cache
def settings_model() -> type[Settings]:
    """The shared sections, with one more for each game."""
    sections: dict[str, Any] = {
        name: (game.settings, game.settings()) for name, game in GAMES.items()
    }
    return create_model("AllSettings", __base__=Settings, **sections)


def load_settings(
    files: Sequence[Path] = (),
    assignments: Sequence[str] = (),
    tell: Callable[[str], object] = lambda notice: None,
) -> Settings:
    """The shipped settings, overridden by each file and then by each ``key.path=value``.

    ``tell`` hears of any file that holds an earlier release's tuning, which is passed over.
    """
    layers = [read_tree(path) for path in (paths.SETTINGS, *files)]
    for layer in layers:
        if keys := drop_old_tuning(layer, settings_model()()):
            sections = ", ".join(dict.fromkeys(key.rpartition(".")[0] for key in keys))
            tell(
                f"{layer.source} repeats an earlier release's defaults under {sections}. Today's "
                "are used in their place, and your own values are kept. To use an old one, give "
                "it with --set."
            )
    return resolve(settings_model(), [*layers, *map(assignment, assignments)])
