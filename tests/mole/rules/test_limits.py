import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from tests.mole.staging import with_mole


@given(st.integers(-50, 50), st.integers(-50, 50), st.floats())
def test_no_placement_passes_the_limits(x, y, deadline_s):
    limits = {"left": 1, "down": 0, "shortest_s": 2, "longest_s": 3}
    mole = with_mole((x, y), deadline_s, limits=limits).mole
    assert 1 <= mole.cell[0] <= 4 and 0 <= mole.cell[1] <= 2 and 2 <= mole.deadline_s <= 3


def test_limits_that_leave_no_room_are_refused():
    with pytest.raises(UserError, match="fewer than two holes"):
        with_mole(limits=dict.fromkeys(("left", "right", "up", "down"), 0))


def test_a_script_cannot_cut_short_the_rest_between_moles():
    settings = MoleSettings(limits={"gap_s": 2})
    match = Match(prepare(GAME, settings, player="steady", level="compass"))
    row = match.play(2)[1].row()  # whose script asks for a wait of 1.3 s
    assert row["seconds"] - row["reach_s"] == pytest.approx(2)
