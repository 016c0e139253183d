from itertools import pairwise

import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.settings import MoleSettings


def test_a_known_hand_shows_in_the_raw_path_and_assistance_does_not():
    settings = MoleSettings(assist={"gain_x": 2, "tremor_filter_s": 0.1})
    match = Match(prepare(GAME, settings, player="steady:0.5", level="compass"))
    match.play(2)
    trace = match.rules.trace()
    moving = [after[0] for before, after in pairwise(trace.raw) if after[1] != before[1]]
    # At skill 0.5 it reacts in 0.39 s, and takes 0.26 + 0.175 s to move the device one cell.
    assert (moving[0], moving[-1]) == pytest.approx((0.39, 0.825), abs=1 / 60)
    assert trace.raw[-1][1] == 3 and trace.assisted[-1][1] == pytest.approx(4, abs=0.1)
