"""The arena without its window."""

from game.core.match.contracts import Logic, Steering
from game.fps.level import Level, load_level
from game.fps.opponent.engines import build_engine
from game.fps.players.styles import FILE_PLAYER, build_player
from game.fps.rules.rounds import Duel
from game.fps.snapshot import Command, Snapshot

LOGIC = Logic(
    rules_version=2,
    level=Level,
    snapshot=Snapshot,
    player_command=Command,
    opponent_command=Command,
    load_level=load_level,
    rules=Duel,
    engine=build_engine,
    player=build_player,
    file_player=FILE_PLAYER,
    steering=Steering(
        30, lambda settings: settings.adaptive.parameters(), lambda duel: duel.active
    ),
)
