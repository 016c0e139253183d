"""Compiling ahead of play, and measuring the search."""

import time
from collections.abc import Mapping
from dataclasses import replace

from ddalib.mcts import Integers, Search
from game.core.match.contracts import COMMON_STYLE, EngineContext, PlayerContext
from game.core.match.skill import Skill
from game.fighter.content.state_names import STATES
from game.fighter.content.state_settings import STARTER, PlayerStateSettings
from game.fighter.level import Level, load_level
from game.fighter.opponent.engines import ENGINES
from game.fighter.opponent.planner import Planner
from game.fighter.opponent.player_state.speed import decision_ms
from game.fighter.players.styles import ScriptedPlayer
from game.fighter.rules import tick
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings

# Between them, these engines call every compiled function.
WARMED_ENGINES = ("adaptive", "mcts", "true-posas", "flow")
BENCH_PLAYOUT_TICKS = 60
BENCH_CPU_S = 1.0


def warm_up() -> None:
    # A fault in someone's own model must not stop the other engines from starting.
    settings = FighterSettings(player_state=PlayerStateSettings(models=STARTER))
    level = load_level(settings, None)
    for name in WARMED_ENGINES:
        positions(name, level, settings, ticks=1)


def positions(
    name: str, level: Level, settings: FighterSettings, ticks: int
) -> tuple[Planner, list[Integers]]:
    """An engine, and the states in which it chose during a round against an average player."""
    rules = FighterRules(level)
    engine = ENGINES[name](EngineContext(name, 0, settings, level, target=0.5, strength=0.5))
    player = ScriptedPlayer(PlayerContext(COMMON_STYLE, 0, settings, level, Skill(0.5)))
    engine.start_round(rules)
    states = []
    while rules.now < ticks and not rules.outcome:
        if rules.flags & tick.OPPONENT_READY:
            states.append(rules.state.copy())
        rules.step(player.command(rules), engine.command(rules))
    return engine, states


def bench(level: Level, settings: FighterSettings) -> Mapping[str, float]:
    """Iterations of plain search in a second of CPU time, over a whole round's positions."""
    engine, states = positions("mcts", level, settings, level.round_ticks)
    parameters = replace(engine.search.parameters, frames=BENCH_PLAYOUT_TICKS)
    search = Search(engine.search.game, engine.evaluator, parameters)
    iterations, began = 0, time.process_time()
    while (spent_s := time.process_time() - began) < BENCH_CPU_S:
        for state in states:
            search.start(state)
            search.run()
            iterations += search.iterations
    return {
        "iterations_per_second": iterations / spent_s,
        "state_decision_ms": max(decision_ms(state, level, settings) for state in STATES),
    }
