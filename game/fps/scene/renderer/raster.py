"""The compiled drawing of solid models: shaded triangles with a depth buffer.

numba's cache notices a change to this file only, so nothing compiled here is taken from another.
"""

import math
from typing import Any

import numpy as np
from numba import float32, uint32

from ddalib.compiling import compiled

# The lighting is chosen by eye.
# The key light, as seen from the camera: from the upper left and from behind the viewer.
KEY_RIGHT, KEY_UP, KEY_BACK = -0.42, 0.72, 0.55
AMBIENT, DIFFUSE = 0.64, 0.4
NEAR = 0.05  # nothing nearer to the camera is drawn
FAR_OFF = 1e9
LEAST_AREA = 1e-3  # a triangle with less is edge on, or faces away
# What is known of a corner once it is projected.
ACROSS, DOWN, NEARNESS, SHADE = range(4)
RED_BLUE, GREEN = 0xFF00FF, 0xFF00


@compiled(inline="always")
def _whitened(channels: Any, mask: Any, white: Any) -> Any:
    """The channels under ``mask``, mixed with ``white`` / 256 of white."""
    return channels * (256 - white) + mask * white >> 8 & mask


@compiled(inline="always")
def _project(corners: Any, joints: Any, pose: Any, camera: Any, light: float) -> Any:
    """Each corner (position, normal) moved by its joint's matrix and put on the screen."""
    x, y, z, heading, focal, centre_x, horizon = camera
    cos, sin = math.cos(heading), math.sin(heading)
    points = np.empty((len(corners), 4))
    moved = np.empty((2, 3))
    for index in range(len(corners)):
        joint = joints[index]
        for axis in range(3):
            moved[0, axis], moved[1, axis] = pose[joint, axis, 3], 0.0
            for part in range(3):
                moved[0, axis] += pose[joint, axis, part] * corners[index, part]
                moved[1, axis] += pose[joint, axis, part] * corners[index, 3 + part]
        dx, dy = moved[0, 0] - x, moved[0, 1] - y
        depth = dx * cos + dy * sin
        nearness = 1 / depth if depth > NEAR else 0.0
        points[index, ACROSS] = centre_x + (dy * cos - dx * sin) * focal * nearness
        points[index, DOWN] = horizon - (moved[0, 2] - z) * focal * nearness
        points[index, NEARNESS] = nearness
        nx, ny, nz = moved[1, 0], moved[1, 1], moved[1, 2]
        key = KEY_RIGHT * (ny * cos - nx * sin) + KEY_UP * nz - KEY_BACK * (nx * cos + ny * sin)
        points[index, SHADE] = min(255.0, max(4.0, 255 * light * (AMBIENT + DIFFUSE * key)))
    return points


@compiled(inline="always")
def _slopes(points: Any, a: int, b: int, c: int, field: int, area: float) -> Any:
    """How a value changes from one pixel to the next across a triangle, and down it."""
    to_b, to_c = points[b, field] - points[a, field], points[c, field] - points[a, field]
    across = to_b * (points[c, DOWN] - points[a, DOWN]) - to_c * (points[b, DOWN] - points[a, DOWN])
    down = to_c * (points[b, ACROSS] - points[a, ACROSS])
    down -= to_b * (points[c, ACROSS] - points[a, ACROSS])
    return across / area, down / area


@compiled(inline="always")
def _lean(points: Any, upper: int, lower: int) -> Any:
    """How far across an edge goes from one row to the next."""
    rise = max(1e-9, points[lower, DOWN] - points[upper, DOWN])
    return (points[lower, ACROSS] - points[upper, ACROSS]) / rise


@compiled(inline="always")
def _clear_behind(nearest: Any, points: Any) -> None:
    """Forget earlier models, within the box round this one."""
    left, top, right, bottom = FAR_OFF, FAR_OFF, 0.0, 0.0
    for index in range(len(points)):
        if points[index, NEARNESS]:
            across, down = points[index, ACROSS], points[index, DOWN]
            left, right = min(left, across), max(right, across)
            top, bottom = min(top, down), max(bottom, down)
    for row in range(max(0, int(min(top, bottom))), min(len(nearest), int(bottom) + 2)):
        nearest[row, max(0, int(min(left, right))) : int(right) + 2] = 0


