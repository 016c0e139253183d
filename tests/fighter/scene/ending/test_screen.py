from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.core.match.setup import prepare
from game.fighter.entry import GAME
from game.fighter.rules.state import fields_of
from game.fighter.scene.ending.picture import Picture
from game.fighter.scene.ending.screen import NEXT, SKIP, EndingScreen
from game.fighter.scene.ending.story import story
from game.fighter.settings import FighterSettings
from game.launcher.play import PlayScreen
from game.launcher.progress import Progress
from game.launcher.results.screen import ResultScreen

LADDER = ["Pip", "Moss", "Boulder", "Wisp", "Bastion", "Cinder"]


@pytest.fixture
def undrawn(monkeypatch):
    """Leave the pictures out, for tests of what leads where."""
    monkeypatch.setattr(Picture, "draw", lambda *_: None)
    monkeypatch.setattr(PlayScreen, "draw", lambda *_: None)
    monkeypatch.setattr(ResultScreen, "draw", lambda *_: None)
    monkeypatch.setattr("game.fighter.scene.scene.layers", lambda *_: None)
    monkeypatch.setattr("game.fighter.scene.puppet.prepare", lambda *_: None)


def start(arcade, rival="cinder"):
    arcade.warm("fighter")
    setup = prepare(GAME, rival=rival)
    arcade.app.push(PlayScreen(arcade.app, lambda: setup))
    return arcade.screen


def knock_out(arcade, loser):
    """End each round of the match on screen at once, and wait for whatever follows it."""
    play = arcade.screen
    while not play.match.score.over:
        play.match.step()
        fields_of(play.match.rules.state)[loser]["hp"] = 0
        play.match.step()
    play.live.catch_up()
    play.live.display.age(GAME.outro_s)
    arcade.until(lambda: arcade.screen is not play)
    return arcade.screen


def test_beating_cinder_tells_the_whole_ending_and_then_gives_the_result(drawn_lines, arcade):
    for rival in GAME.rivals[:-1]:
        Progress(arcade.app.profile, GAME).beat(rival)
    start(arcade)
    ending = knock_out(arcade, "opponent")
    drawn_lines.clear()
    for _ in range(10):
        assert arcade.screen is ending
        ending.update(2)
        ending.draw(arcade.app.window.canvas)
        arcade.tap("return")
    speakers = [line.title() for line in drawn_lines if line.title() in (*LADDER, "Ember")]
    assert list(dict.fromkeys(speakers)) == ["Cinder", *LADDER[:-1], "Ember"]
    assert "I taught Ember everything." in drawn_lines
    assert any(line.startswith("Every rival can now be played") for line in drawn_lines)
    assert arcade.screen.title == "You beat Cinder, 2–0" and len(arcade.app.screens) == 2


def test_closing_the_window_in_the_ending_loses_nothing(arcade, undrawn):
    start(arcade)
    ending = knock_out(arcade, "opponent")
    assert "Some are still waiting" in ending.panels[-1].words  # only Cinder has been beaten
    progress = Progress(arcade.app.profile, GAME)
    kept = arcade.app.profile.preferences()
    assert [rival.name for rival in progress.beaten()] == ["cinder"] and progress.bests("cinder")
    pygame.event.post(pygame.Event(pygame.QUIT))
    arcade.frames()
    assert not arcade.app.screens and arcade.app.profile.preferences() == kept


def test_mashing_skips_nothing_and_every_win_has_its_ending(arcade, undrawn):
    start(arcade)
    ending = knock_out(arcade, "opponent")
    for key in ("space", "escape"):
        arcade.tap(key)
    assert arcade.screen is ending and ending.number == 0
    ending.update(1)
    arcade.tap("space")
    arcade.tap("space")
    assert ending.number == 1
    arcade.tap("escape")
    arcade.screen.update(1)
    arcade.choose("Play again")
    assert isinstance(knock_out(arcade, "opponent"), EndingScreen)


def test_no_other_match_has_an_ending(arcade, undrawn):
    for rival, loser in (("cinder", "player"), ("bastion", "opponent"), (None, "opponent")):
        start(arcade, rival)
        assert isinstance(knock_out(arcade, loser), ResultScreen), rival


def test_it_is_turned_and_skipped_by_mouse_gamepad_dwell_or_switch_alone(arcade, undrawn, pad):
    app, context, gamepad = arcade.app, start(arcade).live.context, pad(arcade)

    def click(area):
        arcade.click(*area.center)

    def press(area):
        gamepad.tap("a" if area is NEXT else "b")

    def dwell(area):
        arcade.move(*area.center)
        for _ in range(16):
            app.frame(0.1)

    def scan(area):
        for _ in range(100):
            if [stop.area for stop in app.hands_free.lit] != [area]:
                app.frame(0.1)
        arcade.tap("space")

    app.pop()
    for selection, choose in (
        ("click", click),
        ("click", press),
        ("dwell", dwell),
        ("switch", scan),
    ):
        app.change_setting("mole.selection", selection)
        ending = EndingScreen(app, context, GAME.rivals, app.pop)
        app.push(ending)
        ending.update(1)
        choose(NEXT)
        assert ending.number == 1 and arcade.screen is ending, choose
        choose(SKIP)
        assert ending not in app.screens, choose
    gamepad.unplug()


def test_a_rival_can_be_the_winner_and_stands_only_once_in_the_line_up():
    level = prepare(GAME, FighterSettings(hero="moss"), rival="cinder").level
    panels = story(SimpleNamespace(game=GAME, level=level, rival=GAME.rivals[-1]), GAME.rivals)
    assert [actor.costume.name for actor in panels[1].actors] == ["Moss", "Cinder"]
    assert [panel.host.scenery.title() for panel in panels[2:8]] == LADDER
    line_up = sorted(panels[-1].actors, key=lambda actor: actor.x)
    names = " ".join(actor.costume.name for actor in line_up)
    assert names == "Pip Boulder Wisp Moss Bastion Cinder Ember"


def test_a_rival_who_is_not_in_the_script_says_its_own_line():
    newt = GAME.rivals[0].model_copy(update={"name": "newt", "line": "Splash."})
    game = replace(GAME)
    vars(game)["rivals"] = (*GAME.rivals, newt)
    panels = story(SimpleNamespace(game=game, level=prepare(GAME).level, rival=newt), game.rivals)
    said = [panel.words for panel in panels[:-1] if panel.speaker.costume.name == "Newt"]
    assert said == ["Splash."] * 3


@pytest.mark.parametrize("rival", [None, "cinder"])
def test_a_stage_with_its_own_limits_earns_no_rank_best_rival_or_ending(arcade, undrawn, rival):
    arcade.warm("fighter")
    setup = prepare(GAME, rival=rival, level="rooftop")
    assert GAME.logic().is_usual_level(setup.level)
    setup = replace(setup, level=setup.level.model_copy(update={"max_hp": 10}))
    arcade.app.push(PlayScreen(arcade.app, lambda: setup))
    result = knock_out(arcade, "opponent").result
    assert result.won and result.points is None and not result.feats
    assert not Progress(arcade.app.profile, GAME).beaten()
