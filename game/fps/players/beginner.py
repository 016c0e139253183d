"""A simulated first-timer, who turns or walks but never both, and knows only the machine gun."""

import math
import random

from game.core.match.contracts import PlayerContext
from game.core.match.seats import PLAYER
from game.fps.level import Level
from game.fps.rules.rounds import TICK_S, Duel
from game.fps.settings import FpsSettings
from game.fps.snapshot import Command, Point
from game.fps.view import View

# Each pair is the value at skill 0 and at skill 1. Equal steps of skill change it by equal factors.
PAUSE_S = (0.9, 0.08)  # with hands off the keys, before each new thing
AIM_ERROR = (0.65, 0.05)  # standard deviation, in radians
BURST_S = 1.0
WALK_S = 0.6
KEY_TURN = 2.0 * TICK_S
FRESH_S = 3.0
THERE = 1.5
UNEVEN = (0.5, 1.5)


class Beginner:
    """Looks, thinks, turns, and then either fires or walks, blind until the next look."""

    def __init__(self, context: PlayerContext[Level, FpsSettings]) -> None:
        self._skill = context.skill
        self._random = random.Random(context.seed)
        self._plan: list[Command] = []
        self._goal: Point | None = None

    def command(self, rules: Duel, /) -> Command:
        if rules.tick == 0:
            self._plan, self._goal = [], None
        if not self._plan:
            self._plan = self._decide(rules.view(PLAYER))[::-1]
        return self._plan.pop()

    def _decide(self, view: View) -> list[Command]:
        skill = self._skill.at(view.round, view.progress)
        pause_s, error = (low * (high / low) ** skill for low, high in (PAUSE_S, AIM_ERROR))
        if view.foe:
            turn = view.turn_to(*view.foe.place) + self._random.gauss(0, error)
            then = self._held(Command(gun=True), BURST_S)
        elif view.heard and view.seconds - view.heard.seconds < FRESH_S:
            self._goal = view.heard[:2]
            turn, then = self._set_off(view)
        else:
            turn, then = self._set_off(view)
        turning = [Command(turn=math.copysign(KEY_TURN, turn))] * round(abs(turn) / KEY_TURN)
        return turning + then + self._held(Command(), pause_s)

    def _set_off(self, view: View) -> tuple[float, list[Command]]:
        if self._goal is None or math.dist(view.place, self._goal) < THERE:
            self._goal = self._random.choice(view.terrain.lookouts)
        turn = view.turn_to(*view.terrain.next_step(view.place, self._goal))
        return turn, self._held(Command(forward=1), WALK_S)

    def _held(self, command: Command, seconds: float) -> list[Command]:
        return [command] * math.ceil(seconds * self._random.uniform(*UNEVEN) / TICK_S)
