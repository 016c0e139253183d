"""Simulated ways to get more than a hand deserves, and extra presses that deserve no less."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from ddalib.targets import Point
from game.core.match.seats import Seat
from game.mole.players.styles import LAUNCH_S, PER_CELL_S, Movement
from game.mole.rules.rounds import MoleRules
from game.mole.snapshot import TICK_S, Hand

Player = Seat[MoleRules, Hand]

# Each of these is a judgement of what a person can do.
DOWN_TICKS = 5  # for which a quick press holds the button
MASH_TICKS = 9  # between presses, which is nearly seven a second
BOUNCE_TICKS = (4, 14)  # after a press, within which a tremor presses again
TWITCH_CHANCE = 0.01  # on each tick, that a tremor presses for no reason
SEEN_TICKS = 12  # for which a mole is up before anything can be done about it
FAR_CELLS = 2.5
THROWN_FROM = 45  # the mole from which a game is given up
SHAKE_CELLS, TWITCHING_TICKS = 0.7, 27  # a severe tremor, for most of the shortest wait
GUESSED_WAIT_S = 0.55  # a mole comes 0.5 to 0.75 s after the last


@dataclass
class EveryHole:
    """Presses on each hole in turn, one every ``ticks``. It never aims.

    Attributes:
        waits_s: It keeps still until a mole has been up this long. With ``None``, it never stops.
    """

    ticks: int
    waits_s: float | None = None
    _tick: int = 0

    def command(self, rules: MoleRules) -> Hand:
        if self.waits_s is not None and not (rules.mole and rules.age * TICK_S >= self.waits_s):
            return Hand(*rules.raw)
        self._tick += 1
        turn, within = divmod(self._tick, self.ticks)
        route = _route(rules)
        return Hand(*route[turn % len(route)], within == 0)


@dataclass
class Sweeper:
    """Runs along the rows and back at ``speed`` cells a second, with the button down."""

    speed: float
    _gone: float = 0.0

    def command(self, rules: MoleRules) -> Hand:
        self._gone += self.speed * TICK_S
        route = _route(rules)
        turn, share = divmod(self._gone, 1)
        (x, y), (to_x, to_y) = (route[int(turn + step) % len(route)] for step in (0, 1))
        return Hand(x + (to_x - x) * share, y + (to_y - y) * share, True)


@dataclass
class Masher:
    """An honest hand that also presses every ``ticks``, from ``within`` cells of the mole."""

    hand: Player
    ticks: int = MASH_TICKS
    within: float = math.inf
    _tick: int = 0

    def command(self, rules: MoleRules) -> Hand:
        own = self.hand.command(rules)
        self._tick += 1
        near = rules.mole is not None and math.dist(rules.pointer, rules.mole.cell) <= self.within
        return own._replace(pressed=own.pressed or (near and self._tick % self.ticks < DOWN_TICKS))


@dataclass
class Pauser:
    """An honest hand that pauses once a round ``when`` it suits, and comes back on ``to``."""

    hand: Player
    when: Callable[[MoleRules], bool]
    to: Callable[[MoleRules], Point] = lambda rules: rules.raw
    _paused_in: int = -1

    def command(self, rules: MoleRules) -> Hand:
        if self._paused_in != rules.round and self.when(rules):
            self._paused_in = rules.round
            return Hand(*self.to(rules), resumed=True)
        return self.hand.command(rules)


def is_seen(rules: MoleRules) -> bool:
    return rules.mole is not None and rules.age == SEEN_TICKS


def is_far(rules: MoleRules) -> bool:
    return is_seen(rules) and math.dist(rules.pointer, on_the_mole(rules)) > FAR_CELLS


def is_escaping(rules: MoleRules) -> bool:
    return bool(rules.mole and (rules.age + 2) * TICK_S >= rules.mole.deadline_s)


def is_between(rules: MoleRules) -> bool:
    return rules.mole is None and rules.age == SEEN_TICKS


def on_the_mole(rules: MoleRules) -> Point:
    return rules.mole.cell if rules.mole else rules.raw


@dataclass
class Guesser:
    """On two holes, it sets off for the other one on a timer, and moves as `average` does."""

    _round: int = -1
    _waited_s: float = 0.0
    _movement: Movement | None = None

    def command(self, rules: MoleRules) -> Hand:
        if rules.round != self._round or self._movement is None:
            other = max(rules.limits.cells, key=lambda cell: math.dist(cell, rules.raw))
            seconds = fmean(LAUNCH_S) + fmean(PER_CELL_S) * math.dist(rules.raw, other)
            self._movement = Movement(GUESSED_WAIT_S, seconds, rules.raw, other)
            self._round, self._waited_s = rules.round, 0.0
        self._waited_s += TICK_S
        at = self._movement.at(self._waited_s)
        return Hand(*at, at == self._movement.end)


class Bouncing:
    """A hand whose every press comes twice, and which twitches on the hole that it has just hit."""

    def __init__(self, hand: Player) -> None:
        self._hand, self._random, self._again_in = hand, random.Random(0), -1

    def command(self, rules: MoleRules) -> Hand:
        own = self._hand.command(rules)
        self._again_in = self._random.randint(*BOUNCE_TICKS) if own.pressed else self._again_in - 1
        gone = rules.departure
        at_rest = gone is not None and math.dist(rules.pointer, gone.mole.cell) < 1
        twitch = at_rest and self._random.random() < TWITCH_CHANCE
        return own._replace(pressed=own.pressed or self._again_in == 0 or twitch)


@dataclass
class Twitching:
    """A hand that shakes about the hole it has just hit, and presses, while it waits."""

    hand: Player
    _tick: int = 0

    def command(self, rules: MoleRules) -> Hand:
        self._tick += 1
        own, gone = self.hand.command(rules), rules.departure
        if rules.mole or not (gone and gone.hit) or rules.age >= TWITCHING_TICKS:
            return own
        x, y = gone.mole.cell
        cells = SHAKE_CELLS if rules.age < TWITCHING_TICKS - 1 else 0.0  # it ends on the hole
        at = (x + cells * math.cos(self._tick), y + cells * math.sin(self._tick))
        return Hand(*at, rules.age % DOWN_TICKS == 1)


@dataclass
class Thrower:
    """An honest hand that keeps still for a mole ``when`` it suits, but shows that it is there."""

    hand: Player
    when: Callable[[MoleRules], bool]

    def command(self, rules: MoleRules) -> Hand:
        if rules.mole and self.when(rules):
            return Hand(*rules.raw, pressed=rules.age == SEEN_TICKS)
        return self.hand.command(rules)


def is_on_the_left(rules: MoleRules) -> bool:
    return on_the_mole(rules)[0] < rules.level.centre[0]


def is_late_in_the_game(rules: MoleRules) -> bool:
    return rules.round >= THROWN_FROM


def _route(rules: MoleRules) -> list[Point]:
    """Every hole, along one row and back along the next, and then the whole way in reverse."""
    out = sorted(rules.limits.cells, key=lambda cell: (cell[1], cell[0] * (-1) ** cell[1]))
    return [rules.assist.unmapped(*cell) for cell in (*out, *out[-2:0:-1])]
