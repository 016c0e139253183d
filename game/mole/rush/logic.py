"""Rush without its window."""

from typing import Any

from game.core.match.contracts import Logic, PlayerContext
from game.mole.players.from_file import FILE_PLAYER
from game.mole.players.styles import build_player
from game.mole.rush.engine import Announcer
from game.mole.rush.level import RushLevel, load_level
from game.mole.rush.player import OneAtATime
from game.mole.rush.rules import RushRules
from game.mole.rush.snapshot import RushSnapshot
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand


def _player(context: PlayerContext[Any, MoleSettings]) -> OneAtATime:
    return OneAtATime(build_player(context))


LOGIC = Logic(
    rules_version=2,
    level=RushLevel,
    snapshot=RushSnapshot,
    player_command=Hand,
    opponent_command=bool,
    load_level=load_level,
    rules=RushRules,
    engine=lambda context: Announcer(),
    player=_player,
    file_player=FILE_PLAYER,
)
