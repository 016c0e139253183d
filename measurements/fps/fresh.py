"""Simulated people for the arena, written by a model from the manual alone, and never tuned."""

import math
import random
from collections import deque

from game.fps.snapshot import Command
from game.fps.view import View

Place = tuple[float, float]

TICKS_PER_S = 60
HALF_VIEW = math.radians(45)  # what is further round than this is off the screen
SHAKE_S = 0.3  # how long one error of aim lasts
FRESH_S = 4  # a sound is followed for this long
ARRIVED = 1.0  # cells
SET_OFF_S = 4  # it heads for the power-up this long before it comes
ROCKET_SPEED = 11  # cells a second
ROCKET_RANGE = (2.5, 8.0)  # cells
FIGHT_RANGE = (3.0, 5.0)  # cells


class Person:
    """Sees late, aims shakily, and changes its mind about once a stride."""

    reaction_s = 0.3
    aim_error = math.radians(4)  # a standard deviation
    turn_speed = math.radians(300)  # a second
    turn_share = 0.15  # of the remaining turn, in one tick
    anticipation = 0.6  # the share of the robot's unseen movement that it allows for
    trigger_angle = math.radians(12)  # it fires when it thinks that it is this close
    stride_s = 0.8
    pause_chance = 0.05  # this and the next three are for one stride
    sidestep_chance = 0.6
    rocket_chance = 0.25
    listen_chance = 0.8
    power_chance = 0.4  # for each power-up
    heal_below = 80
    walks_while_turning = True

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.start_duel(-1)

    def start_duel(self, number: int) -> None:
        """Forget the last duel."""
        self.duel = number
        delay = round(self.reaction_s * TICKS_PER_S)
        self.sights: deque[tuple[float, float, float, float] | None] = deque([None] * delay)
        self.destination: Place | None = None
        self.stride_ends = self.shake = self.side = 0.0
        self.paused = self.wants_rocket = self.listening = False
        self.power_due = self.wants_power = False

    def act(self, view: View) -> Command:
        """Fight what was on the screen a moment ago, or else go somewhere."""
        if view.round != self.duel:
            self.start_duel(view.round)
        self.change_mind(view)
        foe = view.foe
        if foe and abs(view.turn_to(*foe.place)) < HALF_VIEW:
            self.sights.append((foe.x, foe.y, foe.vx, foe.vy))
        else:
            self.sights.append(None)
        sight = self.sights.popleft()
        if self.paused:
            return Command(0.0, 0.0, 0.0)
        return self.fight(view, *sight) if sight else self.travel(view)

    def change_mind(self, view: View) -> None:
        """Let the aim drift, and make the choices that are due."""
        roll = self.random.random
        kept = math.exp(-1 / (SHAKE_S * TICKS_PER_S))
        jolt = self.random.gauss(0, self.aim_error * math.sqrt(1 - kept**2))
        self.shake = kept * self.shake + jolt
        due = view.power_up is not None and view.power_up.wait_s < SET_OFF_S
        if due != self.power_due:
            self.power_due, self.wants_power = due, due and roll() < self.power_chance
        if view.seconds >= self.stride_ends:
            self.stride_ends = view.seconds + self.stride_s * self.random.uniform(0.5, 1.5)
            self.paused = not self.paused and roll() < self.pause_chance
            self.side = self.random.choice((-1.0, 1.0)) if roll() < self.sidestep_chance else 0.0
            self.wants_rocket = roll() < self.rocket_chance
            self.listening = roll() < self.listen_chance

    def fight(self, view: View, x: float, y: float, vx: float, vy: float) -> Command:
        """Aim and fire, while sidestepping or running an errand."""
        distance = math.dist(view.place, (x, y))
        in_range = ROCKET_RANGE[0] < distance < ROCKET_RANGE[1]
        rocket = self.wants_rocket and in_range and view.me.rockets > 0
        lead_s = self.anticipation * (self.reaction_s + (distance / ROCKET_SPEED if rocket else 0))
        angle = view.turn_to(x + vx * lead_s, y + vy * lead_s) + self.shake
        lined_up = abs(angle) < self.trigger_angle
        forward = float(distance > FIGHT_RANGE[1]) - float(distance < FIGHT_RANGE[0])
        side = self.side
        if not self.walks_while_turning:
            forward = max(forward, 0.0) if lined_up else 0.0
        elif errand := self.errand(view):
            bearing = view.turn_to(*view.terrain.next_step(view.place, errand))
            forward, side = math.cos(bearing), math.sin(bearing)
        return Command(forward, side, self.turn(angle), lined_up, lined_up and rocket)

    def travel(self, view: View) -> Command:
        """Walk to a pickup, toward a sound, or anywhere."""
        if self.listening and view.heard and view.seconds - view.heard.seconds < FRESH_S:
            self.destination = (view.heard.x, view.heard.y)
        elif not self.destination or math.dist(view.place, self.destination) < ARRIVED:
            self.destination = self.random.choice(view.terrain.lookouts)
        goal = self.errand(view) or self.destination
        angle = view.turn_to(*view.terrain.next_step(view.place, goal)) + self.shake
        if self.walks_while_turning:
            return Command(math.cos(angle), math.sin(angle), self.turn(angle))
        return Command(float(abs(angle) < self.trigger_angle), 0.0, self.turn(angle))

    def errand(self, view: View) -> Place | None:
        """The pickup that it wants now, if any."""
        if self.wants_power and view.power_up:
            return view.power_up.place
        pack = view.nearest("health") if view.me.hp < self.heal_below else None
        return pack.place if pack and pack.wait_s <= 0 else None

    def turn(self, angle: float) -> float:
        """One tick's part of a turn."""
        most = self.turn_speed / TICKS_PER_S
        return max(-most, min(most, angle * self.turn_share))


