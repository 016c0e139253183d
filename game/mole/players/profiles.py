"""The simulated players of Garcia, Crocomo and Andrade: equations 5 to 9 and Table I."""

import math
from typing import NamedTuple

from ddalib.targets import HALF_CELL, Attempt, Point, Target
from game.core.match.skill import Skill
from game.mole.players.board import Board
from game.mole.snapshot import TICK_S, Hand

STAGE_MOLES = 250  # 50 generations
PUBLISHED_SKILL = 0.6  # a style's usual skill, at which its speeds are the paper's
SPEED_RANGE = 16.0  # times quicker at skill 1 than at 0. Chosen by eye, for a teacher's slider


class Profile(NamedTuple):
    """Speeds in board widths and heights a second, and the time lost before moving."""

    v_x: float
    v_y: float
    t_r: float = 0.0


# Each name's profile in each stage of a run. The last stage goes on for ever.
STAGES = {
    "profile1": (Profile(0.60, 0.01),),
    "profile2": (Profile(0.01, 0.60),),
    "profile3": (Profile(0.03, 0.03),),
    "profile4": (Profile(0.25, 0.25, 3.0),),
    "profile5": (Profile(0.60, 0.60, 3.0),),
    "schedule-rise": tuple(Profile(v, v) for v in (0.03, 0.12, 0.36)),
    "schedule-fall": tuple(Profile(v, v) for v in (0.12, 0.36, 0.03)),
}


def profile_at(name: str, mole: int) -> Profile:
    stages = STAGES[name]
    return stages[min(len(stages) - 1, mole // STAGE_MOLES)]


def reach(profile: Profile, start: Point, target: Target, columns: int, rows: int) -> Attempt:
    """A whole reach in closed form. Touching the cell is a hit, and ends at its centre."""
    (x, y), seconds = target
    moving_s = max(0.0, seconds - profile.t_r)
    end_x = _advance(start[0], x, profile.v_x * columns * moving_s)
    end_y = _advance(start[1], y, profile.v_y * rows * moving_s)
    hit = abs(end_x - x) <= HALF_CELL and abs(end_y - y) <= HALF_CELL
    return Attempt(start, (x, y), seconds, hit, (x, y) if hit else (end_x, end_y), seconds)


def _advance(position: float, goal: float, most: float) -> float:
    return position + math.copysign(min(most, abs(goal - position)), goal - position)


class ProfilePlayer:
    """A player who makes :func:`reach` tick by tick, and presses on touching the mole."""

    def __init__(self, name: str, skill: Skill) -> None:
        self._name, self._skill = name, skill
        self._start: Point | None = None

    def command(self, board: Board) -> Hand:
        if board.mole is None:
            self._start = None
            return Hand(*board.raw)
        self._start = self._start or board.pointer
        so_far = Target(board.mole.cell, (board.age + 1) * TICK_S)
        profile, level = profile_at(self._name, board.round), board.level
        haste = SPEED_RANGE ** (self._skill.at(board.round) - PUBLISHED_SKILL)
        profile = Profile(profile.v_x * haste, profile.v_y * haste, profile.t_r)
        attempt = reach(profile, self._start, so_far, level.columns, level.rows)
        return Hand(*board.assist.unmapped(*attempt.end), attempt.hit)
