import json
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.core.replay.recorder import encode


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A saved match, and the snapshot and history at each of its frames."""
    match, frames = Match(prepare(GAMES["mole"], player="average"), record=True), []
    while len(match.history.rounds) < 4:
        match.step() if match.in_round else match.start_round()
        history = match.history
        frames.append((match.snapshot(), len(history.rounds), len(history.moments)))
    path = tmp_path_factory.mktemp("replays") / "four.replay"
    match.recorder.save(path)
    return path, frames


def with_header(path, tmp_path, change):
    altered = tmp_path / "altered.replay"
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(altered, "w") as copy:
        header = json.loads(source.read("header.json"))
        change(header)
        for name in source.namelist():
            copy.writestr(name, json.dumps(header) if name == "header.json" else source.read(name))
    return altered


def test_scrubbing_backwards_shows_each_frame_as_it_was(recorded):
    path, frames = recorded
    replay = Replay(path, GAMES)
    assert replay.frames == len(frames)
    for frame, (snapshot, rounds, moments) in reversed(list(enumerate(frames))):
        history = replay.history(frame)
        assert encode(replay.snapshot(frame)) == encode(snapshot)
        assert (len(history.rounds), len(history.moments)) == (rounds, moments)


def test_next_decision_stops_where_the_explanations_change(recorded):
    path, frames = recorded
    frame = Replay(path, GAMES).next_decision(0)
    assert frames[0][1:] == frames[frame - 1][1:] != frames[frame][1:]


@pytest.mark.parametrize(
    "change",
    [
        lambda header: header.update(rules_version=0),
        lambda header: header["rounds"][1]["record"]["outcome"].update(seconds=0.123),
    ],
)
def test_under_changed_rules_a_replay_is_watched_but_not_rerun(recorded, tmp_path, change):
    replay = Replay(with_header(recorded[0], tmp_path, change), GAMES)
    assert encode(replay.snapshot(5)) == encode(recorded[1][5][0])
    with pytest.raises(UserError, match="rules have changed"):
        replay.rerun()


def test_a_newer_format_asks_for_an_update(recorded, tmp_path):
    with pytest.raises(UserError, match="Update Evenmatch"):
        Replay(with_header(recorded[0], tmp_path, lambda header: header.update(format=99)), GAMES)


def test_a_replay_never_runs_the_files_that_it_names(recorded, tmp_path):
    trap = tmp_path / "trap.py"
    trap.write_text("raise SystemExit('ran')")
    names = {"engine": f"{trap}:Engine", "player": f"{trap}:Player"}
    replay = Replay(with_header(recorded[0], tmp_path, lambda header: header.update(names)), GAMES)
    assert len(replay.rerun()) == 4


@given(at=st.floats(0, 1), junk=st.binary(max_size=4), truncated=st.booleans())
def test_a_damaged_replay_gets_a_message_or_gives_the_true_match(recorded, at, junk, truncated):
    data, damaged = recorded[0].read_bytes(), recorded[0].with_name("damaged.replay")
    cut = int(at * len(data))
    damaged.write_bytes(data[:cut] + (b"" if truncated else junk + data[cut + len(junk) :]))
    with suppress(UserError):
        replay = Replay(damaged, GAMES)
        assert replay.rerun() == Replay(recorded[0], GAMES).rerun()
        for frame in range(0, replay.frames, 60):
            replay.history(frame)
            assert encode(replay.snapshot(frame)) == encode(recorded[1][frame][0])


def test_a_replay_is_opened_no_more_often_for_having_more_rounds(tmp_path, monkeypatch):
    match = Match(prepare(GAMES["mole"], player="expert"), record=True)
    match.play(30)
    match.recorder.save(tmp_path / "long.replay")
    opened, real = [], zipfile.ZipFile
    monkeypatch.setattr(zipfile, "ZipFile", lambda path: opened.append(path) or real(path))
    assert len(Replay(tmp_path / "long.replay", GAMES).rerun()) == 30 and len(opened) == 2
