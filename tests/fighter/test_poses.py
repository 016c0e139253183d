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


def test_every_move_that_takes_time_has_three_poses_of_its_own():
    drawn = [
        pose for move in LEVEL.moves if not move.yields for pose in animations()[move.name][1:4]
    ]
    assert len(set(drawn)) == len(drawn) == 3 * 32


def test_limbs_keep_their_length():
    for animation in animations().values():
        bones = skeleton(animation.wind_up.toward(animation.strike, 0.5))
        for limb, lengths in ((bones.hand, (42, 44)), (bones.rear_foot, (55, 55))):
            assert (abs(limb.joint - limb.root), abs(limb.tip - limb.joint)) == pytest.approx(
                lengths
            )
