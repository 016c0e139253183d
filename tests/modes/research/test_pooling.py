import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.errors import UserError
from game.modes.research.analysis.study_report import study_findings
from game.modes.research.pools.exporting import export_pool
from game.modes.research.pools.importing import import_pool
from game.modes.research.pools.pool import merged, stored_pool
from game.modes.research.pools.pool_file import read_pool
from game.modes.research.questionnaires import load_questionnaire
from game.modes.research.ratings import add_rating, join, participants, unpack_frames
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.profiles import all_profiles, create_profile
from tests.modes.research.pools import write_pool

reusing = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_a_pool_of_format_1_still_opens(pool):
    first = pool.ratings[0]
    assert (len(pool.ratings), len(pool.participants), len(pool.enrolments)) == (8, 2, 2)
    assert unpack_frames(first.frames)[0, :4].tolist() == [360, 0, 0, 260]
    assert set(first.scores) == {"challenge", "competence", "valence", "flow"}


def test_importing_twice_adds_nothing(database, pool):
    assert import_pool(database, pool) == (8, 2, 0, 0)
    assert import_pool(database, pool) == (0, 0, 8, 0)
    assert stored_pool(database) == pool


def test_a_later_export_brings_the_rest_of_a_study(database, pool):
    begun = tuple(e.model_copy(update={"rankings": (), "noticed": None}) for e in pool.enrolments)
    early = pool.model_copy(update={"ratings": pool.ratings[:3], "enrolments": begun})
    for each in (early, pool, early):
        import_pool(database, each)
    assert stored_pool(database) == pool


def test_namesakes_stay_apart_and_no_name_is_exported(database, pool, tmp_path):
    for number in range(2):
        computer = Database(None)
        person = create_profile(computer, "Samira")
        join(person)
        add_rating(person, pool.ratings[number])
        export_pool(computer, tmp_path / f"{number}.pool", person)
        computer.close()
        assert b"Samira" not in gzip.decompress((tmp_path / f"{number}.pool").read_bytes())
        import_pool(database, read_pool(tmp_path / f"{number}.pool"))
    assert len(participants(database)) == 2


def test_deleting_a_participant_leaves_nothing(database, pool, home):
    import_pool(database, pool)
    code, person = next(iter(participants(database).items()))
    export_pool(database, home / "mine.pool", person)
    delete_profile(person)
    assert stored_pool(database).participants == [c for c in pool.participants if c != code]
    assert not (home / "mine.pool").exists()
    assert code.encode() not in database.path.read_bytes()


def test_a_backup_restored_beside_its_profile_is_not_counted_twice(database, pool, tmp_path):
    import_pool(database, pool)
    back_up(all_profiles(database)[0], tmp_path / "one.evenmatch")
    restore(database, tmp_path / "one.evenmatch", "Again")
    assert stored_pool(database) == pool
    assert import_pool(database, pool) == (0, 0, 8, 0)


def test_a_damaged_record_names_its_participant(database, pool):
    import_pool(database, pool)
    database.rows("UPDATE ratings SET answers = '[9]' WHERE id = 1")
    with pytest.raises(UserError, match=f"{pool.ratings[0].participant} are damaged"):
        stored_pool(database)


def test_simulated_ratings_never_join_peoples(cli, stored, pool):
    code, _, said = cli("ratings", "import", stored / "ratings-format-1.pool")
    assert code == 2 and "simulated" in said
    with pytest.raises(UserError, match="never mixed"):
        merged([pool, read_pool(stored / "ratings-format-1.pool")])


def test_a_different_study_under_the_same_name_is_refused_whole(database, pool):
    other = pool.enrolments[0].design.model_copy(update={"rounds": 3})
    enrolment = pool.enrolments[0].model_copy(update={"design": other, "participant": "AAAA-AAAA"})
    import_pool(database, pool)
    with pytest.raises(UserError, match="two different studies"):
        import_pool(database, pool.model_copy(update={"ratings": (), "enrolments": (enrolment,)}))
    assert len(all_profiles(database)) == 2


