"""Q-learning in a table learns to beat the fighter's fixed opponent. It needs the extra ``gym``.

python -m examples.learn_to_fight
"""

from typing import Any

import gymnasium
import numpy as np

STRENGTH, EPISODES, TEST_EPISODES = 0.75, 800, 40
DISCOUNT, SLOWEST_RATE = 0.7, 0.03
DISTANCES = (0.17, 0.23, 0.3, 0.4, 0.55)  # the edges of the table's rows

env = gymnasium.make("game.envs:Evenmatch/Fighter-v0", engine="fixed", strength=STRENGTH)
features, actions = env.get_wrapper_attr("features"), env.get_wrapper_attr("actions")
luck = np.random.default_rng(0)
# For each state and move: the reward that it is expected to lead to, and how often it was tried.
worth = np.zeros((len(DISTANCES) + 1, 2, 2, len(actions)))
tries = np.zeros_like(worth)


def state_of(observation: Any) -> tuple[int, int, int]:
    """A row of the table: how far off the foe is, whether a blow would reach, and being aloft."""
    seen = dict(zip(features, observation, strict=True))
    distance = int(np.searchsorted(DISTANCES, seen["distance"]))
    return distance, int(seen["threat_reaches"]), int(seen["my_height"] > 0)


def play(exploring: float, learns: bool) -> bool:
    """Play a round, with ``exploring`` as the chance of a random move. Returns whether it won."""
    observation, info = env.reset()
    over = False
    while not over:
        state, allowed = state_of(observation), np.flatnonzero(info["action_mask"])
        best = allowed[worth[state][allowed].argmax()]
        action = luck.choice(allowed) if luck.random() < exploring else best
        observation, reward, over, _, info = env.step(action)
        if learns and not over:  # the last reward is mostly the result, which one move did not earn
            later = worth[state_of(observation)][info["action_mask"] == 1].max()
            tries[state][action] += 1
            rate = max(SLOWEST_RATE, 1 / tries[state][action])
            worth[state][action] += rate * (float(reward) + DISCOUNT * later - worth[state][action])
    return bool(info["is_success"])


def count_wins(exploring: float) -> int:
    return sum(play(exploring, learns=False) for _ in range(TEST_EPISODES))


env.reset(seed=0)
print(f"At random, it wins {count_wins(exploring=1)} of {TEST_EPISODES}.")
for episode in range(EPISODES):
    play(exploring=max(0.05, 1 - 1.5 * episode / EPISODES), learns=True)
print(f"Trained, it wins {count_wins(exploring=0)} of {TEST_EPISODES}.")
