"""Adaptive difficulty for a new game: a tug of war against a simulated player.

python -m examples.tiny_game
"""

import random

from ddalib import Controller, Observation

luck, skill = random.Random(1), 0.7
engine = Controller(target=0.6)  # the player should win 60% of rounds
for _round in range(20):
    rope = 0.0  # the player's lead, from -1 to 1
    for _tick in range(30):
        strength, explanation = engine.update(Observation(lead=rope))
        rope = max(-1.0, min(1.0, rope + (skill - strength) / 20 + luck.gauss(0, 0.03)))
    strength, explanation = engine.update(Observation(rope, "player" if rope > 0 else "opponent"))
    print(explanation.why)
