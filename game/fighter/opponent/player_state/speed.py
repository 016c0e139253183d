"""How long an agent takes to decide."""

import time
from statistics import fmean

from game.core.match.contracts import COMMON_STYLE, EngineContext, PlayerContext
from game.core.match.skill import Skill
from game.fighter.level import Level
from game.fighter.opponent.engines import build_engine
from game.fighter.players.styles import ScriptedPlayer
from game.fighter.rules import tick
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings


def decision_ms(name: str, level: Level, settings: FighterSettings) -> float:
    """The mean CPU time of a whole decision, models included, over a round."""
    rules = FighterRules(level)
    engine = build_engine(EngineContext(name, 0, settings, level, target=0.5, strength=0.5))
    player = ScriptedPlayer(PlayerContext(COMMON_STYLE, 0, settings, level, Skill(0.5)))
    engine.start_round(rules)
    spent_s = []
    while not rules.outcome:
        deciding, began = rules.flags & tick.OPPONENT_READY, time.process_time()
        command = engine.command(rules)
        if deciding:
            spent_s.append(time.process_time() - began)
        rules.step(player.command(rules), command)
    return 1000 * fmean(spent_s)
