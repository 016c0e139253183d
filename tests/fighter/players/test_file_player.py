import pytest

from game.core.errors import UserError
from tests.fighter.ring import played


def test_a_file_player_is_asked_only_when_free_and_must_answer_with_a_move(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "class Mine:\n"
        "    def __init__(self, seed): pass\n"
        "    def act(self, view):\n"
        "        assert view.me.move is None and len({m.group for m in view.moves}) >= 4\n"
        "        return 'jab' if view.ticks_left < 4800 else view.moves[view.ticks_left % 7]\n"
    )
    with pytest.raises(UserError, match=r"line 3: act returned 'jab'.*one of view\.moves"):
        played(1, player=f"{file}:Mine")
