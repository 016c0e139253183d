"""Keeping the extra time that an engine gives from raising a score or a streak.

An engine makes up for misses, and for slowness, with easier moles. Without this, throwing some
moles, or a whole game, would buy a better score and a longer streak afterwards.
"""

from game.mole.entry import GAME
from game.mole.snapshot import Placement

# These are judgements, tried on simulated hands: `python -m measurements mole-score`.
EASY_MISS_SHARE = 0.5  # of the challenge's chance of a miss, below which a mole is easy
EASY_TIME = 2.5  # a mole is easy too if it was given this many times what it took
USUAL_RUNS = 1.5  # easy hits lengthen a streak to this many times the moles for each miss
SPARE_HITS = 1.0  # by which a game may be ahead of its challenge, with easy hits still in full
FAR_AHEAD = 2.0  # hits, from which any mole that is easier than the challenge is easy


class Easing:
    """Tells which of a game's hits owe too much to the engine's help."""

    def __init__(self) -> None:
        self._hits_ahead = 0.0
        self._rate: float | None = None
        self._chance = self._given_s = 0.0

    def start_round(self, index: int) -> None:
        if index % GAME.rounds_per_match == 0:  # a longer run, as in `simulate`, is many games
            self._hits_ahead = 0.0

    def raise_mole(self, placement: Placement | None) -> None:
        """A mole is up. With ``None``, it is not one to be judged."""
        self._rate = None
        if placement and not placement.warm_up:
            self._rate, self._given_s = placement.hit_rate, placement.deadline_s
            self._chance = placement.chance or 0.0

    def finish(self, hit: bool) -> None:
        if self._rate:
            self._hits_ahead += int(hit) - self._rate

    def is_surplus(self, seconds: float) -> bool:
        """Whether this hit was easy, in a game that has already had more than its share of hits.

        Someone who truly needs the help is never ahead, since it only brings them up to that share.
        """
        return self._is_easy(seconds) and self._hits_ahead > SPARE_HITS

    def holds_streak(self, seconds: float, streak: int) -> bool:
        """Whether this hit was easy, and the streak is as long as easy hits can make it."""
        if not self._rate:
            return False
        return self._is_easy(seconds) and streak >= round(USUAL_RUNS / (1 - self._rate))

    def _is_easy(self, seconds: float) -> bool:
        if not self._rate:
            return False
        share = 1.0 if self._hits_ahead > FAR_AHEAD else EASY_MISS_SHARE
        was_expected = 1 - self._chance < share * (1 - self._rate)
        return was_expected or self._given_s >= EASY_TIME * seconds
