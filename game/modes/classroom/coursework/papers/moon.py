"""The player-state score."""

import random
from typing import Any

from game.modes.classroom.coursework.tasks import Assignment, Task, items, number

# As in ddalib.player_state, which loads numba.
WINDOW_FRAMES, HIGH = 20, 0.5


def playout_window(history: list[Any], simulated: list[Any]) -> list[Any]:
    return (history[:1] * WINDOW_FRAMES + history + simulated)[-WINDOW_FRAMES:]


def state_score(probability: float) -> float:
    return probability if probability >= HIGH else probability - 1


def _frames(draw: random.Random) -> tuple[list[int], list[int]]:
    frames = draw.sample(range(1, 100), draw.randint(3, 28))
    return frames[:-2], frames[-2:]


WINDOW = Task(
    playout_window,
    """Section 4.2: the 20 frames, five seconds' worth, that the model is shown for a playout.

    history is the real fight so far, and simulated is the playout. Both are lists of frames,
    oldest first. Return a list that ends with all of simulated, after as many of the latest
    real frames as fit. If there are too few, repeat the oldest at the front.

    In the game a frame is 63 features. In the checks it is one number.""",
    lambda answer, *_: items(answer, f"a list of {WINDOW_FRAMES} frames", WINDOW_FRAMES),
    _frames,
    [(list(range(1, 21)), [98, 99]), ([1, 2, 3], [98, 99])],
    {
        "Keep the latest real frames, not the earliest.": lambda real, played: playout_window(
            real[:18], played
        ),
        "The playout comes last: it is the future.": lambda real, played: (
            played + playout_window(real, played)[:-2]
        ),
        "The playout is missing, so every move would score alike.": (
            lambda real, played: playout_window(real, [])
        ),
        "Pad with the oldest frame, not with zeros.": lambda real, played: playout_window(
            [0, *real], played
        ),
    },
)
SCORE = Task(
    state_score,
    """Section 3.1: what a playout is worth, given the model's probability that the state is high.

    From 0.5 up, the model says "high", and the score is its confidence in that. Below 0.5 it
    says "low", and the score is minus its confidence in "low".""",
    number,
    lambda draw: (round(draw.random(), 3),),
    [(0.9,), (0.2,), (0.5,), (0.0,), (1.0,)],
    {
        'A state that is "low" must count against the playout.': lambda p: p,
        'The confidence in "low" is 1 - probability.': lambda p: p if p >= HIGH else -p,
        'The score for "low" is negative.': lambda p: max(p, 1 - p),
        'Exactly 0.5 counts as "high".': lambda p: p if p > HIGH else p - 1,
    },
)

ASSIGNMENT = Assignment(
    "moon",
    "A search for how the player feels",
    "Moon et al., 2022",
    "fighter",
    "challenge",
    "average",
    "This search does not count health. It shows each playout to a model that predicts a state of "
    "the player, such as feeling challenged, and plays the move that the model likes best. The "
    "shipped models were trained on simulated players.",
    "Every move's score is your state_score, of the model's view of your playout_window.",
    "Keep your state_score, and below it write a second one, with the same name, that returns the "
    "opposite sign. --watch plays the second, and the first still earns its marks. How does the "
    "opponent change, and why?",
    (WINDOW, SCORE),
)
