import pytest

from ddalib.reach.sides import LEFT, NEITHER, RIGHT, IgnoredSide
from ddalib.targets import Attempt

CENTRE = (2, 2)


@pytest.mark.parametrize(("column", "side"), [(0, LEFT), (2, NEITHER), (4, RIGHT)])
def test_a_side_is_ignored_from_its_third_omission(column, side):
    ignored, found = IgnoredSide(CENTRE), []
    for _ in range(3):
        ignored.hear(Attempt(CENTRE, (column, 0), 2, False, CENTRE, 2, moved=False))
        found.append(ignored.side)
    assert found == [NEITHER, NEITHER, side]
