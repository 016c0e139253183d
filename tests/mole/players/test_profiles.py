import pytest

from ddalib.targets import Target
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.lab.papers.garcia_runs import PROFILES
from game.mole.entry import GAME
from game.mole.players.profiles import STAGES, Profile, reach


@pytest.mark.parametrize(
    ("profile", "cell", "spare", "end"),
    [
        # Two seconds are left after the delay, so 0.15 of five cells a second is 1.5 cells.
        (Profile(0.15, 0.02, 1), (3, 0), (-1, 1), (3.5, 1.8)),  # past the mole's column
        (Profile(0.15, 0.02, 1), (2, 0), (-1, 1), (0.5, 1.8)),  # off along a spare direction
        (Profile(0.60, 0.02, 1), (4, 0), (-1, 1), (4.49, 1.8)),  # as far as the edge
        (Profile(0.60, 0.60, 3), (4, 0), (-1, 1), (2, 2)),  # too late to set off
    ],
)
def test_a_hand_that_misses_does_not_stop_as_in_equations_8_and_9(profile, cell, spare, end):
    attempt = reach(profile, (2, 2), Target(cell, 3.0), (5, 5), spare)
    assert not attempt.hit and attempt.end == pytest.approx(end)


def test_a_hand_that_can_touch_the_cell_ends_at_its_centre():
    attempt = reach(Profile(0.6, 0.06, 1.0), (2, 2), Target((4, 1), 3.0), (5, 5), (1, 1))
    assert attempt.hit and attempt.end == (4, 1)


@pytest.mark.parametrize("player", PROFILES)
def test_closed_form_reaches_match_the_real_game(player):
    match = Match(prepare(GAME, engine="evolution", player=player))
    for _ in range(40):
        match.play_round()
        real = match.rules.attempt
        whole_ticks = Target(real.cell, int(real.deadline_s * 60) / 60)
        closed = reach(STAGES[player][0], real.start, whole_ticks, (5, 5), match.seats[0].spare)
        assert closed.hit == real.hit and closed.end == pytest.approx(real.end)
