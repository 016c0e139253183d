"""Where each fighter is drawn, and in what pose: between ticks, in a hold, and after the round."""

import math
from typing import NamedTuple

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import Move
from game.fighter.content.poses import Pose, Skeleton, animations, posed
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields, tick
from game.fighter.scene import holds
from game.fighter.scene.animation import FLAT_ON_BACK, breathing, pose_of
from game.fighter.scene.calls import FINAL_HOLD_S, WINNER_S
from game.fighter.scene.costumes import Costume, winning_pose
from game.fighter.scene.figures import blow_of
from game.fighter.scene.physique import fitted
from game.fighter.snapshot import Fighter, Snapshot
from game.shell.match.presentation import Frame
from game.shell.ui import theme

# All chosen by eye.
HIT_STOP_TREMBLE = 3
FINAL_SPEED = 0.6  # the rules stop at the last blow, and the scene plays the fall in slow motion
LAST_POSE_TICKS, RETURN_TICKS = 10, 12  # a holder keeps its last pose, and then comes out of it
BREAK_TICKS = 10  # in which both come back from a hold that was broken
LYING_ROOM, STEP_BACK_TICKS = 270, 24
BREATH_OFFSET_TICKS = 20  # so that the two do not breathe as one


class Shown(NamedTuple):
    """A fighter as this frame draws it, ``age`` ticks into its move or its announcement."""

    fighter: Fighter
    pose: Pose
    at: complex
    age: float

    def bones(self, level: Level, costume: Costume) -> Skeleton:
        move = level.move_at(self.fighter.move)
        return fitted(self.pose, costume.build, blow_of(move) if move else None)


class Hold(NamedTuple):
    """A throw or flurry, as its last held snapshot had it."""

    victim: int
    move: Move
    snapshot: Snapshot


class _Release(NamedTuple):
    """The end of a hold, with the first snapshot in which its victim was free."""

    hold: Hold
    snapshot: Snapshot


def hold_in(level: Level, snapshot: Snapshot) -> Hold | None:
    for side, fighter in enumerate(snapshot.fighters):
        if move := level.move_at(fighter.held):
            return Hold(side, move, snapshot)
    return None


