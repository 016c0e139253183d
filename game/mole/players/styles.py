"""Simulated hands. Their impairments are sketches, not validated against patients."""

import math
import random
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ddalib.targets import Cell, Point, covers
from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.seats import FileRules, Seat
from game.core.match.skill import Skill, reaction_s
from game.mole.level import Level
from game.mole.players.profiles import STAGES, ProfilePlayer
from game.mole.players.switch_user import SwitchUser
from game.mole.rules.rounds import MoleRules
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, Hand
from game.mole.view import View

# Each pair is the value at skill 0 and at skill 1.
LAUNCH_S = (0.4, 0.12)  # a movement takes this, plus PER_CELL_S for each cell
PER_CELL_S = (0.3, 0.05)
TIMING_SD = (0.2, 0.1)  # of the log of each time
AIM_SD = (0.22, 0.12)  # cells
RETRY_S = 0.15  # to see that a press fell wide
LAPSE_S = (1.0, 2.5)
TREMOR_HZ = 5.0
FITTS_A_S, FITTS_B_S = 0.313, 0.132  # pointing with a mouse, from start to press
FITTS_REACTION_S = 0.2  # the part of that which passes before moving
CHANGE_AT, REST_MOLES = 60, 10
FARTHEST = 1e6  # cells; a position from a file is kept within this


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
    "combined": Body(1.5, left_slowness=3, range=0.6, tremor=0.3, lapse_chance=0.05),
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
        t = (age_s - self.onset_s) / self.duration_s
        if t <= 0 or t >= 1:
            return self.start if t <= 0 else self.end
        share = t**3 * (10 - 15 * t + 6 * t * t)
        (x, y), (to_x, to_y) = self.start, self.end
        return x + (to_x - x) * share, y + (to_y - y) * share


class SimulatedHand:
    """Reacts, moves and presses, and tries again if it fell wide.

    ``movements`` holds the true timing of each movement made for the latest mole, against which
    measures of its raw path can be checked.
    """

    def __init__(self, body: Body, skill: Skill, seed: int) -> None:
        self.body = body
        self.skill = skill
        self.movements: list[Movement] = []
        self._random = random.Random(seed)
        self._position: Point | None = None  # before tremor
        self._sent = Hand(math.nan, math.nan)
        self._chasing = self._pressed = False
        self._clock_s = 0.0

    def command(self, rules: MoleRules) -> Hand:
        if self._position is None or rules.raw != self._sent[:2]:  # a person had the controls
            self._position, self._chasing = rules.raw, False
        pressed = False
        if rules.mole is None:
            self._chasing = False
        elif not (self.body.rests and 0 <= rules.round - CHANGE_AT < REST_MOLES):
            self._position, pressed = self._chase(rules, rules.mole.cell, self._position)
        x, y = self._position
        if self.body.tremor:
            self._clock_s += TICK_S
            phase = math.tau * TREMOR_HZ * self._clock_s
            x += self.body.tremor * math.sin(phase)
            y += self.body.tremor * math.cos(phase * 0.9)  # out of step, so that it wanders
        self._sent = Hand(x, y, pressed)
        return self._sent

    def _chase(self, rules: MoleRules, cell: Cell, position: Point) -> tuple[Point, bool]:
        age_s = (rules.age + 1) * TICK_S
        if not self._chasing:
            self._chasing, self._pressed = True, False
            self.movements = [self._plan(rules, cell, position, self._reaction_s(rules.round))]
        movement = self.movements[-1]
        overdue_s = age_s - movement.onset_s - movement.duration_s
        if overdue_s < 0:
            return movement.at(age_s), False
        waited_s = overdue_s - rules.settings.assist.tremor_filter_s  # it lets the mallet catch up
        press = waited_s >= 0 and not self._pressed
        self._pressed = self._pressed or press
        dwelling = rules.settings.selection == "dwell" and covers(cell, rules.pointer)
        if waited_s >= RETRY_S and not dwelling:
            self._pressed = False
            self.movements.append(self._plan(rules, cell, movement.end, age_s))
        return movement.end, press and rules.settings.selection == "click"

    def _reaction_s(self, index: int) -> float:
        skill = self.skill.at(index, progress=0.0)
        usual_s = FITTS_REACTION_S if self.body.fitts else reaction_s(skill)
        lapsed = self._random.random() < self.body.lapse_chance
        return self._vary(usual_s, skill, index) + lapsed * self._random.uniform(*LAPSE_S)

    def _plan(self, rules: MoleRules, cell: Cell, start: Point, onset_s: float) -> Movement:
        body, skill = self.body, self.skill.at(rules.round)
        scatter = _at_skill(AIM_SD, skill) * body.unevenness
        x, y = rules.assist.unmapped(*(self._random.gauss(part, scatter) for part in cell))
        centre_x, centre_y = rules.level.centre
        end = max(x, centre_x * (1 - body.range)), max(y, centre_y * (1 - body.range))
        distance = math.dist(start, end)
        if body.fitts:
            usual_s = FITTS_A_S - FITTS_REACTION_S + FITTS_B_S * math.log2(distance + 1)
        else:
            usual_s = _at_skill(LAUNCH_S, skill) + _at_skill(PER_CELL_S, skill) * distance
        if cell[0] < round(rules.pointer[0]):
            usual_s *= body.left_slowness
        return Movement(onset_s, self._vary(usual_s, skill, rules.round), start, end)

    def _vary(self, seconds: float, skill: float, index: int) -> float:
        slowness = self.body.later_slowness if index >= CHANGE_AT else 1.0
        scatter = _at_skill(TIMING_SD, skill) * self.body.unevenness
        return seconds * slowness * self._random.lognormvariate(0, scatter)


def _understand(answer: Any, view: View) -> Hand | None:
    match answer:
        case (Real() as x, Real() as y, int() | np.bool_() as pressed) if (
            math.hypot(x, y) < FARTHEST
        ):
            # It answered the last tick's view at once, so that is when the device reported.
            return Hand(float(x), float(y), bool(pressed), ((TICK_S, float(x), float(y)),))
    return None


FILE_PLAYER: FileRules[MoleRules, Hand] = FileRules(
    "(x, y, pressed): two numbers and True or False", _understand, Hand(0, 0)
)


def build_player(context: PlayerContext[Level, MoleSettings]) -> Seat[MoleRules, Hand]:
    if context.settings.selection == "switch":
        return SwitchUser(context.skill, context.seed)
    if context.style in STAGES:
        return ProfilePlayer(context.style, context.skill)
    return SimulatedHand(BODIES[context.style], context.skill, context.seed)


def _at_skill(ends: tuple[float, float], skill: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * skill
