"""Started from a shortcut, where nothing that is printed can be seen."""

import os
import sys

import pytest

from game.cli.main import main


@pytest.fixture
def shown(monkeypatch):
    messages = []
    monkeypatch.setattr("game.shell.last_word.show_failure", messages.append)
    return messages


def run_unheard(monkeypatch, words):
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
    assert run_unheard(monkeypatch, words) == 2
    assert len(shown) == 1 and said in shown[0]


@pytest.mark.parametrize("words", ["simulate mole --hard", "simulate chess", "session --player x"])
def test_a_script_is_held_up_by_no_window_unless_it_has_no_console(shown, monkeypatch, words):
    assert (run_unheard(monkeypatch, words), shown) == (2, [])
    monkeypatch.setattr(sys, "__stderr__", None)
    assert (run_unheard(monkeypatch, words), len(shown)) == (2, 1)


def test_whoever_can_read_the_message_gets_no_window(shown, cli):
    code, _, said = cli("play", "mole", "--hard")
    assert (code, shown) == (2, []) and "unrecognized arguments: --hard" in said
