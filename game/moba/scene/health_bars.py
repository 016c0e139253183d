"""The bars over units' heads, which step aside so that none hides another."""

import math
from collections.abc import Iterator
from itertools import count, product
from typing import NamedTuple

import pygame

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point, toward
from game.moba.rules.combat import DAMAGE_SPREAD
from game.moba.rules.units import STRUCTURES
from game.moba.scene import sprites
from game.moba.scene.actors import MANA
from game.moba.scene.sprites import TEAM_COLOURS, height_of
from game.moba.snapshot import HeroState, Snapshot, UnitState
from game.shell.ui import theme
from game.shell.ui.text import write_caption

# The figures in this file are chosen by eye.
# Those of earlier kinds keep their places, and later ones make way.
SIZES = {
    "hero": (74, 10),
    "ancient": (124, 10),
    "tower": (92, 9),
    "warden": (84, 8),
    "golem": (48, 6),
    "melee": (34, 5),
    "ranged": (34, 5),
}
PRECEDENCE = {kind: place for place, kind in enumerate(SIZES)}
HEALTH_PER_NOTCH = 200
BORDER, COIN, SHIELD, BADGE = 2, 16, 22, (27, 23)
# The steps aside that a bar tries, the least first. Sideways is worse: it may seem a neighbour's.
NUDGES = sorted(
    product(range(-30, 31, 10), range(-42, 13, 3)), key=lambda to: math.hypot(1.5 * to[0], to[1])
)
SLIDE_PER_S = 90
# A bar further than this from its place is tied to its unit by a line.
TETHER_FROM = 12
HOME = (0.0, 0.0)


class Bar(NamedTuple):
    """A unit's bar on the screen.

    Attributes:
        strip: The health itself.
        whole: That with its border and all that goes beside it.
        ripe: Whether the unit is an enemy creep that the player's next hit would kill.
    """

    unit: UnitState
    hero: HeroState | None
    head: Point
    strip: pygame.Rect
    whole: pygame.Rect
    ripe: bool


class HealthBars:
    """Places the bars. It remembers how each stood aside, so that they do not jump about."""

    def __init__(self) -> None:
        self._aside: dict[int, Point] = {}

    def arrange(
        self, snapshot: Snapshot, shown: list[tuple[UnitState, Point]], dt: float
    ) -> list[Bar]:
        before, self._aside = self._aside, {}
        bars: list[Bar] = []
        taken: list[pygame.Rect] = []
        for unit, at in sorted(shown, key=lambda each: (PRECEDENCE[each[0].kind], each[0].id)):
            bar = _over_its_head(snapshot, unit, at)
            for aside in _places(before.get(unit.id, HOME), dt):
                if bar.whole.move(aside).collidelist(taken) < 0:
                    break
            if aside != HOME:
                self._aside[unit.id] = aside
                bar.strip.move_ip(aside)
                bar.whole.move_ip(aside)
            bars.append(bar)
            taken.append(bar.whole)
        return bars


def _places(last: Point, dt: float) -> Iterator[Point]:
    """Where a bar might stand, the best first. The last resort is above the whole crowd."""
    if last != HOME:
        gap = math.hypot(*last)
        yield HOME if gap <= SLIDE_PER_S * dt else toward(last, HOME, SLIDE_PER_S * dt)
        if gap > TETHER_FROM:
            yield HOME
        yield last
        yield from ((last[0] + x, last[1] + y) for x, y in NUDGES[1:4] if gap < 3 * TETHER_FROM)
    yield from NUDGES
    yield from ((0, -rise) for rise in count(45, 9))


def _over_its_head(snapshot: Snapshot, unit: UnitState, at: Point) -> Bar:
    hero = snapshot.heroes[unit.team] if unit.kind == "hero" else None
    head = (round(at[0]), round(at[1]) - height_of(unit.kind))
    strip = pygame.Rect((0, 0), SIZES[unit.kind])
    strip.midbottom = (head[0], head[1] - (11 if hero else 4))
    whole = strip.inflate(2 * BORDER, 2 * BORDER)
    is_prey = not hero and unit.kind not in STRUCTURES and unit.team != PLAYER
    ripe = is_prey and unit.health <= snapshot.heroes[PLAYER].damage * (1 - DAMAGE_SPREAD)
    if hero:
        whole.unionall_ip([_badge(strip), _mana(strip).inflate(2 * BORDER, 2 * BORDER)])
    elif ripe:
        whole.union_ip(_coin(strip))
    elif unit.protected:
        whole.union_ip(_shield(strip))
    return Bar(unit, hero, head, strip, whole, ripe)


def draw_bars(surface: pygame.Surface, bars: list[Bar]) -> None:
    for bar in bars:
        foot = (bar.strip.centerx, bar.whole.bottom)
        if math.dist(foot, bar.head) > TETHER_FROM:
            pygame.draw.line(surface, theme.INK, foot, bar.head, 3)
            pygame.draw.line(surface, TEAM_COLOURS[bar.unit.team], foot, bar.head)
    for bar in bars:
        _draw_bar(surface, bar)


def _draw_bar(surface: pygame.Surface, bar: Bar) -> None:
    unit, hero, strip = bar.unit, bar.hero, bar.strip
    colour = theme.ACCENT if bar.ripe else TEAM_COLOURS[unit.team]
    full = max(unit.max_health, unit.health + (hero.shield if hero else 0))
    surface.fill(theme.INK, strip.inflate(2 * BORDER, 2 * BORDER).clip(surface.get_rect()))
    if hero and hero.shield:
        _fill(surface, theme.TEXT, strip, (unit.health + hero.shield) / full)
    _fill(surface, theme.MUTED if unit.protected else colour, strip, unit.health / full)
    if bar.ripe:
        surface.blit(sprites.icon("coin", COIN), _coin(strip))
    if unit.protected:
        surface.blit(sprites.icon("shield", SHIELD), _shield(strip))
    if hero:
        for notch in range(HEALTH_PER_NOTCH, full, max(HEALTH_PER_NOTCH, full // 20)):
            x = strip.left + strip.width * notch // full
            pygame.draw.line(surface, theme.INK, (x, strip.top), (x, strip.centery))
        mana, badge = _mana(strip), _badge(strip)
        _fill(surface, theme.INK, mana.inflate(2 * BORDER, 2 * BORDER), 1)
        _fill(surface, MANA, mana, hero.mana / hero.max_mana)
        pygame.draw.rect(surface, theme.INK, badge, border_radius=6)
        write_caption(surface, str(hero.score.level), badge.center, theme.SMALL)


def _coin(strip: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(strip.right + BORDER, strip.centery - COIN // 2, COIN, COIN)


def _shield(strip: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(strip.left - SHIELD - 3, strip.centery - SHIELD // 2, SHIELD, SHIELD)


def _mana(strip: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(strip.left, strip.bottom + BORDER, strip.width, 3)


def _badge(strip: pygame.Rect) -> pygame.Rect:
    return pygame.Rect((0, 0), BADGE).move_to(midright=(strip.left - 1, strip.centery + 2))


def _fill(surface: pygame.Surface, colour: theme.Colour, bar: pygame.Rect, share: float) -> None:
    pygame.draw.rect(surface, colour, (bar.topleft, (math.ceil(bar.width * share), bar.height)))
