import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import UserError
from tests.mole.staging import with_mole


@given(st.integers(-50, 50), st.integers(-50, 50), st.floats())
def test_no_placement_passes_the_limits(x, y, deadline_s):
    limits = {"left": 1, "down": 0, "shortest_s": 2, "longest_s": 3}
    mole = with_mole((x, y), deadline_s, limits=limits).mole
    assert 1 <= mole.cell[0] <= 4 and 0 <= mole.cell[1] <= 2 and 2 <= mole.deadline_s <= 3


def test_limits_that_leave_no_room_are_refused():
    with pytest.raises(UserError, match="fewer than two holes"):
        with_mole(limits=dict.fromkeys(("left", "right", "up", "down"), 0))
