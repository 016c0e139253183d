"""The waves. Times are in paces: a pace is this player's usual time for one mole."""

from typing import NamedTuple


class Wave(NamedTuple):
    """One wave.

    Attributes:
        gap: Time for each hit that a group needs, before the next group comes.
        stay: How long each mole is up.
        together: The most moles in a group.
        hats: The share of moles that take two hits.
        bombs: How many come with each group, on average.
        king_hits: With any, the wave lasts until the king has taken as many.
    """

    title: str
    advice: str
    moles: int
    gap: float
    stay: float
    together: int = 1
    hats: float = 0.0
    bombs: float = 0.0
    king_hits: int = 0


# The figures are a judgement.
WAVES = (
    Wave("Here they come", "Each mole that gets away costs a life.", 8, 1.6, 3.2),
    Wave("Two at once", "Take the one with the least time left.", 12, 1.4, 4.0, 2),
    Wave("Bombs", "Leave them alone, and they go away.", 14, 1.3, 3.8, 2, bombs=0.9),
    Wave("Hard hats", "These take two hits.", 14, 1.2, 3.9, 2, 0.45, 0.3),
    Wave("Three at once", "Plan a short path between them.", 18, 1.1, 4.4, 3, 0.15, 0.6),
    Wave("Minefield", "Look before you swing.", 20, 1.0, 3.4, 2, 0.15, 2.2),
    Wave("Stampede", "Keep going!", 28, 0.9, 4.1, 3, 0.2, 0.7),
    Wave("The Mole King", "Chase him down, and mind his guards.", 0, 2.3, 3.0, 1, 0.3, 1.6, 12),
)
