"""A strength engine in one file. It works unchanged in the fighter, the arena and the MOBA:

evenmatch compare fps --engine examples/staircase_engine.py:Staircase --engine adaptive
"""

from ddalib import Explanation, Observation

STEP = 0.2


class Staircase:
    """Steps up when the player wins and down when they lose, so as to balance at the target."""

    def __init__(self, seed: int, target: float) -> None:
        self.target = target
        self.strength = 0.5

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        why = "I change only between rounds."
        if observation.winner == "player":
            self.strength = min(1.0, self.strength + STEP * (1 - self.target))
            why = "You won, so I step up."
        elif observation.winner == "opponent":
            self.strength = max(0.0, self.strength - STEP * self.target)
            why = "You lost, so I step down."
        return self.strength, Explanation(
            why, observed={"lead": observation.lead}, changed={"strength": self.strength}
        )
