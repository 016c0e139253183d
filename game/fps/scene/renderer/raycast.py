"""The compiled raycaster for walls, floor and ceiling, and the drawing of soft sprites.

Pixels are 0xRRGGBB. A texel with anything in its top byte glows, and ignores the light.
Array indexes are cast to unsigned, which spares numba a check for negative ones in every pixel.
numba's cache notices a change to this file only, so nothing compiled here is taken from another.
"""

import math
from typing import Any

import numpy as np
from numba import uint32

from ddalib.compiling import compiled

# Sizes and shades are chosen by eye.
WALL_HEIGHT = 2.0
TEXELS = 256  # along one cell, at the finest
MIPS = 7
# Each texture is two cells tall, and is followed by its halvings, or mips.
MIP_STARTS = np.cumsum([0] + [2 * (TEXELS >> mip) ** 2 for mip in range(MIPS)])
TEXTURE_SIZE = int(MIP_STARTS[-1])
LIGHT_STEPS = 32  # light samples along one cell
SPAN = 16  # floor pixels that share one light sample; a picture is a whole number of spans wide
BAND = 16  # rows of wall that are painted together
FINE_SPRITE = 110  # a taller sprite reads its image less often than on every row
FINE_ROWS = 110  # either side of the horizon, beyond which the floor's rows go in pairs
MIP_BIAS = 1.4  # above 1, it trades sharpness for less shimmer
HAZE_DEPTH = 30.0
SIDE_SHADE = 0.86  # walls that face north or south are darker, so that corners read
STANDOFF = 0.45  # a wall takes the light of the floor this far in front of it
FRACTION = 16  # bits of a fixed-point number
GLOWS = 1 << 24

# The columns of the table that cast() fills for paint_walls().
TOP, BOTTOM, TEXEL, ROW_SHIFT, V_START, V_STEP, RED, GREEN, BLUE, HAZE = range(10)
COLUMN_FIELDS = 10

CAMERA = "UniTuple(f8, 7)"
PIXELS = "u4[:, ::1]"
LIGHTS = "u4[:, ::1], f8[:, ::1], i8"


@compiled(inline="always")
def scaled(colour: Any, amount: Any) -> Any:
    """A pixel times ``amount`` / 256."""
    return ((colour & 0xFF00FF) * amount >> 8 & 0xFF00FF) | (
        (colour & 0xFF00) * amount >> 8 & 0xFF00
    )


@compiled(inline="always")
def _lit(texel: Any, red: Any, green: Any, blue: Any, haze: Any) -> Any:
    shaded = (
        ((texel & 0xFF0000) * red & 0xFF000000)
        | ((texel & 0xFF00) * green & 0xFF0000)
        | (texel & 0xFF) * blue
    ) >> 8
    return texel if texel >= GLOWS else shaded + haze


@compiled(inline="always")
def _light_at(lightmap: Any, flashes: Any, x: float, y: float, visibility: float) -> Any:
    """The baked light plus that of each flash (x, y, reach, red, green, blue), out of 256."""
    row = min(max(int(y * LIGHT_STEPS), 0), lightmap.shape[0] - 1)
    column = min(max(int(x * LIGHT_STEPS), 0), lightmap.shape[1] - 1)
    baked = lightmap[uint32(row), uint32(column)]
    red, green, blue = float(baked >> 16 & 255), float(baked >> 8 & 255), float(baked & 255)
    for each in range(len(flashes)):
        away = (x - flashes[each, 0]) ** 2 + (y - flashes[each, 1]) ** 2
        share = max(0.0, 1 - away / flashes[each, 2] ** 2) ** 2
        red += flashes[each, 3] * share
        green += flashes[each, 4] * share
        blue += flashes[each, 5] * share
    return (
        int(min(red, 255.0) * visibility),
        int(min(green, 255.0) * visibility),
        int(min(blue, 255.0) * visibility),
    )


@compiled(inline="always")
def _mip(texels_per_pixel: float) -> int:
    """Which halving of a texture has about one texel to a pixel."""
    return min(MIPS - 1, int(math.log2(max(1.0, MIP_BIAS * texels_per_pixel))))


@compiled(inline="always")
def _first_wall(walls: Any, x: float, y: float, dx: float, dy: float) -> Any:
    """Step from grid line to grid line. Returns the depth, the texture, and which way it faces."""
    column, row = int(x), int(y)
    per_column, per_row = 1 / max(abs(dx), 1e-9), 1 / max(abs(dy), 1e-9)
    to_column = (x - column if dx < 0 else column + 1 - x) * per_column
    to_row = (y - row if dy < 0 else row + 1 - y) * per_row
    while True:
        crosses_row = to_row < to_column
        depth = min(to_row, to_column)
        if crosses_row:
            to_row += per_row
            row += -1 if dy < 0 else 1
        else:
            to_column += per_column
            column += -1 if dx < 0 else 1
        if not (0 <= row < walls.shape[0] and 0 <= column < walls.shape[1]):
            return max(depth, 0.01), 0, crosses_row
        if walls[row, column] >= 0:
            return max(depth, 0.01), walls[row, column], crosses_row


