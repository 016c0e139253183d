"""The fighter without its window."""

from game.core.match.contracts import Logic, Steering
from game.fighter.bench import bench, warm_up
from game.fighter.level import Level, load_level
from game.fighter.opponent.engines import build_engine
from game.fighter.players.styles import FILE_PLAYER, build_player
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.version import RULES_VERSION
from game.fighter.snapshot import Command, Snapshot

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