def test_one_damaged_pool_does_not_stop_the_others(cli, pool, tmp_path):
    write_pool(tmp_path / "in" / "b.pool", pool)
    (tmp_path / "in" / "a.pool").write_bytes(b"half a download")
    code, printed, said = cli("ratings", "import", tmp_path / "in")
    assert code == 2 and "Ratings added: 8." in printed
    assert "1 of 2" in said and "a.pool" in said


def test_a_class_pools_its_files_from_the_command_line(cli, pool, tmp_path):
    write_pool(tmp_path / "in" / "a.pool", pool)
    write_pool(tmp_path / "in" / "copy of a.pool", pool)
    assert "Ratings added: 8." in cli("ratings", "import", tmp_path / "in")[1]
    assert cli("ratings", "export", tmp_path / "all.pool")[0] == 0
    assert read_pool(tmp_path / "all.pool") == pool
    assert len(json.loads(cli("ratings", "--json")[1])["ratings"]) == 8
    (tmp_path / "essay.txt").write_text("mine")
    assert cli("ratings", "export", tmp_path / "essay.txt")[0] == 2
    assert (tmp_path / "essay.txt").read_text() == "mine"


@reusing
@given(st.floats(0, 0.999), st.integers(0, 255))
def test_a_truncated_or_altered_pool_is_refused_or_unharmed(stored, tmp_path, share, flip):
    data = bytearray((stored / "ratings-format-1.pool").read_bytes())
    at = int(share * len(data))
    data[at] ^= flip
    (tmp_path / "bad.pool").write_bytes(data if flip else data[:at])
    with suppress(UserError):
        assert read_pool(tmp_path / "bad.pool") == read_pool(stored / "ratings-format-1.pool")


ODD_VALUES = [None, -1, 0, 99, 10**30, 1e308, "", "x" * 300, "\0", "flow", [], {}, [[1]], True]


@settings(reusing, max_examples=120)
@given(st.randoms(use_true_random=False), st.sampled_from(ODD_VALUES))
def test_a_pool_with_an_odd_value_is_refused_or_usable(pool, tmp_path, chance, odd):
    part = document = json.loads(pool.model_dump_json())
    part = chance.choice(part[chance.choice(["ratings", "enrolments"])])
    while True:
        key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (isinstance(part[key], dict | list) and part[key]) or chance.random() < 0.2:
            break
        part = part[key]
    part[key] = odd
    (tmp_path / "odd.pool").write_bytes(gzip.compress(json.dumps(document).encode(), 1))
    try:
        read = read_pool(tmp_path / "odd.pool")
    except UserError:
        return
    computer = Database(None)
    with suppress(UserError), pytest.MonkeyPatch.context() as patch:
        for plot in ("_score_plot", "action_plot"):
            patch.setattr(f"game.modes.research.analysis.study_report.{plot}", lambda *_: None)
        import_pool(computer, read)
        study_findings(stored_pool(computer), "Two opponents")
    computer.close()


def test_reversed_items_are_turned_round():
    # Enjoyment is 6 and a reversed 1. Balance is 5, a reversed 2 and a reversed 7.
    scores = load_questionnaire("match").scores([6, 5, 1, 2, 7, 3])
    assert scores == {"enjoyment": 6.5, "balance": 4, "noticed": 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "title: A\nitems:\n  - {text: B, scale: c, reverse: yes}",
            "line 3.*Did you mean 'reversed'",
        ),
        ("title: A\npoints: 10\nitems: [{text: B, scale: c}]", "line 2.*2 to 9"),
        ("title: A\nitems: [{text: B, scale: c}, {text: b, scale: d}]", "twice"),
        ("title: A\nitems: []", "at least 1"),
    ],
)
def test_a_faulty_questionnaire_is_explained(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_questionnaire(str(tmp_path / "own.yaml"))