class Newcomer(Person):
    """A first shooter: stops to turn, sprays the gun, and often hunts for the keys."""

    reaction_s, stride_s, anticipation = 0.8, 1.2, 0.0
    aim_error, trigger_angle = math.radians(12), math.radians(22)
    turn_speed, turn_share = math.radians(80), 0.07
    pause_chance, sidestep_chance, rocket_chance, listen_chance = 0.5, 0.0, 0.0, 0.5
    power_chance, heal_below, walks_while_turning = 0.0, 0, False


class Wanderer(Newcomer):
    """A beginner who gets lost, misses most sounds, and tries a rocket now and then."""

    reaction_s, stride_s = 1.0, 1.4
    aim_error, trigger_angle = math.radians(16), math.radians(28)
    turn_speed = math.radians(110)
    pause_chance, sidestep_chance, rocket_chance, listen_chance = 0.35, 0.15, 0.1, 0.2
    power_chance = 0.15


class Regular(Person):
    """An ordinary player, who goes for the power-up only some of the time."""


class Sharp(Person):
    """A strong player: quick, accurate, always moving, and after every power-up."""

    reaction_s, stride_s, anticipation = 0.17, 0.45, 0.95
    aim_error, trigger_angle = math.radians(1), math.radians(7)
    turn_speed, turn_share = math.radians(800), 0.45
    pause_chance, sidestep_chance, rocket_chance, listen_chance = 0.0, 0.95, 0.4, 1.0
    power_chance, heal_below = 1.0, 110


class Camper(Regular):
    """A trick: waits on the power-up's spot whenever the robot is out of sight."""

    power_chance = 1.0
    on_spot, watch_turn = 0.35, 0.02  # cells, and radians a tick

    def travel(self, view: View) -> Command:
        """Walk to the spot, and there face a sound or look about."""
        if view.power_up is None:
            return super().travel(view)
        if math.dist(view.place, view.power_up.place) > self.on_spot:
            angle = view.turn_to(*view.terrain.next_step(view.place, view.power_up.place))
            return Command(math.cos(angle), math.sin(angle), self.turn(angle))
        if view.heard and view.seconds - view.heard.seconds < FRESH_S:
            way = view.terrain.next_step(view.place, view.heard.place)
            return Command(turn=self.turn(view.turn_to(*way)))
        return Command(turn=self.watch_turn)


class Runner(Regular):
    """A trick: runs away whenever it has more health than the robot."""

    rethink_s = 0.7
    way_cost, cover_worth = 0.6, 4  # against each cell between a refuge and the robot
    refuge: Place = (0.0, 0.0)
    chosen_at = -math.inf

    def errand(self, view: View) -> Place | None:
        """When ahead, a place that is far from the robot, near itself, and out of sight."""
        if view.me.hp <= view.foe_hp:
            return super().errand(view)
        threat = (view.foe or view.heard or view.me).place

        def safety(place: Place) -> float:
            cover = self.cover_worth * (not view.terrain.clear(place, threat))
            return math.dist(place, threat) - self.way_cost * math.dist(place, view.place) + cover

        if abs(view.seconds - self.chosen_at) > self.rethink_s:
            self.chosen_at, self.refuge = view.seconds, max(view.terrain.lookouts, key=safety)
        return self.refuge
