"""What a game tells its player after a match, and how the one tip to show is chosen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Feat:
    """A figure from one match, of which the player's best is kept under ``name``."""

    name: str
    value: float
    text: str
    lower_is_better: bool = False


@dataclass(frozen=True)
class Tip:
    """One thing to do differently, with the count behind it.

    Attributes:
        cost: What the habit cost the player, in any unit that the game's tips share.
    """

    words: str
    cost: float = 0.0


@dataclass(frozen=True)
class Review:
    """A finished match, told to its player. Every sentence is true of this very match.

    Attributes:
        ending: How it ended, such as "You took the last round by knockout."
        tips: Every tip that is true of the match. The player is shown one: see :attr:`tip`.
        headline: In place of the usual one, which says who won.
    """

    ending: str
    went_well: str
    tips: tuple[Tip, ...] = ()
    feats: tuple[Feat, ...] = ()
    headline: str = ""

    @property
    def tip(self) -> str:
        """The words of the costliest tip. Among tips of equal cost, the first listed wins."""
        return max(self.tips, key=lambda tip: tip.cost).words if self.tips else ""
