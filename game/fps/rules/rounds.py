"""The duel. Both sides have the same body, weapons and senses."""

import math
import random
from dataclasses import asdict, replace

from game.core.match.rounds import Outcome, winner_by
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.fps.level import Level
from game.fps.rules.physics import Physics
from game.fps.rules.power_up import PowerUp
from game.fps.rules.rulesets import RULESETS
from game.fps.rules.side import Side
from game.fps.rules.weapons import Weapons
from game.fps.settings import FpsSettings
from game.fps.snapshot import (
    LATE_HP,
    MAX_BULLETS,
    MAX_HP,
    MAX_ROCKETS,
    NO_TELL,
    PICKUP_REACH,
    RESPAWN_S,
    RUN_SPEED,
    TICK_S,
    TICKS_PER_SECOND,
    Act,
    Command,
    Duellist,
    Event,
    Point,
    Snapshot,
)
from game.fps.view import FIELD_OF_VIEW, Pickup, Sighting, View, turn_towards

ABSENT_TICKS = 150  # with no input, after which nobody seems to be playing
# These are judgements.
FOOTSTEP_RANGE, FOOTSTEP_SPEED = 5.0, RUN_SPEED / 2
SENSE_TICKS = 3  # pickups and footsteps are checked this often; a body moves 0.2 cells meanwhile


