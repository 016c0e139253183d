import pytest

from game.catalog import load_settings, settings_model
from game.core.config.settings import changed, resolve
from game.core.config.settings_text import commented_yaml
from game.core.config.yaml_tree import parse_tree, read_tree
from game.core.errors import UserError
from game.core.files import paths


def test_later_layers_win_and_leave_other_keys_alone(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("Audio:\n  music: 0.1\n  effects: 0.2\nwindow:\n")
    settings = load_settings([file], ["audio.music=0.9"])
    assert (settings.audio.music, settings.audio.effects) == (0.9, 0.2)
    assert settings.window == load_settings().window


def test_a_fault_is_blamed_on_the_layer_that_holds_it(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("\naudio:\n  music: 7\n")
    with pytest.raises(UserError, match=r"mine.yaml, line 3: audio.music is '7'.*0 to 1"):
        load_settings([file], ["audio.effects=0.5"])
    with pytest.raises(UserError, match=r"--set audio.musc=1.*Did you mean 'music'"):
        load_settings([], ["audio.musc=1"])


def test_a_change_is_checked_and_leaves_the_original():
    settings = load_settings()
    assert changed(settings, "window.width", 800).window.width == 800
    assert settings == load_settings()
    with pytest.raises(UserError, match="640 to 7680"):
        changed(settings, "window.width", 3)


def test_printed_settings_read_back_the_same():
    settings = load_settings([], ["audio.music=0.15", "controls.mole.left=[key:q]"])
    assert resolve(settings_model(), [parse_tree(commented_yaml(settings), "printed")]) == settings


def test_the_shipped_file_lists_every_setting_at_its_default():
    defaults = settings_model()()
    assert read_tree(paths.SETTINGS).value == parse_tree(commented_yaml(defaults), "printed").value
