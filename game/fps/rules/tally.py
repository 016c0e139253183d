"""What one side did and suffered in a duel."""

from dataclasses import dataclass


@dataclass(slots=True)
class Tally:
    """One side's counts. The player's are columns of ``simulate``, and the review reads them.

    Attributes:
        rocket_hits: Rockets whose own blast hurt the other side.
        taken: All damage suffered. The next three are parts of it, and may overlap.
        taken_own: From blasts that it set off itself.
        taken_blasts: From the other side's rockets and the barrels that it set off.
        taken_unmoving: From the other side, while not moving across its line of fire.
        reloads: Times that the gun ran dry.
    """

    shots: int = 0
    hits: int = 0
    rockets: int = 0
    rocket_hits: int = 0
    taken: int = 0
    taken_own: int = 0
    taken_blasts: int = 0
    taken_unmoving: int = 0
    packs: int = 0
    reloads: int = 0
