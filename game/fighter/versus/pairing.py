"""Who a player has fought in versus, and the match for a pair."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from ddalib.handicap import Handicap
from game.core.match.setup import Setup
from game.fighter.entry import VERSUS
from game.fighter.level import EMBER, TIDE, Pair, with_cast

FIRST_GUEST = "Player 2"
Devices = Literal["pads", "keys_pad", "pad_keys", "keys"]


class Guests(BaseModel):
    """What a profile keeps of versus.

    Attributes:
        known: Each guest's handicap against it.
        casts: The characters, left and right, last picked for a match against each guest.
    """

    known: dict[str, Handicap] = Field(default_factory=lambda: {FIRST_GUEST: Handicap()})
    chosen: str = FIRST_GUEST
    evened: bool = True
    devices: Devices = "pads"
    casts: dict[str, tuple[str, str]] = Field(default_factory=dict)

    @property
    def handicap(self) -> Handicap:
        return self.known.setdefault(self.chosen, Handicap())

    def pair(self, host: str) -> Pair:
        edge, rounds = self.handicap.edge, self.handicap.rounds
        return Pair(names=(host, self.chosen), evened=self.evened, edge=edge, rounds=rounds)


def versus_setup(setup: Setup, pair: Pair, cast: Sequence[str] = (TIDE.name, EMBER.name)) -> Setup:
    level = with_cast(setup.level, cast).model_copy(update={"pair": pair})
    return replace(setup, level=level, engine=VERSUS, player=None, rival=None, engine_state={})
