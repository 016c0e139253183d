"""Faults that only a check of a whole file finds."""

import pytest
import yaml

from game.core.config.documents import load_document
from game.core.errors import UserError
from game.core.files.paths import LEVELS
from game.fighter.level import StageFile
from game.moba.content.parts import Opponents
from game.moba.level import Map
from game.modes.classroom.lessons.lesson import Lesson


@pytest.mark.parametrize(
    ("name", "model", "key", "value"),
    [
        ("fighter/shrine", StageFile, "start_energy", "101\nmax_energy: 100"),
        ("moba/one-lane", Map, "fountain", "[0, 0]"),
        ("moba/one-lane", Map, "river", "[[1, 1], [9999, 1]]"),
        ("moba/parts/opponents", Opponents, "ladder", "[{name: only, about: One, reaction_s: 1}]"),
        ("lessons/silva", Lesson, "game", "chess"),
    ],
)
def test_the_line_of_the_key_at_fault_is_given(tmp_path, name, model, key, value):
    values = yaml.safe_load((LEVELS / f"{name}.yaml").read_text("utf-8"))
    changes = yaml.safe_load(f"{key}: {value}")
    text = yaml.safe_dump(changes | values | changes, sort_keys=False)
    (tmp_path / "a.yaml").write_text(f"# Mine\n{text}")
    with pytest.raises(UserError, match=r"a\.yaml, line 2: "):
        load_document(tmp_path / "a.yaml", model)
