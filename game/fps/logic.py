"""The arena without its window."""

from game.core.match.contracts import Logic, PlayerContext, Steering
from game.core.match.seats import Seat
from game.fps.level import Level, load_level
from game.fps.opponent.engines import build_engine
from game.fps.opponent.static_agent import StaticAgent
from game.fps.players.beginner import Beginner
from game.fps.players.from_file import FILE_PLAYER
from game.fps.players.styles import SimulatedPlayer
from game.fps.rules.rounds import Duel
from game.fps.settings import FpsSettings
from game.fps.snapshot import Act, Command, Snapshot

STEER_EVERY_TICKS = 30  # twice a second, which is a judgement


def build_player(context: PlayerContext[Level, FpsSettings]) -> Seat[Duel, Command]:
    if context.style == "static":
        return StaticAgent(context)
    if context.style == "beginner":
        return Beginner(context)
    return SimulatedPlayer(context)


LOGIC = Logic(
    rules_version=3,
    level=Level,
    snapshot=Snapshot,
    player_command=Command,
    opponent_command=Act,
    load_level=load_level,
    rules=Duel,
    engine=build_engine,
    player=build_player,
    file_player=FILE_PLAYER,
    steering=Steering(STEER_EVERY_TICKS, scale_version=2),
)
