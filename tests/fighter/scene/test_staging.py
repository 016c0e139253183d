from dataclasses import replace
from itertools import pairwise

import pytest

from game.fighter.content.poses import animations, posed
from game.fighter.rules import array_fields
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.staging import Staging
from tests.fighter.ring import LEVEL, Ring
from tests.fighter.scene.theatre import context_for, frames, level_for


def staged(ring, *moves, ticks):
    """Each frame, with how both fighters are shown in it."""
    level = ring.rules.level
    staging = Staging(level, costumes_for(context_for(level)))
    return [(each, staging.show(each, 0, False)) for each in frames(ring, *moves, ticks=ticks)]


def hips(shown):
    return shown.at + complex(shown.pose.hip.real * shown.fighter.facing, shown.pose.hip.imag)


@pytest.mark.parametrize(
    ("rival", "name"), [(None, "throw"), (None, "back_throw"), ("boulder", "bear_hug")]
)
def test_a_throw_hoists_its_victim_overhead_and_lands_it_without_a_jump(rival, name):
    film = staged(Ring(95, level=level_for(rival)), "idle", name, ticks=150)
    held = [shown[0] for frame, shown in film if frame.snapshot.fighters[0].held]
    assert max(hips(each).imag for each in held) > 220
    path = [shown[0] for _, shown in film]
    landing = [each.fighter.move for each in path].index(array_fields.DOWN)
    assert max(abs(hips(b) - hips(a)) for a, b in pairwise(path[:landing])) < 50
    assert abs(path[landing].at - path[landing - 1].at) < 30
    assert path[landing + 1].at == path[landing + 1].fighter.x


def test_one_who_breaks_a_throw_at_its_height_comes_down_without_a_jump():
    ring = Ring(95)
    staging = Staging(LEVEL, costumes_for(context_for(LEVEL)))
    film = [*frames(ring, "idle", "throw", 27), *frames(ring, "throw", "idle", 14)]
    path = [hips(staging.show(frame, 0, False)[0]) for frame in film]
    assert ring.me.hp == 500 and path[26].imag > 220 and path[-1].imag < 110
    assert max(abs(b - a) for a, b in pairwise(path[26:])) < 30


def test_a_flurry_alternates_kicks_and_punches_on_its_beats():
    film = staged(Ring(140), "tempest", ticks=100)
    beats = [
        shown[0].pose
        for frame, shown in film
        if "pummel" in (e.kind for e in frame.snapshot.events)
    ]
    kicks = [max(pose.foot.imag, pose.rear_foot.imag) > 100 for pose in beats]
    assert kicks == [True, False, True, False, True]


def test_an_announcement_is_acted_from_its_start_even_after_a_seek():
    ring, staging = Ring(), Staging(LEVEL, costumes_for(context_for(LEVEL)))
    frame = next(frames(ring))
    ring.hold(ticks=9)
    for _ in range(30):
        ring.rules.step(0, -LEVEL.rows["jab"])
    frame = replace(frame, snapshot=ring.rules.snapshot())
    assert staging.show(frame, 0, False)[1].age == 30


def test_a_rival_wins_in_its_own_pose_and_clear_of_a_cornered_loser():
    level = level_for("pip")
    ring = Ring(level=level)
    ring.place("player", x=0, hp=1)
    ring.place("opponent", x=90)
    _, (loser, winner) = staged(ring, "idle", "jab", ticks=150)[-1]
    assert winner.pose.foot == posed(costumes_for(context_for(level))[1].victory).foot
    assert winner.pose.foot != animations()["victory"].strike.foot
    assert winner.at.real - loser.at.real > 220
