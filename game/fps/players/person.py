"""A simulated person: late, shaky and sometimes distracted. It shares no tactics with the bot."""

import math
import random
from collections import deque
from dataclasses import dataclass

from game.core.match.skill import SLOWEST_REACTION_S, reaction_s
from game.fps.rules.steering import (
    STILL,
    THINK_S,
    Intent,
    along,
    direction,
    gaze,
    intercept,
    rocket_is_safe,
    walk,
)
from game.fps.snapshot import MAX_HP, Point
from game.fps.view import Sighting, View

Trait = tuple[float, float]  # its value at skill 0, and at skill 1

# The numbers here are all judgements, and none was measured on people.
# The first eight are traits.
TREMOR = (0.34, 0.075)  # standard deviation of aim, in radians
TURN_SPEED = (3.5, 11.0)
ANTICIPATION = (0.35, 0.75)  # the share of the foe's movement during the delay that is allowed for
LAPSES_PER_S = (0.3, 0.06)
SIDESTEPPING = (0.3, 0.95)
NERVE = (0.5, 1.0)  # the chance of pulling a trigger while also aiming and moving
ROCKETRY = (0.15, 1.0)  # scales eagerness for rockets: a beginner forgets the second button
PRUDENCE = (0.12, 0.75)  # the chance of thinking of a pack or the power-up, or of dodging

TREMOR_MEMORY = 0.6  # how much of the tremor carries over from one thought to the next
LAPSE_S = 0.6
STEP_S = (0.4, 1.2)  # the shortest and the longest stride
RETHINK_S = 3.0  # between chances to be prudent
GLANCE_S, FORGET_S = 2, 6.0  # they look toward a clue for this long, and keep it for this long
HEAL_BELOW = 0.45 * MAX_HP
ROCKET_REACH = 8.0
RANGE_SLACK = 1  # cells from the range that they like, within which they are content
PROBE = 0.9  # how far ahead they look for a wall before stepping
ARRIVED = 0.6  # cells from a goal
SET_OFF_S = 3.0  # before the power-up comes
CAMP_S = 15.0
STRIKE_S = 8.0  # a hider attacks with this long to go
HIDING_CHOICES, HIDING_S = 8, 1  # a hider weighs so many places, this often


def at_skill(trait: Trait, skill: float) -> float:
    """A trait's value. Equal steps of skill change it by equal factors."""
    least, most = trait
    return float(least * (most / least) ** skill)


@dataclass(frozen=True)
class Style:
    """How someone likes to fight.

    Attributes:
        range: The distance that they try to keep.
        rockets_per_s: How eagerly they reach for a loaded launcher.
        sidesteps: Scales how often they step sideways.
        stride: Scales how long they keep to one direction.
        greed: Scales how often they think of the power-up.
        waits: They hold a spot and let the foe come.
        hides: They run and hide until the last seconds.
        restocks_rockets: They fetch ammunition as soon as the launcher is empty.
    """

    range: float = 5.0
    rockets_per_s: float = 0.5
    sidesteps: float = 1.0
    stride: float = 1.0
    greed: float = 1.0
    waits: bool = False
    hides: bool = False
    restocks_rockets: bool = False


