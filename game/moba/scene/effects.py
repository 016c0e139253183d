"""Passing effects: sparks, rings, lightning, fallen bodies and floating numbers and icons."""

import math
import random
from dataclasses import dataclass
from typing import Any

import pygame

from game.moba.content.geometry import Point
from game.moba.scene.camera import Camera
from game.moba.scene.sprites import shine
from game.shell.match.particles import Particles
from game.shell.ui import theme
from game.shell.ui.text import width_of, write_caption
from game.shell.ui.theme import Colour

# The most of each sort that are alive at once.
LIMIT = 160
GRAVITY = 420
NUMBER_RISE, NUMBER_OUTLINE = 46, 2
LIGHTNING_KINKS = 9
# A fading light is drawn at this many strengths, so that its pictures can be cached.
GLOW_STEPS = 4


@dataclass(slots=True)
class Effect:
    """One effect of any sort. Its painter knows what ``size`` and ``extra`` mean."""

    x: float
    y: float
    life_s: float
    colour: Colour = theme.TEXT
    size: float = 0.0
    extra: Any = None
    age_s: float = 0.0


class Effects:
    def __init__(self) -> None:
        self._random = random.Random(0)
        self._sorts = {sort: Particles[Effect](LIMIT) for sort in _PAINTERS}

    def clear(self) -> None:
        for effects in self._sorts.values():
            effects.clear()

    def sparks(self, at: Point, colour: Colour, count: int, speed: float, rise: float = 60) -> None:
        pick = self._random.uniform
        for _ in range(count):
            angle, pace = pick(0, math.tau), speed * pick(0.3, 1)
            velocity = (math.cos(angle) * pace, math.sin(angle) * pace * 0.7 - rise)
            self._sorts["spark"].add(Effect(*at, pick(0.3, 0.6), colour, pick(2.5, 5), velocity))

    def ring(self, at: Point, colour: Colour, radius: float, life_s: float = 0.4) -> None:
        self._sorts["ring"].add(Effect(*at, life_s, colour, radius))

    def spikes(self, at: Point, colour: Colour, radius: float) -> None:
        """Shards of ice that stand for a moment all over a circle."""
        pick, shards = self._random.uniform, []
        for _ in range(16):
            x, y = pygame.Vector2(radius * math.sqrt(pick(0, 0.85)), 0).rotate(pick(0, 360))
            shards.append((x, y, pick(18, 40)))
        back_to_front = sorted(shards, key=lambda shard: shard[1])
        self._sorts["spikes"].add(Effect(*at, 0.7, colour, extra=back_to_front))

    def flare(self, at: Point, colour: Colour, radius: int, life_s: float = 0.3) -> None:
        self._sorts["flare"].add(Effect(*at, life_s, colour, radius))

    def lightning(self, at: Point) -> None:
        kinks = [(self._random.uniform(-26, 26), -step * 55) for step in range(1, LIGHTNING_KINKS)]
        self._sorts["lightning"].add(Effect(*at, 0.35, (225, 215, 255), extra=[(0, 0), *kinks]))

    def number(self, at: Point, text: str, colour: Colour, size: int = theme.SMALL) -> None:
        x = at[0] + self._random.uniform(-14, 14)
        self._sorts["number"].add(Effect(x, at[1], 0.9, colour, size, text))

    def emblem(self, at: Point, icon: pygame.Surface) -> None:
        """An icon that floats up among the numbers."""
        self._sorts["number"].add(Effect(*at, 0.7, extra=icon))

    def body(self, at: Point, image: pygame.Surface, life_s: float) -> None:
        self._sorts["body"].add(Effect(*at, life_s, extra=image.copy()))

    def age(self, dt: float) -> None:
        for effects in self._sorts.values():
            effects.age(dt)
        self._stack_numbers()

    def _stack_numbers(self) -> None:
        """Lift each number clear of those that came after it, so that all can be read."""
        taken: list[pygame.Rect] = []
        for number in reversed(list(self._sorts["number"])):
            area = _area_of(number)
            while (below := area.collidelist(taken)) >= 0:
                number.y -= area.bottom - taken[below].top
                area.bottom = taken[below].top
            taken.append(area)

    def draw(self, surface: pygame.Surface, camera: Camera, *sorts: str) -> None:
        for sort in sorts:
            painter = _PAINTERS[sort]
            for effect in self._sorts[sort]:
                x, y = camera.to_screen(effect.x, effect.y)
                painter(surface, effect, x, y, effect.age_s / effect.life_s)


def _body(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    effect.extra.set_alpha(round(220 * (1 - done * done)))
    surface.blit(effect.extra, effect.extra.get_rect(center=(x, y)))


def _ring(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    radius = effect.size * (0.3 + 0.7 * theme.ease_out(done))
    pygame.draw.circle(surface, effect.colour, (x, y), radius, max(1, round(9 * (1 - done))))


def _spikes(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    grown = min(theme.ease_out(done * 6), (1 - done) * 3, 1)
    for dx, dy, height in effect.extra:
        foot, tip = (x + dx, y + dy + 3), (x + dx * 1.1, y + dy - height * grown)
        half = 8 * grown
        pygame.draw.polygon(surface, effect.colour, [(foot[0] + half, foot[1] - 3), tip, foot])
        pygame.draw.polygon(surface, theme.TEXT, [(foot[0] - half, foot[1] - 3), tip, foot])


def _spark(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    (vx, vy), age = effect.extra, effect.age_s
    at = (x + vx * age, y + vy * age + GRAVITY * age * age / 2)
    pygame.draw.circle(surface, effect.colour, at, 1 + effect.size * (1 - done))


def _flare(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    faded = theme.mix(effect.colour, (0, 0, 0), int(done * GLOW_STEPS) / GLOW_STEPS)
    shine(surface, faded, (x, y), int(effect.size))


def _lightning(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    points = [(x + dx, y + dy) for dx, dy in effect.extra]
    pygame.draw.lines(surface, theme.VIOLET, False, points, max(2, round(11 * (1 - done))))
    pygame.draw.lines(surface, effect.colour, False, points, max(1, round(5 * (1 - done))))


def _area_of(number: Effect) -> pygame.Rect:
    """The part of the map that a floating number or icon covers just now."""
    if isinstance(number.extra, str):
        height = int(number.size)
        size = (width_of(number.extra, height, bold=True) + 2 * NUMBER_OUTLINE, height)
    else:
        size = number.extra.size
    y = number.y - _rise(number.age_s / number.life_s)
    return pygame.Rect((0, 0), size).move_to(center=(round(number.x), round(y)))


def _rise(done: float) -> int:
    return round(NUMBER_RISE * theme.ease_out(done))


def _number(surface: pygame.Surface, effect: Effect, x: float, y: float, done: float) -> None:
    at = (x, y - _rise(done))
    if isinstance(effect.extra, str):
        write_caption(
            surface, effect.extra, at, int(effect.size), effect.colour, outline=NUMBER_OUTLINE
        )
    else:
        surface.blit(effect.extra, effect.extra.get_rect(center=at))


_PAINTERS = {
    "body": _body,
    "ring": _ring,
    "spikes": _spikes,
    "spark": _spark,
    "flare": _flare,
    "lightning": _lightning,
    "number": _number,
}