class Duel:
    """The arena's rules: each tick's order, pickups, sight and hearing, and who has won."""

    def __init__(self, level: Level, settings: FpsSettings, seed: int) -> None:
        self._level = level
        self._ruleset = RULESETS[settings.rules]
        self.limit_ticks = settings.duel_s * TICKS_PER_SECOND
        self._seed = seed
        self.start_round(0)

    def start_round(self, index: int) -> None:
        self.round = index
        self.terrain = self._level.arena_of(index).terrain
        self.tick = 0
        self._input_at: int | None = None
        self._taken_absent = 0
        self._late_leads: set[int] = set()
        self.outcome: Outcome | None = None
        self._events: list[Event] = []
        chance = random.Random(derive(self._seed, index))
        first, *others = chance.sample(self.terrain.starts, len(self.terrain.starts))
        hidden = (start for start in others if not self.terrain.clear(first, start))
        second = next(hidden, others[0])
        self._physics = Physics(self.terrain, (first, second))
        self.sides = (self._spawn(0, first), self._spawn(1, second))
        self._weapons = Weapons(
            self.terrain, self._physics, self.sides, self._ruleset, chance, self._events
        )
        self._back_at = [0] * len(self.terrain.pickups)
        self._tell = NO_TELL
        self.power_up: PowerUp | None = None
        if self._ruleset.has_power_up and self.terrain.power_place:
            self.power_up = PowerUp(self.terrain.power_place, self.sides, self._events)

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
        self._weapons.put_back_barrels()

    def place(self, index: int, x: float, y: float, heading: float = 0.0) -> None:
        """Stand a side somewhere, to set a scene."""
        side = self.sides[index]
        side.x, side.y, side.heading = x, y, heading
        self._physics.place(index, (x, y))

    def step(self, player: Command, act: Act, /) -> None:
        opponent, self._tell = act
        self._events.clear()
        self.tick += 1
        if any(player):
            self._input_at = self.tick
        first, second = self.sides
        taken_before = first.tally.taken
        first_force, second_force = first.steer(player), second.steer(opponent)
        self._weapons.pull_triggers(first, player, self.tick)
        self._weapons.pull_triggers(second, opponent, self.tick)
        self._physics.step(first_force, second_force)
        first.x, first.y = first.body.position
        second.x, second.y = second.body.position
        if self._weapons.rockets:
            self._weapons.fly_rockets()
        if self._input_at is None or self.tick - self._input_at > ABSENT_TICKS:
            self._taken_absent += first.tally.taken - taken_before
        if first.hp <= LATE_HP or second.hp <= LATE_HP:
            self._late_leads.add(first.hp - second.hp)
        if not (first.hp and second.hp) or self.tick >= self.limit_ticks:
            self._finish()
            return
        if self.power_up:
            self.power_up.step(self.tick)
        if self.tick % SENSE_TICKS == 0:
            self._hand_out_pickups()
            self._hear_footsteps()

    def view(self, index: int) -> View:
        """What one side can see and has heard."""
        side, foe = self.sides[index], self.sides[1 - index]
        me, sighting = side.duellist(self.tick), None
        if self._sees(me, foe.x, foe.y):
            sighting = Sighting(foe.x, foe.y, foe.heading, *foe.body.velocity)
        rockets = [
            rocket
            for rocket in self._weapons.rockets
            if rocket.side != index and self._sees(me, rocket.x, rocket.y)
        ]
        pickups = [
            Pickup(kind, place, wait_s)
            for (kind, place), wait_s in zip(self.terrain.pickups, self._waits(), strict=True)
        ]
        power = self.power_up.state(self.tick) if self.power_up else None
        return View(
            self.round,
            self.seconds,
            (self.limit_ticks - self.tick) / TICKS_PER_SECOND,
            me,
            sighting,
            foe.hp,
            side.heard,
            tuple(rockets),
            tuple(pickups),
            tuple(self._weapons.barrels),
            self.terrain,
            Pickup("power", power.place, power.wait_s) if power else None,
            side.power_ticks / TICKS_PER_SECOND,
            foe.power_ticks / TICKS_PER_SECOND,
            index == PLAYER and sighting is not None and self._tell.wind_up > 0,
        )

    def snapshot(self) -> Snapshot:
        player, opponent = self.sides
        return Snapshot(
            self.round,
            self.tick,
            (player.duellist(self.tick), opponent.duellist(self.tick)),
            tuple(self._weapons.rockets),
            tuple(round(wait_s, 2) for wait_s in self._waits()),
            tuple(self._weapons.barrels),
            player.heard,
            tuple(self._events),
            self.power_up.state(self.tick) if self.power_up else None,
            self._tell,
        )

    def _spawn(self, index: int, place: Point) -> Side:
        """A side that faces the furthest lookout in sight, and so not a wall."""
        in_sight = [each for each in self.terrain.lookouts if self.terrain.clear(place, each)]
        x, y = max(in_sight, key=lambda each: math.dist(place, each), default=place)
        return Side(self._physics, index, *place, math.atan2(y - place[1], x - place[0]))

    def _waits(self) -> list[float]:
        """For each pickup, the seconds until it is back."""
        return [(at - self.tick) * TICK_S if at > self.tick else 0.0 for at in self._back_at]

    def _sees(self, me: Duellist, x: float, y: float) -> bool:
        ahead = abs(turn_towards(me, x, y)) <= FIELD_OF_VIEW / 2
        return ahead and self.terrain.clear(me.place, (x, y))

    def _hear_footsteps(self) -> None:
        first, second = self.sides
        if math.hypot(first.x - second.x, first.y - second.y) < FOOTSTEP_RANGE:
            for runner, listener in ((first, second), (second, first)):
                if runner.body.velocity.length > FOOTSTEP_SPEED:
                    listener.hear(runner, self.tick)

    def _hand_out_pickups(self) -> None:
        # First claim alternates, so that a dead heat favours neither side.
        for side in self.sides if self.tick % 2 else reversed(self.sides):
            here = side.place
            for index, (kind, place) in enumerate(self.terrain.pickups):
                if math.dist(here, place) < PICKUP_REACH and self._back_at[index] <= self.tick:
                    self._take(side, index, kind, place)

    def _take(self, side: Side, index: int, kind: str, place: Point) -> None:
        """Give a side a pickup, unless it has no use for it."""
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
        self.sides[1 - side.index].hear(side, self.tick)

    def _finish(self) -> None:
        player, opponent = self.sides
        outcome = Outcome.contest(
            winner_by(self.lead),
            self.lead,
            self.seconds,
            player_hp=player.hp,
            opponent_hp=opponent.hp,
            player_damage=player.dealt,
            opponent_damage=opponent.dealt,
            timed_out=bool(player.hp and opponent.hp),
            in_doubt=min(self._late_leads, default=1) <= 0 <= max(self._late_leads),
            arena=self._level.arena_of(self.round).name,
            finish=self._last_blow(),
            opponent_packs=opponent.tally.packs,
            opponent_power_ups=opponent.tally.power_ups,
            **{f"player_{name}": count for name, count in asdict(player.tally).items()},
        )
        self.outcome = replace(outcome, notes={"far_misses": player.far_misses})

    def _last_blow(self) -> str:
        for event in reversed(self._events):
            if event.kind == "hurt" and not self.sides[event.side].hp:
                return f"own {event.weapon}" if event.own else event.weapon
        return "time"
