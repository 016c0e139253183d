"""Which of the opponent's heroes one player finds easy or hard, learnt from their results."""

from collections.abc import Iterable

from ddalib.strength import clip

# Both are judgements: the strength that one surprising result is worth, and the most in all.
LEARNING_RATE, MOST = 0.08, 0.15


class Matchups:
    """Strength to add for each hero, by its name, so that no hero is this player's easy win."""

    def __init__(self, heroes: Iterable[str]) -> None:
        self._heroes = set(heroes)
        self.extras: dict[str, float] = {}

    def extra(self, hero: str) -> float:
        """It is measured from the mean of all heroes, since the controller follows that mean."""
        mean = sum(self.extras.values()) / len({hero, *self._heroes, *self.extras})
        return self.extras.get(hero, 0.0) - mean

    def learn(self, hero: str, surprise: float) -> None:
        """``surprise`` is the player's result, 1 or 0, less the chance that they were given."""
        self.extras[hero] = clip(self.extras.get(hero, 0.0) + LEARNING_RATE * surprise, -MOST, MOST)
