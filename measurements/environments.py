"""Game ticks a second of processor time, under random actions.

Run ``python -m measurements.environments``.
"""

import time

import gymnasium

TICKS = 20_000
NAMES = ("Fighter", "Moba", "Arena", "Mole")


def ticks_per_second(name: str, engine: str) -> float:
    env = gymnasium.make(f"game.envs:Evenmatch/{name}-v0", engine=engine)
    env.action_space.seed(0)
    env.reset(seed=0)
    env.step(env.action_space.sample())  # loads whatever is compiled
    ticks, began = 0, time.process_time()
    while ticks < TICKS:
        _, _, over, _, info = env.step(env.action_space.sample())
        ticks += info["ticks"]
        if over:
            env.reset()
    return ticks / (time.process_time() - began)


if __name__ == "__main__":
    for each in NAMES:
        speeds = (f"{e} {ticks_per_second(each, e):,.0f}" for e in ("fixed", "adaptive"))
        print(f"{each}: {', '.join(speeds)}")
