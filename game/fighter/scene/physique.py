"""Fitting a pose, which is drawn for the standard skeleton, to a body of another build."""

import cmath
import math
from typing import NamedTuple

from game.fighter.content.look import ARM, LEG, Build
from game.fighter.content.poses import (
    SHOULDER_HEIGHT,
    SHOULDER_OFFSET,
    SPINE,
    Limb,
    Pose,
    Skeleton,
    skeleton,
)

STANDARD = Build()
HANDS, FEET = ("hand", "rear_hand"), ("foot", "rear_foot")
ANKLE_HEIGHT = 9
CROUCHED_HIP, UPRIGHT_HIP = 40, 100  # between these heights, one who hovers leaves the floor
STOOP = cmath.rect(1, math.radians(-125))  # turned from the way that the spine points
HOMING_DISTANCE = 60  # within this of its mark, a striking limb is drawn toward it
FURTHEST_SWAY = 24  # back from a blow, to give a long limb room to straighten
COUNTERWEIGHT = 0.8  # the hips draw back by this share of what a longer spine adds to a lean


class Blow(NamedTuple):
    """The limb that a move strikes with, and where its poses put that limb during the strike."""

    limb: str
    start: complex
    end: complex

    def distance_from(self, point: complex) -> float:
        path = self.end - self.start
        share = max(0.0, min(1.0, ((point - self.start) / path).real)) if path else 0
        return abs(point - self.start - path * share)


def fitted(pose: Pose, build: Build, blow: Blow | None = None) -> Skeleton:
    """The joints of a body of this build.

    Each limb keeps the shape that it has on the standard body, except the one that deals ``blow``.
    That lands where the standard body's would: the body lunges if it is too short, and sways back
    if it is too long.
    """
    usual = skeleton(pose)
    if build == STANDARD:
        return usual
    up = (usual.neck - usual.hip) / SPINE
    hip = _hip(pose, up, build)
    roots = _roots(hip, up, build)
    sizes = dict.fromkeys(HANDS, build.arm / ARM) | dict.fromkeys(FEET, build.leg / LEG)
    goals = {}
    for name, root in roots.items():
        limb: Limb = getattr(usual, name)
        goal = root + (limb.tip - limb.root) * sizes[name]
        goals[name] = complex(goal.real, max(goal.imag, min(ANKLE_HEIGHT, limb.tip.imag)))

    lunge = 0j
    if blow:
        name, limb = blow.limb, getattr(usual, blow.limb)
        homing = max(0.0, 1 - blow.distance_from(getattr(pose, name)) / HOMING_DISTANCE)
        goals[name] += (limb.tip - goals[name]) * homing
        lunge = _lunge(goals[name] - roots[name], abs(limb.tip - limb.root) * sizes[name])
        carried = HANDS if name in HANDS else roots  # a punch leaves the feet planted
        goals |= {other: goals[other] + lunge for other in carried if other != name}

    reaches = {name: (goals[name] - roots[name] - lunge) / sizes[name] for name in roots}
    bent = _reaching(pose, usual, reaches)
    limbs = {name: _moved(getattr(bent, name), roots[name] + lunge, sizes[name]) for name in roots}
    neck = hip + lunge + up * (build.spine + STOOP * build.stoop)
    return Skeleton(hip + lunge, neck, usual.gaze, **limbs)


def _hip(pose: Pose, up: complex, build: Build) -> complex:
    height = ANKLE_HEIGHT + (pose.hip.imag - ANKLE_HEIGHT) * build.leg / LEG
    upright = (pose.hip.imag - CROUCHED_HIP) / (UPRIGHT_HIP - CROUCHED_HIP)
    height += build.hover * max(0.0, min(1.0, upright))
    # A broad body lies higher.
    height += (build.shoulders - SHOULDER_OFFSET) * abs(math.sin(math.radians(pose.roll)))
    overhang = (build.spine - SPINE) * up.real
    return complex(pose.hip.real - COUNTERWEIGHT * overhang, height)


def _lunge(way: complex, span: float) -> complex:
    """How the body moves, so that a limb which spans ``span`` covers the ``way`` to its goal."""
    if abs(way) >= span:
        return cmath.rect(abs(way) - span, cmath.phase(way))
    return -min(FURTHEST_SWAY, span - abs(way)) * math.cos(cmath.phase(way))


def _roots(hip: complex, up: complex, build: Build) -> dict[str, complex]:
    """Where each limb joins the body."""
    chest, forward = hip + up * build.spine * SHOULDER_HEIGHT / SPINE, up * -1j
    hips = (build.shoulders + SHOULDER_OFFSET) / 2
    return {
        "hand": chest + forward * build.shoulders,
        "rear_hand": chest - forward * build.shoulders,
        "foot": hip + forward * hips,
        "rear_foot": hip - forward * hips,
    }


def _reaching(pose: Pose, usual: Skeleton, reaches: dict[str, complex]) -> Skeleton:
    """The standard body, with the tip of each limb this far from its root."""
    unroll = cmath.rect(1, math.radians(pose.roll))
    for name, reach in reaches.items():
        tip = getattr(usual, name).root + reach
        pose = pose._replace(**{name: pose.hip + (tip - pose.hip) * unroll})
    return skeleton(pose)


def _moved(limb: Limb, root: complex, size: float) -> Limb:
    return Limb._make(root + (point - limb.root) * size for point in limb)
