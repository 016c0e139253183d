import shutil
from dataclasses import replace

import pygame
import pytest

from game.core.errors import UserError
from game.core.files.paths import ASSETS
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.content.rival_file import Leanings
from game.fighter.entry import GAME
from game.fighter.opponent.strength import Abilities
from game.fighter.scene.parts import cut
from game.shell.match.live import LiveMatch

NEWT = """\
name: newt
line: Mind your feet.
style: Never guards
counter: Hit it.
strength: 0.54
play:
  distances: [120, 160]
  leanings: {guarding: 0, chaining: 2}
  edge: -0.22
look:
  colour: "#102030"
  streamer: "#405060"
  build: {spine: 48, arm: 70, leg: 76}
  stance: {lean: 20, hand: [60, 150]}
"""


@pytest.fixture
def game_with(tmp_path, monkeypatch):
    """The fighter, with its one rival in a scratch folder."""

    def build(text):
        folder = tmp_path / "levels/fighter/rivals"
        folder.mkdir(parents=True)
        (folder / "newt.yaml").write_text(text)
        monkeypatch.setattr("game.core.plugins.rivals.LEVELS", tmp_path / "levels")
        return replace(GAME)

    return build


def test_a_new_rival_needs_only_its_file_and_its_portrait(game_with, arcade, tmp_path, monkeypatch):
    art = shutil.copytree(ASSETS / "fighter", tmp_path / "assets/fighter")
    portrait = (art / "rivals/pip.svg").read_text().replace("#ffd23f", "#fe00fd")
    portrait = portrait.replace("#4f86d9", "#00fe01")
    (art / "rivals/newt.svg").write_text(portrait)
    monkeypatch.setattr("game.fighter.scene.parts.ASSETS", art.parent)
    match = Match(prepare(game_with(NEWT), rival="newt", player="average"))
    live = LiveMatch(arcade.app, match, "average")
    for _ in range(60):
        match.step()

    abilities = match.engine.abilities  # at 0.54 - 0.22, where Ember chains a tenth of its blows
    assert (abilities.guarding, abilities.chaining) == (0, pytest.approx(0.2))
    canvas = pygame.Surface((1280, 720))
    live.display.draw(canvas)
    for colour in ("#00fe01", "#fe00fd", "#102030", "#405060"):  # shorts, hood, bar and scarf
        assert pygame.mask.from_threshold(canvas, colour, (3, 3, 3)).count() > 20, colour


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("guarding: 0", "gaurding: 0", r"line 8: unknown key .*Did you mean 'guarding'"),
        ("chaining: 2", "chaining: -2", r"line 8: play.leanings.chaining is '-2'.*0 to 100"),
        ("[120, 160]", "[160, 120]", r"line 7: play.distances: the nearest should come first"),
        ('"#102030"', "blue", r"line 11: look.colour is 'blue'.*in quotes"),
        ('"#102030"', "", r"line 11: look.colour is empty.*in quotes"),
        ("edge: -0.22", "shows: [pogo]", r"play.shows has 'pogo', but its signatures are: none"),
        ("leg: 76", "leg: 7", r"line 13: look.build.leg is '7'.*60 to 130"),
        ("leg: 76", "legs: 76", r"line 13: unknown key .*Did you mean 'leg'"),
        ("[60, 150]", "[60, 950]", r"line 14: look.stance: hand should be .* up from 0 to 300"),
        ("lean: 20", "lean: 200", r"line 14: look.stance: lean should be from -90 to 90"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_line(game_with, old, new, message):
    with pytest.raises(UserError, match=r"newt\.yaml.*" + message):
        prepare(game_with(NEWT.replace(old, new)), rival="newt")


def test_a_file_can_lean_on_every_ability():
    assert tuple(Leanings.model_fields) == Abilities._fields


def test_a_copied_file_cannot_keep_anothers_name(game_with):
    with pytest.raises(UserError, match=r"newt\.yaml: name is 'pip'"):
        game_with(NEWT.replace("name: newt", "name: pip")).rival("pip")


def test_a_portrait_without_a_head_says_so(tmp_path, monkeypatch):
    (tmp_path / "fighter").mkdir()
    (tmp_path / "fighter/blank.svg").write_text("<svg><g><circle r='9'/></g></svg>")
    monkeypatch.setattr("game.fighter.scene.parts.ASSETS", tmp_path)
    with pytest.raises(UserError, match=r'blank\.svg needs .* id="head"'):
        cut("blank", "head", pygame.Rect(0, 0, 9, 9))