@compiled("f8[:, ::1](i8[:, ::1], f8, f8, f8[::1])", fastmath=True)
def sight_ends(walls: Any, x: float, y: float, headings: Any) -> Any:
    """Where the line of sight along each heading meets a wall."""
    ends = np.empty((len(headings), 2))
    for index in range(len(headings)):
        dx, dy = math.cos(headings[index]), math.sin(headings[index])
        depth = _first_wall(walls, x, y, dx, dy)[0]
        ends[index, 0], ends[index, 1] = x + dx * depth, y + dy * depth
    return ends


@compiled(f"void(i4[:, ::1], f4[::1], {CAMERA}, i8[:, ::1], {LIGHTS})", fastmath=True)
def cast(
    columns: Any, depths: Any, camera: Any, walls: Any, lightmap: Any, flashes: Any, haze: int
) -> None:
    """For each column of the screen, find its wall and how to draw it."""
    x, y, z, heading, focal, centre_x, horizon = camera
    cos, sin = math.cos(heading), math.sin(heading)
    for index in range(len(depths)):
        offset = (index + 0.5 - centre_x) / focal
        dx, dy = cos - sin * offset, sin + cos * offset
        depth, texture, crosses_row = _first_wall(walls, x, y, dx, dy)
        depths[index] = depth
        along = (x + dx * depth if crosses_row else y + dy * depth) % 1
        seen_backwards = dy > 0 if crosses_row else dx < 0
        if seen_backwards:
            along = 1 - along
        facing = max(abs(dy) if crosses_row else abs(dx), 0.1)
        mip = _mip(TEXELS * depth / focal / math.sqrt(min(1.0, facing)))
        size = TEXELS >> mip
        top = horizon - (WALL_HEIGHT - z) * focal / depth
        step = size * depth / focal * (1 << FRACTION)
        column = columns[index]
        column[TOP] = max(0, math.ceil(top))
        column[BOTTOM] = math.ceil(horizon + z * focal / depth - 0.01)
        column[TEXEL] = texture * TEXTURE_SIZE + MIP_STARTS[mip] + int(along * size) % size
        column[ROW_SHIFT] = int(math.log2(size) + 0.5)
        column[V_START], column[V_STEP] = int(-top * step), int(step)
        visibility = math.exp(-depth / HAZE_DEPTH)
        lit_x = x + dx * depth - (0.0 if crosses_row else math.copysign(STANDOFF, dx))
        lit_y = y + dy * depth - (math.copysign(STANDOFF, dy) if crosses_row else 0.0)
        shade = visibility * (SIDE_SHADE if crosses_row else 1.0)
        light = _light_at(lightmap, flashes, lit_x, lit_y, shade)
        column[RED], column[GREEN], column[BLUE] = light
        column[HAZE] = scaled(haze, int(255 * (1 - visibility)))


@compiled(f"void({PIXELS}, i4[:, ::1], u4[::1])", fastmath=True)
def paint_walls(pixels: Any, columns: Any, atlas: Any) -> None:
    """Draw the walls that :func:`cast` found, in bands of rows that fit the processor's cache."""
    height, width = pixels.shape
    for band in range(0, height, BAND):
        band_end = min(height, band + BAND)
        for x in range(width):
            start, end = max(band, columns[x, TOP]), min(band_end, columns[x, BOTTOM])
            if start >= end:
                continue
            first, shift, step = columns[x, TEXEL], columns[x, ROW_SHIFT], columns[x, V_STEP]
            red, green, blue = columns[x, RED], columns[x, GREEN], columns[x, BLUE]
            veil, v = columns[x, HAZE], max(0, columns[x, V_START] + start * step)
            for row in range(start, end):
                texel = atlas[uint32(first + (v >> FRACTION << shift))]
                pixels[uint32(row), uint32(x)] = _lit(texel, red, green, blue, veil)
                v += step


