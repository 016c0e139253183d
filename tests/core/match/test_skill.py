import pytest

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.match.skill import reaction_s
from game.core.plugins.names import style_and_skill


def skill(name, game="fighter"):
    return style_and_skill(GAMES[game], name)[1]


def test_the_common_players_have_their_published_skills():
    names = ["novice", "Average", "EXPERT", "skill:0.33", "skill:0,4"]
    assert [skill(name).at(0) for name in names] == [0.15, 0.5, 0.9, 0.33, 0.4]


def test_improving_and_tiring_ramp_over_thirty_rounds_or_150_moles():
    assert [skill("improving").at(n) for n in (0, 29, 99)] == pytest.approx([0.2, 0.8, 0.8])
    assert [skill("tiring", "mole").at(n) for n in (0, 149)] == pytest.approx([0.8, 0.2])
    assert skill("tiring", "mole").at(29) > 0.6


def test_a_sandbagger_plays_the_first_half_badly():
    assert [skill("sandbagger").at(3, progress) for progress in (0.49, 0.5)] == [0.1, 0.7]


def test_reaction_runs_from_600_to_180_ms():
    assert [reaction_s(level) for level in (0, 0.5, 1)] == pytest.approx([0.6, 0.39, 0.18])


@pytest.mark.parametrize("name", ["skill:1.2", "skill:", "skill:nan", "novice:0.3", "expret"])
def test_a_wrong_player_name_says_what_is_allowed(name):
    with pytest.raises(UserError, match="skill:"):
        skill(name)
