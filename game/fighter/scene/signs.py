"""The signs over a fighter's head, which say what to do about it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.fighter.content.move_file import Move
from game.fighter.level import CROUCHING_HEIGHT, HALF_WIDTH, STANDING_HEIGHT, Level
from game.fighter.scene.figures import FALLEN
from game.fighter.scene.tells import is_open
from game.fighter.snapshot import Snapshot
from game.shell.ui import theme
from game.shell.ui.art import box, keycap, keycap_width
from game.shell.ui.text import Point, width_of, write
from game.shell.ui.theme import Colour

HEIGHT, PADDING, GAP, EDGE, POINTER = 46, 14, 6, 3, 10
FUSE_HEIGHT = 5
LONG_WIND_UP_TICKS = 30  # one that has lasted this long leaves time to interrupt it
ABOVE_A_HEAD, ABOVE_A_REACH, ABOVE_A_LIFT = (STANDING_HEIGHT + more for more in (40, 66, 112))


class Advice(NamedTuple):
    """What a sign says, and the actions whose keys it shows."""

    words: str
    actions: tuple[str, ...]
    colour: Colour = theme.ACCENT


GUARD = Advice("Guard!", ("guard",))
GUARD_HIGH = Advice("Guard standing!", ("guard",))
GUARD_LOW = Advice("Guard low!", ("crouch", "guard"), theme.PLAYER)
JUMP = Advice("Jump!", ("jump",), theme.VIOLET)
DUCK = Advice("Duck!", ("crouch",), theme.PLAYER)
THROW = Advice("Throw!", ("throw",), theme.OPPONENT)
BREAK_FREE = Advice("Break free!", ("throw",))
HIT_FIRST = Advice("Hit first!", ("punch",), theme.GOOD)
STRIKE = Advice("Hit now!", (), theme.GOOD)


class Sign(NamedTuple):
    """Advice at a height above the floor. ``fuse`` is the share of time left, if that is known."""

    advice: Advice
    height: float
    fuse: float = 0.0


def sign_over(level: Level, snapshot: Snapshot, side: int, announced: int = 0) -> Sign | None:
    """What the other side should do about this one. ``announced`` is the row it last wound up."""
    me, foe = snapshot.fighters[side], snapshot.fighters[1 - side]
    if hold := level.move_at(foe.held):
        return Sign(BREAK_FREE, ABOVE_A_LIFT) if hold.is_breakable else None
    if coming := level.move_at(me.intent):  # no jump outlasts a long wind-up
        advice = HIT_FIRST if coming.height == "throw" else answer_to(coming)
        if advice != HIT_FIRST and me.age > LONG_WIND_UP_TICKS:
            advice = advice._replace(words=f"Hit first, or {advice.words.lower()}")
        return Sign(advice, ABOVE_A_REACH)
    move = level.move_at(me.move)
    if move and me.move == announced and move.height != "throw" and me.age < move.spent:
        return Sign(answer_to(move), ABOVE_A_REACH)
    if move and move.damage and move.armour and foe.move not in FALLEN:
        answer = answer_to(move)
        if answer == THROW and not _can_throw(level, 1 - side):
            answer = GUARD
        if me.age < (move.startup if answer == THROW else move.spent):
            return Sign(answer, ABOVE_A_LIFT, 1 - me.age / move.startup)
    if me.shot and (fired := level.move_at(me.shot.move)) and fired.armour and fired.box:
        passed = (fired.box.far - fired.box.near) / 2 + HALF_WIDTH
        if math.copysign(1, me.shot.vx) * (me.shot.x - foe.x) < passed:
            return Sign(answer_to(fired), ABOVE_A_LIFT)
    return Sign(STRIKE, ABOVE_A_HEAD) if is_open(level, me, foe) else None


def answer_to(move: Move) -> Advice:
    """What stops an attack, or the attack that follows a jump."""
    if move.height == "throw":
        return JUMP
    if move.box and move.box.low >= CROUCHING_HEIGHT and not (move.shot and move.shot.drop):
        return DUCK
    if move.height == "low":
        return GUARD_LOW
    if move.height == "high" or move.leaps:
        return GUARD_HIGH
    return THROW if move.armour >= move.startup > 0 else GUARD


def _can_throw(level: Level, side: int) -> bool:
    return any(move.height == "throw" for move in level.moves_of(side).values())


def draw_sign(
    surface: pygame.Surface, at: Point, shown: Sign, keys: Sequence[str], taken: pygame.Rect
) -> pygame.Rect:
    """Draw a sign that points down at ``at``, clear of the area ``taken``, and return its own."""
    advice, _, fuse = shown
    words_width = width_of(advice.words, theme.HEADING, True)
    width = words_width + sum(keycap_width(key) + GAP for key in keys) + 2 * PADDING
    sign = pygame.Rect(0, 0, width, HEIGHT).move_to(midbottom=(at[0], at[1] - POINTER))
    sign.clamp_ip(surface.get_rect().inflate(-2 * EDGE, 0))
    if sign.inflate(0, HEIGHT).colliderect(taken):
        sign.bottom = taken.top - HEIGHT // 2
    box(surface, sign.inflate(2 * EDGE, 2 * EDGE), theme.INK)
    x, y = at[0], sign.bottom - 1
    for colour, size in ((theme.INK, POINTER + 2 * EDGE), (advice.colour, POINTER)):
        pygame.draw.polygon(surface, colour, [(x - size, y), (x + size, y), (x, y + size)])
    box(surface, sign, advice.colour)
    middle = sign.centery - 2
    start = (sign.left + PADDING, middle)
    write(surface, advice.words, start, theme.HEADING, theme.INK, anchor="midleft", bold=True)
    left = start[0] + words_width
    for key in keys:
        left = keycap(surface, key, (left + GAP, middle)).right
    if fuse > 0:
        length = (width - 2 * PADDING) * fuse
        top = sign.top - 2 * EDGE - FUSE_HEIGHT - 1
        bar = pygame.Rect(sign.left + PADDING, top, length, FUSE_HEIGHT)
        surface.fill(theme.INK, bar.inflate(4, 4))
        surface.fill(theme.TEXT, bar)
    return sign
