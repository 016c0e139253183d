"""The MOBA without its window."""

from game.core.contracts import Logic
from game.moba.bench import scaling
from game.moba.engines import build_engine
from game.moba.file_player import FilePlayer
from game.moba.level import Level, load_level
from game.moba.players import build_player
from game.moba.rules import MobaRules
from game.moba.snapshot import Command, Snapshot

LOGIC = Logic(
    rules_version=1,
    level=Level,
    snapshot=Snapshot,
    player_command=Command,
    opponent_command=Command,
    load_level=load_level,
    rules=MobaRules,
    engine=build_engine,
    player=build_player,
    outside_player=FilePlayer,
    bench=scaling,
)
