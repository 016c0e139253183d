"""What a game tells its player after a match, and how the one tip to show is chosen."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Feat:
    """A figure from one match, of which the player's best is kept under ``name``.

    Attributes:
        title: What to call it on screen, if its name is not fit to show.
        note: The conditions under which it was set, where its title cannot hold them.
    """

    name: str
    value: float
    text: str
    lower_is_better: bool = False
    title: str = ""
    note: str = ""

    @property
    def label(self) -> str:
        return self.title or self.name


@dataclass(frozen=True)
class Tip:
    """One thing to do differently, with the count behind it.

    Attributes:
        kind: Names the advice, such as "guard low". Tips that advise the same thing share a kind,
            whatever their figures, and one kind is never shown twice running.
        words: They may name a key with ``keyed``.
        cost: What the habit cost the player, in any unit that the game's tips share.
    """

    kind: str
    words: str
    cost: float = 0.0


@dataclass(frozen=True)
class Review:
    """A finished match, told to its player. Every sentence is true of this very match.

    Attributes:
        ending: How it ended, such as "You took the last round by knockout."
        tips: Every tip that is true of the match and would have helped. There may be none.
        headline: In place of the usual one, which says who won.
        rout: The player won so easily that a harder challenge is the only advice worth giving.
    """

    ending: str
    went_well: str
    tips: tuple[Tip, ...] = ()
    feats: tuple[Feat, ...] = ()
    headline: str = ""
    rout: bool = False


def best_tip(tips: Iterable[Tip], last_kind: str = "") -> Tip | None:
    """The costliest tip that was not given last time. Among equals, the first listed wins."""
    fresh = (tip for tip in tips if tip.kind != last_kind)
    return max(fresh, key=lambda tip: tip.cost, default=None)
