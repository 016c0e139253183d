"""The Gymnasium environments: their speed, their copies, and what they say of an agent."""

import copy
import time
from collections.abc import Callable
from statistics import fmean
from typing import Any

import gymnasium

from measurements.agents import Agent
from measurements.printing import show

TITLES = {"Fighter": "Fighter", "Moba": "MOBA", "Arena": "Arena", "Mole": "Whack-a-mole"}
RANDOM_SHARES = {"Random": 1.0, "Half random": 0.5, "Scripted": 0.0}
STEPS_BETWEEN_COPIES = 25
STRAY_COST = 0.1


def environments_table(ticks: int = 20_000) -> None:
    """Each environment's game ticks in a second of processor time, under random actions."""

    def row(engine: str) -> list[object]:
        speeds = [_ticks_per_second(name, engine, ticks) for name in TITLES]
        return [f"Against `{engine}`", *(round(speed, -3) for speed in speeds)]

    show(("Game ticks a second", *TITLES.values()), map(row, ("fixed", "adaptive")))


def copies_table(episodes: int = 2) -> None:
    """The processor time of a copy, at moments throughout a scripted agent's episodes."""
    times = [_copy_times_ms(name, episodes) for name in TITLES]
    summaries: dict[str, Callable[[list[float]], float]] = {
        "Least": min,
        "Mean": fmean,
        "Most": max,
    }
    rows = ([label, *(f"{of(each):.0f}" for each in times)] for label, of in summaries.items())
    show(("Milliseconds a copy", *TITLES.values()), rows)


def agent_skill_table(episodes: int = 10, seeds: int = 3) -> None:
    """The lowest and highest last ``info["skill"]`` under ``adaptive``, for agents in order."""

    def cell(name: str, random_share: float) -> str:
        found = [_last_skill(name, random_share, episodes, seed) for seed in range(seeds)]
        return f"{min(found):.2f} to {max(found):.2f}"

    rows = ([label, *(cell(name, x) for name in TITLES)] for label, x in RANDOM_SHARES.items())
    show(("Agent", *TITLES.values()), rows)


def stray_presses_table() -> None:
    """Hits and return in one game of moles, for agents that differ only in when they press."""
    presses: dict[str, Callable[[int, float], float]] = {
        "On the mole": lambda step, aimed: aimed,
        "Every other step": lambda step, aimed: step % 2,
        "Always": lambda step, aimed: 1,
    }

    def cell(press: Callable[[int, float], float], cost: float) -> str:
        env = gymnasium.make("game.envs:Evenmatch/Mole-v0", stray_cost=cost)
        agent, (observation, info) = Agent("Mole", env, 0, 0), env.reset(seed=0)
        rewards: list[float] = []
        while "hit_rate" not in info:
            right, down, aimed = agent.act(observation)
            observation, reward, _, _, info = env.step([right, down, press(len(rewards), aimed)])
            rewards.append(float(reward))
        return f"{info['hit_rate']:.0%} hit, return {sum(rewards):.0f}"

    rows = ([label, cell(press, 0), cell(press, STRAY_COST)] for label, press in presses.items())
    show(("Presses", "By default", f"With `stray_cost={STRAY_COST}`"), rows)


def _adaptive(name: str) -> gymnasium.Env[Any, Any]:
    return gymnasium.make(f"game.envs:Evenmatch/{name}-v0", engine="adaptive")


def _copy_times_ms(name: str, episodes: int) -> list[float]:
    env = _adaptive(name)
    agent, (observation, _) = Agent(name, env, 0, 0), env.reset(seed=0)
    times, steps = [], 0
    while episodes:
        if steps % STEPS_BETWEEN_COPIES == 0:
            began = time.process_time()
            copy.deepcopy(env)
            times.append(1000 * (time.process_time() - began))
        observation, _, over, _, _ = env.step(agent.act(observation))
        steps += 1
        if over:
            episodes -= 1
            observation, _ = env.reset()
    return times


def _last_skill(name: str, random_share: float, episodes: int, seed: int) -> float:
    env = _adaptive(name)
    agent = Agent(name, env, random_share, seed)
    for episode in range(episodes):
        observation, info = env.reset(seed=None if episode else seed)
        over = False
        while not over:
            observation, _, over, _, info = env.step(agent.act(observation))
    return float(info["skill"])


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
