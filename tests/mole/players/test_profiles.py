import pytest

from ddalib.targets import Target
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.lab.papers.garcia_runs import PROFILES
from game.mole.entry import GAME
from game.mole.players.profiles import STAGES, Profile, reach


def test_a_profile_moves_each_axis_at_its_own_speed_after_its_delay():
    attempt = reach(Profile(0.6, 0.02, 1.0), (2, 2), Target((4, 0), 3.0), 5, 5)
    assert not attempt.hit and attempt.end == pytest.approx((4, 1.8))


@pytest.mark.parametrize("player", PROFILES)
def test_closed_form_reaches_match_the_real_game(player):
    match = Match(prepare(GAME, engine="evolution", player=player))
    for _ in range(40):
        match.play_round()
        real = match.rules.attempt
        whole_ticks = Target(real.cell, int(real.deadline_s * 60) / 60)
        closed = reach(STAGES[player][0], real.start, whole_ticks, 5, 5)
        assert closed.hit == real.hit and closed.end == pytest.approx(real.end)
