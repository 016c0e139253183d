"""The duel. Both sides have the same body, weapons and senses."""

import math
import random
from dataclasses import asdict, dataclass, field

import pymunk

from ddalib.strength import Winner
from game.core.match.rounds import Outcome
from game.core.match.seeds import derive
from game.fps.content.terrain import terrain_of
from game.fps.level import Level
from game.fps.rules.rulesets import RULESETS
from game.fps.rules.tally import Tally
from game.fps.settings import FpsSettings
from game.fps.snapshot import (
    BARREL_RADIUS,
    BLAST_DAMAGE,
    BLAST_RADIUS,
    BODY_RADIUS,
    BULLET_DAMAGE,
    MAX_BULLETS,
    MAX_HP,
    MAX_ROCKETS,
    RELOAD_TICKS,
    RESPAWN_S,
    ROCKET_SPEED,
    RUN_SPEED,
    TICKS_PER_SECOND,
    Command,
    Contact,
    Duellist,
    Event,
    Point,
    Rocket,
    Snapshot,
    Weapon,
)
from game.fps.view import FIELD_OF_VIEW, Pickup, Sighting, View, turn_between

TICK_S = 1 / TICKS_PER_SECOND
GLIDE = 0.82  # speed kept from one tick to the next: a stop takes about a tenth of a second
RUN_FORCE = RUN_SPEED * (1 - GLIDE) / TICK_S
GUN_TICKS = 6
GUN_PAUSE_TICKS = 30  # after a rocket, so that the weapons are a choice and not a sum
EMPTY_TICKS = 24
SPARE_TICKS = 120  # for an empty gun to reload
ABSENT_TICKS = 150  # with no input, after which nobody seems to be playing
UNMOVING_SPEED = RUN_SPEED / 3
GUN_SPREAD = math.radians(1.0)
GUN_RANGE = 50.0  # longer than any arena's diagonal
BLAST_PUSH = 9.0
WALL_GAP = 0.03  # a rocket bursts this far short of a wall, so that its blast is on the near side
BARREL_HP = 15
REACH = 0.7
FOOTSTEP_RANGE = 5.0
FOOTSTEP_SPEED = RUN_SPEED / 2
SENSE_TICKS = 3  # pickups and footsteps are checked this often; a body moves 0.2 cells meanwhile
# Each side's body has a category of its own, which its own shots ignore.
CATEGORIES = (0b01, 0b10)
SHOT_FILTERS = tuple(
    pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ c) for c in CATEGORIES
)


@dataclass(slots=True)
class Side:
    """One side's state. ``dealt`` is the damage it has done to the other, barrels included."""

    index: int
    body: pymunk.Body
    shape: pymunk.Circle
    x: float
    y: float
    heading: float
    hp: int = MAX_HP
    bullets: int = MAX_BULLETS
    rockets: int = MAX_ROCKETS
    gun_at: int = 0
    rocket_at: int = 0
    dealt: int = 0
    heard: Contact | None = None
    tally: Tally = field(default_factory=Tally)
    spare_at: int = 0


