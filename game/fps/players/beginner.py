"""A simulated first-timer, who turns or walks but never both, and knows only the machine gun."""

import math
import random

from game.core.match.contracts import PlayerContext
from game.core.match.seats import PLAYER
from game.fps.level import Level
from game.fps.players.person import at_skill
from game.fps.rules.rounds import Duel
from game.fps.settings import FpsSettings
from game.fps.snapshot import TICK_S, Command, Point
from game.fps.view import View

# These are all judgements, and none was measured on people. The first two go from skill 0 to 1.
PAUSE_S = (0.9, 0.08)  # with hands off the keys, before each new thing
AIM_ERROR = (0.65, 0.05)  # standard deviation, in radians
BURST_S = 1.0
WALK_S = 0.6
KEY_TURN = 2.0 * TICK_S  # radians a tick
FRESH_S = 3.0  # they follow a sound for this long
ARRIVED = 1.5  # cells from a goal
UNEVEN = (0.5, 1.5)  # how long a key is held varies by these factors


class Beginner:
    """A seat that looks, turns, and then either fires or walks, blind until the next look."""

    def __init__(self, context: PlayerContext[Level, FpsSettings]) -> None:
        self._skill = context.skill
        self._random = random.Random(context.seed)
        self._plan: list[Command] = []  # the next command is the last
        self._goal: Point | None = None

    def command(self, rules: Duel, /) -> Command:
        if rules.tick == 0:
            self._plan, self._goal = [], None
        if not self._plan:
            self._plan = self._decide(rules.view(PLAYER))[::-1]
        return self._plan.pop()

    def _decide(self, view: View) -> list[Command]:
        skill = self._skill.at(view.round, view.progress)
        if view.foe:
            error = self._random.gauss(0, at_skill(AIM_ERROR, skill))
            turn = view.turn_to(*view.foe.place) + error
            then = self._held(Command(gun=True), BURST_S)
        else:
            turn = view.turn_to(*view.terrain.next_step(view.place, self._destination(view)))
            then = self._held(Command(forward=1), WALK_S)
        turning = [Command(turn=math.copysign(KEY_TURN, turn))] * round(abs(turn) / KEY_TURN)
        return turning + then + self._held(Command(), at_skill(PAUSE_S, skill))

    def _destination(self, view: View) -> Point:
        if view.heard and view.seconds - view.heard.seconds < FRESH_S:
            self._goal = view.heard.place
        if self._goal is None or math.dist(view.place, self._goal) < ARRIVED:
            self._goal = self._random.choice(view.terrain.lookouts)
        return self._goal

    def _held(self, command: Command, seconds: float) -> list[Command]:
        return [command] * math.ceil(seconds * self._random.uniform(*UNEVEN) / TICK_S)
