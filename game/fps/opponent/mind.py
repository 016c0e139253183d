"""What the bot believes and how sharp it is. Everything in here comes from its views."""

import math
import random
from collections import deque

from game.fps.opponent.reflexes import WEAKEST, Reflexes
from game.fps.rules.steering import STILL, THINK_S, along
from game.fps.snapshot import BLAST_RADIUS, RUN_SPEED, Contact, Point, Rocket
from game.fps.view import Sighting, View, turn_towards

# These are all judgements.
GLIMPSE_S = 0.4  # a foe who ducks out of sight for less than this is still being fought
TRAIL_S = 8.0  # it gives up on a trail this old
ARRIVED = 1.0  # cells from a place at which it counts as there
TRACKING_SHARE = 0.45  # following a known target takes this share of the time to notice a new one
AIM_MEMORY = 0.7  # how much of its aiming error carries over from one thought to the next
THREAT_CONE = 0.5  # radians from a rocket's course within which it is in the way
BARREL_TRAP = 0.8 * BLAST_RADIUS  # a foe this near a barrel would be caught
BARREL_MARGIN = 1  # and it wants to be this many cells further off itself
SET_OFF_S = 2.5  # before the power-up comes: about the time to cross half a map
FIGHT_S = 2.0  # it is still in a fight for this long after it saw the foe


class Mind:
    """One duel's beliefs, which conditions test and actions use.

    Attributes:
        sees_foe: It has noticed the foe, and has not lost sight of them for long.
        foe: Where it takes the foe to be now. Meaningful only while ``sees_foe``.
        trail: Where the foe was last seen or heard, until it has looked there or given up.
        threat: A rocket that it has noticed coming its way.
        wobble: Its present aiming error, in standard deviations.
        was_hit: It has lost health since its last thought.
    """

    def __init__(self, view: View, chance: random.Random) -> None:
        self.view = view
        self.random = chance
        self.reflexes = WEAKEST
        self.sees_foe = False
        self.foe: Point = STILL
        self.foe_velocity: Point = STILL
        self.trail: Contact | None = None
        self.threat: Rocket | None = None
        self.was_hit = False
        self.wobble = chance.gauss(0, 1)
        self._recent: deque[View] = deque(maxlen=math.ceil(WEAKEST.reaction_s / THINK_S) + 2)
        self._seen_at = self._news_at = -math.inf
        self._healed_at = 0.0
        self._tracked: Sighting | None = None
        self._tracked_at = -math.inf

    @property
    def distance(self) -> float:
        """The distance to the foe, which is infinite if they are not in sight."""
        return math.dist(self.view.place, self.foe) if self.sees_foe else math.inf

    @property
    def thinks_of_health(self) -> bool:
        return self.view.seconds - self._healed_at >= self.reflexes.heal_gap_s

    @property
    def foe_flees(self) -> bool:
        """Whether the foe is running with their back to it."""
        foe = self._tracked
        if foe is None or math.hypot(foe.vx, foe.vy) < RUN_SPEED / 2:
            return False
        x, y = self.view.place
        return (x - foe.x) * math.cos(foe.heading) + (y - foe.y) * math.sin(foe.heading) < 0

    @property
    def wants_power(self) -> bool:
        """Whether it is time to go for the power-up, and near enough to leave a fight for."""
        view, power_up = self.view, self.view.power_up
        if power_up is None or power_up.wait_s > SET_OFF_S:
            return False
        fighting = view.seconds - self._seen_at < FIGHT_S
        way = view.terrain.walk_length(view.place, power_up.place)
        return not fighting or way < self.reflexes.greed

    def perceive(self, view: View, reflexes: Reflexes) -> None:
        """Bring every belief up to date, as late as its reflexes make it."""
        if view.me.hp > self.view.me.hp:
            self._healed_at = view.seconds
        self.was_hit = view.me.hp < self.view.me.hp
        self.view, self.reflexes = view, reflexes
        self._recent.append(view)
        self.wobble = AIM_MEMORY * self.wobble + self.random.gauss(0, math.sqrt(1 - AIM_MEMORY**2))
        noticed = self._ago(reflexes.reaction_s)
        if view.foe:
            self._seen_at = view.seconds
        alert = self.sees_foe or noticed.foe is not None
        self.sees_foe = alert and view.seconds - self._seen_at < GLIMPSE_S
        self._track(noticed)
        self._follow_trail(noticed)
        self.threat = None
        if view.rockets:
            self.threat = next(filter(self._is_coming, noticed.rockets), None)

    def barrel_by_foe(self) -> Point | None:
        """A barrel that it could shoot to catch the foe in the blast, and not itself."""
        if not self.sees_foe:
            return None
        view = self.view
        for barrel in view.barrels:
            catches_foe = math.dist(barrel, self.foe) < BARREL_TRAP
            spares_itself = math.dist(barrel, view.place) - BARREL_MARGIN > BARREL_TRAP
            if catches_foe and spares_itself and view.terrain.clear(view.place, barrel):
                return barrel
        return None

    def _ago(self, seconds: float) -> View:
        """An earlier view. Rounding at random makes the delay right on average."""
        steps = int(seconds / THINK_S + self.random.random())
        return self._recent[max(0, len(self._recent) - 1 - steps)]

    def _track(self, noticed: View) -> None:
        """Carry the newest sighting that it has taken in forward to the present."""
        for earlier in (noticed, self._ago(self.reflexes.reaction_s * TRACKING_SHARE)):
            if earlier.foe and earlier.seconds > self._tracked_at:
                self._tracked, self._tracked_at = earlier.foe, earlier.seconds
        if self.sees_foe and self._tracked:
            foe = self._tracked
            self.foe_velocity = (foe.vx, foe.vy)
            age_s = min(GLIMPSE_S, self.view.seconds - self._tracked_at)
            guess = along(foe.place, self.foe_velocity, age_s)
            self.foe = guess if self.view.terrain.is_free(*guess) else foe.place

    def _follow_trail(self, noticed: View) -> None:
        view = self.view
        if self.sees_foe:
            self.trail, self._news_at = Contact(*self.foe, view.seconds), view.seconds
        elif noticed.foe and noticed.seconds > self._news_at:  # a glimpse, taken in too late
            self.trail, self._news_at = Contact(*noticed.foe.place, view.seconds), noticed.seconds
        elif noticed.heard and noticed.heard.seconds > self._news_at:
            self.trail, self._news_at = noticed.heard, noticed.heard.seconds
        elif self.trail:
            arrived = math.dist(view.place, self.trail.place) < ARRIVED
            if arrived or view.seconds - self.trail.seconds > TRAIL_S:
                self.trail = None

    def _is_coming(self, rocket: Rocket) -> bool:
        return abs(turn_towards(rocket, *self.view.place)) < THREAT_CONE