class Staging:
    """Poses and places both fighters.

    A snapshot does not say that a fighter was just thrown, so that is remembered. After a seek, a
    thrown fighter is where the rules have it.

    Attributes:
        announced: By side, the row that it is announcing, or has announced and is now doing.
    """

    def __init__(self, level: Level, costumes: tuple[Costume, Costume]) -> None:
        self._level, self._costumes = level, costumes
        self._stances = [posed(costume.stance) for costume in costumes]
        self.reset()

    def reset(self) -> None:
        self.announced = [array_fields.NOTHING] * 2
        self._ticks_left = 0
        self._hold: Hold | None = None
        self._release: _Release | None = None

    def observe(self, snapshot: Snapshot) -> None:
        """Note a snapshot. Seeing the same one again changes nothing."""
        if snapshot.ticks_left > self._ticks_left:  # a new round, or the dojo's endless clock
            self.reset()
        self._ticks_left = snapshot.ticks_left
        for side, fighter in enumerate(snapshot.fighters):
            if fighter.intent or fighter.move != self.announced[side]:
                self.announced[side] = fighter.intent
        before, self._hold = self._hold, hold_in(self._level, snapshot)
        if before and not self._hold and before.snapshot.ticks_left == snapshot.ticks_left + 1:
            self._release = _Release(before, snapshot)

    def released(self, snapshot: Snapshot) -> Hold | None:
        """The hold that ended on this very tick."""
        release = self._release
        ended = release and release.snapshot.ticks_left == snapshot.ticks_left
        return release.hold if release and ended else None

    def show(self, frame: Frame, clock: float, trembles: bool) -> list[Shown]:
        """Both fighters. ``clock`` is in ticks, and they may tremble in a hit-stop."""
        snapshot, lag = frame.snapshot, 1 - frame.blend
        self.observe(snapshot)
        sides = (PLAYER, OPPONENT)
        if frame.phase == "outro":
            shown = [self._closing(frame, side, clock) for side in sides]
        else:
            shown = [self._fighting(frame, side, clock, trembles) for side in sides]
        if self._hold and frame.phase != "outro":
            ticks = holds.length_of(self._hold.move) - snapshot.freeze - lag
            return self._held(self._hold, max(0.0, ticks), shown)
        if self._release:
            ticks = self._release.snapshot.ticks_left - snapshot.ticks_left - lag
            stop = self._release.snapshot.freeze
            if frame.phase == "outro":  # the hit-stop, if any is left, lasts for the final hold
                rest = max(0.0, stop - ticks) * min(1.0, frame.phase_s / FINAL_HOLD_S)
                ticks += rest + _slow_ticks(frame)
            return self._let_go(self._release, ticks, shown)
        return shown

    def _fighting(self, frame: Frame, side: int, clock: float, trembles: bool) -> Shown:
        snapshot = frame.snapshot
        now, before = snapshot.fighters[side], frame.previous.fighters[side]
        at = complex(now.x, now.y)
        lag = 0.0 if snapshot.freeze or frame.previous.freeze else 1 - frame.blend
        at += (complex(before.x, before.y) - at) * lag
        if snapshot.freeze and now.age == 0 and trembles:
            at += -HIT_STOP_TREMBLE if snapshot.freeze % 2 else HIT_STOP_TREMBLE
        age = max(0.0, now.age - lag)
        clock += side * BREATH_OFFSET_TICKS
        return Shown(now, pose_of(self._level, now, age, clock, self._stances[side]), at, age)

    def _closing(self, frame: Frame, side: int, clock: float) -> Shown:
        """A fighter after the last tick, who finishes any fall and then cheers or slumps."""
        me, foe = frame.snapshot.fighters[side], frame.snapshot.fighters[1 - side]
        ticks = _slow_ticks(frame)
        rise = me.vy if me.hp else max(me.vy, tick.LEAST_KNOCK_UP)
        flight = _flight_ticks(me.y, rise)
        flown = min(ticks, flight)
        at = complex(
            max(0, min(self._level.width, me.x + me.vx * flown)),
            max(0.0, me.y + rise * flown - tick.GRAVITY * flown**2 / 2),
        )
        if me.hp and not foe.hp:
            at += self._stepping_back(me, foe) * theme.ease_out(ticks / STEP_BACK_TICKS)
        aged = me._replace(age=me.age + int(ticks), left=max(0, me.left - int(ticks)))
        aged = aged._replace(held=array_fields.NOTHING, intent=array_fields.NOTHING)
        if not me.hp:
            aged = aged._replace(move=array_fields.TUMBLE)
        if ticks >= flight and (not me.hp or me.move == array_fields.TUMBLE):
            pose = animations()["down"].wind_up
        else:
            pose = pose_of(self._level, aged, me.age + ticks, clock, self._stances[side])
        if me.hp and frame.phase_s >= WINNER_S and ticks >= flight:
            aged = aged._replace(move=array_fields.IDLE)
            won = winning_pose(self._costumes[side])
            last = won if me.hp > foe.hp else animations()["defeat"].strike
            pose = breathing(last, clock)
        return Shown(aged, pose, at, me.age + ticks)

    def _stepping_back(self, winner: Fighter, loser: Fighter) -> float:
        """How far a winner has to move, to leave a cornered loser room to lie down."""
        if loser.x < winner.x and loser.vx <= 0:
            return max(0, LYING_ROOM - winner.x)
        if loser.x > winner.x and loser.vx >= 0:
            return min(0, self._level.width - LYING_ROOM - winner.x)
        return 0

    def _held(self, hold: Hold, ticks: float, shown: list[Shown]) -> list[Shown]:
        """Both fighters, ``ticks`` into a hold."""
        sides = (1 - hold.victim, hold.victim)
        holder, victim = (hold.snapshot.fighters[side] for side in sides)
        gap = complex((victim.x - holder.x) * holder.facing, victim.y - holder.y)
        builds = self._costumes[sides[0]].build, self._costumes[sides[1]].build
        pair = holds.pair_at(hold.move, ticks, gap, builds)
        parts = (pair.holder, pair.holder_at), (pair.victim, pair.victim_at)
        posing = list(shown)
        for side, (pose, at) in zip(sides, parts, strict=True):
            place = complex(holder.x + at.real * holder.facing, holder.y + at.imag)
            posing[side] = shown[side]._replace(pose=pose, at=place)
        posing[sides[0]] = _without_its_swing(posing[sides[0]])
        return posing

    def _let_go(self, release: _Release, ticks: float, shown: list[Shown]) -> list[Shown]:
        """Both fighters, ``ticks`` after a hold, on their way back to where the rules have them."""
        hold, stop = release.hold, release.snapshot.freeze
        victim = release.snapshot.fighters[hold.victim]
        completed = hold.snapshot.freeze == 1 and victim.move not in array_fields.BLOCKING
        flies = completed and victim.move == array_fields.TUMBLE
        flight = _flight_ticks(victim.y, victim.vy) if flies else BREAK_TICKS
        free = ticks - stop
        if free >= max(flight, LAST_POSE_TICKS + RETURN_TICKS):
            return shown
        held: float = holds.length_of(hold.move) - hold.snapshot.freeze + 1
        if completed:
            held += holds.HURL_TICKS * _share(ticks, stop)
        last, easing = self._held(hold, held, shown), []
        for side, (now, then) in enumerate(zip(shown, last, strict=True)):
            true, goal = release.snapshot.fighters[side], now.pose
            turned = _share(free, BREAK_TICKS)
            if side == hold.victim and flies and hold.move.hits == 1 and free < flight:
                goal = animations()["tumble"].strike._replace(roll=FLAT_ON_BACK)
                turned = _share(free, flight)
            elif side != hold.victim and completed and now.fighter.move == true.move:
                now, turned = _without_its_swing(now), _share(free - LAST_POSE_TICKS, RETURN_TICKS)
            goal = goal._replace(roll=goal.roll + 360 * round((then.pose.roll - goal.roll) / 360))
            # An offset that shrinks evenly leaves the flight a true parabola.
            at = now.at + (then.at - complex(true.x, true.y)) * (1 - _share(free, flight))
            easing.append(now._replace(pose=then.pose.toward(goal, turned), at=at))
        return easing


def _without_its_swing(shown: Shown) -> Shown:
    """A holder, without the streak and glow of the frozen blow that began the hold."""
    return shown._replace(fighter=shown.fighter._replace(move=array_fields.IDLE))


def _share(ticks: float, length: float) -> float:
    return min(1.0, max(0.0, ticks / max(1, length)))


def _slow_ticks(frame: Frame) -> float:
    """The ticks that the scene has played by itself, since the round's last."""
    return max(0.0, frame.phase_s - FINAL_HOLD_S) * FINAL_SPEED * TICKS_PER_SECOND


def _flight_ticks(height: float, rise: float) -> float:
    return (rise + math.sqrt(rise**2 + 2 * tick.GRAVITY * height)) / tick.GRAVITY
