import math
import re
import shutil

import numpy as np
import pygame
import pytest

from game.core.errors import UserError
from game.core.files.paths import ASSETS, SHIPPED
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.plugins import rivals
from game.fps.content.rival_file import Quirks
from game.fps.entry import GAME
from game.fps.opponent.reflexes import Reflexes
from game.shell.ui import art
from measurements.fps.habits import habits
from tests.fps.staging import start


def test_each_rival_fights_in_its_own_way():
    rivet, heron, mortar, vesper = (
        habits(Match(prepare(GAME, player=f"skill:{skill}", rival=name)), 6)
        for name, skill in {"rivet": 0.1, "heron": 0.5, "mortar": 0.8, "vesper": 1}.items()
    )
    assert rivet["Range"] < min(heron["Range"], mortar["Range"], vesper["Range"])
    assert heron["Still"] > 2 * max(mortar["Still"], vesper["Still"])
    assert mortar["Rockets"] > 2 and rivet["Rockets"] == heron["Rockets"] == 0
    assert vesper["Packs"] > max(rivet["Packs"], heron["Packs"], mortar["Packs"])


@pytest.fixture
def add_rival(tmp_path, monkeypatch):
    """Makes the manual's example, after an edit, the arena's only rival."""

    def add(old="", new=""):
        page = (SHIPPED / "docs" / "level-files.md").read_text(encoding="utf-8")
        example = re.search(r"```yaml\n(name: bolt.*?)```", page, re.DOTALL)[1]
        folder = tmp_path / "levels" / "fps" / "rivals"
        folder.mkdir(parents=True)
        (folder / "bolt.yaml").write_text(example.replace(old, new), encoding="utf-8")
        with monkeypatch.context() as meanwhile:  # or the other games would keep no rivals
            meanwhile.setattr(rivals, "LEVELS", tmp_path / "levels")
            loaded = rivals.load_rivals("fps", GAME.rival_model)
        monkeypatch.setitem(vars(GAME), "rivals", loaded)

    return add


def test_a_new_rival_plays_by_its_file(add_rival):
    add_rival()
    match = start(rival="bolt")
    match.step()
    assert [rule.name for rule in match.engine.bot.script] == ["Flee", "Shoot", "Restock", "Hunt"]
    # Its strength and edge make 0.58, at which the robot takes 0.37 s to notice anything.
    reflexes = match.engine.bot.mind.reflexes
    assert (reflexes.reaction_s, reflexes.footwork) == pytest.approx((0.37, 1))


def test_a_new_rival_needs_only_its_file_and_its_portrait(add_rival, arcade, tmp_path, monkeypatch):
    add_rival()
    assets = shutil.copytree(ASSETS, tmp_path / "assets")
    shutil.copy(assets / "fps/rivals/rivet.svg", assets / "fps/rivals/bolt.svg")
    monkeypatch.setattr(art, "ASSETS", assets)
    arcade.open_card("fps")
    arcade.choose("Rivals")
    arcade.choose("Bolt")
    rules = arcade.in_play().live.match.rules
    arcade.tap("f1")
    rules.place(0, 4.5, 7.5)
    rules.place(1, 7, 7.5, math.pi)
    arcade.frames(2)
    middle = arcade.app.window.canvas.subsurface((220, 200, 400, 300))
    red, green, blue = pygame.surfarray.array3d(middle).astype(int).transpose(2, 0, 1)
    assert np.count_nonzero((green > 2 * red) & (green > 2 * blue)) > 1000


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("do: hunt", "do: hunts", "line 14.*Did you mean 'hunt'"),
        ("name: Shoot", "name: flee", "line 10.*'flee' is taken"),
        ("footwork: 1", "footwrk: 1", "line 9.*Did you mean 'footwork'"),
        ("footwork: 1", "footwork: 2", "line 9.*Allowed: 0 to 1"),
        ("edge: 0.08", "edge: 0.6", "line 7.*add up to between 0 and 1"),
        ("red: 30d040", "rde: 30d040", "line 17.*Did you mean 'red'"),
        ("red: 30d040", "red: green", "line 17.*'green'"),
        ("paint: yellow", "paint: yelow", "line 19.*Did you mean 'yellow'"),
        ("size: [0.1,", "size: [0,", "line 19.*greater than 0"),
    ],
)
def test_a_mistake_in_a_rivals_file_is_told_with_its_line(add_rival, old, new, message):
    with pytest.raises(UserError, match=f"bolt.yaml.*{message}"):
        add_rival(old, new)


def test_any_reflex_can_be_a_quirk():
    assert tuple(Quirks.model_fields) == Reflexes._fields
