"""Started from a shortcut, where nothing that is printed can be seen."""

import errno
import os
import sys

import pytest

from game.cli.main import main


@pytest.fixture
def shown(monkeypatch):
    messages = []
    monkeypatch.setattr("game.shell.window.failure_window.show_failure", messages.append)
    return messages


def run_unseen(monkeypatch, words):
    """With errors going to NUL, which Windows calls a terminal."""
    with open(os.devnull, "w") as nowhere, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(nowhere, "isatty", lambda: True)
        patch.setattr(sys, "stderr", nowhere)
        try:
            return main(words.split())
        except SystemExit as stop:
            return stop.code


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--fullscreen", "--fullscreen"),
        ("mole", "invalid choice"),
        ("play", "GAME"),
        ("play mole --seed x", "--seed"),
        ("play mole --hard", "--hard"),
        ("play chess", "Unknown game"),
    ],
)
def test_a_bad_option_is_shown_in_a_window(shown, monkeypatch, words, said):
    assert run_unseen(monkeypatch, words) == 2
    assert len(shown) == 1 and said in shown[0]


@pytest.mark.parametrize("words", ["simulate mole --hard", "simulate chess", "session --player x"])
def test_a_script_is_held_up_by_no_window_unless_it_has_no_console(shown, monkeypatch, words):
    assert (run_unseen(monkeypatch, words), shown) == (2, [])
    monkeypatch.setattr(sys, "__stderr__", None)
    assert (run_unseen(monkeypatch, words), len(shown)) == (2, 1)


def test_a_mistyped_command_in_a_script_with_a_log_opens_no_window(shown, monkeypatch, tmp_path):
    with (tmp_path / "log").open("w") as log, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", log)
        with pytest.raises(SystemExit):
            main(["simulat"])
    assert shown == [] and "invalid choice" in (tmp_path / "log").read_text()


def test_a_disk_that_fails_is_never_taken_for_a_closed_pipe(cli, monkeypatch):
    def fail(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("game.core.config.settings_text.commented_yaml", fail)
    code, _, said = cli("settings")
    assert code == 2 and "Cannot use a file" in said


def test_whoever_can_read_the_message_gets_no_window(shown, cli):
    code, _, said = cli("play", "mole", "--hard")
    assert (code, shown) == (2, []) and "unrecognized arguments: --hard" in said
