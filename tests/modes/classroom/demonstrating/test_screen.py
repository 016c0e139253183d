import pytest

from game.catalog import GAMES
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.core.replay.recorder import encode
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.shell.match.display import Display
from tests.modes.classroom.rig import demonstrate, press


def test_pause_step_and_next_decision(arcade):
    match = demonstrate(arcade, "mole", "adaptive").live.match
    press(arcade, "Pause")
    ticks, said = match.round_ticks, match.history.latest
    arcade.frames(5)
    arcade.tap("period")
    assert match.round_ticks == ticks + 1
    press(arcade, "Next decision")
    assert match.history.latest is not said


def test_a_tenth_of_the_speed_gives_a_tenth_of_the_ticks(arcade):
    match = demonstrate(arcade, "mole", "adaptive").live.match
    for _ in range(5):
        arcade.tap("minus")
    before = match.round_ticks
    arcade.frames(50)
    assert match.round_ticks - before == 5


def test_two_engines_meet_the_same_player_on_the_same_seed(arcade):
    demo = demonstrate(arcade, "mole", "evolution", "evolution")
    demo.speed = 16
    arcade.until(lambda: demo.live.match.round > 2)
    left, right = (encode(live.match.snapshot()) for live in demo.lives)
    assert left == right


@pytest.mark.parametrize("name", GAMES)
def test_a_skill_change_and_a_takeover_are_in_the_replay(arcade, home, name):
    demo = demonstrate(arcade, name, "adaptive")
    arcade.tap("up")
    arcade.tap("right")
    assert demo.live.match.skill.at(0) == 0.55
    arcade.tap("t")
    demo.step()
    arcade.frames(5)
    arcade.tap("escape")
    assert not demo.human
    demo.live.match.play_round()
    arcade.tap("escape")
    arcade.choose("Save the replay")
    (path,) = (home / "replays").iterdir()
    replay = Replay(path, GAMES)
    assert [change.value for change in replay.header.changes] == [0.55, "person", "simulated"]
    assert replay.rerun()[0].outcome.seconds == demo.live.match.history.rounds[0].outcome.seconds


@pytest.mark.parametrize("speed", [2, 32])
def test_two_matches_wait_for_each_other_at_a_planned_pause_and_can_go_on(arcade, speed):
    setups = [
        prepare(GAMES["mole"], engine=each, player="expert") for each in ("fixed", "adaptive")
    ]
    demo = DemoScreen(arcade.app, setups, pause_after=2)
    demo.speed = speed
    arcade.app.push(demo)

    def played_after(seconds):
        for _ in range(seconds * 10):
            demo.update(0.1)
        return [len(live.match.history.rounds) for live in demo.lives]

    assert played_after(20) == [2, 2] and demo.paused
    press(arcade, "Play")
    assert min(played_after(5)) > 2 and not demo.paused


def test_a_mouse_alone_takes_over_and_hands_back(arcade):
    demo = demonstrate(arcade, "mole", "adaptive")
    press(arcade, "Take over")
    assert demo.human
    arcade.click(*demo.toolbar.area.center)
    assert not demo.human


def test_two_games_fill_most_of_the_screen_until_the_sliders_are_asked_for(arcade, monkeypatch):
    demo, sizes = demonstrate(arcade, "mole", "evolution", "adaptive"), []
    monkeypatch.setattr(Display, "draw_scene", lambda _, surface: sizes.append(surface.size))
    arcade.tap("f1")
    arcade.tap("f1")
    assert sum(width * height for width, height in sizes[-2:]) > 0.7 * 1280 * 720
    assert not demo.toolbar.slider
    arcade.tap("up")
    arcade.tap("right")
    assert [live.match.skill.at(0) for live in demo.lives] == [0.55, 0.55]
    press(arcade, "Sliders")
    assert not demo.toolbar.slider
