"""Sparks, dust and numbers. Positions are in the arena, and speeds per second."""

import cmath
import math
import random
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

import pygame

from game.fighter.scene.stage import Camera
from game.shell.match.particles import Particles
from game.shell.ui import theme
from game.shell.ui.text import write_caption
from game.shell.ui.theme import Colour

MAX_PARTICLES = 120
DRAG_PER_S = 6.0
BURST_GAP_S = 0.34  # so that bursts never come more than three times a second
BURST_POINTS = 8
DUST: Colour = (206, 192, 214)
GUARD: Colour = (170, 214, 255)


@dataclass
class Particle:
    kind: Literal["spark", "dust", "ring", "burst", "words"]
    at: complex
    speed: complex
    size: float
    colour: Colour
    life_s: float
    words: str = ""
    age_s: float = 0.0


class Effects:
    def __init__(self) -> None:
        self._chance = random.Random(0)
        self._particles = Particles[Particle](MAX_PARTICLES)
        self._since_burst_s = BURST_GAP_S

    def clear(self) -> None:
        self._particles.clear()

    def sparks(self, at: complex, colour: Colour, count: int) -> None:
        for _ in range(count):
            speed = cmath.rect(self._chance.uniform(350, 950), self._chance.uniform(0, math.tau))
            life_s = self._chance.uniform(0.16, 0.32)
            self._particles.add(Particle("spark", at, speed, 4, colour, life_s))

    def ring(self, at: complex, colour: Colour, radius: float) -> None:
        self._particles.add(Particle("ring", at, 0, radius, colour, 0.22))

    def burst(self, at: complex, radius: float) -> None:
        if self._since_burst_s >= BURST_GAP_S:
            self._since_burst_s = 0.0
            self._particles.add(Particle("burst", at, 0, radius, theme.ACCENT, 0.15))

    def dust(self, x: float, count: int) -> None:
        for _ in range(count):
            speed = complex(self._chance.uniform(-420, 420), self._chance.uniform(10, 110))
            size = self._chance.uniform(6, 12)
            self._particles.add(Particle("dust", complex(x, 4), speed, size, DUST, 0.4))

    def words(self, at: complex, words: str, colour: Colour, size: int) -> None:
        self._particles.add(Particle("words", at, 330j, size, colour, 0.7, words))

    def age(self, dt: float) -> None:
        self._since_burst_s += dt
        for particle in self._particles:
            particle.at += particle.speed * dt
            particle.speed *= math.exp(-DRAG_PER_S * dt)
        self._particles.age(dt)

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        for particle in self._particles:
            _draw_particle(surface, camera, particle)


def _draw_particle(surface: pygame.Surface, camera: Camera, particle: Particle) -> None:
    done, colour = particle.age_s / particle.life_s, particle.colour
    at, size = camera.at(particle.at.real, particle.at.imag), particle.size * camera.scale

    def shape(ink: Colour, offsets: list[complex]) -> None:
        outline = [(at[0] + offset.real, at[1] - offset.imag) for offset in offsets]
        pygame.draw.polygon(surface, ink, outline)
        pygame.draw.aalines(surface, ink, True, outline)

    match particle.kind:
        case "spark":
            way = cmath.rect(size * (1 - done), cmath.phase(particle.speed))
            shape(theme.mix(theme.TEXT, colour, done), [way * 2, way * 0.8j, way * -7, way * -0.8j])
        case "dust":
            pygame.draw.aacircle(surface, colour, at, size * (1 - done))
        case "ring":
            width = max(1, round(7 * (1 - done)))
            pygame.draw.aacircle(surface, colour, at, size * theme.ease_out(done + 0.15), width)
        case "burst":
            radii = cycle((1, 0.34 * (1 - done), 0.7, 0.34 * (1 - done)))  # long and short points
            turn = particle.at.real  # any angle will do, so long as it varies
            angles = [turn + math.pi * step / BURST_POINTS for step in range(2 * BURST_POINTS)]
            star = [cmath.rect(next(radii), angle) for angle in angles]
            for ink, share in ((colour, 1.0), (theme.TEXT, 0.62)):
                shape(ink, [point * size * share * (0.75 + done / 2) for point in star])
        case "words":
            points = round(particle.size)
            write_caption(surface, particle.words, at, points, colour, outline=2)
