"""Rush without its window."""

from types import NoneType

from game.core.match.contracts import Logic
from game.mole.players.from_file import FILE_PLAYER
from game.mole.rush.engine import Announcer
from game.mole.rush.level import RushLevel, load_level
from game.mole.rush.player import OneAtATime
from game.mole.rush.rules import RushRules
from game.mole.rush.snapshot import RushSnapshot
from game.mole.snapshot import Hand

LOGIC = Logic(
    rules_version=1,
    level=RushLevel,
    snapshot=RushSnapshot,
    player_command=Hand,
    opponent_command=NoneType,
    load_level=load_level,
    rules=RushRules,
    engine=lambda context: Announcer(),
    player=OneAtATime,
    file_player=FILE_PLAYER,
)
