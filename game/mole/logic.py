"""The whack-a-mole without its window."""

from game.core.match.contracts import Logic
from game.mole.level import Level, load_level
from game.mole.opponent.engines import Placer
from game.mole.players.from_file import FILE_PLAYER
from game.mole.players.styles import build_player
from game.mole.rules.rounds import MoleRules
from game.mole.snapshot import Hand, Placement, Snapshot

LOGIC = Logic(
    rules_version=3,
    level=Level,
    snapshot=Snapshot,
    player_command=Hand,
    opponent_command=Placement,
    load_level=load_level,
    rules=MoleRules,
    engine=Placer,
    player=build_player,
    file_player=FILE_PLAYER,
)
