import csv

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.modes.classroom.replays.screen import ReplayScreen
from tests.modes.classroom.rig import demonstrate
from tests.modes.therapy.people import Dweller


def test_a_saved_replay_is_found_scrubbed_and_exported(arcade, home):
    demo = demonstrate(arcade, "mole", "adaptive")
    played = demo.live.match.play(5)
    arcade.tap("escape")
    arcade.choose("Save the replay")
    arcade.choose("Close")
    arcade.warm("mole")
    arcade.choose("Classroom")
    arcade.choose("Replays")
    arcade.tap("return")
    arcade.until(lambda: isinstance(arcade.screen, ReplayScreen))
    screen = arcade.screen
    arcade.click(screen.toolbar.area.right - 60, screen.toolbar.area.top + 30)
    assert screen.frame == screen.replay.frames - 1
    arcade.tap("escape")
    arcade.choose("Save the plotted data")
    arcade.choose("Save a screenshot")
    with next((home / "plots").iterdir()).open(encoding="utf-8-sig") as file:
        hits = [int(row["hit"]) for row in csv.DictReader(file) if row["kind"] == "round"]
    assert hits == [each.outcome.success for each in played]
    assert len(list((home / "screenshots").iterdir())) == 1


def test_scrubbing_back_hides_the_rounds_that_are_yet_to_come(arcade, tmp_path):
    match = Match(prepare(GAMES["mole"], player="average"), record=True)
    match.play(3)
    match.recorder.save(tmp_path / "three.replay")
    replay = Replay(tmp_path / "three.replay", GAMES)
    arcade.app.push(screen := ReplayScreen(arcade.app, replay))
    second = replay.header.rounds[1].first_frame
    for frame, finished in ((replay.frames + 99, 3), (second, 1), (-5, 0)):
        screen.seek(frame)
        assert len(screen.display.history.rounds) == finished
    screen.seek(second)
    arcade.tap("comma")
    assert (screen.frame, screen.paused) == (second - 1, True)


def test_a_replay_is_closed_by_dwell_from_its_toolbar_which_no_button_covers(arcade, tmp_path):
    match = Match(prepare(GAMES["mole"], player="average"), record=True)
    match.play(1)
    match.recorder.save(tmp_path / "one.replay")
    arcade.app.change_setting("mole.selection", "dwell")
    arcade.app.push(screen := ReplayScreen(arcade.app, Replay(tmp_path / "one.replay", GAMES)))
    arcade.frames()
    assert not screen.can_be_left
    Dweller(arcade).select(screen.toolbar.key_areas()["Close"])
    assert screen not in arcade.app.screens
