import pygame
import pytest

from game.fighter.level import with_cast
from game.fighter.scene import signs
from game.fighter.scene.costumes import EMBER, TIDE
from game.fighter.scene.staging import Staging
from tests.fighter.ring import LEVEL, Ring
from tests.fighter.scene.theatre import OWNERS, SIGNATURES, frames, level_for, scene_for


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


@pytest.mark.parametrize(("name", "words"), [("axe_kick", "Guard standing!"), ("throw", None)])
def test_a_wind_ups_sign_stays_until_the_blow_has_landed(name, words):
    ring, staging = Ring(95), Staging(LEVEL, (TIDE, EMBER))
    seen = []
    for command in [-LEVEL.rows[name]] * 5 + [LEVEL.rows[name]] + [0] * 21:
        ring.rules.step(0, command)
        staging.observe(ring.rules.snapshot())
        sign = signs.sign_over(LEVEL, ring.rules.snapshot(), 1, staging.announced[1])
        seen.append(sign and sign.advice.words)
    if words:
        assert set(seen) == {words} and ring.me.hp == 468
    else:
        assert seen[:6] == ["Hit first!"] * 5 + [None]


def test_no_sign_asks_for_a_throw_from_a_table_that_has_none():
    moves = tuple(move for move in LEVEL.moves if move.height != "throw")
    ring = Ring(level=level_for("bastion").model_copy(update={"moves": moves}))
    assert words_over_the_foe(ring, frames(ring, "idle", "shield_bash", 1)) == ["Guard!"]


def test_two_signs_keep_apart_and_two_dazed_fighters_are_not_told_to_hit():
    ring = Ring(800, level=with_cast(LEVEL, ("moss", "moss")))
    assert "Hit now!" not in words_over_the_foe(ring, frames(ring, "root_sweep", "root_sweep", 120))
    scene_for(LEVEL)
    canvas, sign = pygame.Surface((1280, 720)), signs.Sign(signs.GUARD_LOW, 300)
    first = signs.draw_sign(canvas, (600, 300), sign, ["S"], pygame.Rect())
    assert not signs.draw_sign(canvas, (700, 300), sign, ["S"], first).colliderect(first)


def test_a_long_wind_up_says_that_it_can_be_interrupted():
    ring = Ring()
    for _ in range(31):
        ring.rules.step(0, -LEVEL.rows["sweep"])
    assert (
        signs.sign_over(LEVEL, ring.rules.snapshot(), 1).advice.words == "Hit first, or guard low!"
    )
