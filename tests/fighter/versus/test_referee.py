import math

import pytest

from ddalib.handicap import Handicap
from game.fighter.level import Pair
from game.fighter.versus.referee import describe
from tests.fighter.ring import LEVEL, Ring


def pair(ratio, evened=True):
    return Pair(names=("Ann", "Bo"), evened=evened, edge=math.log(ratio), rounds=10)


@pytest.mark.parametrize(("evened", "hp"), [(True, (450, 494)), (False, (475, 475))])
def test_the_handicap_changes_damage_only_while_it_is_on(evened, hp):
    # At its limits, a cross of 25 does a quarter of that for Ann, and double for Bo.
    level = LEVEL.model_copy(update={"pair": pair(100, evened)})
    ring = Ring(level=level)
    ring.rules.start_round(0)
    ring.place("player", x=ring.foe.x - 100)
    ring.do("cross").place("player", x=ring.foe.x - 100)
    ring.hold("idle", "cross").hold(ticks=30)
    assert (ring.me.hp, ring.foe.hp) == hp


@pytest.mark.parametrize(("ratio", "ahead", "behind"), [(100, "Ann", "Bo"), (0.01, "Bo", "Ann")])
def test_the_sentence_names_whose_damage_is_cut(ratio, ahead, behind):
    assert describe(pair(ratio), Handicap(math.log(ratio), 10)) == (
        f"{ahead} has been ahead, so deals ×0.25 damage. {behind} deals ×2.00. That is its limit."
    )
