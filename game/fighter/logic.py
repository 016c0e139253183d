"""The fighter without its window."""

from game.core.match.contracts import Logic, Steering
from game.fighter.bench import bench, warm_up, warm_up_default
from game.fighter.entry import VERSUS
from game.fighter.level import Level, is_usual, load_level, with_rival
from game.fighter.opponent.engines import ENGINES
from game.fighter.opponent.holding_back import held_back
from game.fighter.opponent.planner import FighterContext, Planner
from game.fighter.opponent.strength import SCALE_VERSION
from game.fighter.players.from_file import FILE_PLAYER
from game.fighter.players.styles import build_player
from game.fighter.rules.rounds import FighterRules
from game.fighter.snapshot import RULES_VERSION, Command, Snapshot
from game.fighter.versus.referee import Referee

STEER_EVERY_TICKS = 15  # a judgement: four times a second


def build_engine(context: FighterContext) -> Planner | Referee:
    if context.name == VERSUS:
        return Referee()
    return ENGINES[context.name](context)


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
    steering=Steering(STEER_EVERY_TICKS, held_back=held_back, scale_version=SCALE_VERSION),
    warm_up=warm_up,
    warm_up_default=warm_up_default,
    bench=bench,
    with_rival=with_rival,
    is_usual_level=is_usual,
)
