"""Solid models, built as meshes of triangles from their written parts.

A model's x runs forward, its y to its right and its z up.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.fps.content.rival_file import Livery
from game.fps.content.solids import Part, catalogue

Matrix = NDArray[np.float64]

# These are chosen by eye.
TUBE_SIDES = 12
BEVEL = 0.2  # of a part's smallest side
BULGE = 0.35  # normals lean outward by this much, which puts a soft gradient on flat faces
# The order in which a part's own (across, across, along) become the model's (x, y, z).
AXES = {"x": (2, 0, 1), "y": (1, 2, 0), "z": (0, 1, 2)}
MIRRORED = (1, -1, 1, 1, -1, 1)  # multiplies a position and its normal
WEAPONS = ("gun", "launcher")
POWER_PAINTS = {"teal": "a06bff", "dark_teal": "6a3cd0"}


@dataclass(frozen=True)
class Mesh:
    """Arrays as ``draw_mesh`` takes them. ``joint_names`` gives the order of a pose's matrices."""

    corners: Matrix
    joints: NDArray[np.int64]
    triangles: NDArray[np.int64]
    joint_names: tuple[str, ...]

    def pose(self, base: Matrix, **joints: Matrix) -> Matrix:
        """Each joint's place in the world: ``base``, after any movement given for that joint."""
        return np.array(
            [base @ joints[name] if name in joints else base for name in self.joint_names]
        )


def placed(x: float, y: float, z: float, yaw: float = 0, pitch: float = 0) -> Matrix:
    """Raise the front by ``pitch``, turn right by ``yaw``, then move."""
    cy, sy, cp, sp = math.cos(yaw), math.sin(yaw), math.cos(pitch), math.sin(pitch)
    return np.array(
        [[cy * cp, -sy, -cy * sp, x], [sy * cp, cy, -sy * sp, y], [sp, 0, cp, z], [0, 0, 0, 1]]
    )


def swung(height: float, pitch: float) -> Matrix:
    """Pitch about a hinge at ``height`` above the origin."""
    return placed(height * math.sin(pitch), 0, height * (1 - math.cos(pitch)), pitch=pitch)


def rolled(angle: float) -> Matrix:
    """Turn about the forward axis."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[1, 0, 0, 0], [0, cos, -sin, 0], [0, sin, cos, 0], [0, 0, 0, 1]])


@cache
def meshes() -> dict[str, Mesh]:
    """Every model of the catalogue by name, and each weapon again as ``powered NAME``."""
    models, paints = catalogue().models, catalogue().paints
    powered = {f"powered {name}": _build(models[name], paints | POWER_PAINTS) for name in WEAPONS}
    return {name: _build(parts, paints) for name, parts in models.items()} | powered


def robot_in(look: Livery) -> Mesh:
    """The robot in a rival's paints, with that rival's added parts."""
    return _build([*catalogue().models["robot"], *look.parts], catalogue().paints | look.paints)


def _build(parts: Sequence[Part], paints: Mapping[str, str]) -> Mesh:
    corners: list[Any] = []
    joints: list[str] = []
    triangles: list[tuple[int, ...]] = []
    for part in parts:
        paint = (int(paints[part.paint].lstrip("#"), 16), part.paint in catalogue().glowing)
        faces: list[tuple[str, Matrix]] = [(part.joint, face) for face in _faces(part)]
        if part.mirror:
            # A mirrored face lists its corners backwards, so that it still faces outward.
            left = part.joint.replace("right", "left")
            faces += [(left, (face * MIRRORED)[::-1]) for _, face in faces]
        for joint, face in faces:
            first = len(corners)
            corners.extend(face)
            joints += [joint] * len(face)
            fan = range(first + 1, len(corners) - 1)
            triangles += [(first, each, each + 1, *paint) for each in fan]
    names = tuple(dict.fromkeys(joints))
    numbers = np.array([names.index(joint) for joint in joints], np.int64)
    return Mesh(np.array(corners), numbers, np.array(triangles, np.int64), names)


def _outline(part: Part, width: float, depth: float, bevel: float) -> Matrix:
    """The corners of a cut across the part."""
    if part.shape == "tube":
        angles = np.arange(TUBE_SIDES) * math.tau / TUBE_SIDES
        return np.column_stack([width * np.cos(angles), depth * np.sin(angles)])
    half = [(width, bevel - depth), (width, depth - bevel), (width - bevel, depth)]
    half.append((bevel - width, depth))
    return np.array([*half, *((-x, -y) for x, y in half)])


def _faces(part: Part) -> list[Matrix]:
    """Each face as rows of position and normal: four rings joined up, and a cap at each end."""
    order = list(AXES[part.axis])
    width, depth, length = np.array(part.size)[np.argsort(order)] / 2
    bevel = BEVEL * min(part.size)
    rings = []
    cuts = ((-length, bevel), (bevel - length, 0), (length - bevel, 0), (length, bevel))
    for along, inset in cuts:
        outline = _outline(part, width - inset, depth - inset, bevel * (0.5 if inset else 1))
        outline *= 1 + (part.taper - 1) * (along + length) / (2 * length)
        rings.append(np.column_stack([outline, np.full(len(outline), along)]))
    ring = np.array(rings)
    turned = np.roll(ring, -1, axis=1)
    walls = np.stack([ring[:-1], turned[:-1], turned[1:], ring[1:]], axis=2)
    pitch = placed(0, 0, 0, pitch=math.radians(part.pitch))[:3, :3]

    faces: list[Matrix] = []
    for group in (walls.reshape(-1, 4, 3), np.array([ring[0, ::-1], ring[-1]])):
        flat = _unit(np.cross(group[:, 1] - group[:, 0], group[:, 2] - group[:, 1]))
        outward = _unit(group / (width, depth, length))
        if part.shape == "tube" and group.shape[1] == 4:
            around = _unit(group * (1, 1, 0)) * np.hypot(flat[:, :1], flat[:, 1:2])[:, None]
            normals = around + (flat * (0, 0, 1))[:, None]
        else:
            normals = _unit(flat[:, None] + BULGE * outward)
        positions = group[..., order] @ pitch.T + part.at
        faces.extend(np.concatenate([positions, normals[..., order] @ pitch.T], axis=2))
    return faces


def _unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
