"""Short-lived things in a scene. Each game says how its own look and move."""

from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar


class Mortal(Protocol):
    age_s: float
    life_s: float


Each = TypeVar("Each", bound=Mortal)


class Particles(Generic[Each]):
    """At most ``limit`` particles. In a hurried match the oldest give way."""

    def __init__(self, limit: int) -> None:
        self._alive: list[Each] = []
        self._limit = limit

    def __iter__(self) -> Iterator[Each]:
        return iter(self._alive)

    def add(self, particle: Each) -> None:
        self._alive.append(particle)
        del self._alive[: -self._limit]

    def age(self, dt: float) -> None:
        for particle in self._alive:
            particle.age_s += dt
        self._alive = [each for each in self._alive if each.age_s < each.life_s]

    def clear(self) -> None:
        self._alive.clear()
