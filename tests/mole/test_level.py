import pytest

from game.core.errors import UserError
from game.mole.level import load_level
from game.mole.settings import MoleSettings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("holes: [ooo, oo, ooo]", "row 2 has 2 cells"),
        ("holes: [ooo, oxo, ooo]", "row 2 may hold only"),
        ("holes: [oo, oo]", "3 to 9 rows"),
        ("holes: [..., .o., ...]", "at least two holes"),
        ("holes: [ooo, o.o, ooo]\nscript: [{x: 1, y: 1}]", "has no hole"),
    ],
)
def test_a_bad_board_is_explained(tmp_path, text, message):
    (tmp_path / "board.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_level(MoleSettings(), str(tmp_path / "board.yaml"))