@compiled(inline="always")
def _fill(
    pixels: Any,
    nearest: Any,
    walls: Any,
    row: Any,
    start: Any,
    count: int,
    ramps: Any,
    red_blue: Any,
    green: Any,
) -> None:
    """Fill a row of a triangle, in 32 bits and with no branch, so several pixels go at once."""
    first_nearness, near_x, first_shade, shade_x = ramps
    for step in range(count):
        x, along = start + uint32(step), float32(uint32(step))
        nearness, shade = first_nearness + near_x * along, uint32(first_shade + shade_x * along)
        outer = uint32(uint32(red_blue) * shade) >> uint32(8) & uint32(RED_BLUE)
        inner = uint32(uint32(green) * shade) >> uint32(8) & uint32(GREEN)
        before, under = nearest[row, x], pixels[row, x]
        shows = (nearness > before) & (nearness * walls[x] > float32(1))
        nearest[row, x] = nearness if shows else before
        pixels[row, x] = uint32(outer | inner) if shows else under


@compiled(
    "void(u4[:, ::1], f4[:, ::1], f4[::1], f8[:, ::1], i8[::1], i8[:, ::1], f8[:, :, ::1],"
    " UniTuple(f8, 7), f8, f8)",
    fastmath=True,
)
def draw_mesh(
    pixels: Any,
    nearest: Any,
    wall_depths: Any,
    corners: Any,
    joints: Any,
    triangles: Any,
    pose: Any,
    camera: Any,
    light: float,
    whiten: float,
) -> None:
    """Draw one model over whatever is there, except where a wall is nearer.

    ``triangles`` holds three corners, a colour and whether it glows. ``nearest`` is scratch space.
    """
    height, width = pixels.shape
    points = _project(corners, joints, pose, camera, light)
    _clear_behind(nearest, points)
    white = int(255 * whiten)

    for index in range(len(triangles)):
        a, b, c = triangles[index, 0], triangles[index, 1], triangles[index, 2]
        area = (points[b, ACROSS] - points[a, ACROSS]) * (points[c, DOWN] - points[a, DOWN])
        area -= (points[c, ACROSS] - points[a, ACROSS]) * (points[b, DOWN] - points[a, DOWN])
        behind = min(points[a, NEARNESS], points[b, NEARNESS], points[c, NEARNESS]) == 0
        if area < LEAST_AREA or behind:
            continue
        colour, glows = triangles[index, 3], triangles[index, 4]
        red_blue = _whitened(colour & RED_BLUE, RED_BLUE, white)
        green = _whitened(colour & GREEN, GREEN, white)
        near_x, near_y = _slopes(points, a, b, c, NEARNESS, area)
        shade_x, shade_y = (0.0, 0.0) if glows else _slopes(points, a, b, c, SHADE, area)
        # Put the corners in order from the top. The edge from a to c then spans every row.
        if points[b, DOWN] < points[a, DOWN]:
            a, b = b, a
        if points[c, DOWN] < points[b, DOWN]:
            b, c = c, b
        if points[b, DOWN] < points[a, DOWN]:
            a, b = b, a
        top_x, top_y, top_near = points[a, ACROSS], points[a, DOWN], points[a, NEARNESS]
        bend_x, bend_y = points[b, ACROSS], points[b, DOWN]
        first_shade = 255.5 if glows else points[a, SHADE]
        long_lean = _lean(points, a, c)
        upper_lean, lower_lean = _lean(points, a, b), _lean(points, b, c)
        for row in range(max(0, math.ceil(top_y)), min(height, math.ceil(points[c, DOWN]))):
            down = row - top_y
            long = top_x + long_lean * down
            short = bend_x + (upper_lean if row < bend_y else lower_lean) * (row - bend_y)
            start = max(0, math.ceil(min(long, short)))
            nearness = top_near + near_x * (start - top_x) + near_y * down
            shade = first_shade + shade_x * (start - top_x) + shade_y * down
            end = min(width, math.ceil(max(long, short)))
            ramps = (float32(nearness), float32(near_x), float32(shade), float32(shade_x))
            y, x = uint32(row), uint32(start)
            _fill(pixels, nearest, wall_depths, y, x, end - start, ramps, red_blue, green)
