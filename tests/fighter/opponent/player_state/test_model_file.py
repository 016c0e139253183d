import io
import pickle
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.errors import UserError
from game.fighter.content.model_card import MAX_BYTES, own_folder
from game.fighter.opponent.player_state.model_file import (
    INPUTS,
    Trained,
    load_models,
    read_model,
    save_model,
)

ROWS = np.array([np.zeros(INPUTS), np.arange(INPUTS) % 400])
EXPECTED = [0.543189135, 0.427846119]  # LightGBM's own answers, when the file was made
reusing = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def frozen():
    return Path(__file__).parents[3] / "stored" / "model-format-1.npz"


def rewritten(source, path, name, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return path


def as_npy(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


def test_a_model_of_format_1_still_predicts_what_lightgbm_did(frozen):
    trained = read_model(frozen)
    assert (trained.card.kind, trained.card.source) == (
        "lightgbm",
        "trained on simulated players under version 1 of the rules",
    )
    assert trained.model.predict(ROWS) == pytest.approx(EXPECTED)


def test_a_saved_model_opens_in_plain_numpy(frozen, tmp_path):
    save_model(tmp_path / "copy.npz", read_model(frozen))
    with np.load(tmp_path / "copy.npz", allow_pickle=False) as arrays:
        assert arrays["weights"].shape == (1260,)
    assert read_model(tmp_path / "copy.npz").model.predict(ROWS) == pytest.approx(EXPECTED)


@reusing
@given(st.floats(0, 0.999))
def test_a_truncated_model_is_refused(frozen, tmp_path, share):
    whole = frozen.read_bytes()
    (tmp_path / "cut.npz").write_bytes(whole[: int(share * len(whole))])
    with pytest.raises(UserError, match="damaged"):
        read_model(tmp_path / "cut.npz")


@reusing
@given(st.integers(0, 10**6), st.integers(1, 255))
def test_an_altered_file_is_refused_or_unharmed(frozen, tmp_path, place, flip):
    data = bytearray(frozen.read_bytes())
    data[place % len(data)] ^= flip
    (tmp_path / "altered.npz").write_bytes(data)
    with suppress(UserError):
        assert read_model(tmp_path / "altered.npz").model.predict(ROWS) == pytest.approx(EXPECTED)


@settings(reusing, max_examples=150)
@given(st.integers(0, 7), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_an_altered_member_is_refused_or_safe_to_run(frozen, tmp_path, member, place, junk):
    def change(data):
        at = place % len(data)
        return data[:at] + junk + data[at + len(junk) :]

    with zipfile.ZipFile(frozen) as archive:
        name = archive.namelist()[member]
    with suppress(UserError):
        said = read_model(rewritten(frozen, tmp_path / "m.npz", name, change)).model.predict(ROWS)
        assert ((said >= 0) & (said <= 1)).all()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("weights.npy", pickle.dumps([0.0]), "damaged"),
        ("weights.npy", as_npy(np.array([{}], object)), "damaged"),
        ("weights.npy", as_npy(np.zeros(INPUTS + 1)), "1261 inputs"),
        ("weights.npy", as_npy(np.zeros((INPUTS, 1))), "damaged"),
        ("low.npy", as_npy(np.zeros(3, np.int32)), "one length"),
        ("value.npy", bytes(MAX_BYTES + 1), "limit of 4 MB"),
        ("card.json", b'{"format": 2}', "newer Evenmatch"),
    ],
    ids=["pickle", "objects", "too wide", "a table", "short", "huge", "newer"],
)
def test_a_wrong_member_is_named(frozen, tmp_path, name, content, message):
    with pytest.raises(UserError, match=message):
        read_model(rewritten(frozen, tmp_path / "m.npz", name, lambda _: content))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules_version": 99}, "version 99 of the fighter's rules"),
        ({"state": "valence"}, "not of flow"),
    ],
)
def test_a_model_for_other_rules_or_another_state_is_not_played(change, message):
    starter = load_models("starter")["flow"]
    save_model(
        own_folder() / "flow.npz", Trained(starter.card.model_copy(update=change), starter.model)
    )
    with pytest.raises(UserError, match=message):
        load_models("own")


def test_a_mistyped_folder_of_models_is_not_passed_over():
    with pytest.raises(UserError, match="not a folder of models"):
        load_models("startr")
