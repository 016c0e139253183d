"""An arena player in one file: it follows sounds, circles the robot and keeps firing.

evenmatch watch fps --player examples/fps_player.py:Circler --overlay
"""

import math
import random

from game.fps.snapshot import Command
from game.fps.view import View

MOST_TURN = 0.1  # radians in one call; act is called 60 times a second
SWITCH_CHANCE = 0.03  # in one call, so it circles each way for about half a second
RANGE = 4  # cells; it closes in from any further
FRESH_S = 3  # it follows a sound for this long
SET_OFF_S = 3  # it heads for the power-up this long before it comes
TOUR_S = 5  # with nothing to follow, it heads for each pickup in turn for this long


class Circler:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.side = 1.0
        self.shake = 0.0

    def act(self, view: View) -> Command:
        if self.random.random() < SWITCH_CHANCE:
            self.side, self.shake = -self.side, self.random.gauss(0, 0.1)
        if view.foe and view.me.bullets:
            turn = view.turn_to(*view.foe.place) + self.shake
            forward = 1.0 if math.dist(view.place, view.foe.place) > RANGE else 0.0
            return Command(forward, self.side, limited(turn), gun=True)
        turn = view.turn_to(*view.terrain.next_step(view.place, self.goal(view)))
        return Command(math.cos(turn), math.sin(turn), limited(turn))

    def goal(self, view: View) -> tuple[float, float]:
        if not view.me.bullets and (box := view.nearest("ammo")):
            return box.place
        if view.power_up and view.power_up.wait_s < SET_OFF_S:
            return view.power_up.place
        if view.heard and view.seconds - view.heard.seconds < FRESH_S:
            return view.heard.x, view.heard.y
        return view.pickups[int(view.seconds / TOUR_S) % len(view.pickups)].place


def limited(turn: float) -> float:
    return max(-MOST_TURN, min(MOST_TURN, turn))
