"""A simulated player who has one switch."""

import random

from game.core.match.skill import Skill, reaction_s
from game.mole.players.board import Board
from game.mole.snapshot import TICK_S, TICKS_PER_SECOND, Hand

# Each of these is a judgement.
PRESSING_S = 0.15  # a switch takes longer to work than a mouse's button
TIMING_SD = 0.3  # of the log of the time to press
LAPSE_CHANCE = 0.05


class SwitchUser:
    """Someone who presses a moment after the mole's row or hole lights, whatever is lit by then."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._random = skill, random.Random(seed)
        self._due_s: float | None = None
        self._was_lit = False

    def command(self, board: Board) -> Hand:
        age_s = board.age / TICKS_PER_SECOND
        lit = board.mole is not None and board.mole.cell in board.lit
        if board.mole is None:
            self._due_s = None
        elif lit and not self._was_lit and self._random.random() >= LAPSE_CHANCE:
            usual_s = reaction_s(self._skill.at(board.round)) + PRESSING_S
            self._due_s = age_s + usual_s * self._random.lognormvariate(0, TIMING_SD)
        self._was_lit = lit
        pressed = self._due_s is not None and age_s + TICK_S >= self._due_s
        if pressed:
            self._due_s = None
        return Hand(*board.raw, pressed)
