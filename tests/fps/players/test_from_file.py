import pytest

from game.core.files.paths import SHIPPED
from tests.fps.staging import start, wins


def test_the_example_player_beats_the_weakest_bot():
    player = f"{SHIPPED / 'examples' / 'fps_player.py'}:Circler"
    assert wins(start("fixed", player, strength=0).play(2)) == 1


@pytest.mark.parametrize(
    "answer", ["'fire'", "(1, 0)", "(float('nan'), 0, 0, 0, 0)", "(0, 0, 0, 'no', 0)"]
)
def test_a_wrong_answer_from_a_file_is_explained(cli, tmp_path, answer):
    source = f"class P:\n def __init__(self, seed): pass\n def act(self, view): return {answer}\n"
    (tmp_path / "p.py").write_text(source)
    code, _, error = cli("simulate", "fps", "--player", f"{tmp_path / 'p.py'}:P", "--rounds", 1)
    assert code == 2 and "line 3" in error and "forward, strafe, turn" in error