class Person:
    """One duel's worth of a simulated player."""

    def __init__(self, style: Style, chance: random.Random) -> None:
        self._style = style
        self._random = chance
        self._memory: deque[View] = deque(maxlen=round(SLOWEST_REACTION_S / THINK_S) + 2)
        self._intent: Intent | None = None
        self._skill = 0.0
        self._tremor = 0.0
        self._lapse_until = self._step_until = self._rethink_at = 0.0
        self._step = 0  # sideways: 1 to the right, -1 to the left
        self._prudent = self._covets = self._wants_rocket = self._dares = False
        self._clue: Point | None = None  # where the foe was last seen or heard
        self._clue_s = -math.inf
        self._spot: Point | None = None
        self._spot_until = 0.0

    def think(self, view: View, skill: float) -> Intent:
        """Return their plan for the next tenth of a second."""
        self._skill = skill
        self._memory.append(view)
        now = view.seconds
        if self._happens(self._by_skill(LAPSES_PER_S) * THINK_S):
            self._lapse_until = now + LAPSE_S
        if self._intent and now < self._lapse_until:
            return self._intent
        if now >= self._rethink_at:
            self._rethink_at = now + RETHINK_S
            self._prudent = self._happens(self._by_skill(PRUDENCE))
            self._covets = self._happens(self._by_skill(PRUDENCE) * self._style.greed)
        delay = int(reaction_s(skill) / THINK_S + self._random.random())
        past = self._memory[max(0, len(self._memory) - 1 - delay)]
        self._note_clues(view, past)
        hiding = self._style.hides and view.seconds_left > STRIKE_S
        errand = self._errand(view, hiding)
        if past.foe and not hiding:
            self._intent = self._fight(view, past, past.foe, errand)
        else:
            self._intent = self._travel(view, errand or self._destination(view, hiding), hiding)
        return self._intent

    def _by_skill(self, trait: Trait) -> float:
        return at_skill(trait, self._skill)

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance

    def _note_clues(self, view: View, past: View) -> None:
        if past.foe:
            self._clue, self._clue_s = past.foe.place, past.seconds
        elif past.heard and past.heard.seconds > self._clue_s:
            self._clue, self._clue_s = past.heard.place, past.heard.seconds
        elif self._clue:
            stale = view.seconds - self._clue_s > FORGET_S
            if stale or math.dist(view.place, self._clue) < ARRIVED:
                self._clue = None

    def _errand(self, view: View, hiding: bool) -> Point | None:
        """The place of a pickup that they want now, if any."""
        me = view.me
        prudently = self._prudent and me.hp < HEAL_BELOW
        if prudently or (hiding and me.hp < MAX_HP):
            pack = view.nearest("health")
            if pack and not pack.wait_s:
                return pack.place
        if self._covets and view.power_up and view.power_up.wait_s < SET_OFF_S and not hiding:
            return view.power_up.place
        if not me.bullets or (self._style.restocks_rockets and not me.rockets):
            box = view.nearest("ammo")
            return box.place if box else None
        return None

    def _destination(self, view: View, hiding: bool) -> Point:
        spots, now = view.terrain.lookouts, view.seconds
        if hiding:
            if self._clue and now >= self._spot_until:
                self._spot, self._spot_until = self._hiding_place(view, self._clue), now + HIDING_S
            return self._spot or view.place
        if self._style.waits:
            if self._spot is None or now >= self._spot_until:
                self._spot, self._spot_until = self._random.choice(spots), now + CAMP_S
            return self._spot
        if self._clue:
            return self._clue
        if self._spot is None or math.dist(view.place, self._spot) < 2 * ARRIVED:
            self._spot = self._random.choice(spots)
        return self._spot

    def _hiding_place(self, view: View, danger: Point) -> Point:
        """A spot out of the foe's sight that the hider would reach well before them."""
        terrain = view.terrain

        def safety(spot: Point) -> tuple[bool, float]:
            head_start = terrain.walk_length(danger, spot) - terrain.walk_length(view.place, spot)
            return not terrain.clear(danger, spot), head_start + math.dist(danger, spot) / 2

        spots = self._random.choices(terrain.lookouts, k=HIDING_CHOICES)
        return max([*spots, self._spot or view.place], key=safety)

    def _travel(self, view: View, goal: Point, hiding: bool) -> Intent:
        arrived = math.dist(view.place, goal) < ARRIVED
        look = gaze(view, goal)
        glancing = view.seconds - self._clue_s < GLANCE_S and not hiding
        if self._clue and (arrived or glancing):
            look = self._clue
        elif arrived:
            look = (view.terrain.width / 2, view.terrain.height / 2)
        return Intent(STILL if arrived else walk(view, goal), look, self._by_skill(TURN_SPEED))

    def _fight(self, view: View, past: View, foe: Sighting, errand: Point | None) -> Intent:
        """Move and fire by what they saw in ``past``, allowing for some of what has moved since."""
        drift = along(STILL, (foe.vx, foe.vy), self._by_skill(ANTICIPATION))
        target = along(foe.place, drift, view.seconds - past.seconds)
        distance = math.dist(view.place, target)
        if view.seconds >= self._step_until:
            self._change_step(view.seconds)
        move = walk(view, errand) if errand else self._manoeuvre(view, past, foe.place)

        if view.me.reload_ticks or not view.me.rockets or distance > ROCKET_REACH:
            self._wants_rocket = False
        elif self._happens(self._style.rockets_per_s * self._by_skill(ROCKETRY) * THINK_S):
            self._wants_rocket = True
        # Even a beginner learns not to fire a rocket into the wall at their elbow.
        rocket = self._wants_rocket and rocket_is_safe(view, target)
        if rocket:
            target = intercept(view, target, drift)

        shake = self._random.gauss(0, math.sqrt(1 - TREMOR_MEMORY**2))
        self._tremor = TREMOR_MEMORY * self._tremor + shake
        dx, dy = direction(view.place, target)
        aim = along(target, (-dy, dx), self._tremor * self._by_skill(TREMOR) * distance)
        gun = not rocket and self._dares
        return Intent(move, aim, self._by_skill(TURN_SPEED), drift, gun, rocket)

    def _change_step(self, now: float) -> None:
        self._step_until = now + self._random.uniform(*STEP_S) * self._style.stride
        if not self._happens(self._by_skill(SIDESTEPPING) * self._style.sidesteps):
            self._step = 0
        elif self._step:
            self._step = -self._step
        else:
            self._step = self._random.choice((-1, 1))
        self._dares = self._happens(self._by_skill(NERVE))

    def _manoeuvre(self, view: View, past: View, foe: Point) -> Point:
        """The way to move in a fight: one of eight, as from a keyboard."""
        style = self._style
        if past.rockets and not self._step and self._prudent:
            self._step = self._random.choice((-1, 1))
        gap = math.dist(view.place, foe) - style.range
        forward = 0 if style.waits or abs(gap) < RANGE_SLACK else math.copysign(1, gap)
        dx, dy = direction(view.place, foe)
        if not view.terrain.is_free(*along(view.place, (-dy, dx), PROBE * self._step)):
            self._step = -self._step
        way = direction(STILL, (dx * forward - dy * self._step, dy * forward + dx * self._step))
        if forward > 0 and not view.terrain.is_free(*along(view.place, way, PROBE)):
            return walk(view, foe)
        return way
