"""Each method's decision in a player's words, where ddalib's sentence is in its paper's."""

from ddalib import Explanation
from ddalib.evolution import POPULATION, Evolution
from ddalib.staircase import FixedPace, Staircase


def in_plain_words(method: object, said: Explanation, by_switch: bool) -> str:
    """Why ``method`` has just placed its mole. Other methods speak for themselves."""
    if not isinstance(method, Evolution | Staircase | FixedPace):
        return said.why
    time = f"{said.changed['deadline_s']:.2f}\N{NBSP}s"
    if by_switch:
        return f"The mole waits for the scan to get to it, and {time} more for your two presses."
    if isinstance(method, Evolution):
        return _trial(method, time)
    if isinstance(method, FixedPace):
        return f"I never adjust: every mole stays up for {time}, wherever it is."
    if "hit" not in said.observed:
        return f"This mole stays up for {time}, wherever it is. A hit will shorten that."
    if said.observed["hit"]:
        return f"You hit the last one, so I go a step quicker: {time}, wherever the mole is."
    return f"The last one got away, so I go a step slower: {time}, wherever the mole is."


def _trial(method: Evolution, time: str) -> str:
    turn = len(method.scores)
    genes = method.population[turn]
    if method.generation == 0:
        what = "a guess"
    elif turn == 0:
        what = "the best of the last five, again"
    else:
        what = "the best of the last five, varied"
    return (
        f"Try {turn + 1} of {POPULATION} is {what}: a mole {genes.cells_x} across and "
        f"{genes.cells_y} up or down from you, for {time}."
    )
