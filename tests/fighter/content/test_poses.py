import pytest

from game.fighter.content.poses import animations, skeleton
from tests.fighter.ring import LEVEL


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
