"""The simulated players of Garcia, Crocomo and Andrade: equations 5 to 9 and Table I."""

import math
import random
from typing import NamedTuple

from ddalib.targets import Attempt, Point, Target, covers, nearest_index
from game.core.match.skill import Skill
from game.mole.players.board import Board
from game.mole.rules.assist import OVERHANG
from game.mole.snapshot import TICK_S, Hand, whole_ticks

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


Directions = tuple[int, int]  # the paper's λx and λy, each -1 or 1
Size = tuple[int, int]  # columns and rows


def random_directions(chance: random.Random) -> Directions:
    return chance.choice((-1, 1)), chance.choice((-1, 1))


def reach(profile: Profile, start: Point, target: Target, size: Size, spare: Directions) -> Attempt:
    """A whole reach in closed form. A hand that can touch the cell hits, and ends at its centre.

    ``spare`` gives λ for an axis on which the target is level with the start. The paper draws it
    all the same, and a hand that misses follows it.
    """
    cell, seconds = target
    hit = covers(cell, _toward(profile, start, target, size))
    end = cell if hit else _without_stopping(profile, start, target, size, spare)
    return Attempt(start, cell, seconds, hit, end, seconds)


def _travel(profile: Profile, seconds: float, size: Size) -> Point:
    """How many cells the hand can cover on each axis: equations 5 to 7."""
    moving_s = max(0.0, seconds - profile.t_r)
    return profile.v_x * size[0] * moving_s, profile.v_y * size[1] * moving_s


def _toward(profile: Profile, start: Point, target: Target, size: Size) -> Point:
    """Where the hand is at the deadline, if each axis stops at the target."""
    most = _travel(profile, target.deadline_s, size)
    x, y = (
        here + math.copysign(min(far, abs(goal - here)), goal - here)
        for here, goal, far in zip(start, target.cell, most, strict=True)
    )
    return x, y


def _without_stopping(
    profile: Profile, start: Point, target: Target, size: Size, spare: Directions
) -> Point:
    """Where a miss ends: equations 8 and 9. Only the edge of the board stops the hand."""
    most, end = _travel(profile, target.deadline_s, size), []
    for axis, here in enumerate(start):
        cells_away = target.cell[axis] - nearest_index(here, size[axis])
        moved = here + math.copysign(most[axis], cells_away or spare[axis])
        end.append(min(size[axis] - 1 + OVERHANG, max(-OVERHANG, moved)))
    return end[0], end[1]


class ProfilePlayer:
    """A player who makes :func:`reach` tick by tick, and presses on touching the mole.

    Attributes:
        spare: The present mole's spare directions.
    """

    def __init__(self, name: str, skill: Skill, seed: int) -> None:
        self._name, self._skill = name, skill
        self._random = random.Random(seed)
        self._start: Point | None = None
        self.spare: Directions = (1, 1)

    def command(self, board: Board) -> Hand:
        if board.mole is None:
            self._start = None
            return Hand(*board.raw)
        if self._start is None:
            self._start, self.spare = board.pointer, random_directions(self._random)
        profile, size = self._profile(board.round), (board.level.columns, board.level.rows)
        cell, start = board.mole.cell, self._start
        so_far = Target(cell, (board.age + 1) * TICK_S)
        in_all = Target(cell, whole_ticks(board.mole.deadline_s) * TICK_S)
        if not covers(cell, _toward(profile, start, in_all, size)):
            place = _without_stopping(profile, start, so_far, size, self.spare)
            return Hand(*board.assist.unmapped(*place))
        place = _toward(profile, start, so_far, size)
        touching = covers(cell, place)
        return Hand(*board.assist.unmapped(*(cell if touching else place)), touching)

    def _profile(self, mole: int) -> Profile:
        usual = profile_at(self._name, mole)
        haste = SPEED_RANGE ** (self._skill.at(mole) - PUBLISHED_SKILL)
        return Profile(usual.v_x * haste, usual.v_y * haste, usual.t_r)
