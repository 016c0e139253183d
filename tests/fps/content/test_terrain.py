import math

import pytest

from game.fps.content.terrain import Terrain
from tests.fps.staging import HALL


def test_the_shortest_way_goes_round_a_wall_without_cutting_its_corner():
    terrain = Terrain(HALL)
    path = terrain.path((6.5, 4.5), (8.5, 4.5))
    assert path == [
        (6.5, 4.5),
        (6.5, 3.5),
        (6.5, 2.5),
        (7.5, 2.5),
        (8.5, 2.5),
        (8.5, 3.5),
        (8.5, 4.5),
    ]
    assert terrain.walk_length((1.5, 1.5), (5.5, 3.5)) == pytest.approx(2 + 2 * math.sqrt(2))
