"""The fighter without its window."""

from game.core.contracts import Logic, Steering
from game.fighter.bench import bench, warm_up
from game.fighter.engines import build_engine
from game.fighter.level import Level, load_level
from game.fighter.players import FILE_PLAYER, build_player
from game.fighter.rules import FighterRules
from game.fighter.snapshot import Command, Snapshot
from game.fighter.version import RULES_VERSION

LOGIC = Logic(
    rules_version=RULES_VERSION,
    level=Level,
    snapshot=Snapshot,
    player_command=Command,
    opponent_command=Command,
    load_level=load_level,
    rules=FighterRules,
    engine=build_engine,
    player=build_player,
    file_player=FILE_PLAYER,
    steering=Steering(
        15, lambda settings: settings.adaptive.parameters(), lambda rules: rules.active
    ),
    warm_up=warm_up,
    bench=bench,
)
