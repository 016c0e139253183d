"""The dojo's drills: chains, and the hero's signature moves."""

from typing import NamedTuple

from game.core.match.seats import OPPONENT, PLAYER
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
    """One for each of the player's signature moves, and then the chains whose moves they have."""
    attacks = {move.name for move in level.moves_of(PLAYER).values() if move.damage}
    signatures = [Drill(move.title, (move.name,)) for move in level.cast[PLAYER].signatures]
    return signatures + [drill for drill in DRILLS if attacks.issuperset(drill.moves)]


class Chain:
    """The player's latest run of hits that the dummy could not interrupt. A flurry is one."""

    def __init__(self, level: Level) -> None:
        self._names = level.names
        self.moves: tuple[str, ...] = ()
        self.damage = 0
        self._in_flurry = False

    def observe(self, snapshot: Snapshot) -> bool:
        """Take in a tick, and return whether a blow landed on it."""
        dummy, landed = snapshot.fighters[OPPONENT], False
        for event in snapshot.events:
            if event.side != OPPONENT or event.kind not in ("hit", "pummel"):
                continue
            if not self._in_flurry:
                earlier_hits = dummy.combo if dummy.held else dummy.combo - 1
                if not earlier_hits:
                    self.moves, self.damage = (), 0
                self.moves += (self._names[event.move],)
                landed = True
            self.damage += event.damage
            self._in_flurry = bool(dummy.held)
        return landed

    def progress(self, drill: Drill) -> int:
        """How many of a drill's moves it ends with, in order from the first."""
        for count in range(len(drill.moves), 0, -1):
            if self.moves[-count:] == drill.moves[:count]:
                return count
        return 0
