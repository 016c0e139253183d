"""Simulated hands. Their impairments are sketches, not validated against patients."""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

from ddalib.targets import Cell, Point, covers
from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.seats import Seat
from game.core.match.skill import Skill, reaction_s
from game.mole.level import Level
from game.mole.players.board import Board
from game.mole.players.profiles import STAGES, ProfilePlayer
from game.mole.players.switch_user import SwitchUser
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, Hand

# Each of these is a judgement. A pair is the value at skill 0 and at skill 1.
LAUNCH_S = (0.4, 0.12)  # a movement takes this, plus PER_CELL_S for each cell
PER_CELL_S = (0.3, 0.05)
TIMING_SD = (0.2, 0.1)  # of the log of each time
AIM_SD = (0.22, 0.12)  # cells
RETRY_S = 0.15  # to see that a press fell wide
LAPSE_S = (1.0, 2.5)
TREMOR_HZ = 5.0
CHANGE_AT, REST_MOLES = 60, 10
# Fitts's law, a + b log2(distance + 1), for pointing with a mouse, from start to press. The two
# figures are not checked against a study.
FITTS_A_S, FITTS_B_S = 0.313, 0.132
FITTS_REACTION_S = 0.2  # the part of FITTS_A_S that passes before moving


@dataclass(frozen=True)
class Body:
    """How a hand differs from an ordinary one of its skill.

    Attributes:
        unevenness: Scales the scatter of its timing and aim. With 0 there is none.
        left_slowness: How many times longer it takes to move left.
        range: The share of the way from the centre to the outer holes that it can go left and up.
        tremor: Amplitude in cells.
        later_slowness: How many times longer everything takes from mole ``CHANGE_AT`` on.
        rests: It does nothing for ``REST_MOLES`` moles from ``CHANGE_AT``.
        fitts: Its times follow Fitts's law, whatever its skill.
    """

    unevenness: float = 1.0
    left_slowness: float = 1.0
    range: float = math.inf
    tremor: float = 0.0
    lapse_chance: float = 0.0
    later_slowness: float = 1.0
    rests: bool = False
    fitts: bool = False


BODIES = {
    COMMON_STYLE: Body(),
    "weak-sided": Body(left_slowness=3),
    "limited-range": Body(range=0.6),
    "tremor": Body(tremor=0.45),
    "noisy": Body(unevenness=2.5),
    "lapsing": Body(lapse_chance=0.1),
    "combined": Body(unevenness=1.5, left_slowness=3, range=0.6, tremor=0.3, lapse_chance=0.05),
    "fitts": Body(fitts=True),
    "steady": Body(unevenness=0),
    "slowing": Body(later_slowness=2),
    "resting": Body(rests=True),
}


class Movement(NamedTuple):
    """A straight minimum-jerk movement, begun ``onset_s`` after the mole appeared."""

    onset_s: float
    duration_s: float
    start: Point
    end: Point

    def at(self, age_s: float) -> Point:
        done = (age_s - self.onset_s) / self.duration_s
        if done <= 0:
            return self.start
        if done >= 1:
            return self.end
        share = done**3 * (10 - 15 * done + 6 * done * done)
        (x, y), (to_x, to_y) = self.start, self.end
        return x + (to_x - x) * share, y + (to_y - y) * share


