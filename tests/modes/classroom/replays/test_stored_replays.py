"""Replays saved by a release open in every later one. The files are never made again."""

from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.replay.playback import Replay
from game.modes.classroom.replays.screen import ReplayScreen

STORED = Path(__file__).parents[3] / "stored"


@pytest.mark.parametrize("name", GAMES)
def test_a_format_1_replay_plays_to_its_end(arcade, name):
    replay = Replay(STORED / f"{name}-format-1.replay", GAMES)
    screen = ReplayScreen(arcade.app, replay)
    screen.speed = 8
    arcade.app.push(screen)
    arcade.until(lambda: screen.frame == replay.frames - 1)
    assert (replay.header.player, replay.frames > 125) == ("expert", True)
    assert screen.display.history.latest.why
