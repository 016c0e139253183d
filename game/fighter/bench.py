"""Compiling ahead of play, and measuring the search."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from ddalib.mcts import Integers, Search
from game.core.match.contracts import COMMON_STYLE, EngineContext, PlayerContext
from game.core.match.seats import OPPONENT
from game.core.match.skill import Skill
from game.fighter.content.state_names import STATES
from game.fighter.entry import DUMMY
from game.fighter.level import Level, load_level
from game.fighter.opponent.engines import ENGINES
from game.fighter.opponent.planner import Planner
from game.fighter.players.styles import ScriptedPlayer
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import STARTER, FighterSettings, PlayerStateSettings

# Between them, these engines call every compiled function.
WARMED_ENGINES = ("adaptive", "mcts", "true-posas", "flow")
WARMED_TICKS = 120  # long enough for an engine to have seen the player do something
BENCH_PLAYOUT_TICKS = 60
BENCH_CPU_S = 1.0


class Decision(NamedTuple):
    state: Integers
    cpu_s: float


def warm_up(engines: Sequence[str] = WARMED_ENGINES) -> None:
    """Compile all that these engines need, so that no match has to wait."""
    # A fault in someone's own model must not stop the other engines from starting.
    settings = FighterSettings(player_state=PlayerStateSettings(models=STARTER))
    level = load_level(settings, None)
    for name in engines:
        _play(name, level, settings, WARMED_TICKS)


def warm_up_default() -> None:
    """The papers' engines take half as long again to compile, and most people never choose one."""
    warm_up(("adaptive", DUMMY))


def decision_ms(name: str, level: Level, settings: FighterSettings) -> float:
    """The mean CPU time of an engine's whole decision, models included, over a round."""
    _, decisions = _play(name, level, settings, level.round_ticks)
    return 1000 * fmean(decision.cpu_s for decision in decisions)


def bench(level: Level, settings: FighterSettings) -> Mapping[str, float]:
    """Iterations of plain search in a second of CPU time, over a whole round's positions."""
    engine, decisions = _play("mcts", level, settings, level.round_ticks)
    parameters = replace(engine.search.parameters, frames=BENCH_PLAYOUT_TICKS)
    search = Search(engine.search.game, engine.evaluator, parameters)
    iterations, began = 0, time.process_time()
    while (spent_s := time.process_time() - began) < BENCH_CPU_S:
        for decision in decisions:
            search.start(decision.state)
            search.run()
            iterations += search.iterations
    return {
        "iterations_per_second": iterations / spent_s,
        "state_decision_ms": max(decision_ms(state, level, settings) for state in STATES),
    }


def _play(
    name: str, level: Level, settings: FighterSettings, ticks: int
) -> tuple[Planner, list[Decision]]:
    """An engine, and its decisions during a round against an average simulated player."""
    rules = FighterRules(level)
    engine = ENGINES[name](EngineContext(name, 0, settings, level, target=0.5, strength=0.5))
    player = ScriptedPlayer(PlayerContext(COMMON_STYLE, 0, settings, level, Skill(0.5)))
    engine.start_round(rules)
    decisions = []
    while rules.now < ticks and not rules.outcome:
        began = time.process_time()
        command = engine.command(rules)
        if rules.is_ready(OPPONENT):
            decisions.append(Decision(rules.state, time.process_time() - began))
        rules.step(player.command(rules), command)
    return engine, decisions
