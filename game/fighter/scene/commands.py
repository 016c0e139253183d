"""Turning a stick and buttons into commands: buffering, motions, double taps and guarding."""

from collections import deque
from dataclasses import dataclass
from itertools import groupby

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import Move
from game.fighter.level import Level
from game.fighter.rules.move_reach import described_moves
from game.fighter.rules.move_table import UNDECIDED_TICKS
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command, Fighter, Snapshot

# How forgiving the controls are, chosen by eye.
BUFFER_TICKS = 10
TICKS_PER_DIRECTION = 8  # how slowly a motion may be drawn
DOUBLE_TAP_TICKS = 18  # from the first press to the second
HISTORY_TICKS = 64
THREAT_MARGIN = 50
SHOT_THREAT = 300

# Directions are numbered as on a number pad, for a fighter who faces right.
BACK, NEUTRAL, FORWARD = 4, 5, 6
UPWARD = 3  # added to a direction
BACKWARD = (1, 4, 7)
STICKS = {1: "down_back", 2: "down", 3: "down_forward", 4: "back", 6: "forward"}
STICKS |= {7: "back", 9: "forward"}
JUMPS = {7: "jump_back", 8: "jump", 9: "jump_forward"}
MOTION_BUTTONS = {"punch": "P", "kick": "K"}
AIR_BUTTONS = ("punch", "kick", "special")
# When two are pressed on one tick, the first of these counts.
BUTTONS = ("super", "special", "throw", "kick", "punch", "dash", "jump")


@dataclass(frozen=True)
class Hands:
    """One tick of input. ``x`` and ``y`` are -1, 0 or 1, rightward and upward."""

    x: int = 0
    y: int = 0
    pressed: str | None = None
    guarding: bool = False


@dataclass
class _Request:
    """A press, which is kept until its move begins or its time runs out."""

    button: str
    direction: int
    motions: tuple[str, ...] = ()
    ticks_left: int = BUFFER_TICKS
    sent: Command | None = None