@compiled(f"void({PIXELS}, i4[:, ::1], {CAMERA}, i8[:, :, ::1], u4[::1], {LIGHTS})", fastmath=True)
def paint_flats(
    pixels: Any,
    columns: Any,
    camera: Any,
    tiles: Any,
    atlas: Any,
    lightmap: Any,
    flashes: Any,
    haze: int,
) -> None:
    """Draw the floor and the ceiling. ``tiles`` holds each cell's texture for one, then the other.

    Pixels go in pairs: seen at a slant, a floor has far less detail across than down.
    Near the camera it has little of either, so there rows go in pairs too.
    """
    x, y, z, heading, focal, centre_x, horizon = camera
    cos, sin = math.cos(heading), math.sin(heading)
    height, width = pixels.shape
    starts = range(0, width, SPAN)
    all_wall_from = np.array([columns[start : start + SPAN, TOP].max() for start in starts])
    all_wall_to = np.array([columns[start : start + SPAN, BOTTOM].min() for start in starts])
    last_row, last_column = uint32(tiles.shape[1] - 1), uint32(tiles.shape[2] - 1)

    for row in range(height):
        paired = abs(row - row % 2 - horizon) > FINE_ROWS
        if paired and row % 2:
            continue
        last = min(height - 1, row + 1) if paired else row
        line, twin, above = pixels[row], pixels[last], row < horizon
        layer = tiles[1 if above else 0]
        rise = WALL_HEIGHT - z if above else z
        depth = rise * focal / max(abs(row - horizon), 1.0)
        mip = _mip(TEXELS * depth / focal * math.sqrt(max(2.0, depth / rise)))
        bits = int(math.log2(TEXELS) + 0.5) - mip
        shift, mask, first = FRACTION - bits, (1 << bits) - 1, MIP_STARTS[mip]
        step_x, step_y = -sin * depth / focal, cos * depth / focal
        du, dv = int(2 * step_x * (1 << FRACTION)), int(2 * step_y * (1 << FRACTION))
        visibility = math.exp(-depth / HAZE_DEPTH)
        veil = scaled(haze, int(255 * (1 - visibility)))
        for span in range(len(all_wall_from)):
            if all_wall_from[span] <= row and last < all_wall_to[span]:
                continue
            start = span * SPAN
            at_x = x + cos * depth + step_x * (start + 1 - centre_x)
            at_y = y + sin * depth + step_y * (start + 1 - centre_x)
            red, green, blue = _light_at(lightmap, flashes, at_x, at_y, visibility)
            u, v = int(at_x * (1 << FRACTION)), int(at_y * (1 << FRACTION))
            for pair in range(SPAN // 2):
                cell_row = min(uint32(v >> FRACTION), last_row)
                cell_column = min(uint32(u >> FRACTION), last_column)
                within = ((v >> shift & mask) << bits) + (u >> shift & mask)
                texel = atlas[uint32(layer[cell_row, cell_column] + first + within)]
                left, right = uint32(start + 2 * pair), uint32(start + 2 * pair + 1)
                line[left] = line[right] = twin[left] = twin[right] = _lit(
                    texel, red, green, blue, veil
                )
                u, v = u + du, v + dv


@compiled(inline="always")
def _blend(line: Any, colours: Any, kept: Any) -> None:
    """Lay colours over a row, in 32 bits and with no branch, so several pixels go at once."""
    red_blue, green, byte = uint32(0xFF00FF), uint32(0xFF00), uint32(8)
    for x in range(len(line)):
        outer = uint32((line[x] & red_blue) * kept[x]) >> byte & red_blue
        inner = uint32((line[x] & green) * kept[x]) >> byte & green
        line[x] = colours[x] + (outer | inner)


@compiled(f"void({PIXELS}, f4[::1], {PIXELS}, f8, f8, f8, f8, f8, f8)", fastmath=True)
def splat(
    pixels: Any,
    depths: Any,
    image: Any,
    centre_x: float,
    centre_y: float,
    width: float,
    height: float,
    depth: float,
    opacity: float,
) -> None:
    """Blend a premultiplied 0xAARRGGBB image, stretched, wherever no wall is nearer."""
    left, top = centre_x - width / 2, centre_y - height / 2
    start, end = max(0, math.ceil(left)), min(pixels.shape[1], int(left + width))
    amount = int(256 * min(1.0, max(0.0, opacity)))
    step = int(image.shape[1] / max(width, 1.0) * (1 << FRACTION))
    if start >= end:
        return
    colours, kept = np.empty(end - start, np.uint32), np.empty(end - start, np.uint32)
    first, last = max(0, math.ceil(top)), min(pixels.shape[0], int(top + height))
    band = 1 + int(height / FINE_SPRITE)
    for upper in range(first, last, band):
        source, u = image[int((upper - top) / height * image.shape[0])], int((start - left) * step)
        for x in range(end - start):
            texel = source[uint32(u >> FRACTION)] * (depths[uint32(start + x)] > depth)
            colours[x], kept[x] = scaled(texel, amount), 256 - ((texel >> 24) * amount + 255 >> 8)
            u += step
        for row in range(upper, min(last, upper + band)):
            _blend(pixels[row, start:end], colours, kept)
