"""What a strength from 0 to 1 means in the fighter."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from game.fighter.content.rival_file import Play


class Abilities(NamedTuple):
    """How well the opponent decides. All but the ticks and the powers are chances.

    Attributes:
        late_ticks: Added to the search's delay in seeing the player.
        crowding: That it comes right up to the player, and so within their reach, to attack.
        wind_up_ticks: For which it stands and announces an attack.
        rest_ticks: The most that it lets pass between one attack and thinking of the next.
        taste: An attack's weight is its damage per tick of startup, to this power.
        feebleness: The weight is divided by the damage, to this power.
        guarding: That it guards, when in reach and free to choose.
        alertness: That it answers a threat or an opening that it has seen.
        countering: That it strikes back after blocking a blow that leaves the player open.
        chaining: That it follows up a blow that has connected.
        reading: That it searches for the answer to a pattern that it has noticed, and that it
            heeds a super or a tell.
        escaping: That it breaks a throw.
        focus: That it takes its search's best move, when nothing else calls.
    """

    late_ticks: float
    crowding: float
    wind_up_ticks: float
    rest_ticks: float
    taste: float
    feebleness: float
    guarding: float
    alertness: float
    countering: float
    chaining: float
    reading: float
    escaping: float
    focus: float


SCALE_VERSION = 2  # 1 is that of 0.2.0, whose weakest opponent aimed to miss

# Each ability at these strengths, joined by straight lines. They are tuned against simulated
# players, so that each step of strength costs a player about the same margin.
STRENGTHS = (0.0, 0.08, 0.17, 0.32, 0.45, 0.63, 0.82, 1.0)
CURVES = {
    "late_ticks": (21, 20, 19, 17, 14, 9, 2, -4),
    "crowding": (0.95, 0.9, 0.8, 0.55, 0.3, 0.05, 0, 0),
    "wind_up_ticks": (150, 90, 48, 20, 12, 6, 1, 0),
    "rest_ticks": (130, 60, 24, 8, 3, 1, 0, 0),
    "taste": (0, 0, 0, -0.5, -1, 0.3, 1.5, 2.5),
    "feebleness": (3, 3, 2.5, 1.5, 0.5, 0, 0, 0),
    "guarding": (0.02, 0.04, 0.06, 0.1, 0.16, 0.38, 0.62, 0.7),
    "alertness": (0, 0, 0, 0.05, 0.25, 0.5, 0.75, 1),
    "countering": (0, 0.02, 0.05, 0.3, 0.7, 0.9, 1, 1),
    "chaining": (0, 0, 0, 0.1, 0.35, 0.55, 0.75, 1),
    "reading": (0, 0.05, 0.25, 0.85, 1, 1, 1, 1),
    "escaping": (0, 0, 0, 0.05, 0.12, 0.25, 0.4, 0.6),
    "focus": (0, 0, 0, 0.01, 0.02, 0.1, 0.4, 1),
}


EMBER = Play()  # the default opponent has no leanings


@cache
def abilities_of(play: Play) -> Callable[[float], Abilities]:
    """``abilities_at`` for one way of playing. It is asked often, so it remembers its answers."""
    return cache(partial(abilities_at, play=play))


def abilities_at(strength: float, play: Play) -> Abilities:
    values = {}
    for name, curve in CURVES.items():
        usual = float(np.interp(strength + play.edge, STRENGTHS, curve))
        values[name] = usual * getattr(play.leanings, name)
    return Abilities(**values)
