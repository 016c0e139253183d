"""What sets one round apart from an ordinary one, as a game's level does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conditions:
    """A round that is harder or easier than its strength says, or has a target of its own.

    Attributes:
        extra: The strength that the round is thought to add by itself. It is negative if easier.
        variance: How unsure that figure is.
        target: The wanted share of wins in such rounds, if it is not the controller's.
        retry: Whether the player has just lost in the same conditions.
    """

    extra: float = 0.0
    variance: float = 0.0
    target: float | None = None
    retry: bool = False


ORDINARY = Conditions()
