"""The cast as it is drawn: silhouettes, builds, twins and projectiles."""

from itertools import combinations
from types import SimpleNamespace

import pygame
import pytest

from game.fighter.content.poses import animations, skeleton
from game.fighter.entry import GAME
from game.fighter.level import HALF_WIDTH, STANDING_HEIGHT, with_cast
from game.fighter.scene import puppet
from game.fighter.scene.animation import pose_of
from game.fighter.scene.costumes import EMBER, TIDE, costume_of, costumes_for
from game.fighter.scene.figures import blow_of, draw_shot
from game.fighter.scene.parts import cut, has_group
from game.fighter.scene.physique import fitted
from game.fighter.scene.stage import Camera
from game.fighter.snapshot import Fighter, Shot
from tests.fighter.ring import LEVEL

RIVALS = {rival.name: costume_of(rival) for rival in GAME.rivals}
STANDING = animations()["idle"].strike
SIZE, CAMERA = (400, 320), Camera(200, 300, 1)
# Shared area over joint area. Tide and Ember, who have one build and one stance, share 0.88.
MOST_OVERLAP = 0.65

each_rival = pytest.mark.parametrize("name", RIVALS)


@pytest.fixture(autouse=True)
def display():
    if not pygame.display.get_surface():
        pygame.display.init()
        pygame.display.set_mode((1, 1))


def drawn(costume, pose=None):
    surface = pygame.Surface(SIZE, pygame.SRCALPHA)
    bones = fitted(pose or costume.stance.over(STANDING), costume.build)
    puppet.draw_puppet(surface, costume, bones, CAMERA.place(0, 0, 1))
    return surface


def overlap(first, second):
    first, second = pygame.mask.from_surface(first), pygame.mask.from_surface(second)
    shared = first.overlap_area(second, (0, 0))
    return shared / (first.count() + second.count() - shared)


def test_each_rival_is_known_by_silhouette_alone():
    figures = {each.name: drawn(each) for each in (TIDE, EMBER, *RIVALS.values())}
    pairs = combinations(figures, 2)
    alike = [(a, b) for a, b in pairs if overlap(figures[a], figures[b]) > MOST_OVERLAP]
    assert alike == [("Tide", "Ember")]


def test_no_two_rivals_stand_or_win_alike():
    keys = [key for each in (TIDE, *RIVALS.values()) for key in (each.stance, each.victory)]
    assert len(set(keys)) == 1 + 2 * len(RIVALS)


@each_rival
def test_a_figure_fills_the_box_in_which_it_can_be_hit(name):
    usual, own = drawn(TIDE).get_bounding_rect(), drawn(RIVALS[name]).get_bounding_rect()
    assert CAMERA.floor - own.top == pytest.approx(CAMERA.floor - usual.top, rel=0.12)
    mask = pygame.mask.from_surface(drawn(RIVALS[name]))
    for height in (30, STANDING_HEIGHT / 2, 165):  # a sweep, a kick and a jab
        blow = pygame.Mask((2 * HALF_WIDTH, 30), fill=True)
        assert mask.overlap_area(blow, CAMERA.at(-HALF_WIDTH, height + 15)) > 200, height


@each_rival
def test_blows_land_where_tides_do_and_no_limb_stretches(name):
    build, level = RIVALS[name].build, with_cast(LEVEL, (name, "ember"))
    for move in level.every_move:
        if not (blow := blow_of(move)):
            continue
        fighter = Fighter(1, 0, 0, 0, 0, 0, 1, level.names.index(move.name), 0, 9, 0, None)
        for age in range(move.startup, move.spent, 3):
            pose = pose_of(level, fighter, age, 0)
            bones, usual = fitted(pose, build, blow), getattr(skeleton(pose), blow.limb).tip
            assert abs(getattr(bones, blow.limb).tip - usual) < 1, move.name
            for limb, length in ((bones.rear_hand, build.arm), (bones.foot, build.leg)):
                bone_lengths = abs(limb.joint - limb.root) + abs(limb.tip - limb.joint)
                assert bone_lengths == pytest.approx(length)


@each_rival
def test_only_wisp_stands_clear_of_the_floor(name):
    gap = CAMERA.floor - drawn(RIVALS[name]).get_bounding_rect().bottom
    assert gap > 8 if name == "wisp" else abs(gap) <= 4


@each_rival
def test_no_part_is_clipped(name):
    drawing, scale = RIVALS[name].drawing, 0.25
    for part in puppet.BODY_PARTS + puppet.HEAD_PARTS:
        if has_group(drawing, part):
            image, centre = cut(drawing, part, puppet.PART_BOUNDS.inflate(80, 80), scale)
            used = image.get_frect(center=centre / scale).scale_by(1 / scale)
            assert pygame.FRect(puppet.PART_BOUNDS).contains(used), part


@pytest.mark.parametrize("name", ["tide", *RIVALS])
def test_in_a_mirror_match_the_right_hand_fighter_wears_other_colours(name):
    character = with_cast(LEVEL, (name, "ember")).cast[0]
    level = LEVEL.with_character(0, character).with_character(1, character)
    left, right = costumes_for(SimpleNamespace(game=GAME, level=level, rival=None))
    assert left == RIVALS.get(name, TIDE)
    assert pygame.Vector3(left.colour).distance_to(right.colour) > 60
    first, second = drawn(left), drawn(right)
    assert overlap(first, second) == 1
    unchanged = pygame.mask.from_threshold(first, 0, (24, 24, 24, 255), second)
    figure = pygame.mask.from_surface(first)
    assert figure.overlap_area(unchanged, (0, 0)) < 0.8 * figure.count()


@pytest.mark.parametrize(
    ("name", "shot", "own"), [("wisp", "comet", "#ffe27a"), ("moss", "bramble", "#e2553f")]
)
def test_a_signature_shot_has_the_picture_that_its_rival_draws(name, shot, own):
    level = with_cast(LEVEL, ("tide", name))
    surface = pygame.Surface(SIZE)
    draw_shot(surface, CAMERA, level, Shot(level.names.index(shot), 0, 100, 5, 0), (0, 0, 255), 0)
    assert pygame.mask.from_threshold(surface, own, (9, 9, 9)).count() > 10
