import json
import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from game.core.errors import UserError
from game.fighter.content.model_card import own_folder
from game.fighter.opponent.player_state.model_file import load_models
from game.modes.research.analysis import fitting, training
from game.modes.research.analysis.raters import measures
from game.modes.research.ratings import unpack_frames
from tests.modes.research.pools.rig import write_pool


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr("game.lab.batch.cpu_count", lambda: 1)


@pytest.fixture
def libraries():
    try:
        fitting.require_libraries()
    except UserError as error:
        assert not os.environ.get("CI"), "CI must be able to train"
        pytest.skip(str(error))


@pytest.fixture
def few_fragments(monkeypatch, libraries):
    monkeypatch.setattr(training, "FRAGMENTS_PER_ROUND", 3)
    monkeypatch.setitem(fitting.FOREST, "n_estimators", 8)


@pytest.mark.parametrize("kind", fitting.KINDS)
def test_compiled_predictions_match_the_library(rated, libraries, kind):
    data = training.dataset(rated)
    labels, unseen = data.labels("challenge")[data.rounds], data.players < 3
    fitted = fitting.fit(kind, data.windows[~unseen], labels[~unseen], seed=0)
    theirs = fitted.estimator.predict_proba(data.windows[unseen])[:, 1]
    assert np.ptp(theirs) > 0.3
    assert fitted.model.predict(data.windows[unseen]) == pytest.approx(theirs, abs=1e-6)


def test_a_planted_liking_is_found_and_shuffled_labels_are_not(rated, few_fragments):
    data = training.dataset(rated)
    leads = [measures(unpack_frames(each.frames))["lead"] for each in data.ratings]
    labels = np.array(leads) > np.median(leads)
    found = training.train_state(data, "flow", labels, seed=0, folds=2)
    assert not found.problem
    assert {"hp_difference", "player_hp"} & set(found.best.card.top_features)
    shuffled = np.random.default_rng(0).permutation(labels)
    assert "the baseline" in training.train_state(data, "flow", shuffled, 0, 2).problem


def test_splitting_by_fragment_leaks_what_splitting_by_player_does_not(
    rated, libraries, monkeypatch
):
    monkeypatch.setattr(training, "KINDS", {"logistic": ""})
    data = training.dataset(rated)
    # Each window gives away its player, and each player gives all their rounds one label.
    data.windows[:] = np.random.default_rng(0).integers(0, 100, (10, 1260))[data.players]
    labels = np.zeros(len(data.ratings), bool)
    labels[data.rounds] = data.players % 2
    by_fragment, by_player = (
        training.cross_validate(data, "flow", labels, split, 0, 2)["logistic"].mean()
        for split in ("fragment", "player")
    )
    assert by_fragment == 1 and by_player < 0.8


@pytest.mark.parametrize(
    ("counts", "high"),
    [((10, 0, 34), 34), ((10, 31, 3), 34), ((10, 24, 10), 10), ((7, 0, 37), 0), ((0, 44, 0), 0)],
)
def test_ties_at_the_median_are_high_only_if_too_few_lie_above_it(counts, high):
    ratings = [SimpleNamespace(scores={"flow": each}) for each in np.repeat([1, 3, 5], counts)]
    labels = training.Dataset(ratings, False, None, None, None).labels("flow")
    assert labels.tolist() == [False] * (44 - high) + [True] * high


def test_an_interval_counts_players_and_not_fragments():
    # Players score 1, 0.5 and 0.75: a standard error of 0.25 / sqrt(3), and t(2) = 4.303.
    right, players = np.array([1, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0]), np.repeat([0, 1, 2], 4)
    for copies in (1, 50):
        estimate = training.by_player(np.tile(right, copies), np.tile(players, copies))
        assert estimate == pytest.approx((0.75, 0.129, 1, 3), abs=1e-3)


def test_rounds_under_earlier_rules_are_used_and_those_under_newer_ones_counted(rated):
    def with_version(version):
        odd = rated.ratings[0].model_copy(update={"rules_version": version})
        return training.dataset(rated.model_copy(update={"ratings": (odd, *rated.ratings[1:])}))

    assert len(with_version(1).ratings) == 40 and "version 1" in with_version(1).notes[0]
    with pytest.raises(UserError, match=r"has 39 from 10.*newer rules: 1"):
        with_version(99)


def test_a_missing_openmp_library_is_named(monkeypatch):
    def refuse(name):
        raise OSError("Library not loaded: libomp.dylib")

    monkeypatch.setattr(fitting, "import_module", refuse)
    with pytest.raises(UserError, match="brew install libomp"):
        fitting.require_libraries()


def only_challenge_varies(rated, **changes):
    def flattened(rating):
        asked = zip(rating.questionnaire.items, rating.answers, strict=True)
        answers = tuple(said if item.scale == "challenge" else 4 for item, said in asked)
        return rating.model_copy(update={"answers": answers})

    return rated.model_copy(update={"ratings": tuple(map(flattened, rated.ratings)), **changes})


def test_train_installs_only_the_models_that_earn_it(cli, rated, few_fragments, tmp_path):
    write_pool(tmp_path / "class.pool", only_challenge_varies(rated, simulated=False))
    assert cli("ratings", "import", tmp_path / "class.pool")[0] == 0
    code, printed, _ = cli("train", "--out", tmp_path / "out", "--json")
    models = {each["state"]: each for each in json.loads(printed)["models"]}
    assert code == 0 and models["challenge"]["installed"]
    assert models["flow"]["problem"].startswith("Only one class")
    assert [path.name for path in own_folder().iterdir()] == ["challenge.npz"]
    assert load_models("own")["challenge"].card.source == "trained on 10 people's ratings"
    assert "Majority baseline" in (tmp_path / "out" / "index.html").read_text()


def test_simulated_ratings_install_nothing(cli, rated, few_fragments, tmp_path, home, monkeypatch):
    monkeypatch.setattr(training, "train_state", lambda data, state, *_: fits[state])
    starters = load_models("starter")
    accuracy = dict.fromkeys(fitting.KINDS, training.Estimate(0.7, 0.6, 0.8, 10))
    fits = {s: training.StateFit(s, "", 0.5, accuracy, each) for s, each in starters.items()}
    write_pool(tmp_path / "simulated.pool", rated)
    monkeypatch.chdir(tmp_path)
    code, printed, _ = cli("train", "--data", "simulated.pool")
    assert code == 0 and "trained on simulated players" in printed
    assert [path.name for path in (tmp_path / "results").iterdir()] == ["train-simulated"]
    assert len(list((tmp_path / "results/train-simulated/models").iterdir())) == 4
    assert not home.exists()


def test_too_little_data_is_said_plainly(cli, libraries, tmp_path):
    code, _, said = cli("train", "--out", tmp_path)
    assert code == 2 and "Too little data" in said


def test_without_the_extra_training_says_how_to_install_it_and_playing_works(tmp_path):
    script = """
import sys
sys.modules.update(sklearn=None, lightgbm=None)
from game.cli.main import main
play = ["simulate", "fighter", "--engine", "competence", "--rounds", "1", "--json"]
print([main(words) for words in (["train"], ["reproduce", "moon"], play)])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("[2, 2, 0]\n")
    assert done.stderr.count('pip install -e ".[train]"') == 2
