from types import SimpleNamespace

import pytest

from game.catalog import GAMES
from game.launcher.results.summary import rank_owed


@pytest.mark.parametrize(
    ("name", "target", "worth", "words"),
    [
        ("fps", 0.5, 380, ""),
        ("fps", 0.5, 700, "Your recent play is worth Platinum. Each win can lift you one rank."),
        (
            "fps",
            0.3,
            700,
            "Your recent play is worth Platinum. Wins lift you, and come sooner on Even.",
        ),
        ("mole", 0.6, 500, "Your recent play is worth Gold. Each game can lift you one rank."),
    ],
)
def test_a_rank_that_lags_well_behind_the_play_is_explained(name, target, worth, words):
    assert rank_owed(SimpleNamespace(game=GAMES[name], target=target), 359, worth) == words
