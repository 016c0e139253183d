"""The window, with a drive that is dead, a folder that is locked, or a file that is open."""

import errno
import random
import threading
from contextlib import closing

import pytest

from game.catalog import GAMES, load_settings
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.launcher import drives
from game.launcher.arcade import Arcade
from game.launcher.files import FileChooser
from game.modes.classroom.replays.library import ReplaysScreen, open_replay
from game.shell.ui.dialogs import Message
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button
from game.store.deleting import delete_profile
from tests.disks import intercepted, locked, missing_drive, refuse
from tests.driver import Driver
from tests.wander import wander


def labels(driver):
    return [row.label for row in driver.screen.menu.items]


@pytest.fixture
def dead(arcade, tmp_path, monkeypatch):
    """A drive on which every call hangs, until the event is set."""
    (share := tmp_path / "share").mkdir()
    answers, window = threading.Event(), threading.current_thread()

    def hear(call, path, changes):
        if path.is_relative_to(share):
            assert threading.current_thread() is not window, "the window would freeze"
            answers.wait()

    monkeypatch.setattr(drives, "_usual_places", lambda: {"Here": tmp_path.parent, "Net": share})
    arcade.waits_for_drives = False
    with intercepted(hear):
        yield share, answers
        answers.set()


def settle(driver):
    driver.waits_for_drives = True
    driver.frames()


def test_a_dead_drive_freezes_nothing_and_another_can_be_chosen(arcade, dead, tmp_path):
    arcade.app.profile.prefer("folder", str(dead[0]))
    arcade.app.push(chooser := FileChooser(arcade.app, "Save", print))
    arcade.frames(2)
    assert labels(arcade) == ["Drives and places", "Type a path"] and "Waiting" in chooser.subtitle
    arcade.choose("Drives")
    assert "Net (not answering)" in labels(arcade)
    arcade.choose("Here")
    settle(arcade)
    dead[1].set()  # a late answer moves nothing
    arcade.frames(5)
    assert chooser.folder == tmp_path.parent and labels(arcade)[0] == "Save here"


def test_a_slow_drive_is_shown_once_it_answers(arcade, dead):
    arcade.app.push(chooser := FileChooser(arcade.app, "Save", print))
    arcade.choose("Type a path")
    arcade.type(str(dead[0]))
    arcade.tap("return")
    assert chooser.is_waiting
    dead[1].set()
    settle(arcade)
    assert chooser.folder.name == "share"


def test_a_denied_folder_says_so_and_cannot_be_saved_in(arcade, tmp_path):
    (tmp_path / "Documents" / "inner").mkdir(parents=True)
    (tmp_path / "Documents" / "._inner").mkdir()
    arcade.app.push(chooser := FileChooser(arcade.app, "Save", print))
    with locked(tmp_path / "Documents"):
        chooser.go(tmp_path / "Documents")
        arcade.frames()
    assert "cannot be read" in labels(arcade)[0] and "denied" in chooser.menu.focused.help()
    assert "Save here" not in labels(arcade)
    arcade.tap("return")
    assert labels(arcade)[0] == "Save here" and labels(arcade)[4:] == ["inner"]


def test_a_stick_that_is_pulled_after_it_was_chosen_is_not_made_anew(arcade, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    chosen = []
    arcade.app.push(chooser := FileChooser(arcade.app, "Save", chosen.append))
    chooser.go(stick)
    arcade.frames()
    stick.rmdir()
    arcade.choose("Save here")
    assert not chosen and "cannot be read" in labels(arcade)[0]


def test_a_typed_path_on_a_missing_drive_comes_back_to_be_mended(arcade):
    arcade.app.push(FileChooser(arcade.app, "Save", print))
    arcade.choose("Type a path")
    with missing_drive() as drive:
        arcade.type(str(drive / "reports"))
        arcade.tap("return")
    assert isinstance(entry := arcade.screen, TextEntry)
    assert entry.text == str(drive / "reports") and "Cannot read" in entry.problem


def test_with_the_records_on_a_missing_drive_one_plays_as_a_guest(monkeypatch):
    with missing_drive() as drive:
        monkeypatch.setenv("EVENMATCH_HOME", str(drive / "records"))
        with closing(Arcade(load_settings())) as app:
            driver = Driver(app)
            assert "drive is not there" in driver.screen.text and "guest" in driver.screen.text


def test_a_page_whose_folder_is_locked_says_so_and_traps_no_one(arcade, home):
    (home / "replays").mkdir()
    app, first = arcade.app, arcade.screen
    app.scripted = False
    arcade.choose("Classroom")
    classroom = arcade.screen
    with locked(home / "replays"):
        arcade.choose("Replays")
        assert isinstance(arcade.screen, Message) and "denied" in arcade.screen.text
        arcade.tap("escape")
    assert arcade.screen is classroom
    app.push(replays := ReplaysScreen(app))
    app.push(MenuScreen(app, "Above it"))
    with locked(home / "replays"):
        arcade.tap("escape")
        assert arcade.screen is replays and "denied" in app._toast
        arcade.tap("escape")
        arcade.tap("escape")
    assert arcade.screen is first


def test_a_screen_that_meets_a_failing_disk_gives_a_message(arcade, home):
    arcade.app.scripted = False
    arcade.app.push(MenuScreen(arcade.app, "Page", [Button("Read", (home / "a").read_bytes)]))
    arcade.tap("return")
    assert f"Cannot use {home / 'a'}" in arcade.screen.text


def test_a_replay_that_was_watched_is_closed_so_that_its_owner_can_be_deleted(arcade):
    arcade.app.play_as("Ann")
    arcade.warm("mole")
    match, profile = (
        Match(prepare(GAMES["mole"], player="average"), record=True),
        arcade.app.profile,
    )
    match.step()
    match.recorder.save(path := arcade.app.replay_folder() / "a.replay", profile.folder)
    open_replay(arcade.app, path)
    arcade.frames(3)
    replay = arcade.screen.replay
    arcade.app.pop()
    assert replay._archive.fp is None
    assert delete_profile(profile) == "Deleted Ann." and not path.exists()


def test_a_disk_that_fails_at_random_never_ends_the_program(arcade, home):
    chance, failures = random.Random(0), []
    for name in GAMES:  # or the path taken would depend on how soon each was ready
        arcade.warm(name)

    def hear(call, path, changes):
        if path.is_relative_to(home) and chance.random() < 0.15:
            failures.append(call)
            refuse(chance.choice([errno.EIO, errno.ENOSPC, errno.EROFS]), path)

    with intercepted(hear):
        seen = wander(arcade, 150, seed=4)
    assert len(failures) > 5 and "Message" in seen
