"""The whack-a-mole without its window."""

from game.core.contracts import Logic
from game.mole.engines import Placer
from game.mole.level import Level, load_level
from game.mole.players import OutsidePlayer, build_player
from game.mole.rules import Rules
from game.mole.snapshot import Hand, Placement, Snapshot

LOGIC = Logic(
    rules_version=1,
    level=Level,
    snapshot=Snapshot,
    player_command=Hand,
    opponent_command=Placement,
    load_level=load_level,
    rules=Rules,
    engine=Placer,
    player=build_player,
    outside_player=OutsidePlayer,
)
