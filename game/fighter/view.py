"""What a simulated player, or a player in one file, is shown. Every value is read-only."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.fighter import kernel, layout
from game.fighter.level import CONDITIONS, Level
from game.fighter.level import Move as FrameData
from game.fighter.rules import FighterRules
from game.fighter.snapshot import OPPONENT, PLAYER
from game.fighter.state import Body, body, fields_of

# Reach and travel are measured in an arena too wide to matter. An air move starts on the way up.
PROVING_WIDTH = 20_000
PROVING_TICKS = 400
PROVING_HEIGHT, PROVING_RISE = 90, 4


class Move(NamedTuple):
    """A move. A fighter who is reeling, floored or landing shows one too, in the group ``no_op``.

    Attributes:
        group: ``no_op``, ``move``, ``guard``, ``normal_attack`` or ``special_attack``.
        height: The guard that stops it: ``high``, ``low``, ``mid`` for either, or ``throw`` for
            neither. A guard has its own height, or ``air``; anything else has ``none``.
        startup: Ticks until it can hit.
        reach: The greatest distance in ``x`` at which it lands on a standing foe.
        travel: The distance that it moves toward the foe, negative for away.
        ticks: Its whole length.
        cost: The energy that it takes.
    """

    name: str
    group: str
    damage: int = 0
    height: str = "none"
    startup: int = 0
    reach: int = 0
    travel: int = 0
    ticks: int = 0
    cost: int = 0


class Projectile(NamedTuple):
    """``speed`` is the change in ``x`` each tick."""

    x: int
    y: int
    speed: int
    damage: int
    height: str


class Fighter(NamedTuple):
    """``y`` is the height above the floor, and ``move_ticks`` the time since ``move`` began."""

    hp: int
    energy: int
    x: int
    y: int
    move: Move | None
    move_ticks: int
    projectiles: tuple[Projectile, ...]


class View(NamedTuple):
    """``moves`` are those that can start now."""

    me: Fighter
    foe: Fighter
    moves: tuple[Move, ...]
    ticks_left: int
    round: int


class Viewer:
    """Makes the player's views of one level."""

    def __init__(self, level: Level) -> None:
        self.moves = described_moves(level)
        self.rows = {move.name: row for row, move in enumerate(self.moves)}
        self._options = np.zeros(layout.MAX_ROWS, np.int32)

    def view(self, rules: FighterRules, delay: int = 0) -> View:
        """The fight, with the foe as it was ``delay`` ticks ago."""
        state = rules.state
        count = kernel.player_moves(state, rules.table, self._options)
        return View(
            self._fighter(body(state, PLAYER)),
            self._fighter(body(rules.log[max(0, rules.now - delay)], OPPONENT)),
            tuple([self.moves[row] for row in self._options[:count].tolist()]),
            rules.ticks_left,
            rules.round,
        )

    def _fighter(self, seen: Body) -> Fighter:
        shots: tuple[Projectile, ...] = ()
        if seen.shot_move != layout.NOTHING:
            fired = self.moves[seen.shot_move]
            shots = (
                Projectile(seen.shot_x, seen.shot_y, seen.shot_vx, fired.damage, fired.height),
            )
        move, ticks = (self.moves[seen.move], seen.age) if seen.left else (None, 0)
        return Fighter(seen.hp, seen.energy, seen.x, seen.y, move, ticks, shots)


@lru_cache(maxsize=4)
def described_moves(level: Level) -> tuple[Move, ...]:
    """Every row of a level's table, with reach and travel as the rules themselves give them."""
    ground = _ProvingGround(level)
    moves = [
        Move(
            *(move.name, move.group, move.damage, move.height, move.startup),
            *(ground.reach(move), ground.travel(move), move.ticks, move.cost),
        )
        for move in level.moves
    ]
    return (*(Move(name, "no_op") for name in CONDITIONS), *moves)


class _ProvingGround:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._rules = FighterRules(level.model_copy(update={"width": PROVING_WIDTH}))

    def travel(self, move: FrameData) -> int:
        start = self._begin(move, PROVING_WIDTH // 2)
        return self._play_out()[0].x - start

    def reach(self, move: FrameData) -> int:
        if not move.box:
            return 0
        flight = move.shot.speed * move.shot.ticks if move.shot else 0
        most = move.box.far + kernel.SPACING + max(0, move.speed) * move.ticks + flight
        # Walk inward to any distance that lands, then halve the gap to the nearest that does not.
        tries = [*range(most, kernel.SPACING, -kernel.SPACING // 2), kernel.SPACING]
        lands = next((distance for distance in tries if self._lands(move, distance)), 0)
        misses = lands + kernel.SPACING // 2
        while lands and misses - lands > 1:
            middle = (lands + misses) // 2
            lands, misses = (middle, misses) if self._lands(move, middle) else (lands, middle)
        return lands

    def _lands(self, move: FrameData, distance: int) -> bool:
        self._begin(move, distance)
        return self._play_out()[1].hp < self._level.max_hp

    def _begin(self, move: FrameData, distance: int) -> int:
        rules = self._rules
        rules.start_round(0)
        fight = fields_of(rules.state)
        me, start = fight["player"], PROVING_WIDTH // 4
        me["x"], me["energy"], fight["opponent"]["x"] = start, move.cost, start + distance
        if move.stance == "air":
            me["y"], me["vy"] = PROVING_HEIGHT, PROVING_RISE
        rules.step(self._level.names.index(move.name), layout.NOTHING)
        return start

    def _play_out(self) -> tuple[Body, Body]:
        rules = self._rules
        while rules.now < PROVING_TICKS and not rules.outcome:
            if rules.flags & kernel.PLAYER_READY:
                me = body(rules.state, PLAYER)
                if not (me.left or me.y or me.shot_move):
                    break
            rules.step(layout.NOTHING, layout.NOTHING)
        return body(rules.state, PLAYER), body(rules.state, OPPONENT)
