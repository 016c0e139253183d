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


def start(arcade, rival="cinder", hero="tide"):
    arcade.warm("fighter")
    setup = prepare(GAME, FighterSettings(hero=hero), rival=rival)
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


def test_beating_cinder_tells_the_whole_ending_and_then_gives_the_result(arcade, drawn_lines):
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
    assert isinstance(knock_out(arcade, "opponent"), EndingScreen)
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


@pytest.mark.parametrize(
    ("rival", "loser"), [("cinder", "player"), ("bastion", "opponent"), (None, "opponent")]
)
def test_no_other_match_has_an_ending(arcade, undrawn, rival, loser):
    start(arcade, rival)
    assert isinstance(knock_out(arcade, loser), ResultScreen)


@pytest.mark.parametrize("way", ["mouse", "pad", "dwell", "switch"])
def test_it_can_be_turned_and_skipped_in_every_way(arcade, undrawn, pad, way):
    start(arcade)
    ending = knock_out(arcade, "opponent")
    ending.update(1)
    if way in ("dwell", "switch"):
        arcade.app.change_setting("mole.selection", way)
        arcade.app.change_setting("mole.hands_free_menus", True)
    gamepad = pad(arcade) if way == "pad" else None

    def choose(area, button):
        if way == "mouse":
            arcade.click(*area.center)
        elif gamepad:
            gamepad.tap(button)
        elif way == "dwell":
            arcade.move(*area.center)
            for _ in range(20):
                arcade.app.frame(0.1)
        else:
            for _ in range(100):
                if [stop.area for stop in arcade.app.hands_free.lit] != [area]:
                    arcade.app.frame(0.1)
            arcade.tap("space")

    choose(NEXT, "a")
    assert ending.number == 1
    choose(SKIP, "b")
    assert isinstance(arcade.screen, ResultScreen)
    if gamepad:
        gamepad.unplug()


def test_a_rival_can_be_the_winner_and_stands_only_once_in_the_line_up(arcade, undrawn):
    panels = story(start(arcade, hero="moss").live.context, GAME.rivals)
    assert [actor.costume.name for actor in panels[1].actors] == ["Moss", "Cinder"]
    assert [panel.host.scenery.title() for panel in panels[2:8]] == LADDER
    line_up = sorted(panels[-1].actors, key=lambda actor: actor.x)
    names = " ".join(actor.costume.name for actor in line_up)
    assert names == "Pip Boulder Wisp Moss Bastion Cinder Ember"


def test_it_promises_no_rival_who_is_unbeaten(arcade, undrawn):
    start(arcade)
    assert "Some are still waiting" in knock_out(arcade, "opponent").panels[-1].words
