"""Replays whose archive is sound but whose numbers someone has edited."""

import random
import re
import zipfile
import zlib

import pytest

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.modes.classroom.replays.screen import ReplayScreen

NUMBER = re.compile(rb"(?<=[\[,:])-?\d+(\.\d+)?(?=[,\]}])")
ODD_NUMBERS = (b"-1", b"0", b"999", b"-99999", b"2000000000", b"1e30", b"0.5", b"NaN", b"null")
TRIES = 24


def edited(source, target, rng):
    kind = rng.choice(["header", "commands", "explanations", "snapshots", "snapshots"])
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name.startswith(kind):
                text = data if kind == "header" else zlib.decompress(data)
                odd, share = rng.choice(ODD_NUMBERS), rng.choice([0.003, 0.03])
                text = NUMBER.sub(
                    lambda n, odd=odd, share=share: odd if rng.random() < share else n[0], text
                )
                data = text if kind == "header" else zlib.compress(text)
            new.writestr(name, data)
    return target


@pytest.mark.parametrize("name", GAMES)
def test_an_edited_replay_plays_or_gets_a_message(arcade, tmp_path, name):
    match, rng = Match(prepare(GAMES[name], player="expert"), record=True), random.Random(1)
    for _ in range(200):
        match.step()
    match.recorder.save(tmp_path / "true.replay")
    refused = 0
    for _ in range(TRIES):
        try:
            replay = Replay(
                edited(tmp_path / "true.replay", tmp_path / "edited.replay", rng), GAMES
            )
            arcade.app.push(ReplayScreen(arcade.app, replay))
            for frame in (100, 190):
                arcade.screen.seek(frame)
                arcade.frames(3)
            replay.rerun()
        except UserError as error:
            assert "edited.replay" in str(error)
            refused += 1
        arcade.app.pop_to(arcade.app.screens[0])
    assert 0 < refused < TRIES
