"""The MOBA without its window."""

from game.core.match.contracts import Logic, Steering
from game.moba.bench import scaling
from game.moba.level import Level, load_level
from game.moba.opponent.engines import OBSERVE_TICKS, build_engine
from game.moba.players.file_player import FILE_PLAYER
from game.moba.players.styles import build_player
from game.moba.rules.rounds import MobaRules
from game.moba.settings import MobaSettings
from game.moba.snapshot import Command, Snapshot

LOGIC = Logic(
    rules_version=2,
    level=Level,
    snapshot=Snapshot,
    player_command=Command,
    opponent_command=Command,
    load_level=load_level,
    rules=MobaRules,
    engine=build_engine,
    player=build_player,
    file_player=FILE_PLAYER,
    steering=Steering(
        OBSERVE_TICKS,
        MobaSettings.steering,
        lambda rules: rules.active,
        MobaRules.clarity,
    ),
    bench=scaling,
)