class CommandReader:
    """Reads one person's hands, tick by tick.

    Attributes:
        short_of_energy: Whether the last tick asked for a move that the fighter could not pay for.
    """

    def __init__(self, level: Level) -> None:
        self._level = level
        self._rows = level.rows
        self._described = described_moves(level)
        self._moves = [list(level.moves_of(side).values()) for side in (PLAYER, OPPONENT)]
        self._motions = sorted({move.motion for move in level.every_move if move.motion})
        self._history: deque[int] = deque(maxlen=HISTORY_TICKS)
        self._request: _Request | None = None
        self.short_of_energy = False

    def forget(self) -> None:
        self._history.clear()
        self._request = None

    def read(
        self, hands: Hands, snapshot: Snapshot, settings: FighterSettings, side: int = PLAYER
    ) -> Command:
        """The command for this tick."""
        me, foe = snapshot.fighters[side], snapshot.fighters[1 - side]
        facing = me.facing
        if not me.y and foe.x != me.x:
            facing = 1 if foe.x > me.x else -1
        direction = NEUTRAL + hands.x * facing + UPWARD * hands.y
        self._history.append(direction)
        self.short_of_energy = False

        doing = self._level.move_at(me.move)
        self._request = self._new_request(hands, direction, me, settings) or self._waiting(me)
        if request := self._request:
            if not snapshot.freeze and not (doing and doing.leaps):
                request.ticks_left -= 1
            request.sent = self._requested(request, direction, me, side)
            if request.sent is not None:
                return request.sent
            self._request = None
        backing = settings.back_guards and direction in BACKWARD and self._threatens(foe, me)
        return self._rows[self._held(direction, hands.guarding or backing, me)]

    def _new_request(
        self, hands: Hands, direction: int, me: Fighter, settings: FighterSettings
    ) -> _Request | None:
        doing = self._level.move_at(me.move)
        if hands.pressed == "jump" and doing and doing.button and me.age < UNDECIDED_TICKS:
            return _Request(doing.button, direction)  # the two were meant together
        if hands.pressed:
            motions = self._drawn(hands.pressed) if settings.motions else ()
            return _Request(hands.pressed, direction, motions)
        return _Request("dash", direction) if self._double_tapped() else None

    def _waiting(self, me: Fighter) -> _Request | None:
        """The earlier request, unless it has run out of time or its move has begun."""
        request = self._request
        if not request or request.ticks_left <= 0:
            return None
        begun = self._level.move_at(me.move) if request.sent == me.move and me.age == 1 else None
        if begun and (begun.damage or request.button in ("jump", "dash")):
            return None
        return request

    def _held(self, direction: int, guarding: bool, me: Fighter) -> str:
        """The move for a direction that is held with no press."""
        if me.y > 0:
            return "air_guard" if guarding else "fall"
        if self._level.names[me.move] == "jump" and me.left and direction in (BACK, FORWARD):
            direction += UPWARD  # a tapped jump can still be steered as it begins
        if direction in JUMPS:
            return JUMPS[direction]
        if direction < BACK:
            return "low_guard" if guarding else "crouch"
        if guarding:
            return "high_guard"
        return {BACK: "retreat", FORWARD: "walk"}.get(direction, "stand")

    def _requested(
        self, request: _Request, direction: int, me: Fighter, side: int
    ) -> Command | None:
        jumps_first = request.button in AIR_BUTTONS and request.direction in JUMPS and not me.y
        if request.button == "jump" or jumps_first:
            return self._rows[JUMPS.get(direction) or JUMPS.get(request.direction, "jump")]
        if request.button == "dash":
            if me.y > 0:
                return self._rows["drop"]
            return self._rows["back_step" if request.direction in BACKWARD else "dash"]
        usable = [move for move in self._moves[side] if (move.stance == "air") == (me.y > 0)]
        for motion in request.motions:
            for move in usable:
                if move.motion == motion and self._is_available(move, me):
                    return self._rows[move.name]
        stick = STICKS.get(request.direction, "neutral")
        by_stick = {str(move.stick): move for move in usable if move.button == request.button}
        found = by_stick.get(stick) or by_stick.get(stick.split("_")[0]) or by_stick.get("neutral")
        self.short_of_energy = bool(found and found.cost > me.energy)
        return self._rows[found.name] if found and self._is_available(found, me) else None

    def _is_available(self, move: Move, me: Fighter) -> bool:
        return move.cost <= me.energy and not (move.shot and me.shot)

    def _drawn(self, button: str) -> tuple[str, ...]:
        """The motions just drawn for this button: the latest first, and then the longest."""
        found, runs = [], self._runs()
        for motion in self._motions:
            steps = [int(step) for step in motion[:-1]]
            since = _ticks_since_drawn(steps, runs)
            if since is not None and motion[-1] == MOTION_BUTTONS.get(button):
                found.append((since, -len(steps), motion))
        return tuple(motion for _, _, motion in sorted(found))

    def _runs(self) -> list[tuple[int, int]]:
        """Each direction held and for how many ticks, the latest first."""
        return [(way, len(list(ticks))) for way, ticks in groupby(reversed(self._history))]

    def _double_tapped(self) -> bool:
        runs = self._runs()
        if len(runs) < 3:
            return False
        (second, held), (between, gap), (first, tap) = runs[:3]
        is_twice = first == second and first in (BACK, FORWARD) and between == NEUTRAL
        return is_twice and held == 1 and gap + tap <= DOUBLE_TAP_TICKS

    def _threatens(self, foe: Fighter, me: Fighter) -> bool:
        if shot := foe.shot:
            has_to_go = me.x - shot.x if shot.vx > 0 else shot.x - me.x
            if 0 < has_to_go < SHOT_THREAT:
                return True
        move = self._level.move_at(foe.move)
        if not move or foe.age >= move.spent:
            return False
        reach = SHOT_THREAT if move.shot else self._described[foe.move].reach + THREAT_MARGIN
        return move.damage > 0 and abs(foe.x - me.x) <= reach + abs(foe.vx) * move.startup


def _ticks_since_drawn(steps: list[int], runs: list[tuple[int, int]]) -> int | None:
    """How long ago a motion's last step was let go, or ``None`` if it was not just drawn.

    A motion is one quick stroke. A direction that was being held, as in a crouch, is no step.
    """
    wanted, ago, since = list(steps), 0, None
    for way, ticks in runs:
        if way == wanted[-1]:
            since = ago if since is None else since
            wanted.pop()
            if not wanted:
                quick = ago + ticks <= TICKS_PER_DIRECTION * len(steps)
                return since if quick and max(since, ticks) <= TICKS_PER_DIRECTION else None
        ago += ticks
    return None
