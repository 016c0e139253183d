"""Six simulated people for the fighter, written by a model from the manual alone."""

import random
from collections import deque

from game.fighter.view import Move, View

ANSWERS = {"low": "low_guard", "throw": "jump"}


class Person:
    """Sees the foe late, and presses buttons that may do nothing."""

    delay = 36  # ticks

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.views: deque[View] = deque()
        self.plan: list[str] = []
        self.next_press = 0

    def act(self, view: View) -> Move | None:
        if self.views and view.ticks_left > self.views[-1].ticks_left:
            self.views.clear()
            self.plan, self.next_press = [], 0
        self.views.append(view)
        while len(self.views) > 1 and self.views[1].ticks_left >= view.ticks_left + self.delay:
            self.views.popleft()
        self.seen = self.views[0].foe
        self.gap = abs(self.seen.x - view.me.x)
        # The foe's move, once it has been on the screen for long enough to be noticed.
        self.noticed = view.foe.move if view.foe.move_ticks >= self.delay else None
        self.named = {move.name: move for move in view.moves}
        return self.named.get(self.plan.pop(0) if self.plan else self.choose(view))

    def choose(self, view: View) -> str:
        raise NotImplementedError

    def due(self, view: View, least: int, most: int) -> bool:
        if self.next_press and view.ticks_left > self.next_press:
            return False
        self.next_press = view.ticks_left - self.chance.randint(least, most)
        return True

    def pick(self, **weights: float) -> str:
        return self.chance.choices(list(weights), list(weights.values()))[0]

    def threat(self) -> Move | None:
        return self.noticed if self.noticed and self.noticed.damage else None


class Child(Person):
    """Presses any button every second or two, at any distance, and loves to jump."""

    delay = 48

    def choose(self, view: View) -> str:
        if not self.due(view, 60, 120):
            return ""
        name = self.pick(jab=4, snap_kick=4, jump=3, walk=4, retreat=1, bolt=1, throw=1, crouch=1)
        if name in ("walk", "retreat", "crouch"):
            self.plan = [name] * self.chance.randint(2, 6)
        return name


class SignReader(Person):
    """Obeys a sign after most of a second, sometimes wrongly, and pokes back."""

    delay = 50

    def choose(self, view: View) -> str:
        slow = self.noticed if self.noticed and self.noticed.startup > 40 else None
        sign = (view.foe.announced and self.seen.announced) or slow
        if sign and sign.damage and view.foe.move_ticks < sign.startup + 60:
            answer = ANSWERS.get(sign.height, "high_guard")
            answer = answer if self.chance.random() < 0.8 else "high_guard"
            self.plan = [answer] * (0 if answer == "jump" else 3)
            return answer
        if not self.due(view, 60, 120):
            return ""
        if self.gap > 200:
            self.plan = ["walk"] * self.chance.randint(1, 4)
            return "walk"
        return self.pick(jab=1, snap_kick=1)


class Wanderer(Person):
    """Mostly walks to and fro, with a blow now and then if the foe looks near."""

    delay = 40

    def choose(self, view: View) -> str:
        if not self.due(view, 60, 120):
            return ""
        if self.gap < 220 and self.chance.random() < 0.45:
            return self.pick(jab=3, snap_kick=2, cross=1, roundhouse=1)
        name = self.pick(walk=5, retreat=4, jump_forward=1)
        self.plan = [name] * (0 if name == "jump_forward" else self.chance.randint(3, 7))
        return name


class Casual(Person):
    """Knows a few blows, the bolt, a jump in and the super, and guards now and then."""

    delay = 26

    def choose(self, view: View) -> str:
        if view.me.y > 0:
            return "air_kick" if self.gap < 170 and view.me.y < 130 else ""
        sign = (view.foe.announced and self.seen.announced) or self.threat()
        if sign and self.gap < 260 and self.chance.random() < 0.4:
            self.plan = [ANSWERS.get(sign.height, "high_guard")] * 2
            return self.plan.pop()
        if not self.due(view, 22, 55):
            return "walk" if self.gap > 190 else ""
        if self.gap > 185 + self.chance.gauss(0, 25):
            return self.pick(walk=6, bolt=2, jump_forward=2)
        if "tempest" in self.named and self.chance.random() < 0.3:
            return "tempest"
        name = self.pick(jab=3, snap_kick=3, roundhouse=2, shin_kick=1, throw=1, high_guard=2)
        self.plan = [name] * self.chance.randint(0, 1)
        return name


class Watcher(Person):
    """Reacts in 300 ms: guards what it sees, punishes what has missed, and pokes between."""

    delay = 18
    error = 14  # in judging distance
    pause = (20, 50)

    def choose(self, view: View) -> str:
        gap = self.gap + self.chance.gauss(0, self.error)
        if view.me.y > 0:
            return "air_kick" if gap < 160 and view.me.y < 120 else ""
        return self.react(view, gap) or self.lead(view, gap)

    def react(self, view: View, gap: float) -> str:
        for shot in self.seen.projectiles:
            if view.foe.projectiles and abs(shot.x - view.me.x) < abs(shot.speed) * 45 + 60:
                return ANSWERS.get(shot.height, "high_guard")
        if view.foe.announced and self.seen.announced:
            answer = ANSWERS.get(self.seen.announced.height, "high_guard")
            return self.blow(gap) or ("walk" if gap < 260 else answer)
        threat = self.threat()
        if threat and view.foe.move_ticks < threat.startup + 14 and gap < threat.reach + 40:
            if threat.height == "throw" and view.foe.move_ticks < threat.startup - 18:
                return "stand"
            return ANSWERS.get(threat.height, "high_guard")
        if threat and view.foe.y == 0 and threat.ticks - view.foe.move_ticks > 7:
            if "tempest" in self.named and gap < 230:
                return "tempest"
            return self.blow(gap) or "walk"
        return "high_guard" if self.seen.y > 0 and gap < 230 else ""

    def blow(self, gap: float) -> str:
        names = ("jab", "snap_kick", "cross", "shin_kick", "roundhouse")
        near = [name for name in names if name in self.named and self.named[name].reach >= gap]
        return self.chance.choice(near) if near else ""

    def lead(self, view: View, gap: float) -> str:
        if gap > 190:
            return self.pick(walk=12, stand=3, bolt=1)
        if self.due(view, *self.pause):
            return "throw" if gap < 105 and self.chance.random() < 0.4 else self.blow(gap) or "walk"
        return self.pick(high_guard=3, low_guard=3, retreat=1, stand=1)


class Veteran(Watcher):
    """Reacts in 170 ms, spaces well, guards after each blow and saves energy for the super."""

    delay = 10
    error = 5
    attacked = False

    def blow(self, gap: float) -> str:
        if gap < 145:
            return self.pick(jab=2, low_jab=2, snap_kick=2, shin_kick=1, cross=2)
        if gap < 176:
            return self.pick(snap_kick=3, shin_kick=2, cross=3)
        return self.pick(sweep=1, roundhouse=1) if gap < 195 else ""

    def lead(self, view: View, gap: float) -> str:
        if gap > 178:
            return "walk"
        if "tempest" in self.named and gap < 150 and self.chance.random() < 0.5:
            return "tempest"
        self.attacked = not self.attacked
        return self.blow(gap) if self.attacked else self.pick(high_guard=1, low_guard=1)
