"""Rounds of the fight. The rules draw no random numbers: commands decide everything."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ddalib.handicap import Handicap
from ddalib.mcts import Integers
from game.core.match.rounds import Outcome, winner_by
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import MAX_ROWS
from game.fighter.level import HALF_WIDTH, STANDING_HEIGHT, TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields, tick
from game.fighter.rules.move_reach import described_moves
from game.fighter.rules.move_table import build_table
from game.fighter.rules.state import Body, body, fields_of, health_lead, opening, tracks
from game.fighter.rules.tally import tally
from game.fighter.snapshot import Command, Event, Snapshot
from game.fighter.view import Fighter, Projectile, View

# A player is away after this long without a move. The slowest beginner presses more often.
AWAY_AFTER_TICKS = 4 * TICKS_PER_SECOND


class FighterRules:
    """Steps the compiled rules, and keeps the round so far for those who see it late.

    Attributes:
        log: The state after each tick of this round, from row 0 to row ``now``.
        flags: Who has a choice to make, as ``tick.step`` reports it.
        handicap: What evens a match between two people. Any other match has none.
    """

    def __init__(self, level: Level, settings: object = None, seed: int = 0) -> None:
        self.level = level
        self.table = build_table(level)
        self.log = np.zeros((level.round_ticks + 1, array_fields.STATE_SIZE), np.int32)
        self.moves = described_moves(level)
        self._options = np.zeros(MAX_ROWS, np.int32)
        self._wins = [0, 0]
        self._row_count = len(level.names)
        self._waits = {array_fields.NOTHING, level.names.index("stand"), level.names.index("fall")}
        self.handicap = Handicap(level.pair.edge, level.pair.rounds) if level.pair else None
        self.start_round(0)

    @property
    def state(self) -> Integers:
        return self.log[self.now]

    @property
    def ticks_left(self) -> int:
        return self.level.round_ticks - self.now

    @property
    def freeze(self) -> int:
        return int(fields_of(self.state)["freeze"])

    @property
    def lead(self) -> float:
        """The player's lead, from -1 to 1."""
        return health_lead(self.state) / self.level.max_hp

    @property
    def active(self) -> float:
        """The share of the round so far in which the player has been taking part."""
        return 1 - self._away_ticks / max(1, self.now)

    @property
    def scales(self) -> tuple[float, float]:
        """By how much each side's damage is multiplied in the round to come."""
        evened = self.level.pair and self.level.pair.evened
        return self.handicap.scales if self.handicap and evened else (1.0, 1.0)

    def start_round(self, index: int) -> None:
        self.round = index
        self.now = 0
        self.log[0] = opening(self.level)
        for track, scale in zip(tracks(self.log[:1]), self.scales, strict=True):
            track["power"] = round(array_fields.FULL_POWER * scale)
        self._moved_at, self._away_ticks = -AWAY_AFTER_TICKS // 2, 0
        self.flags = tick.PLAYER_READY | tick.OPPONENT_READY
        self.outcome: Outcome | None = None

    def rewind_clock(self) -> None:
        """For the dummy: put the whole round back on the clock, and forget what has passed."""
        self.log[0], self.now = self.state, 0
        fight = fields_of(self.state)
        fight["ticks_left"] = self.level.round_ticks
        fight["player"]["struck_at"] = fight["opponent"]["struck_at"] = -1

    def step(self, player: Command, opponent: Command) -> None:
        if self.outcome:
            return
        rows = self._row_count  # a damaged replay may hold any number at all
        player = player if -rows < player < rows else array_fields.NOTHING
        opponent = opponent if -rows < opponent < rows else array_fields.NOTHING
        if player not in self._waits:
            self._moved_at = self.now
        elif self.now - self._moved_at > AWAY_AFTER_TICKS:
            self._away_ticks += 1
        self.flags = tick.step(self.log, self.now, self.table, player, opponent)
        self.now += 1
        if self.flags & tick.OVER:
            self._finish()

    def view(self, side: int, delay: int = 0) -> View:
        """The fight from one side, with the foe as it was ``delay`` ticks ago."""
        return View(
            self._described(body(self.state, side)),
            self._described(body(self.log[max(0, self.now - delay)], 1 - side)),
            tuple([self.moves[row] for row in self.options(side)]),
            self.ticks_left,
            self.round,
        )

    def options(self, side: int) -> list[int]:
        """The rows of the moves that can start now."""
        count = tick.moves_of(self.state, self.table, side, self._options)
        return self._options[:count].tolist()

    def is_ready(self, side: int) -> bool:
        """Whether that side has a choice to make."""
        return bool(self.flags & (tick.PLAYER_READY if side == PLAYER else tick.OPPONENT_READY))

    def is_held(self, side: int) -> bool:
        """Whether that side is in the grip of a throw, and can still break it."""
        return bool(self.flags & (tick.PLAYER_HELD if side == PLAYER else tick.OPPONENT_HELD))

    def snapshot(self) -> Snapshot:
        bodies = body(self.state, PLAYER), body(self.state, OPPONENT)
        return Snapshot(
            self.round,
            self.ticks_left,
            self.freeze,
            (bodies[PLAYER].visible(), bodies[OPPONENT].visible()),
            (self._wins[PLAYER], self._wins[OPPONENT]),
            tuple(self._events(bodies)) if self.now else (),
        )

    def _described(self, seen: Body) -> Fighter:
        shots: tuple[Projectile, ...] = ()
        if seen.shot_move != array_fields.NOTHING:
            fired = self.moves[seen.shot_move]
            shots = (
                Projectile(seen.shot_x, seen.shot_y, seen.shot_vx, fired.damage, fired.height),
            )
        move, ticks = (self.moves[seen.move], seen.age) if seen.left else (None, 0)
        announced = self.moves[seen.intent] if seen.intent else None
        return Fighter(seen.hp, seen.energy, seen.x, seen.y, move, ticks, shots, announced)

    def _finish(self) -> None:
        lead = self.lead
        if lead:
            self._wins[PLAYER if lead > 0 else OPPONENT] += 1
        me, foe, full = body(self.state, PLAYER), body(self.state, OPPONENT), self.level.max_hp
        if self.handicap:
            self.handicap.learn((1 - foe.hp / full, 1 - me.hp / full), self.scales)
        outcome = Outcome.contest(
            winner_by(lead),
            lead,
            self.now / TICKS_PER_SECOND,
            player_hp=me.hp,
            opponent_hp=foe.hp,
            max_hp=full,
            ending="time" if me.hp and foe.hp else "knockout",
        )
        self.outcome = replace(outcome, notes=tally(self.level, self.log[: self.now + 1])._asdict())

    def _events(self, bodies: tuple[Body, Body]) -> Iterator[Event]:
        """What happened on the last tick."""
        earlier = self.log[self.now - 1]
        was_frozen = fields_of(earlier)["freeze"]
        for side in (PLAYER, OPPONENT):
            before, me, foe = body(earlier, side), bodies[side], bodies[1 - side]
            if not was_frozen:
                yield from self._deeds(side, before, me)
            yield from self._blows_taken(side, before, me, foe)

    def _deeds(self, side: int, before: Body, me: Body) -> Iterator[Event]:
        move = self.level.move_at(me.move)
        if move and me.age == 1 and not move.yields:
            yield Event("start", side, me.move, me.x, me.y)
        if move and move.damage and me.age == move.startup:
            yield Event("swing", side, me.move, me.x, me.y)
        if before.y > 0 and me.y == 0:
            yield Event("floor" if me.move == array_fields.DOWN else "land", side, me.move, me.x, 0)
        if before.shot_move and not me.shot_move:
            yield Event("fizzle", side, before.shot_move, me.shot_x, me.shot_y)
        if self.moves[me.held].height == "throw":
            yield Event("grab", side, me.held, me.x, me.y)

    def _blows_taken(self, side: int, before: Body, me: Body, foe: Body) -> Iterator[Event]:
        attack = self.level.move_at(me.struck_by)
        if me.struck_at == self.ticks_left and attack and attack.box:
            y = foe.shot_y if attack.shot else foe.y + (attack.box.low + attack.box.high) // 2
            at = (me.x + me.facing * HALF_WIDTH, y)
            if me.caught == array_fields.ESCAPED:
                yield Event("escape", side, me.struck_by, *at)
            elif me.move in array_fields.BLOCKING:
                yield Event("block", side, me.struck_by, *at, before.hp - me.hp)
            else:
                yield Event("hit", side, me.struck_by, *at, before.hp - me.hp, me.caught)
        elif me.held and me.hp < before.hp:
            at = (me.x + me.facing * HALF_WIDTH, me.y + STANDING_HEIGHT // 2)
            yield Event("pummel", side, me.held, *at, before.hp - me.hp)
