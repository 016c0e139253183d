import pytest

from game.fighter.content.poses import animations, skeleton
from game.fighter.scene.animation import pose_of
from game.fighter.snapshot import Fighter
from tests.fighter.ring import ATTACKS, LEVEL, MOVES

FIST = 22  # how far a fist or foot, with some grace, extends from its joint


@pytest.mark.parametrize("name", ATTACKS)
def test_the_striking_limb_fills_the_hit_box_while_it_is_active(name):
    move, fighter = (
        MOVES[name],
        Fighter(1, 0, 0, 0, 0, 0, 1, LEVEL.names.index(name), 0, 9, 0, None),
    )
    for age in range(move.startup, move.startup + move.active):
        bones = skeleton(pose_of(LEVEL, fighter, age, 0))
        tip, box = getattr(bones, animations()[name].limb).tip, move.box
        assert box.near <= tip.real <= box.far and box.low <= tip.imag <= box.high
        assert move.shot or min(box.far - tip.real, box.high - tip.imag, tip.imag - box.low) <= FIST
