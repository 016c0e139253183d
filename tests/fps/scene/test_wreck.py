import math
from itertools import combinations

import numpy as np
import pytest

from game.fps.content.terrain import Terrain
from game.fps.scene.renderer.models import meshes, placed
from game.fps.scene.wreck import Wreck
from game.fps.snapshot import Duellist
from tests.fps.staging import HALL

ROBOT = meshes()["robot"]


def pieces(x, y, down_s):
    pose = Wreck(ROBOT).pose(Duellist(x, y, 1, 0, 0, 0, 0, 0, 0), Terrain(HALL), down_s)
    points = np.column_stack([ROBOT.corners[:, :3], np.ones(len(ROBOT.corners))])
    return pose, [points[ROBOT.joints == joint] @ each.T for joint, each in enumerate(pose)]


def test_a_beaten_robot_starts_whole_and_ends_as_seven_pieces_on_the_floor():
    assert pieces(4, 4, 0)[0] == pytest.approx(ROBOT.pose(placed(4, 4, 0, 1)), abs=1e-6)
    _, fallen = pieces(4, 4, math.inf)
    assert [piece[:, 2].min() for piece in fallen] == pytest.approx([0] * 7, abs=1e-6)
    middles = [piece[:, :2].mean(axis=0) for piece in fallen]
    assert min(math.dist(*pair) for pair in combinations(middles, 2)) > 0.3


def test_no_piece_flies_through_a_wall():
    assert all(piece[:, :2].mean(axis=0).min() > 1 for piece in pieces(1.4, 1.4, 5)[1])
