import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.core.errors import UserError
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.setup.programme import load_programme, shipped_programmes
from game.modes.therapy.setup.programme_files import save_programme
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.opening import open_records
from game.store.profiles import create_profile, find_profile
from tests.modes.therapy.carrying import altered
from tests.store.folders import RELEASED


@pytest.mark.parametrize("how", ["editor", "file", "moved"])
def test_a_programme_goes_wherever_the_participant_does(home, tmp_path, monkeypatch, how):
    own = load_programme("gentle").model_copy(update={"title": "Mine", "hit_rate": 0.55})
    with closing(open_records()) as database:
        profile = create_profile(database, "P01")
        name = str(save_programme(own))
        if how == "file":
            name = str((home / "programmes/Mine.yaml").rename(tmp_path / "Mine.yaml"))
        change_participant(profile, "programme", name)
        file = back_up(profile, tmp_path / "backup")
    (tmp_path / "Mine.yaml").unlink(missing_ok=True)
    home.rename(tmp_path / "moved")
    monkeypatch.setenv("EVENMATCH_HOME", str(tmp_path / ("moved" if how == "moved" else "other")))
    with closing(open_records()) as database:
        if how != "moved":
            save_programme(own.model_copy(update={"hit_rate": 0.9}))  # someone else's, of that name
            restore(database, file)
            assert load_programme(tmp_path / "other/programmes/Mine.yaml").hit_rate == 0.9
        assert load_participant(find_profile(database, "P01")).chosen_programme() == own


def test_a_backup_by_0_2_0_gets_its_programme_back_from_its_last_session(database, tmp_path):
    file = Path(shutil.copy(RELEASED / "participant.evenmatch", tmp_path))
    titled = altered(file, "UPDATE sessions SET plan = json_set(plan, '$.title', 'Short evening')")
    programme = load_participant(restore(database, titled)).chosen_programme()
    assert [block.minutes or block.reaches for block in programme.blocks] == [8, 0.15]


def test_the_shipped_programmes_share_one_assessment():
    programmes = [load_programme(name) for name in shipped_programmes()]
    assert [each.title for each in programmes] == [
        "Standard",
        "Practice",
        "Gentle",
        "First visit",
        "Assessment",
    ]
    assessments = {b for each in programmes for b in each.blocks if b.kind == "assessment"}
    assert len(assessments) == 1


def test_a_new_length_is_shared_among_the_training_blocks_alone():
    longer = load_programme("standard").adjusted(minutes=18, rest_s=5, hit_rate=0.6)
    assert [block.minutes or block.reaches for block in longer.blocks] == [8, 24, 6, 6, 6]
    assert (longer.rest_s, longer.hit_rate) == (5, 0.6)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("blocks: [{kind: training}]", "needs minutes"),
        ("blocks: [{kind: assessment, reaches: 8, minutes: 2}]", "takes no minutes"),
        ("engine: mine.py:Engine\nblocks: [{kind: training, minutes: 1}]", "Allowed: adaptive"),
        ("hitrate: 0.5\nblocks: [{kind: training, minutes: 1}]", "Did you mean 'hit_rate'"),
    ],
)
def test_a_faulty_programme_is_explained_with_its_line(tmp_path, line, said):
    (tmp_path / "own.yaml").write_text(f"title: 007\n{line}")
    with pytest.raises(UserError, match=f"(?s)line 2.*{said}"):
        load_programme(tmp_path / "own.yaml")
