"""The skeleton that both fighters share, and the poses in ``assets/fighter/poses.yaml``.

A pose places the hips, hands and feet of a fighter who faces right, in arena units from between
its feet. Elbows and knees follow from the lengths of the limbs.
"""

import math
from functools import cache
from itertools import cycle, islice
from typing import Literal, NamedTuple

from pydantic import Field

from game.core.config.documents import Document, load_document
from game.core.files.paths import ASSETS

Point = tuple[float, float]
Stance = Literal["stand", "crouch", "air"]
LimbName = Literal["hand", "rear_hand", "foot", "rear_foot"]

SPINE, SHOULDER_HEIGHT, SHOULDER_OFFSET = 74, 62, 7
UPPER_ARM, FOREARM = 42, 44
THIGH, SHIN = 55, 55
NECK_STIFFNESS = 0.45  # the head leans by this share of the spine's lean


class Pose(NamedTuple):
    """Where the hips, hands and feet are, as complex numbers: x + yi.

    The lead hand and foot are on the side away from the viewer. ``lean`` and ``roll`` are degrees
    forward, and ``roll`` turns the whole body about its hips.
    """

    hip: complex
    lean: float
    hand: complex
    rear_hand: complex
    foot: complex
    rear_foot: complex
    roll: float = 0.0

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose._make(old + (new - old) * share for old, new in zip(self, other, strict=True))


class Limb(NamedTuple):
    root: complex
    joint: complex
    tip: complex


class Skeleton(NamedTuple):
    """Every joint of a pose. ``gaze`` points from the neck through the crown."""

    hip: complex
    neck: complex
    gaze: complex
    hand: Limb
    rear_hand: Limb
    foot: Limb
    rear_foot: Limb


class Key(Document):
    """A pose, as its differences from a stance."""

    hip: Point | None = None
    lean: float | None = None
    hand: Point | None = None
    rear_hand: Point | None = None
    foot: Point | None = None
    rear_foot: Point | None = None
    roll: float | None = None

    def over(self, base: Pose) -> Pose:
        given = self.model_dump(exclude_none=True)
        for name, value in given.items():
            if isinstance(value, tuple):
                given[name] = complex(*value)
        return base._replace(**given)


class Prop(Document):
    """A picture from ``assets/fighter/props.svg``, and the joint that it follows."""

    name: str
    follows: LimbName | Literal["neck", "floor"]
    spin: float = 0
    """Degrees forward, each tick."""
    grows: bool = False
    """It starts small, and is full size when the blow comes."""


class Act(Document):
    """A loop of poses, for a fighter who has time to fill."""

    stance: Stance = "stand"
    base: Key = Key()
    """What all its keys share."""
    keys: tuple[Key, ...] = Field(min_length=2)
    ticks: int = Field(ge=1)
    """From one key to the next."""
    times: int = Field(1, ge=1)
    then: str = ""
    """The act that follows, after that many ``times`` round. With none, it goes on for ever."""
    prop: Prop | None = None
    sound: str = ""


class Drawing(Document):
    """An animation, as the file gives it."""

    stance: Stance = "stand"
    limb: LimbName | None = None
    """The limb that strikes."""
    keys: tuple[Key, ...] = Field(min_length=1, max_length=3)
    """One pose to hold, or wind-up, strike and recovery."""
    swept_to: Key | None = None
    """The pose at the end of the blow, if the strike is not held still."""
    tell: str = ""
    """The act that fills a long startup."""
    opening: str = ""
    """The act that fills a long recovery."""
    prop: Prop | None = None
    """Shown with the blow."""


class Lift(Document):
    """One moment of a throw. ``carried`` is where the victim's hips are, from the thrower."""

    thrower: Key
    victim: Key
    carried: Point


class PoseFile(Document):
    stances: dict[str, Key]
    animations: dict[str, Drawing]
    acts: dict[str, Act]
    throws: dict[str, tuple[Lift, Lift, Lift, Lift, Lift]]


class Animation(NamedTuple):
    rest: Pose
    wind_up: Pose
    strike: Pose
    recovery: Pose
    limb: str | None


@cache
def pose_file() -> PoseFile:
    return load_document(ASSETS / "fighter" / "poses.yaml", PoseFile)


@cache
def posed(key: Key, stance: Stance = "stand") -> Pose:
    """The whole pose that a key stands for."""
    return key.over(pose_file().stances[stance].over(Pose(0, 0, 0, 0, 0, 0)))


@cache
def animations() -> dict[str, Animation]:
    found = {}
    for name, drawing in pose_file().animations.items():
        keys = (Key(), *islice(cycle(drawing.keys), 3))
        rest, wind_up, strike, recovery = (posed(key, drawing.stance) for key in keys)
        found[name] = Animation(rest, wind_up, strike, recovery, drawing.limb)
    return found


def skeleton(pose: Pose) -> Skeleton:
    hip, roll = pose.hip, _turn(pose.roll)
    up = 1j * _turn(pose.lean) * roll
    shoulder, across = hip + up * SHOULDER_HEIGHT, up * -1j * SHOULDER_OFFSET

    def rolled(point: complex) -> complex:
        return hip + (point - hip) * roll

    return Skeleton(
        hip,
        hip + up * SPINE,
        1j * _turn(pose.lean * NECK_STIFFNESS) * roll,
        _reach(shoulder + across, rolled(pose.hand), UPPER_ARM, FOREARM, -1),
        _reach(shoulder - across, rolled(pose.rear_hand), UPPER_ARM, FOREARM, -1),
        _reach(hip + across, rolled(pose.foot), THIGH, SHIN, 1),
        _reach(hip - across, rolled(pose.rear_foot), THIGH, SHIN, 1),
    )


def _turn(degrees: float) -> complex:
    angle = math.radians(degrees)
    return complex(math.cos(angle), -math.sin(angle))


def _reach(root: complex, goal: complex, upper: float, lower: float, bend: int) -> Limb:
    """A two-boned limb that gets as near to ``goal`` as it can, by the law of cosines."""
    way = (goal - root) / abs(goal - root) if goal != root else 1
    span = min(upper + lower, max(abs(upper - lower) + 1, abs(goal - root)))
    along = (upper**2 - lower**2 + span**2) / (2 * span)
    aside = math.sqrt(max(0.0, upper**2 - along**2))
    return Limb(root, root + way * complex(along, bend * aside), root + way * span)
