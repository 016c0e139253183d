"""Engines that are each unfair in one way."""

from ddalib import Explanation


class Merciless:
    def __init__(self, seed, target):
        self.soft = False

    def update(self, seen):
        return self.strength(seen), Explanation("As I please.")

    def strength(self, seen):
        return 1.0


class Restless(Merciless):
    def strength(self, seen):
        return 0.2 + 0.6 * (seen.round % 2)


class Gullible(Merciless):
    """It gives up on any round that the player starts by doing nothing."""

    def strength(self, seen):
        self.soft = seen.seconds > 5 and (self.soft or seen.active < 0.2)
        return 0.0 if self.soft else 0.7
