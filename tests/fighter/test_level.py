from collections import Counter

import pytest

from game.core.errors import UserError
from game.core.files.paths import LEVELS
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME
from game.fighter.level import Level, load_level
from tests.fighter.ring import LEVEL, SETTINGS

STANDARD = (LEVELS / "fighter/moves/standard.yaml").read_text()


def stage_with(folder, moves, extra=""):
    (folder / "table.yaml").write_text(moves)
    (folder / "mine.yaml").write_text(f"title: Mine\nmoves: table.yaml\n{extra}")
    return str(folder / "mine.yaml")


def test_a_level_survives_a_replays_json():
    assert Level.model_validate(LEVEL.model_dump(mode="json")) == LEVEL


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("startup: 22", "startup: 222", r"table\.yaml.*startup.*0 to 90"),
        ("name: walk,", "name: stroll, pose: walk,", "needs walk"),
        ("name: jab,", "name: poke,", "poke needs a pose, one of: .*jab"),
        ("name: cross,", "name: jab,", "jab is already taken"),
        ("name: walk,", "name: walk, armour: 9,", "walk is no attack"),
        ("name: jab,", "name: jab, unbreakable: true,", "jab is no throw"),
        ("name: bolt,", "name: bolt, hits: 2,", "bolt is a throw or a shot"),
        ("motion: 623K", "motion: 236K", "whirlwind and slide have the same input"),
        ("near: 30, far: 122", "near: 130, far: 122", "near must be less than far"),
    ],
)
def test_a_wrong_move_table_says_what_is_wrong(tmp_path, old, new, message):
    with pytest.raises(UserError, match=message):
        load_level(SETTINGS, stage_with(tmp_path, STANDARD.replace(old, new)))


@pytest.mark.parametrize("engine", ["adaptive", "true-posas"])
def test_a_table_with_no_attacks_still_plays(tmp_path, engine):
    path = stage_with(tmp_path, STANDARD.split("# Standing normals")[0], "round_s: 3")
    match = Match(prepare(GAME, engine=engine, player="average", level=path))
    assert match.play_round().outcome.winner == "draw"


def test_there_are_forty_moves_in_moons_groups():
    groups = Counter(move.group for move in LEVEL.moves)
    assert groups == {"no_op": 3, "move": 8, "guard": 3, "normal_attack": 17, "special_attack": 9}
