import pytest

from examples.moba_player import Follower
from game.moba.snapshot import BANNER
from tests.moba.rig import played


def test_the_example_player_beats_the_weakest_opponent():
    _, result = played("fixed", "examples/moba_player.py:Follower", strength=0)
    assert result.outcome.winner == "player"


def test_the_example_player_buys_banners_once_its_pack_is_full(box):
    box.me.items = tuple(range(6))
    assert Follower(seed=0).act(box.rules.view(0)).buy == BANNER


@pytest.mark.parametrize("answer", ["7", "Command('fly')", "Command('move', (float('nan'), 0))"])
def test_a_bad_answer_from_a_file_is_explained(cli, tmp_path, answer):
    path = tmp_path / "mine.py"
    path.write_text(
        "from game.moba.snapshot import Command\nclass Mine:\n"
        f"    def __init__(self, seed): pass\n    def act(self, view): return {answer}\n"
    )
    code, _, error = cli("simulate", "moba", "--player", f"{path}:Mine", "--rounds", 1)
    assert code == 2
    assert "line 4: act returned" in " ".join(error.split())
