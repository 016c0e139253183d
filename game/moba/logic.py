"""The MOBA without its window."""

from typing import Annotated

from pydantic import BeforeValidator

from game.core.match.contracts import Logic, PlayerContext, Steering
from game.core.match.seats import PLAYER
from game.moba.bench import scaling
from game.moba.content.hero_files import Character
from game.moba.content.migrations import migrate_hero
from game.moba.content.parts import PAPER_AGENTS
from game.moba.level import Level, load_level
from game.moba.opponent.behaviour import Opponent
from game.moba.opponent.engines import OBSERVE_TICKS, SCALE_VERSION, build_engine
from game.moba.players.beginner import Beginner
from game.moba.players.from_file import FILE_PLAYER
from game.moba.players.styles import STYLES, SimulatedPlayer
from game.moba.rules.reactions import Bot
from game.moba.rules.rounds import MobaRules
from game.moba.settings import MobaSettings
from game.moba.snapshot import SURRENDER, Command, Snapshot


class ReplayedLevel(Level):
    """The level in a replay, which an earlier release may have written."""

    hero: Annotated[Character, BeforeValidator(migrate_hero)]


def build_player(context: PlayerContext[Level, MobaSettings]) -> Bot:
    """A simulated person, or else one of the paper's agents in the player's seat."""
    if context.style in PAPER_AGENTS:
        return Opponent(PLAYER, context.seed, context.level.opponents.named(context.style))
    if context.style == "beginner":
        return Beginner(PLAYER, context.seed)
    return SimulatedPlayer(context.seed, context.skill, STYLES[context.style])


LOGIC: Logic[Level, MobaSettings, MobaRules, Command, Command] = Logic(
    rules_version=3,
    level=ReplayedLevel,
    snapshot=Snapshot,
    player_command=Command,
    opponent_command=Command,
    load_level=load_level,
    rules=MobaRules,
    engine=build_engine,
    player=build_player,
    file_player=FILE_PLAYER,
    steering=Steering(OBSERVE_TICKS, clarity=MobaRules.clarity, scale_version=SCALE_VERSION),
    bench=scaling,
    surrender=SURRENDER,
)
