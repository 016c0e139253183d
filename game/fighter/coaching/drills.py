"""The dojo's chain trials."""

from typing import NamedTuple

from game.core.match.seats import OPPONENT
from game.fighter.level import Level
from game.fighter.snapshot import Snapshot


class Trial(NamedTuple):
    title: str
    moves: tuple[str, ...]


TRIALS = (
    Trial("One-two", ("jab", "cross")),
    Trial("Three in a row", ("jab", "snap_kick", "cross")),
    Trial("Low road", ("low_jab", "shin_kick", "sweep")),
    Trial("Spark", ("jab", "snap_kick", "bolt")),
    Trial("Full storm", ("jab", "snap_kick", "cross", "tempest")),
)


def trials_for(level: Level) -> list[Trial]:
    """Those whose moves a level has."""
    attacks = {move.name for move in level.moves if move.damage}
    return [trial for trial in TRIALS if attacks.issuperset(trial.moves)]


class Chain:
    """The player's latest run of hits that the dummy could not interrupt."""

    def __init__(self, level: Level) -> None:
        self._names = level.names
        self.moves: tuple[str, ...] = ()
        self.damage = 0

    def observe(self, snapshot: Snapshot) -> bool:
        """Whether a blow has just landed."""
        hits = [e for e in snapshot.events if (e.kind, e.side) == ("hit", OPPONENT)]
        for hit in hits:
            if snapshot.fighters[OPPONENT].combo == 1:
                self.moves, self.damage = (), 0
            self.moves += (self._names[hit.move],)
            self.damage += hit.damage
        return bool(hits)

    def progress(self, trial: Trial) -> int:
        """How many of a trial's moves it ends with, in order from the first."""
        fits = (n for n in range(len(trial.moves), 0, -1) if self.moves[-n:] == trial.moves[:n])
        return next(fits, 0)
