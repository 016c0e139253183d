"""Passing effects in the world: blasts, smoke, sparks and tracers."""

import math
import random
from dataclasses import dataclass

from game.fps.scene.renderer.camera import EYE_HEIGHT
from game.fps.scene.renderer.viewport import Flash, Viewport
from game.fps.snapshot import BLAST_RADIUS, Point
from game.shell.match.particles import Particles
from game.shell.ui.theme import ease_out

# These are chosen by eye.
SHOT_HEIGHT = EYE_HEIGHT - 0.06
GRAVITY = 7.0
MAX_PARTICLES = 110
BLAST_S = 0.45
GENTLE_BLAST = 0.3  # its opacity with flashes turned off
BLAST_LIGHT = (2.5 * BLAST_RADIUS, 230, 140, 40)
TRACER_SPEED = 38.0
# Sprites nearer than this fade out, so that smoke never blinds the player.
FADE_DEPTH = 1.4

Vector = tuple[float, float, float]


@dataclass(slots=True)
class Particle:
    """A sprite that flies, grows from one size to another, and fades."""

    sprite: str
    place: Vector
    velocity: Vector
    sizes: tuple[float, float]
    life_s: float
    opacity: float = 1.0
    falls: bool = False
    age_s: float = 0.0

    def now(self) -> Vector:
        (x, y, z), (vx, vy, vz), age = self.place, self.velocity, self.age_s
        drop = GRAVITY * age * age / 2 if self.falls else 0.0
        return x + vx * age, y + vy * age, max(0.02, z + vz * age - drop)

    def draw(self, viewport: Viewport, place: Vector, depth: float) -> None:
        """Draw it at its present ``place``, which is ``depth`` ahead of the camera."""
        progress = self.age_s / self.life_s
        size = self.sizes[0] + (self.sizes[1] - self.sizes[0]) * ease_out(progress)
        fade = min(1.0, 2 * (1 - progress))
        if self.sprite != "fireball":
            fade = min(fade, 2 * depth / FADE_DEPTH - 1)
        if fade > 0:
            viewport.sprite(self.sprite, *place, size, self.opacity * fade)


class Effects:
    def __init__(self) -> None:
        self.particles = Particles[Particle](MAX_PARTICLES)
        self._random = random.Random(0)

    def flashes(self) -> list[Flash]:
        """The light of each blast, which dims as it burns out."""
        return [
            dimmed(*each.place[:2], BLAST_LIGHT, 1 - each.age_s / each.life_s)
            for each in self.particles
            if each.sprite == "fireball"
        ]

    def blast(self, x: float, y: float, glares: bool) -> None:
        place = (x, y, SHOT_HEIGHT)
        for _ in range(3):
            drift = self._scatter(0.7, rise=0.5)
            self.particles.add(Particle("smoke", place, drift, (0.4, 1.0), 1.0, 0.6))
        opacity = 1.0 if glares else GENTLE_BLAST
        self.particles.add(Particle("fireball", place, (0, 0, 0.3), (0.6, 2.1), BLAST_S, opacity))
        self.sparks(x, y, 14, speed=4.5)

    def wreck(self, x: float, y: float, glares: bool) -> None:
        """Show the robot's end: a small blast, a shower of sparks, and smoke that lingers."""
        place, opacity = (x, y, SHOT_HEIGHT), 1.0 if glares else GENTLE_BLAST
        self.particles.add(Particle("fireball", place, (0, 0, 0), (0.3, 0.9), 0.25, opacity))
        self.sparks(x, y, 30, speed=3.0)
        for rise in (0.2, 0.4, 0.6):
            drift = self._scatter(0.15, rise)
            self.particles.add(Particle("smoke", (x, y, 0.4), drift, (0.3, 0.9), 2.2, 0.5))

    def sparks(self, x: float, y: float, count: int, speed: float = 1.6) -> None:
        for _ in range(count):
            velocity, life_s = self._scatter(speed, rise=speed / 3), self._random.uniform(0.2, 0.55)
            place = (x, y, SHOT_HEIGHT)
            self.particles.add(Particle("spark", place, velocity, (0.13, 0.05), life_s, falls=True))

    def tracer(self, start: Point, end: Point) -> None:
        """Send a bright dash of three beads from a muzzle to where its bullet stopped."""
        if life_s := math.dist(start, end) / TRACER_SPEED:
            velocity = ((end[0] - start[0]) / life_s, (end[1] - start[1]) / life_s, 0.1 / life_s)
            for bead in range(3):
                place = (*start, SHOT_HEIGHT - 0.14)
                self.particles.add(
                    Particle("spark", place, velocity, (0.1, 0.1), life_s, age_s=bead * 0.003)
                )

    def puff(self, x: float, y: float) -> None:
        place, drift = (x, y, SHOT_HEIGHT), self._scatter(0.12, rise=0.25)
        self.particles.add(Particle("smoke", place, drift, (0.14, 0.36), 0.55, 0.55))

    def _scatter(self, speed: float, rise: float) -> Vector:
        vx, vy, vz = (self._random.uniform(-speed, speed) for _ in range(3))
        return vx, vy, vz / 2 + rise


def dimmed(x: float, y: float, light: tuple[float, float, float, float], share: float) -> Flash:
    """A light (reach, red, green, blue) at a place, at a share of its brightness."""
    reach, red, green, blue = light
    return x, y, reach, red * share, green * share, blue * share
