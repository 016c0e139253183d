"""Arena players that use only the documented view, and share no code with the robot."""

import math
import random
from collections import deque

from game.fps.snapshot import Command, Point
from game.fps.view import View


class Regular:
    """Sees 300 ms late, aims to 6 degrees, sidesteps, and now and then fires a rocket."""

    delay_ticks, error_degrees, foresight, most_turn = 18, 6.0, 0.5, 0.12
    wanted_range, rocket_chance, sidesteps, heals_below, uses_gun = 5.0, 0.01, 1.0, 70, True

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.seen: deque[View] = deque(maxlen=self.delay_ticks + 1)
        self.side, self.error = 1.0, 0.0

    def act(self, view: View) -> Command:
        if not view.seconds:
            self.seen.clear()
        self.seen.append(view)
        if self.random.random() < 1 / 30:
            self.side = -self.side
        if self.random.random() < 1 / 10:
            self.error = math.radians(self.random.gauss(0, self.error_degrees))
        foe, errand = self.seen[0].foe, self._errand(view)
        if foe is None:
            step = view.terrain.next_step(view.place, errand or self._search(view))
            heard = self.seen[0].heard
            look = heard[:2] if heard and view.seconds - heard.seconds < 1 else step
            return Command(*self._toward(view, step), self._limited(view.turn_to(*look)))
        distance = math.dist(view.place, foe.place)
        ahead_s = self.foresight * self.delay_ticks / 60
        turn = view.turn_to(foe.x + foe.vx * ahead_s, foe.y + foe.vy * ahead_s) + self.error
        move = (max(-1.0, min(1.0, distance - self.wanted_range)), self.side * self.sidesteps)
        if errand:
            move = self._toward(view, view.terrain.next_step(view.place, errand))
        rocket = 2.2 < distance < 7 and self.random.random() < self.rocket_chance
        return Command(*move, self._limited(turn), self.uses_gun, rocket and abs(turn) < 0.2)

    def _errand(self, view: View) -> Point | None:
        pack, box = view.nearest("health"), view.nearest("ammo")
        if view.me.hp < self.heals_below and pack and not pack.wait_s:
            return pack.place
        empty = not (view.me.bullets if self.uses_gun else view.me.rockets)
        return box.place if empty and box else None

    def _search(self, view: View) -> Point:
        if view.heard and view.seconds - view.heard.seconds < 4:
            return view.heard[:2]
        return view.pickups[int(view.seconds / 5) % len(view.pickups)].place

    def _toward(self, view: View, place: Point) -> Point:
        turn = view.turn_to(*place)
        return math.cos(turn), math.sin(turn)

    def _limited(self, turn: float) -> float:
        return max(-self.most_turn, min(self.most_turn, turn))


class Ace(Regular):
    """About the best that a person could do: 170 ms late, and a degree of error."""

    delay_ticks, error_degrees, foresight, most_turn = 10, 1.0, 1.0, 0.35
    wanted_range, rocket_chance, heals_below = 3.5, 0.1, 130


class Turret(Regular):
    """One trick: stands and shoots."""

    sidesteps, rocket_chance, heals_below, wanted_range = 0.0, 0.0, 0, 6.0


class Rocketeer(Regular):
    """One trick: nothing but rockets."""

    uses_gun, rocket_chance, wanted_range = False, 1.0, 3.5


class Fumbler(Regular):
    """A beginner: 750 ms late, a slow turn, wild aim, and nothing but the gun."""

    delay_ticks, error_degrees, foresight, most_turn = 45, 28.0, 0.0, 0.025
    sidesteps, rocket_chance, heals_below = 0.0, 0.0, 0
