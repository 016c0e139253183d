"""The speed of the Gymnasium environments."""

import time

import gymnasium

from measurements.printing import show

TITLES = {"Fighter": "Fighter", "Moba": "MOBA", "Arena": "Arena", "Mole": "Whack-a-mole"}


def environments_table(ticks: int = 20_000) -> None:
    """Each environment's game ticks in a second of processor time, under random actions."""

    def row(engine: str) -> list[object]:
        speeds = [_ticks_per_second(name, engine, ticks) for name in TITLES]
        return [f"Against `{engine}`", *(round(speed, -3) for speed in speeds)]

    show(("Game ticks a second", *TITLES.values()), map(row, ("fixed", "adaptive")))


def _ticks_per_second(name: str, engine: str, least_ticks: int) -> float:
    env = gymnasium.make(f"game.envs:Evenmatch/{name}-v0", engine=engine)
    env.action_space.seed(0)
    env.reset(seed=0)
    env.step(env.action_space.sample())  # loads whatever is compiled
    ticks, began = 0, time.process_time()
    while ticks < least_ticks:
        _, _, over, _, info = env.step(env.action_space.sample())
        ticks += info["ticks"]
        if over:
            env.reset()
    return ticks / (time.process_time() - began)