class SimulatedHand:
    """A hand that reacts, moves and presses, and tries again if it fell wide."""

    def __init__(self, body: Body, skill: Skill, seed: int) -> None:
        self._body, self._skill = body, skill
        self._movement: Movement | None = None  # the latest one for this mole
        self._random = random.Random(seed)
        self._position: Point | None = None  # before tremor
        self._sent = Hand(math.nan, math.nan)
        self._pressed = False
        self._clock_s = 0.0

    def command(self, board: Board) -> Hand:
        if self._position is None or board.raw != self._sent[:2]:  # a person had the controls
            self._position, self._movement = board.raw, None
        pressed = False
        if board.mole is None:
            self._movement = None
        elif not self._is_resting(board.round):
            self._position, pressed = self._chase(board, board.mole.cell, self._position)
        x, y = self._position
        if self._body.tremor:
            self._clock_s += TICK_S
            phase = math.tau * TREMOR_HZ * self._clock_s
            x += self._body.tremor * math.sin(phase)
            y += self._body.tremor * math.cos(phase * 0.9)  # out of step, so that it wanders
        self._sent = Hand(x, y, pressed)
        return self._sent

    def _is_resting(self, index: int) -> bool:
        return self._body.rests and CHANGE_AT <= index < CHANGE_AT + REST_MOLES

    def _chase(self, board: Board, cell: Cell, position: Point) -> tuple[Point, bool]:
        """Where the hand is on this tick, before tremor, and whether it presses."""
        age_s = (board.age + 1) * TICK_S
        if self._movement is None:
            self._pressed = False
            self._movement = self._plan(board, cell, position, self._reaction_s(board.round))
        movement = self._movement
        overdue_s = age_s - movement.onset_s - movement.duration_s
        if overdue_s < 0:
            return movement.at(age_s), False
        waited_s = overdue_s - board.settings.assist.tremor_filter_s  # it lets the mallet catch up
        press = waited_s >= 0 and not self._pressed
        self._pressed = self._pressed or press
        dwelling = board.settings.selection == "dwell" and covers(cell, board.pointer)
        if waited_s >= RETRY_S and not dwelling:
            self._pressed = False
            self._movement = self._plan(board, cell, movement.end, age_s)
        return movement.end, press and board.settings.selection == "click"

    def _reaction_s(self, index: int) -> float:
        skill = self._skill.at(index, progress=0.0)
        usual_s = FITTS_REACTION_S if self._body.fitts else reaction_s(skill)
        lapsed = self._random.random() < self._body.lapse_chance
        seconds = self._vary(usual_s, skill, index)
        lapse_s = self._random.uniform(*LAPSE_S)  # always drawn, so a lapse changes no later draw
        return seconds + lapse_s if lapsed else seconds

    def _plan(self, board: Board, cell: Cell, start: Point, onset_s: float) -> Movement:
        body, skill = self._body, self._skill.at(board.round)
        scatter = _at_skill(AIM_SD, skill) * body.unevenness
        x, y = board.assist.unmapped(*(self._random.gauss(part, scatter) for part in cell))
        centre_x, centre_y = board.level.centre
        end = max(x, centre_x * (1 - body.range)), max(y, centre_y * (1 - body.range))
        distance = math.dist(start, end)
        if body.fitts:
            usual_s = FITTS_A_S - FITTS_REACTION_S + FITTS_B_S * math.log2(distance + 1)
        else:
            usual_s = _at_skill(LAUNCH_S, skill) + _at_skill(PER_CELL_S, skill) * distance
        if cell[0] < round(board.pointer[0]):
            usual_s *= body.left_slowness
        return Movement(onset_s, self._vary(usual_s, skill, board.round), start, end)

    def _vary(self, seconds: float, skill: float, index: int) -> float:
        slowness = self._body.later_slowness if index >= CHANGE_AT else 1.0
        scatter = _at_skill(TIMING_SD, skill) * self._body.unevenness
        return seconds * slowness * self._random.lognormvariate(0, scatter)


def build_player(context: PlayerContext[Level, MoleSettings]) -> Seat[Board, Hand]:
    """The simulated player of that style. In switch play, every style is a switch user."""
    if context.settings.selection == "switch":
        return SwitchUser(context.skill, context.seed)
    if context.style in STAGES:
        return ProfilePlayer(context.style, context.skill, context.seed)
    return SimulatedHand(BODIES[context.style], context.skill, context.seed)


def _at_skill(ends: tuple[float, float], skill: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * skill
