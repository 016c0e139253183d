"""The dojo's chain drills."""

from typing import NamedTuple

from game.core.match.seats import OPPONENT
from game.fighter.level import Level
from game.fighter.snapshot import Snapshot


class Drill(NamedTuple):
    title: str
    moves: tuple[str, ...]


DRILLS = (
    Drill("One-two", ("jab", "cross")),
    Drill("Three in a row", ("jab", "snap_kick", "cross")),
    Drill("Low road", ("low_jab", "shin_kick", "sweep")),
    Drill("Spark", ("jab", "snap_kick", "bolt")),
    Drill("Full storm", ("jab", "snap_kick", "cross", "tempest")),
)


def drills_for(level: Level) -> list[Drill]:
    """The drills whose moves a level has."""
    attacks = {move.name for move in level.moves if move.damage}
    return [drill for drill in DRILLS if attacks.issuperset(drill.moves)]


class Chain:
    """The player's latest run of hits that the dummy could not interrupt."""

    def __init__(self, level: Level) -> None:
        self._names = level.names
        self.moves: tuple[str, ...] = ()
        self.damage = 0

    def observe(self, snapshot: Snapshot) -> bool:
        """Take in a tick, and return whether a blow landed on it."""
        hits = [each for each in snapshot.events if each.kind == "hit" and each.side == OPPONENT]
        for hit in hits:
            if snapshot.fighters[OPPONENT].combo == 1:
                self.moves, self.damage = (), 0
            self.moves += (self._names[hit.move],)
            self.damage += hit.damage
        return bool(hits)

    def progress(self, drill: Drill) -> int:
        """How many of a drill's moves it ends with, in order from the first."""
        for count in range(len(drill.moves), 0, -1):
            if self.moves[-count:] == drill.moves[:count]:
                return count
        return 0
