from collections import Counter
from dataclasses import replace

import pygame
import pytest

from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import prepare
from game.core.plugins import rivals
from game.moba.entry import GAME
from game.moba.opponent.behaviour import Opponent
from game.moba.rules.spawning import wake_warden
from game.moba.scene import sprites
from game.moba.scene.pick import PickScreen
from game.moba.snapshot import KEEP


def test_each_rival_answers_one_position_in_its_own_way(sandbox):
    """The player is hurt, at the edge of its tower's ring, with a creep between and a warden up."""

    def goals(rival, place, gap=230):
        box = sandbox()
        wake_warden(box.world)
        box.place(box.me, *place)
        box.place(box.foe, place[0] + gap, place[1])
        box.creep(0, place[0] + 150, place[1] + 60)
        box.me.health = 300
        engine = Match(prepare(GAME, rival=rival)).engine
        engine.start_round(box.rules)
        habits, view = engine._opponent.habits, box.rules.view(OPPONENT)
        said = Counter(Opponent(OPPONENT, seed, habits).decide(view)[0].goal for seed in range(30))
        return said.most_common(1)[0][0]

    assert goals("grum", (1150, 720)) == "Hunting your hero"
    assert goals("bramble", (1450, 600)) == "Attacking your creeps"
    assert goals("tarn", (1450, 600), gap=320) == "Fighting for the warden"
    assert goals("selene", (1450, 600)) == "Keeping my distance"


ASH = """\
name: ash
line: Catch.
style: Keeps away
counter: Close in.
strength: 0.5
play:
  hero: archer
  habits: {keeps_away: 90%, potions: false}
"""


@pytest.fixture
def game_with(tmp_path, monkeypatch):
    """The game, with one rival's file in place of the shipped ones."""

    def build(text):
        folder = tmp_path / "moba" / "rivals"
        folder.mkdir(parents=True)
        (folder / "ash.yaml").write_text(text)
        monkeypatch.setattr(rivals, "LEVELS", tmp_path)
        return replace(GAME)

    return build


@pytest.mark.parametrize(
    ("look", "colour"),
    [("", "#ff7468"), ('look: {colours: ["#00ff00", "#005500", "#ccffcc"]}', "#00ff00")],
)
def test_a_new_file_is_enough_for_a_rival_to_play_and_be_drawn(arcade, game_with, look, colour):
    game = game_with(ASH + look)
    setup = prepare(game, rival="ash")
    match = Match(setup)
    match.step(KEEP)
    middle_rung = setup.level.opponents.ladder[4]
    own = {"keeps_away": 0.9, "potions": False}
    assert match.engine._opponent.habits == middle_rung.model_copy(update=own)
    character = match.rules.world.heroes[OPPONENT].character
    assert character.name == "Swiftwind"
    PickScreen(arcade.app, arcade.app.profile, setup, print).draw(pygame.Surface((1280, 720)))
    image = sprites.sprite(sprites.hero_figure(character, OPPONENT, game.rival("ash")), "idle", 0)
    assert pygame.mask.from_threshold(image, colour, (2, 2, 2, 255)).count() > 20


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hero: archer", "hero: wizard", "line 7: .*Allowed: mage, bruiser, archer"),
        ("keeps_away", "keep_away", "line 8: unknown key .*Did you mean 'keeps_away'"),
        ("90%", "9", "line 8: .*Allowed: 0 to 1"),
    ],
)
def test_a_mistake_in_a_rivals_file_is_named_with_its_line(game_with, old, new, message):
    with pytest.raises(UserError, match=f"ash.yaml, {message}"):
        prepare(game_with(ASH.replace(old, new)), rival="ash")
