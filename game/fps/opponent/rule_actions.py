"""The meaning of each action that ``content/rulebase.py`` lets a rule name."""

import math

from game.fps.opponent.attacks import UNEVEN, Attacks
from game.fps.opponent.mind import ARRIVED, Mind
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
from game.fps.snapshot import RUN_SPEED, Point
from game.fps.view import Pickup, turn_between

# The slides do not give their rules, so these are all judgements.
GUN_RANGE, ROCKET_RANGE, CHARGE_RANGE, RETREAT_RANGE = 5.5, 4.5, 1.5, 12.0  # that it tries to keep
EASING = 2  # within this many cells of that range, it closes or opens more gently
PROBE = 0.9  # how far ahead it looks for a wall before stepping
STEADY_AIM = 0.6  # standing still, it takes more care
WIDEST_MISS = 0.45  # cells for each cell of range; any wider and it would lose sight of its target
SHOW_RANGE = 2.0  # it comes this close for an announced attack
SHOW_SLACK = 0.4  # or within this of that
IN_VIEW = 0.5  # radians from the foe's heading
ROUNDING_STEP = 1.0  # it goes round into view by so many radians at a time, never through the foe
GLANCE_S = 1.5  # for this long after news of the foe, it looks that way whatever it is doing
WATCH_TURN = 2.4  # radians a second, as it looks about while it waits for a pickup
POUNCE_S = 0.5  # it steps onto a pickup's spot this long before it is due
LURK_S = 2.5  # the longest wait in ambush
CHASE_S, DETOUR_S = 2.5, 1.5  # after a chase this long, it may patrol for this long
LOOKED_OVER = 3.0  # cells from which a place in sight counts as searched
CHOICES = 3  # a search takes the nearest of this many places not yet looked at


