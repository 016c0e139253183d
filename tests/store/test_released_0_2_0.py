"""What 0.2.0 stored opens whole. The files are never made again."""

import json
import sqlite3
from contextlib import closing

import pytest
import yaml

from ddalib import Controller, Difficulty
from game.catalog import GAMES, load_settings
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.launcher.options_file import options_problem, saved_options
from game.launcher.progress import Progress
from game.modes.therapy.home.prescribing import weekly_goal
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.mole.rush.scores import high_scores
from game.store import upgrading
from game.store.backups.merging import merge
from game.store.backups.restoring import restore
from game.store.lists import is_at_home
from game.store.opening import open_records
from game.store.profiles import find_profile
from tests.store.folders import RELEASED, SECOND_PARTICIPANT, lay_released_folder


def opened(home, folder=None):
    if folder:
        lay_released_folder(home, folder)
    return closing(open_records())


def times_in(folder):
    address = f"{(RELEASED / folder / 'evenmatch.sqlite').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as old:
        return [row[0] for row in old.execute("SELECT reach_s FROM trials ORDER BY id")]


def check_set_up(profile):
    person = load_participant(profile)
    assist = person.mole.assist
    assert (person.hand, person.affected, person.longest_minutes) == ("left", "left", 20)
    assert (assist.gain_x, assist.gain_y, person.mole.limits.up) == (1.5, 1.2, 1)
    assert person.calibration(profile) == ((0.1, 1.6, 1.2, 1.7), ("left",))
    assert weekly_goal(profile) == 4 and person.mole.limits.left == 0


def check_trials(profile, folder):
    sessions = all_sessions(profile)
    assert [trial.reach_s for each in sessions for trial in each.trials()] == times_in(folder)
    assert sum(len(each.paths()) for each in sessions) == len(times_in(folder))


def check_participant(profile):
    check_set_up(profile)
    check_trials(profile, "clinic")
    assert [(s.effort, s.pain, s.note, s.mark, s.place) for s in all_sessions(profile)] == [
        (3, 1, "Séance 1", "practice", "clinic"),
        (4, 2, "Séance 2", "", "clinic"),
        (5, 8, "Séance 3", "", "clinic"),
        (4, 2, "", "", "home"),
    ]
    assert all_sessions(profile)[0].corrections()[0].reason == "A trial run"


def check_player(profile):
    earned = {name: Progress(profile, game) for name, game in GAMES.items()}
    points = {name: each.points() for name, each in earned.items()}
    assert points == {"fighter": 591, "moba": 305, "fps": 504, "mole": 803}
    assert earned["fighter"].heroes() == ["tide", "pip", "moss"] and not earned["moba"].heroes()
    assert {name: [rival.name for rival in each.beaten()] for name, each in earned.items()} == {
        "fighter": ["pip", "moss"],
        "moba": ["bramble", "grum"],
        "fps": ["rivet", "heron"],
        "mole": [],
    }
    for name, each in earned.items():
        assert each.finished_tutorial() and [best.text for best in each.bests()] == ["31.5 s"]
        match = Match(prepare(GAMES[name], player="expert"))
        match.load(profile.engine_state(name, "adaptive"))
        assert match.rank.points == points[name]
    assert [entry[:3] for entry in high_scores(profile)] == [(21050, 8, True), (8413, 5, False)]
    assert profile.preferences()["moba_hero"] == "archer"


def test_the_clinic_opens_with_every_record(home):
    with opened(home, "clinic") as database:
        assert database.notices == [upgrading.NOTICE]
        check_participant(find_profile(database, SECOND_PARTICIPANT))
        check_player(find_profile(database, "Player two"))
        # The set-up named it by a path, and the folder has moved since.
        programme = load_participant(find_profile(database, SECOND_PARTICIPANT)).chosen_programme()
    assert (programme.hit_rate, programme.side, programme.side_share) == (0.85, "right", 0.6)
    assert options_problem() == "" and load_settings(saved_options()).mole.selection == "dwell"


def test_its_backups_restore_whole(home):
    with opened(home) as database:
        check_participant(restore(database, RELEASED / "participant.evenmatch"))
        check_player(restore(database, RELEASED / "player.evenmatch"))


@pytest.mark.parametrize("folder", ["home", None])
def test_a_home_copy_opens_and_takes_the_file_that_was_sent(home, folder):
    with opened(home, folder) as database:
        profile = restore(database, RELEASED / "sent-home.evenmatch")
        check_set_up(profile)
        assert is_at_home(profile)
        assert load_participant(profile).chosen_programme().title == "Short evening"
        if folder:
            check_trials(profile, folder)


def test_the_file_that_was_brought_back_adds_its_new_session(home):
    with opened(home, "clinic") as database:
        merged = merge(database, RELEASED / "brought-back.evenmatch")
        assert (merged.added, merged.known) == (1, 1)
        assert [s.pain for s in all_sessions(merged.profile) if s.place == "home"] == [2, 3]


def test_every_value_in_a_users_settings_file_is_honoured_but_unedited_tuning():
    def check(written, resolved):
        for key, value in written.items():
            if isinstance(value, dict):
                check(value, resolved[key])
            else:
                assert resolved[key] == value, key

    path = RELEASED / "settings.yaml"
    written, loaded = yaml.safe_load(path.read_bytes()), load_settings([path])
    del written["fighter"]["adaptive"]  # as 0.2.0 shipped it, for an opponent who has since changed
    del written["moba"]["adaptive"], written["moba"]["ladder"]
    assert loaded.moba.adaptive == load_settings().moba.adaptive
    assert loaded.fighter.adaptive == load_settings().fighter.adaptive
    check(written, loaded.model_dump(mode="json"))


@pytest.mark.parametrize(
    ("game", "level", "more"),
    [
        ("moba", "one-lane", ("--hero", RELEASED / "hero.yaml")),
        ("moba", "three-lanes", ()),
        ("moba", "long-war", ()),
        ("fighter", "shrine", ()),
        (
            "fps",
            "reactor",
            ("--set", f"fps.rulebase={RELEASED}/levels/fps/rulebases/standard.yaml"),
        ),
    ],
)
def test_a_users_level_and_hero_are_played_and_drawn(cli, game, level, more):
    path = RELEASED / "levels" / game / f"{level}.yaml"
    assert cli("watch", game, "--level", path, *more, "--frames", 3)[0] == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_can_be_watched(game):
    replay = Replay(RELEASED / f"{game}.replay", GAMES)
    assert replay.history(replay.frames - 1).rounds and replay.snapshot(replay.frames // 2)


def test_ddalib_takes_its_saved_state():
    saved = json.loads((RELEASED / "ddalib.json").read_bytes())
    controller, difficulty = Controller(), Difficulty(0.75, speed=(1, 9))
    controller.load(saved["controller"])
    difficulty.load(saved["difficulty"])
    assert controller.strength == pytest.approx(0.57, abs=0.05)
    assert difficulty.speed == pytest.approx(6.2, abs=0.4)
