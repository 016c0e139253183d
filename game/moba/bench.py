"""How the time that a tick takes grows with the number of units."""

import time

from game.moba.level import Level
from game.moba.rules.rounds import MobaRules
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import KEEP

# How many times its usual size each wave is made.
FACTORS = (1, 2, 5, 10)
# Long enough for several waves to march, meet and fight.
MEASURED_TICKS = ticks(60)


def scaling(level: Level, settings: MobaSettings) -> dict[str, float]:
    """The mean number of creeps and CPU microseconds a tick, with each wave multiplied."""
    figures = {}
    for factor in FACTORS:
        rules = MobaRules(with_bigger_waves(level, factor), settings, seed=0)
        creeps, started = 0, time.process_time()
        while rules.outcome is None and rules.world.tick < MEASURED_TICKS:
            rules.step(KEEP, KEEP)
            creeps += sum(map(len, rules.world.creeps))
        played = rules.world.tick
        figures[f"creeps_x{factor}"] = creeps / played
        figures[f"tick_us_x{factor}"] = (time.process_time() - started) / played * 1e6
    return figures


def with_bigger_waves(level: Level, factor: int) -> Level:
    waves = level.map.waves
    waves = waves.model_copy(
        update={"melee": waves.melee * factor, "ranged": waves.ranged * factor}
    )
    return level.model_copy(update={"map": level.map.model_copy(update={"waves": waves})})