class Actions:
    """What one bot can do. Each public method is an action, and returns this moment's intent.

    Attributes:
        goal: Where the latest action was heading, if anywhere.
    """

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.attacks = Attacks(mind)
        self.goal: Point | None = None
        self._side = 1
        self._sidesteps = True
        self._stride_until = 0.0
        self._dithered_s = 0.0
        self._chased_s = 0.0
        self._lurk_until: float | None = None
        self._unsearched: list[Point] = []

    def idle(self) -> Intent:
        return Intent(STILL, self.mind.view.place, 0.0)

    def strafe_fire(self) -> Intent:
        return self._gun(self._footwork(GUN_RANGE))

    def charge_fire(self) -> Intent:
        mind = self.mind
        if mind.distance <= CHARGE_RANGE or not mind.sees_foe:
            return self._gun(self._footwork(CHARGE_RANGE))
        self.goal = mind.foe
        return self._gun(walk(mind.view, mind.foe))

    def stand_fire(self) -> Intent:
        move = self._footwork(SHOW_RANGE) if self.attacks.announced else STILL
        return self._gun(move, STEADY_AIM)

    def retreat_fire(self) -> Intent:
        return self._gun(self._footwork(RETREAT_RANGE))

    def rocket(self) -> Intent:
        return self._rocket(self.mind.foe)

    def lead_rocket(self) -> Intent:
        return self._rocket(intercept(self.mind.view, self.mind.foe, self.mind.foe_velocity))

    def shoot_barrel(self) -> Intent:
        barrel = self.mind.barrel_by_foe()
        if barrel is None:
            return self.strafe_fire()
        return self._gun(self._footwork(GUN_RANGE), STEADY_AIM, barrel)

    def dodge(self) -> Intent:
        view, rocket = self.mind.view, self.mind.threat
        if rocket is None:
            return self.strafe_fire()
        across = (-math.sin(rocket.heading), math.cos(rocket.heading))
        # Running back across a rocket that was led is as bad as standing in the way of one.
        offset = (view.me.x - rocket.x) * across[0] + (view.me.y - rocket.y) * across[1]
        away = along(STILL, across, math.copysign(1, offset))
        return self._gun(away if self._has_room(away) else (-away[0], -away[1]))

    def fetch_health(self) -> Intent:
        return self._fetch(self.mind.view.nearest("health"))

    def fetch_ammo(self) -> Intent:
        return self._fetch(self.mind.view.nearest("ammo"))

    def fetch_power(self) -> Intent:
        return self._fetch(self.mind.view.power_up)

    def take_cover(self) -> Intent:
        view, trail = self.mind.view, self.mind.trail
        if trail is None:
            return self.patrol()
        spots = sorted(view.terrain.lookouts, key=lambda spot: math.dist(spot, view.place))
        hidden = (spot for spot in spots if not view.terrain.clear(spot, trail.place))
        return self._go(next(hidden, spots[-1]))

    def hunt(self) -> Intent:
        """Follow the trail. A long chase may be going round a pillar, so it tries another way."""
        mind = self.mind
        self._chased_s = self._chased_s + THINK_S if mind.trail else 0.0
        if self._chased_s > CHASE_S and mind.random.random() < THINK_S / CHASE_S:
            self._chased_s = -DETOUR_S
        if mind.trail and self._chased_s >= 0:
            return self._go(mind.trail.place)
        return self.patrol()

    def patrol(self) -> Intent:
        if not self._unsearched or self._has_looked_over(self._unsearched[0]):
            self._next_spot()
        return self._go(self._unsearched[0])

    def ambush(self) -> Intent:
        """Wait, facing the sound, while the foe is about. Patience runs out, so it never stalls."""
        mind, now = self.mind, self.mind.view.seconds
        if mind.trail is None:
            self._lurk_until = None
            return self.patrol()
        if self._lurk_until is None:
            self._lurk_until = now + LURK_S
        if now < self._lurk_until and not mind.view.power_s:
            return Intent(STILL, mind.trail.place, mind.reflexes.turn_speed)
        return self.hunt()

    def _has_looked_over(self, spot: Point) -> bool:
        view = self.mind.view
        return math.dist(view.place, spot) < LOOKED_OVER and view.terrain.clear(view.place, spot)

    def _has_room(self, way: Point) -> bool:
        view = self.mind.view
        return view.terrain.is_free(*along(view.place, way, PROBE))

    def _next_spot(self) -> None:
        view = self.mind.view
        spots = self._unsearched[1:] or list(view.terrain.lookouts)
        self.mind.random.shuffle(spots)
        spots[:CHOICES] = sorted(spots[:CHOICES], key=lambda spot: math.dist(spot, view.place))
        self._unsearched = spots

    def _fetch(self, pickup: Pickup | None) -> Intent:
        view = self.mind.view
        if pickup is None:
            return self.patrol()
        if pickup.wait_s > POUNCE_S and math.dist(view.place, pickup.place) < ARRIVED:
            return self.strafe_fire() if self.mind.sees_foe else self._keep_watch()
        going = self._go(pickup.place)
        return self._gun(going.move) if self.mind.sees_foe else going

    def _keep_watch(self) -> Intent:
        """Stand, and face the trail or else look all round."""
        mind, me = self.mind, self.mind.view.me
        aside = along(me.place, (-math.sin(me.heading), math.cos(me.heading)), 1)
        return Intent(STILL, mind.trail.place if mind.trail else aside, WATCH_TURN)

    def _go(self, goal: Point) -> Intent:
        """Walk to ``goal``, with an eye on the foe."""
        mind = self.mind
        self.goal = goal
        look = gaze(mind.view, goal)
        if mind.trail and mind.view.seconds - mind.trail.seconds < GLANCE_S:
            look = mind.trail.place
        return Intent(walk(mind.view, goal), look, mind.reflexes.turn_speed)

    def _footwork(self, wanted_range: float) -> Point:
        """Sidestep in uneven strides while closing to, or opening to, a range."""
        mind, view = self.mind, self.mind.view
        if view.seconds >= self._stride_until:
            stride_s = mind.reflexes.stride_s * mind.random.uniform(*UNEVEN)
            self._stride_until = view.seconds + stride_s
            self._side = -self._side
            self._sidesteps = mind.random.random() < mind.reflexes.footwork
        if self.attacks.announced:
            wanted_range = min(wanted_range, SHOW_RANGE)
            if front := self._before_foe():
                return walk(view, front)
            if not self._sidesteps and abs(mind.distance - wanted_range) < SHOW_SLACK:
                return STILL
        dx, dy = direction(view.place, mind.foe)
        closing = _within((mind.distance - wanted_range) / EASING, 1.0)
        if not self._sidesteps:
            # Walking along the line of fire makes it an easy mark, as a beginner is.
            onward = closing if self.attacks.announced else closing + self._side
            way = along(STILL, (dx, dy), math.copysign(1, onward))
            if self._has_room(way):
                return way
        for side, forward in ((self._side, closing), (-self._side, closing), (self._side, 0.0)):
            way = direction(STILL, (dx * forward - dy * side, dy * forward + dx * side))
            if self._has_room(way):
                self._side = side
                return way
        return walk(view, mind.foe)

    def _before_foe(self) -> Point | None:
        """Where the foe would see it, if they are looking elsewhere."""
        view, foe = self.mind.view, self.mind.view.foe
        if foe is None or self.mind.foe_flees:
            return None
        bearing = math.atan2(view.me.y - foe.y, view.me.x - foe.x)
        off = turn_between(bearing, foe.heading)
        way = bearing + _within(off, ROUNDING_STEP)
        spot = along(foe.place, (math.cos(way), math.sin(way)), SHOW_RANGE)
        reachable = view.terrain.is_free(*spot) and view.terrain.clear(foe.place, spot)
        return spot if abs(off) > IN_VIEW and reachable else None

    def _wobbled(self, target: Point, care: float = 1.0) -> Point:
        """The point that it really aims at, to one side of ``target``."""
        mind = self.mind
        dx, dy = direction(mind.view.place, target)
        widest = WIDEST_MISS * math.dist(mind.view.place, target)
        if self.attacks.announced:
            care *= min(1.0, abs(mind.foe_velocity[1] * dx - mind.foe_velocity[0] * dy) / RUN_SPEED)
        error = mind.wobble * mind.reflexes.aim_error * care
        return along(target, (-dy, dx), _within(error, widest))

    def _gun(self, move: Point, care: float = 1.0, barrel: Point | None = None) -> Intent:
        """Move, and fire in bursts at the foe or a barrel. With nobody in sight, hunt instead."""
        mind = self.mind
        if not mind.sees_foe:
            return self.hunt()
        self._chased_s = 0.0
        near = mind.distance < SHOW_RANGE + SHOW_SLACK
        self.attacks.advance(in_place=mind.foe_flees or (near and not self._before_foe()))
        if self.attacks.is_under_way:
            chases = mind.foe_flees and not near and self.attacks.stage != "reeling"
            move = walk(mind.view, mind.foe) if chases else STILL
        aim = self._wobbled(barrel or mind.foe, care)
        drift = STILL if barrel else mind.foe_velocity
        firing = self.attacks.stage == "firing"
        return Intent(move, aim, mind.reflexes.turn_speed, drift, firing, snap=mind.reflexes.snap)

    def _rocket(self, target: Point) -> Intent:
        """Fire when the launcher is loaded and it is safe, and use the gun in between."""
        mind, view = self.mind, self.mind.view
        # Only time spent with a loaded launcher counts as dithering.
        self._dithered_s = 0.0 if view.me.reload_ticks else self._dithered_s + THINK_S
        shooting, aim = self._gun(self._footwork(ROCKET_RANGE)), self._wobbled(target)
        ready = view.me.rockets and self._dithered_s > max(0, mind.reflexes.rocket_gap_s)
        due = shooting.gun or not self.attacks.announced
        if ready and due and mind.sees_foe and view.foe and rocket_is_safe(view, aim):
            return shooting._replace(look=aim, gun=False, rocket=True)
        return shooting


def _within(value: float, limit: float) -> float:
    return min(limit, max(-limit, value))
