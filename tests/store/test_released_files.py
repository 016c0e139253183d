"""What 0.1.0 stored opens whole. The files are never made again."""

import json
import sqlite3
from contextlib import closing

import pytest

from game.catalog import GAMES, load_settings
from game.core.config.documents import load_document
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.launcher.options_file import options_problem, saved_options
from game.launcher.progress import Progress
from game.modes.classroom.lessons.lesson import Lesson
from game.modes.research.designs import load_design
from game.modes.research.pools.pool import stored_pool
from game.modes.research.pools.pool_file import read_pool
from game.modes.research.questionnaires import load_questionnaire
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.setup.programme import load_programme
from game.store import upgrading
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.opening import open_records
from game.store.profiles import all_profiles, find_profile
from tests.store.folders import OLD_FOLDER, STORED, lay_old_folder

YAML = STORED / "yaml-0.1.0"


def check_participant(profile):
    sessions = all_sessions(profile)
    assert [(s.effort, s.pain, s.note) for s in sessions] == [
        (3 + n, n, f"Séance {n + 1}") for n in range(3)
    ]
    with closing(
        sqlite3.connect(f"{(OLD_FOLDER / 'evenmatch.sqlite').as_uri()}?immutable=1", uri=True)
    ) as old:
        times = [row[0] for row in old.execute("SELECT reach_s FROM trials ORDER BY id")]
    assert [trial.reach_s for each in sessions for trial in each.trials()] == times
    assert sum(len(each.paths()) for each in sessions) == len(times)
    participant = load_participant(profile)
    assert (participant.hand, participant.mole.limits.up) == ("left", 1)
    assert participant.comfortable_reach(profile)[:4] == (1.6, 2.0, 1.2, 1.6)
    assert "Reaching report" in (profile.folder / "report.html").read_text("utf-8")


def check_player(profile):
    assert [len(profile.rounds(name)) for name in GAMES] == [3, 1, 3, 10]
    assert profile.preferences()["fighter"]["challenge"] == "tough"
    assert Replay(profile.folder / "replays/first.replay", GAMES).frames > 60


def test_the_data_folder_opens_with_every_record_and_file(home):
    lay_old_folder(home)
    with closing(open_records()) as database:
        assert database.notices == [upgrading.NOTICE]
        check_participant(find_profile(database, "007"))
        check_player(find_profile(database, "Player one"))
        assert stored_pool(database) == read_pool(home / "everyone.pool")


@pytest.mark.parametrize("name", ["fighter", "moba", "fps"])
def test_an_experts_saved_skill_still_makes_the_opponent_stronger(home, name):
    lay_old_folder(home)
    with closing(open_records()) as database:
        state = find_profile(database, "Player one").engine_state(name, "adaptive")
    fresh, known = (Match(prepare(GAMES[name], player="expert")) for _ in range(2))
    known.load(state)
    for match in (fresh, known):
        match.start_round()
    assert known.engine.strength > fresh.engine.strength + 0.1


def test_someone_who_played_before_there_were_ranks_has_one(home):
    lay_old_folder(home)
    with closing(open_records()) as database:
        player = find_profile(database, "Player one")
        points = {name: Progress(player, game).points() for name, game in GAMES.items()}
    # Their last skills were 0.582, 0.826, 0.693 and 0.791. The last two games bend the scale.
    assert points == {"fighter": 582, "moba": 826, "fps": 662, "mole": 789}


def test_backups_restore_whole_under_the_identity_that_their_store_gets(home, tmp_path):
    lay_old_folder(home)
    with closing(open_records()) as clinic, closing(Database(tmp_path / "other")) as other:
        check_participant(restore(other, OLD_FOLDER / "007.evenmatch"))
        check_player(restore(other, STORED / "backup-schema-3-player.evenmatch"))
        restore(other, STORED / "backup-schema-3-rater.evenmatch")
        assert len(stored_pool(other).ratings) == 4
        for profile in all_profiles(other):
            twin = find_profile(clinic, profile.name)
            assert profile.uid == twin.uid
            assert [s.uid for s in all_sessions(profile)] == [s.uid for s in all_sessions(twin)]


def test_saved_options_are_honoured(home):
    lay_old_folder(home)
    settings = load_settings(saved_options())
    assert options_problem() == ""
    assert (settings.audio.music, settings.window.width, settings.mole.theme) == (0.1, 1024, "pond")
    assert settings.controls["fighter"]["jump"] == ["key:i", "pad:up"]


def test_every_value_in_a_users_settings_file_is_honoured():
    import yaml

    def check(written, resolved):
        for key, value in written.items():
            check(value, resolved[key]) if isinstance(value, dict) else None
            assert isinstance(value, dict) or resolved[key] == value, key

    path = YAML / "settings.yaml"
    written = yaml.safe_load(path.read_bytes())
    for game in ("fighter", "moba", "fps"):
        del written[game]["adaptive"]  # that release's own tuning, which gives way to today's
    del written["moba"]["ladder"]
    check(written, load_settings([path]).model_dump(mode="json"))


@pytest.mark.parametrize(
    ("game", "level", "more"),
    [
        ("moba", "map", ()),
        ("fighter", "stage", ()),
        ("fps", "arena", ("--set", f"fps.rulebase={YAML / 'rulebase.yaml'}")),
        ("mole", "board", ()),
    ],
)
def test_a_users_level_is_played_and_drawn(cli, game, level, more):
    words = (game, "--level", YAML / f"{level}.yaml", "--settings", YAML / "settings.yaml", *more)
    code, printed, _ = cli("simulate", *words, "--rounds", 1, "--json")
    assert code == 0 and json.loads(printed)["rounds"][0]["seconds"] > 1
    assert cli("watch", *words, "--overlay", "--frames", 3)[0] == 0


def test_a_users_other_files_open():
    assert load_programme(YAML / "programme.yaml").training_minutes == 9
    assert load_design(YAML / "study.yaml").matches == 10
    assert len(load_questionnaire(str(YAML / "questionnaire.yaml")).items) == 6
    assert load_document(YAML / "lesson.yaml", Lesson).game == "moba"
