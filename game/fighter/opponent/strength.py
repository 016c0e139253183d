"""What a strength from 0 to 1 means in the fighter, and the styles in which it can be played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.fighter.level import TICKS_PER_SECOND


class Temper(NamedTuple):
    """How well the opponent decides. All but the ticks and ``taste`` are chances.

    Attributes:
        late_ticks: Added to the search's delay in seeing the player.
        misjudging: That an attack is thrown from where it cannot land.
        wind_up_ticks: For which it stands and announces an attack.
        rest_ticks: The most that it lets pass between one attack and thinking of the next.
        taste: An attack's weight is its damage per tick of startup, to this power.
        guarding: That it guards, when in reach and free to choose.
        alertness: That it answers a threat or an opening that it has seen.
        countering: That it strikes back after blocking a blow that leaves the player open.
        reading: That it searches for the answer to a move which the player keeps repeating.
        focus: That it takes its search's best move, when nothing else calls.
    """

    late_ticks: float
    misjudging: float
    wind_up_ticks: float
    rest_ticks: float
    taste: float
    guarding: float
    alertness: float
    countering: float
    chaining: float
    reading: float
    escaping: float
    focus: float


# The curves are spaced so that each step of strength costs a player about the same margin.
STRENGTHS = (0.0, 0.2, 0.38, 0.64, 0.84, 1.0)
CURVES = {
    "late_ticks": (21, 19, 16, 10, 2, -4),
    "misjudging": (0.99, 0.68, 0.38, 0.06, 0, 0),
    "wind_up_ticks": (34, 30, 12, 0, 0, 0),
    "rest_ticks": (20, 20, 16, 12, 6, 0),
    "taste": (-1, -1, -0.5, 0.5, 1.5, 2.5),
    "guarding": (0.02, 0.08, 0.3, 0.58, 0.68, 0.7),
    "alertness": (0, 0, 0.05, 0.3, 0.7, 1),
    "countering": (0, 0.05, 0.4, 0.9, 1, 1),
    "chaining": (0, 0, 0.02, 0.2, 0.65, 1),
    "reading": (0, 0.05, 0.6, 1, 1, 1),
    "escaping": (0, 0, 0.05, 0.2, 0.4, 0.6),
    "focus": (0, 0, 0.01, 0.08, 0.4, 1),
}


@dataclass(frozen=True, eq=False)
class Style:
    """A way of fighting. Ember's is the default.

    Attributes:
        distances: The nearest and furthest from which it likes to attack.
        jumping, shooting: The chances that an attack is a jump in, or a projectile.
        patience_ticks: The longest that it goes without starting an attack.
        favourites: Factors on the weights of attacks, by height.
        leanings: Factors on the fields of its temper.
        edge: Added to its strength, to make up for what the style costs or gains.
    """

    distances: tuple[int, int] = (100, 190)
    jumping: float = 0.08
    shooting: float = 0.1
    patience_ticks: int = 2 * TICKS_PER_SECOND - 25
    favourites: Mapping[str, float] = field(default_factory=dict)
    leanings: Mapping[str, float] = field(default_factory=dict)
    edge: float = 0.0


EMBER = Style()
RIVAL_STYLES = {
    "pip": Style(jumping=0.85, shooting=0, leanings={"misjudging": 0.68}, edge=0.02),
    "moss": Style((150, 195), jumping=0, shooting=0, favourites={"low": 60}, edge=-0.06),
    "boulder": Style(
        (88, 96),
        jumping=0,
        shooting=0,
        patience_ticks=3 * TICKS_PER_SECOND,
        favourites={"throw": 60},
        leanings={"reading": 0.1, "focus": 0, "countering": 0.3, "misjudging": 0.3},
        edge=0.06,
    ),
    "wisp": Style((165, 195), jumping=0, shooting=1, leanings={"focus": 0}, edge=-0.02),
    "bastion": Style(
        jumping=0,
        shooting=0,
        patience_ticks=4 * TICKS_PER_SECOND,
        leanings={"guarding": 1.6, "alertness": 2, "escaping": 0, "reading": 0.1, "focus": 0},
        edge=-0.06,
    ),
    "cinder": Style(
        (95, 150),
        jumping=0.05,
        shooting=0,
        leanings={"chaining": 2, "rest_ticks": 0, "guarding": 0.3, "focus": 0.5},
        edge=0.05,
    ),
}


@lru_cache(maxsize=1024)
def temper_at(strength: float, style: Style = EMBER) -> Temper:
    return Temper(
        **{
            name: float(np.interp(strength + style.edge, STRENGTHS, curve))
            * style.leanings.get(name, 1)
            for name, curve in CURVES.items()
        }
    )
