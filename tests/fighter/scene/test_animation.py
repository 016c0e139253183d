from itertools import combinations

import pytest

from game.fighter.content.poses import Key, animations, pose_file, posed, skeleton
from game.fighter.scene.acts import announcing, moment_of
from game.fighter.scene.animation import pose_of
from game.fighter.snapshot import Fighter
from tests.fighter.ring import ATTACKS, LEVEL, MOVES
from tests.fighter.scene.theatre import OWNERS, SIGNATURES, level_for

FIST = 22  # how far a fist or foot, with some grace, extends from its joint
PUZZLES = [name for name, move in SIGNATURES.items() if move.armour]


def doing(level, name, age, **more):
    return pose_of(
        level, Fighter(1, 0, 0, 0, 0, 0, 1, level.rows[name], 0, 9, 0, None), age, 0, **more
    )


def apart(one, other):
    """The furthest that the neck, a hand or a foot lies from its place in another pose."""
    ends = [(each.neck, *(limb.tip for limb in each[3:])) for each in map(skeleton, (one, other))]
    return max(abs(a - b) for a, b in zip(*ends, strict=True))


@pytest.mark.parametrize("name", [*ATTACKS, *SIGNATURES])
def test_the_striking_limb_fills_the_hit_box_while_it_is_active(name):
    move, level = (MOVES | SIGNATURES)[name], level_for(OWNERS.get(name))
    for age in range(move.startup, move.startup + move.active):
        bones = skeleton(doing(level, name, age))
        tip, box = getattr(bones, animations()[move.animation].limb).tip, move.box
        assert box.near <= tip.real <= box.far and box.low <= tip.imag <= box.high
        assert move.shot or min(box.far - tip.real, box.high - tip.imag, tip.imag - box.low) <= FIST


def test_five_ticks_into_a_tell_it_is_like_no_other_and_has_its_own_sound():
    poses = [doing(level_for(OWNERS[name]), name, 5) for name in PUZZLES]
    poses += [animations()[name].rest for name in ("stand", "crouch")]
    assert min(apart(*pair) for pair in combinations(poses, 2)) > 40
    drawings = [pose_file().animations[SIGNATURES[name].animation] for name in PUZZLES]
    assert len({pose_file().acts[each.tell].sound for each in drawings}) == len(PUZZLES) >= 6


def test_each_kind_of_announcement_starts_differently_and_never_stands_still():
    names = ("jab", "snap_kick", "shin_kick", "hammer_fist", "throw", "bolt", "jump_forward")
    acts = [announcing(MOVES[name]) for name in names]
    firsts = [moment_of(act, 0).pose for act in acts]
    assert min(apart(*pair) for pair in combinations(firsts, 2)) > 40
    for act in acts:
        for start in range(0, 150, 15):
            first, *rest = (moment_of(act, start + tick).pose for tick in range(0, 15, 2))
            assert max(apart(first, later) for later in rest) > 8


def test_an_announcement_goes_by_the_limb_and_height_and_not_by_the_name():
    own = MOVES["jab"].model_copy(update={"name": "boot", "pose": "roundhouse"})
    assert announcing(own) == announcing(MOVES["snap_kick"])
    assert announcing(own.model_copy(update={"height": "low"})) == announcing(MOVES["sweep"])


def test_a_standing_move_starts_and_ends_in_the_fighters_own_stance():
    stance = posed(Key(lean=30, hand=(70, 100)))
    for name, age in (("idle", 0), ("jab", 0), ("jab", MOVES["jab"].ticks)):
        assert apart(doing(LEVEL, name, age, stance=stance), stance) < 4
    assert doing(LEVEL, "walk", 0, stance=stance).lean > 30
    assert doing(LEVEL, "crouch", 0, stance=stance) == doing(LEVEL, "crouch", 0)
