import pytest

from game.catalog import GAMES
from game.launcher.game_page.ready import ReadyScreen
from game.launcher.progress import Progress
from game.shell.match.tutorial import TutorialScreen


def begin(arcade, name):
    arcade.open_card(name)
    if name == "fighter":
        arcade.choose("Training")
    arcade.choose("Tutorial")
    arcade.until(lambda: isinstance(arcade.screen, TutorialScreen))
    return arcade.screen


def test_each_step_waits_until_it_is_done_and_nothing_is_learnt(arcade):
    lesson = begin(arcade, "mole")
    lesson.update(5)
    assert lesson.index == 0
    lesson.match.seats[0] = lesson.match.fork(1, "expert").seats[0]
    reached = set()
    for _ in range(600):
        if arcade.screen is lesson:
            reached.add(lesson.index)
            lesson.update(0.1)
    assert reached == set(range(5)) and arcade.screen.menu.focused.label == "Play"
    progress = Progress(arcade.app.profile, GAMES["mole"])
    assert progress.finished_tutorial() and progress.points() is None
    assert not arcade.app.profile.has_played()


def test_a_lesson_can_be_skipped(arcade):
    begin(arcade, "mole")
    arcade.tap("escape")
    arcade.choose("Skip the tutorial")
    assert isinstance(arcade.screen, ReadyScreen)
    assert not Progress(arcade.app.profile, GAMES["mole"]).finished_tutorial()


@pytest.mark.parametrize("name", GAMES)
def test_every_step_can_be_read_on_each_device_and_skipped(arcade, name):
    assert GAMES[name].has_tutorial == bool(GAMES[name].presentation().tutorial)
    if not GAMES[name].has_tutorial:
        pytest.skip("no lesson")
    lesson = begin(arcade, name)
    for index in range(len(lesson.tasks)):
        assert arcade.screen is lesson and lesson.index == index
        for device in ("pad", "keyboard"):
            arcade.app.inputs.device = device
            assert lesson.words() and "{" not in lesson.words()
        arcade.tap("escape")
        arcade.choose("Skip this step")
    assert isinstance(arcade.screen, ReadyScreen)
