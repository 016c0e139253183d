"""A finished round as the models see it, whichever engine played it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ddalib.mcts import Reals
from ddalib.player_state import HIGH, SAMPLE_TICKS, windows
from game.fighter.content.state_names import GROUPS
from game.fighter.level import FIRST_MOVE, Level
from game.fighter.opponent.player_state.features import sampled_frames
from game.fighter.opponent.player_state.model_file import Trained
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules

# As in the paper, falling, lying and landing are no_op, and reeling from a blow is out of control.
REELING = (array_fields.HIT, array_fields.HIT_LOW, array_fields.BLOCK, array_fields.BLOCK_LOW)


@dataclass(frozen=True)
class Summary:
    """Both are by state.

    Attributes:
        predicted: The probability that the state is high, at every sampled frame.
        actions: The opponent's ticks in each of ``GROUPS`` while it was low, and while it was high.
    """

    predicted: dict[str, Reals]
    actions: dict[str, NDArray[np.int64]]

    def means(self) -> dict[str, float]:
        return {state: float(values.mean()) for state, values in self.predicted.items()}


def round_frames(rules: FighterRules) -> Reals:
    """The sampled features of the round so far."""
    return sampled_frames(rules.log[: rules.now + 1], rules.table)


def groups_by_row(level: Level) -> NDArray[np.int64]:
    names = ["out_of_control" if row in REELING else "no_op" for row in range(FIRST_MOVE)]
    return np.array([GROUPS.index(name) for name in (*names, *(m.group for m in level.moves))])


def summarise(rules: FighterRules, models: Mapping[str, Trained]) -> Summary:
    frames = round_frames(rules)
    seen = windows(frames, np.arange(len(frames)))
    predicted = {state: trained.model.predict(seen) for state, trained in models.items()}
    moves = rules.log[1 : rules.now + 1].view(array_fields.FIGHT)["opponent"]["move"].ravel()
    groups = groups_by_row(rules.level)[moves]
    actions = {}
    for state, values in predicted.items():
        high = values[np.arange(len(groups)) // SAMPLE_TICKS] >= HIGH
        counts = np.bincount(high * len(GROUPS) + groups, minlength=2 * len(GROUPS))
        actions[state] = counts.reshape(2, len(GROUPS))
    return Summary(predicted, actions)
