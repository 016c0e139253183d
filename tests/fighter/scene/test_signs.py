import pytest

from game.fighter.scene import signs
from tests.fighter.ring import Ring
from tests.fighter.scene.theatre import OWNERS, SIGNATURES, frames, level_for


def words_over_the_foe(ring, film):
    over = (signs.sign_over(ring.rules.level, frame.snapshot, 1) for frame in film)
    return [sign.advice.words if sign else "" for sign in over]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pogo", "Guard standing!"),
        ("root_sweep", "Guard low!"),
        ("bear_hug", "Jump!"),
        ("comet", "Duck!"),
        ("shield_bash", "Throw!"),
        ("wildfire", "Guard low!"),
        ("sunfall", "Guard standing!"),
    ],
)
def test_a_tell_shows_its_answer_throughout_and_a_miss_invites_a_blow(name, words):
    move, ring = SIGNATURES[name], Ring(800, level=level_for(OWNERS[name]))
    if move.shot:
        ring.place("opponent", x=ring.me.x + 200)
        ring.place("player", y=5000)
    seen = words_over_the_foe(ring, frames(ring, "idle", name, move.ticks))
    assert set(seen[: move.startup - 1]) == {words}
    assert "Hit now!" in seen[move.spent - 1 :] and seen[-1] == ""


def test_no_blow_is_invited_from_someone_who_has_been_floored():
    ring = Ring(120, level=level_for("moss"))
    assert "Hit now!" not in words_over_the_foe(ring, frames(ring, "idle", "root_sweep", 90))
    assert ring.me.hp < 500


@pytest.mark.parametrize(("name", "ticks"), [("throw", 24), ("tempest", 0)])
def test_only_a_throw_says_that_it_can_be_broken(name, ticks):
    ring = Ring(95)
    assert words_over_the_foe(ring, frames(ring, "idle", name, 100)).count("Break free!") == ticks
    assert ring.me.hp < 500
