"""Search scored by a model of the player's state (Moon et al., 2022), sections 3 and 4.

A *frame* is one row of features. A *window* is the 20 frames of five seconds, oldest first, laid
end to end. A model learns from the windows of rated rounds. In the search it scores a window whose
last two frames come from a playout.
"""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ddalib.branches import Branch
from ddalib.compiling import compiled
from ddalib.mcts import SearchParameters

# Sections 4.1, 4.2 and 4.4, at 60 ticks a second.
SAMPLE_TICKS = 15
WINDOW_FRAMES = 20
SIMULATED_FRAMES = 2
REAL_FRAMES = WINDOW_FRAMES - SIMULATED_FRAMES
STRIDE_FRAMES = 8
HIGH = 0.5

# The iterations are those that the paper's baseline averaged in its 165 ms.
SEARCH = SearchParameters(
    iterations=1158,
    depth=3,
    frames=SIMULATED_FRAMES * SAMPLE_TICKS,
    exploration=3.0,
    relative=False,
    expand_after=4,
    samples=SIMULATED_FRAMES,
)


def windows(frames: NDArray[Any], ends: ArrayLike) -> NDArray[Any]:
    """One row for each of ``ends``: the window up to that frame, padded with the opening frame."""
    rows = np.asarray(ends)[:, None] + np.arange(1 - WINDOW_FRAMES, 1)
    return frames[np.maximum(0, rows)].reshape(len(rows), -1)


def fragments(frames: NDArray[Any], most: int | None = None) -> NDArray[Any]:
    """Section 4.4: a round's windows at a stride of 2 s, thinned evenly to at most ``most``."""
    ends = np.arange(min(WINDOW_FRAMES, len(frames)) - 1, len(frames), STRIDE_FRAMES)
    if most is not None and len(ends) > most:
        ends = ends[((np.arange(most) + 0.5) * len(ends) / most).astype(int)]
    return windows(frames, ends)


def high_labels(ratings: ArrayLike) -> NDArray[np.bool_]:
    """Whether each round's rating is above the median of them all."""
    values = np.asarray(ratings)
    return values > np.median(values)


@compiled(_nrt=False)
def state_score(probability: float) -> float:
    """Section 3.1: the model's confidence, counted against a playout when the state is low."""
    return probability if probability >= HIGH else probability - 1


def final_choice(branches: Sequence[Branch], chance: random.Random) -> Branch:
    """The most visited action.

    With C = 3, visits are spread so evenly that many actions tie. The higher mean breaks a tie,
    and then a lot.
    """
    best = max((branch.visits, branch.score) for branch in branches)
    return chance.choice([branch for branch in branches if (branch.visits, branch.score) == best])
