"""A finished round as the models see it, whichever engine played it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ddalib.mcts import Reals
from ddalib.player_state import HIGH, SAMPLE_TICKS, windows
from game.core.match.seats import OPPONENT
from game.fighter.content.move_file import FIRST_MOVE
from game.fighter.content.state_names import GROUPS
from game.fighter.level import Level
from game.fighter.opponent.player_state.features import frames_of
from game.fighter.opponent.player_state.model_file import Trained
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import tracks

# As in the paper, falling, lying and landing are no_op, and reeling from a blow is out of control.
REELING = (array_fields.HIT, array_fields.HIT_LOW, *array_fields.BLOCKING)


@dataclass(frozen=True)
class Summary:
    """What the models made of a round, by state.

    Attributes:
        predicted: The probability that the state is high, at every sampled frame.
        actions: The opponent's ticks in each of ``GROUPS`` while it was low, and while it was high.
    """

    predicted: dict[str, Reals]
    actions: dict[str, NDArray[np.int64]]

    def means(self) -> dict[str, float]:
        return {state: float(values.mean()) for state, values in self.predicted.items()}


def round_frames(rules: FighterRules) -> Reals:
    """The features of the round so far, at every sampled tick from its opening."""
    return frames_of(rules.log[: rules.now + 1 : SAMPLE_TICKS], rules.table)


def _groups_by_row(level: Level) -> NDArray[np.int64]:
    names = ["out_of_control" if row in REELING else "no_op" for row in range(FIRST_MOVE)]
    names += [move.group for move in level.every_move]
    return np.array([GROUPS.index(name) for name in names])


def summarise(rules: FighterRules, models: Mapping[str, Trained]) -> Summary:
    frames = round_frames(rules)
    seen = windows(frames, np.arange(len(frames)))
    predicted = {state: trained.model.predict(seen) for state, trained in models.items()}
    moves = tracks(rules.log[1 : rules.now + 1])[OPPONENT]["move"]
    groups = _groups_by_row(rules.level)[moves]
    actions = {}
    for state, values in predicted.items():
        high = values[np.arange(len(groups)) // SAMPLE_TICKS] >= HIGH
        counts = [np.bincount(groups[ticks], minlength=len(GROUPS)) for ticks in (~high, high)]
        actions[state] = np.array(counts)
    return Summary(predicted, actions)