class Duel:
    def __init__(self, level: Level, settings: FpsSettings, seed: int) -> None:
        self._level = level
        self._ruleset = RULESETS[settings.rules]
        self.limit_ticks = settings.duel_s * TICKS_PER_SECOND
        self._seed = seed
        self.start_round(0)

    def start_round(self, index: int) -> None:
        self.round = index
        self.terrain = terrain_of(self._level.arena_of(index).map)
        self.tick = 0
        self._input_at: int | None = None
        self._taken_absent = 0
        self.outcome: Outcome | None = None
        self.rockets: list[Rocket] = []
        self._random = random.Random(derive(self._seed, index))
        self._events: list[Event] = []
        self._space = self.terrain.new_space()
        self._space.damping = GLIDE**TICKS_PER_SECOND
        self._space.collision_slop = 0.01
        self._barrels: dict[pymunk.Shape, Point] = {}
        self.restock()
        first, *others = self._random.sample(self.terrain.starts, len(self.terrain.starts))
        second = next((each for each in others if not self.terrain.clear(first, each)), others[0])
        self.sides = (self._spawn(0, first), self._spawn(1, second))

    @property
    def seconds(self) -> float:
        return self.tick / TICKS_PER_SECOND

    @property
    def lead(self) -> float:
        """The player's health less the opponent's, over full health."""
        return (self.sides[0].hp - self.sides[1].hp) / MAX_HP

    @property
    def active(self) -> float:
        """The share of the player's wounds taken while playing. Lying in wait is not absence."""
        if self._input_at is None:
            return 0.0
        return 1 - self._taken_absent / max(1, self.sides[0].tally.taken)

    def restock(self) -> None:
        """Put back every pickup and barrel."""
        self._back_at = [0] * len(self.terrain.pickups)
        self._space.remove(*self._barrels)
        self._barrels = {
            pymunk.Circle(self._space.static_body, BARREL_RADIUS, place): place
            for place in self.terrain.barrels
        }
        self._barrel_hp = dict.fromkeys(self._barrels, BARREL_HP)
        self._space.add(*self._barrels)

    def place(self, index: int, x: float, y: float, heading: float = 0.0) -> None:
        """Stand a side somewhere, to set a scene."""
        side = self.sides[index]
        side.body.position = side.x, side.y = x, y
        side.body.velocity, side.heading = (0, 0), heading
        self._space.reindex_shapes_for_body(side.body)

    def step(self, player: Command, opponent: Command, /) -> None:
        self._events = []
        self.tick += 1
        if any(player):
            self._input_at = self.tick
        self._obey(self.sides[0], player)
        self._obey(self.sides[1], opponent)
        self._space.step(TICK_S)
        for side in self.sides:
            side.x, side.y = side.body.position
        if self.rockets:
            self.rockets = [flown for each in self.rockets if (flown := self._fly(each))]
        if not (self.sides[0].hp and self.sides[1].hp) or self.tick >= self.limit_ticks:
            self._finish()
        elif self.tick % SENSE_TICKS == 0:
            self._hand_out_pickups()
            self._hear_footsteps()

    def view(self, index: int) -> View:
        """What one side can see and has heard."""
        me, foe = self.sides[index], self.sides[1 - index]
        seen = self._sees(me, foe.x, foe.y)
        return View(
            self.round,
            self.seconds,
            (self.limit_ticks - self.tick) / TICKS_PER_SECOND,
            self._duellist(me),
            Sighting(foe.x, foe.y, foe.heading, *foe.body.velocity) if seen else None,
            foe.hp,
            me.heard,
            tuple([r for r in self.rockets if r.side != index and self._sees(me, r.x, r.y)]),
            tuple(
                [
                    Pickup(kind, place, wait_s)
                    for (kind, place), wait_s in zip(
                        self.terrain.pickups, self._waits(), strict=True
                    )
                ]
            ),
            tuple(self._barrels.values()),
            self.terrain,
        )

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.round,
            self.tick,
            (self._duellist(self.sides[0]), self._duellist(self.sides[1])),
            tuple(self.rockets),
            tuple(round(wait_s, 2) for wait_s in self._waits()),
            tuple(self._barrels.values()),
            self.sides[0].heard,
            tuple(self._events),
        )

    def _spawn(self, index: int, place: Point) -> Side:
        body = pymunk.Body(1, math.inf)
        body.position = place
        shape = pymunk.Circle(body, BODY_RADIUS)
        shape.filter = pymunk.ShapeFilter(categories=CATEGORIES[index])
        self._space.add(body, shape)
        # Nobody starts with their nose to a wall.
        in_sight = [each for each in self.terrain.lookouts if self.terrain.clear(place, each)]
        x, y = max(in_sight, key=lambda each: math.dist(place, each), default=place)
        return Side(index, body, shape, *place, math.atan2(y - place[1], x - place[0]))

    def _duellist(self, side: Side) -> Duellist:
        vx, vy = side.body.velocity
        reload = max(0, side.rocket_at - self.tick)
        return Duellist(
            side.x, side.y, side.heading, vx, vy, side.hp, side.bullets, side.rockets, reload
        )

    def _waits(self) -> list[float]:
        return [(at - self.tick) * TICK_S if at > self.tick else 0.0 for at in self._back_at]

    def _sees(self, side: Side, x: float, y: float) -> bool:
        off_centre = turn_between(side.heading, math.atan2(y - side.y, x - side.x))
        return abs(off_centre) <= FIELD_OF_VIEW / 2 and self.terrain.clear((side.x, side.y), (x, y))

    def _obey(self, side: Side, command: Command) -> None:
        forward, strafe, turn, gun, rocket = command
        if not math.isfinite(forward + strafe + turn):
            forward = strafe = turn = 0.0
        side.heading = heading = (side.heading + turn) % math.tau
        if forward or strafe:
            push = RUN_FORCE / max(1.0, math.hypot(forward, strafe))
            cos, sin = push * math.cos(heading), push * math.sin(heading)
            side.body.force = (forward * cos - strafe * sin, forward * sin + strafe * cos)
        if self.tick == side.spare_at and not side.bullets:
            side.bullets = self._ruleset.spare_bullets
        if rocket and side.rockets and self.tick >= side.rocket_at:
            self._launch(side)
        elif (gun or rocket) and self.tick >= side.gun_at:
            if gun and side.bullets:
                self._shoot(side)
            elif gun or not side.rockets:
                side.gun_at = self.tick + EMPTY_TICKS
                self._events.append(Event("empty", side.index, side.x, side.y))

    def _shoot(self, side: Side) -> None:
        side.bullets -= 1
        side.tally.shots += 1
        if not side.bullets:
            side.spare_at = self.tick + SPARE_TICKS
            side.tally.reloads += 1
        side.gun_at = self.tick + GUN_TICKS
        self._make_noise(side)
        aim = side.heading + self._random.gauss(0, GUN_SPREAD)
        shape, x, y = self._trace(side.index, side.x, side.y, aim, GUN_RANGE)
        foe = self.sides[1 - side.index]
        self._events.append(Event("shot", side.index, x, y, BULLET_DAMAGE * (shape is foe.shape)))
        if shape is foe.shape:
            side.tally.hits += 1
            self._hurt(foe, BULLET_DAMAGE, side.index, (side.x, side.y), "gun")
        elif shape in self._barrels:
            self._hurt_barrel(shape, BULLET_DAMAGE, side.index)

    def _launch(self, side: Side) -> None:
        side.rockets -= 1
        side.tally.rockets += 1
        side.rocket_at = self.tick + RELOAD_TICKS
        side.gun_at = self.tick + GUN_PAUSE_TICKS
        self._make_noise(side)
        self.rockets.append(Rocket(side.x, side.y, side.heading, side.index))
        self._events.append(Event("launch", side.index, side.x, side.y))

    def _trace(
        self, shooter: int, x: float, y: float, heading: float, length: float
    ) -> tuple[pymunk.Shape | None, float, float]:
        """The first thing along a line, and the point at which the line stops."""
        dx, dy = math.cos(heading), math.sin(heading)
        end = (x + dx * length, y + dy * length)
        hit = self._space.segment_query_first((x, y), end, 0, SHOT_FILTERS[shooter])
        if hit is None:
            return None, *end
        length = length * hit.alpha - WALL_GAP * isinstance(hit.shape, pymunk.Poly)
        return hit.shape, x + dx * length, y + dy * length

    def _fly(self, rocket: Rocket) -> Rocket | None:
        shape, x, y = self._trace(rocket.side, *rocket[:3], ROCKET_SPEED * TICK_S)
        if shape is None:
            return Rocket(x, y, rocket.heading, rocket.side)
        self._blast(x, y, rocket.side, "rocket")
        return None

    def _blast(self, x: float, y: float, cause: int, weapon: Weapon) -> None:
        self._events.append(Event("blast", cause, x, y))
        for side in self.sides:
            if damage := self._blast_damage((x, y), (side.x, side.y), BODY_RADIUS):
                away = pymunk.Vec2d(side.x - x, side.y - y).normalized()
                self._hurt(side, damage, cause, (x, y), weapon)
                side.body.velocity += away * (BLAST_PUSH * damage / BLAST_DAMAGE)
                self.sides[cause].tally.rocket_hits += weapon == "rocket" and cause != side.index
        for shape, place in list(self._barrels.items()):
            self._hurt_barrel(shape, self._blast_damage((x, y), place, BARREL_RADIUS), cause)

    def _blast_damage(self, origin: Point, target: Point, radius: float) -> int:
        """Full on contact, falling evenly to nothing at ``BLAST_RADIUS``, and stopped by walls."""
        gap = max(0.0, math.dist(origin, target) - radius)
        if gap >= BLAST_RADIUS or not self.terrain.clear(origin, target):
            return 0
        return round(self._ruleset.blast_damage * (1 - gap / BLAST_RADIUS))

    def _hurt(self, side: Side, damage: int, cause: int, source: Point, weapon: Weapon) -> None:
        if not (damage := min(damage, side.hp)):
            return
        own, tally = cause == side.index, side.tally
        side.hp -= damage
        tally.taken += damage
        if own:
            tally.taken_own += damage
        else:
            self.sides[cause].dealt += damage
            tally.taken_blasts += damage * (weapon != "gun")
            tally.taken_unmoving += damage * (self._speed_across(side) < UNMOVING_SPEED)
        if side.index == 0 and (
            self._input_at is None or self.tick - self._input_at > ABSENT_TICKS
        ):
            self._taken_absent += damage
        self._events.append(Event("hurt", side.index, *source, damage, weapon, own))

    def _speed_across(self, side: Side) -> float:
        """How fast it is crossing the line to the other side."""
        foe = self.sides[1 - side.index]
        line = pymunk.Vec2d(foe.x - side.x, foe.y - side.y).normalized()
        return abs(line.cross(side.body.velocity))

    def _hurt_barrel(self, shape: pymunk.Shape, damage: int, cause: int) -> None:
        self._barrel_hp[shape] -= damage
        if self._barrel_hp[shape] <= 0 and shape in self._barrels:
            self._space.remove(shape)
            self._blast(*self._barrels.pop(shape), cause, "barrel")

    def _make_noise(self, side: Side) -> None:
        """Ears place a sound only to the nearest cell."""
        self.sides[1 - side.index].heard = Contact(
            side.x // 1 + 0.5, side.y // 1 + 0.5, self.seconds
        )

    def _hear_footsteps(self) -> None:
        first, second = self.sides
        if math.hypot(first.x - second.x, first.y - second.y) < FOOTSTEP_RANGE:
            for side in self.sides:
                if side.body.velocity.length > FOOTSTEP_SPEED:
                    self._make_noise(side)

    def _hand_out_pickups(self) -> None:
        # First claim alternates, so that a dead heat favours neither side.
        for side in self.sides[:: 1 if self.tick % 2 else -1]:
            here = (side.x, side.y)
            for index, (kind, place) in enumerate(self.terrain.pickups):
                if math.dist(here, place) < REACH and self._back_at[index] <= self.tick:
                    self._take(side, index, kind, place)

    def _take(self, side: Side, index: int, kind: str, place: Point) -> None:
        if kind == "health" and side.hp < MAX_HP:
            side.hp = min(MAX_HP, side.hp + self._ruleset.pack_hp)
            side.tally.packs += 1
            self._events.append(Event("health", side.index, *place))
        elif kind == "ammo" and (side.bullets, side.rockets) != (MAX_BULLETS, MAX_ROCKETS):
            side.bullets, side.rockets = MAX_BULLETS, MAX_ROCKETS
            self._events.append(Event("ammo", side.index, *place))
        else:
            return
        self._back_at[index] = self.tick + RESPAWN_S[kind] * TICKS_PER_SECOND
        self._make_noise(side)

    def _finish(self) -> None:
        player, opponent = self.sides
        winner: Winner = "player" if self.lead > 0 else "opponent" if self.lead < 0 else "draw"
        self.outcome = Outcome.contest(
            winner,
            self.lead,
            self.seconds,
            player_hp=player.hp,
            opponent_hp=opponent.hp,
            player_damage=player.dealt,
            opponent_damage=opponent.dealt,
            timed_out=bool(player.hp and opponent.hp),
            arena=self._level.arena_of(self.round).name,
            finish=self._last_blow(),
            opponent_packs=opponent.tally.packs,
            **{f"player_{name}": count for name, count in asdict(player.tally).items()},
        )

    def _last_blow(self) -> str:
        for event in reversed(self._events):
            if event.kind == "hurt" and not self.sides[event.side].hp:
                return f"own {event.weapon}" if event.own else event.weapon
        return "time"
