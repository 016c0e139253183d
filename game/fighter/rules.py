"""Rounds of the fight. The rules draw no random numbers: commands decide everything."""

from collections.abc import Iterator

import numpy as np

from ddalib.mcts import Integers
from ddalib.strength import Winner
from game.core.rounds import Outcome
from game.core.seats import OPPONENT, PLAYER
from game.fighter import kernel, layout
from game.fighter.level import HALF_WIDTH, TICKS_PER_SECOND, Level
from game.fighter.proving import described_moves
from game.fighter.snapshot import Command, Event, Snapshot
from game.fighter.state import Body, body, fields_of, health_lead, opening
from game.fighter.table import build_table
from game.fighter.view import Fighter, Projectile, View

RULES_VERSION = 1


class FighterRules:
    """Steps the kernel, and keeps the round so far for those who see it late.

    Attributes:
        log: The state after each tick of this round, from row 0 to row ``now``.
        flags: Who has a choice to make, as ``kernel.step`` reports it.
    """

    def __init__(self, level: Level, settings: object = None, seed: int = 0) -> None:
        self.level = level
        self.table = build_table(level)
        self.log = np.zeros((level.round_ticks + 1, layout.STATE_SIZE), np.int32)
        self.moves = described_moves(level)
        self._options = np.zeros(layout.MAX_ROWS, np.int32)
        self._wins = [0, 0]
        self._rows = len(level.names)
        self.start_round(0)

    @property
    def state(self) -> Integers:
        return self.log[self.now]

    @property
    def ticks_left(self) -> int:
        return self.level.round_ticks - self.now

    @property
    def lead(self) -> float:
        """The player's lead, from -1 to 1."""
        return health_lead(self.state) / self.level.max_hp

    def start_round(self, index: int) -> None:
        self.round = index
        self.now = 0
        self.log[0] = opening(self.level)
        self.flags = kernel.PLAYER_READY | kernel.OPPONENT_READY
        self.outcome: Outcome | None = None

    def step(self, player: Command, opponent: Command) -> None:
        if self.outcome:
            return
        rows = self._rows  # a damaged replay may hold any number at all
        self.flags = kernel.step(self.log, self.now, self.table, player % rows, opponent % rows)
        self.now += 1
        if self.flags & kernel.OVER:
            self._finish()

    def view(self, side: int, delay: int = 0) -> View:
        """The fight from one side, with the foe as it was ``delay`` ticks ago."""
        state, moves = self.state, self.moves
        count = kernel.moves_of(state, self.table, side, self._options)
        return View(
            self._described(body(state, side)),
            self._described(body(self.log[max(0, self.now - delay)], 1 - side)),
            tuple([moves[row] for row in self._options[:count].tolist()]),
            self.ticks_left,
            self.round,
        )

    def is_ready(self, side: int) -> bool:
        """Whether that side has a choice to make."""
        return bool(self.flags & (kernel.PLAYER_READY, kernel.OPPONENT_READY)[side])

    def snapshot(self) -> Snapshot:
        bodies = body(self.state, PLAYER), body(self.state, OPPONENT)
        earlier = self.log[max(0, self.now - 1)]
        events: tuple[Event, ...] = ()
        if self.now and not fields_of(earlier)["freeze"]:
            for side in (PLAYER, OPPONENT):
                events += tuple(self._events(side, body(earlier, side), *bodies[:: 1 - 2 * side]))
        return Snapshot(
            self.round,
            self.ticks_left,
            int(fields_of(self.state)["freeze"]),
            (bodies[PLAYER].visible(), bodies[OPPONENT].visible()),
            (self._wins[PLAYER], self._wins[OPPONENT]),
            events,
        )

    def _described(self, seen: Body) -> Fighter:
        shots: tuple[Projectile, ...] = ()
        if seen.shot_move != layout.NOTHING:
            fired = self.moves[seen.shot_move]
            shots = (
                Projectile(seen.shot_x, seen.shot_y, seen.shot_vx, fired.damage, fired.height),
            )
        move, ticks = (self.moves[seen.move], seen.age) if seen.left else (None, 0)
        return Fighter(seen.hp, seen.energy, seen.x, seen.y, move, ticks, shots)

    def _finish(self) -> None:
        lead = self.lead
        winner: Winner = "player" if lead > 0 else "opponent" if lead < 0 else "draw"
        self._wins[PLAYER] += lead > 0
        self._wins[OPPONENT] += lead < 0
        self.outcome = Outcome.contest(
            winner,
            lead,
            self.now / TICKS_PER_SECOND,
            player_hp=body(self.state, PLAYER).hp,
            opponent_hp=body(self.state, OPPONENT).hp,
            max_hp=self.level.max_hp,
        )

    def _events(self, side: int, before: Body, me: Body, foe: Body) -> Iterator[Event]:
        move = self.level.move_at(me.move)
        if move and me.age == 1 and not move.yields:
            yield Event("start", side, me.move, me.x, me.y)
        if move and move.damage and me.age == move.startup:
            yield Event("swing", side, me.move, me.x, me.y)
        if before.y > 0 and me.y == 0:
            yield Event("floor" if me.move == layout.DOWN else "land", side, me.move, me.x, 0)
        if before.shot_move and not me.shot_move:
            yield Event("fizzle", side, before.shot_move, me.shot_x, me.shot_y)
        attack = self.level.move_at(me.struck_by)
        if me.struck_at == self.ticks_left and attack and attack.box:
            y = foe.shot_y if attack.shot else foe.y + (attack.box.low + attack.box.high) // 2
            at = (me.x + me.facing * HALF_WIDTH, y)
            blocked = me.move in (layout.BLOCK, layout.BLOCK_LOW)
            yield Event("block" if blocked else "hit", side, me.struck_by, *at, before.hp - me.hp)
