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
from game.modes.research.pools.pool_file import pool_label, read_pool
from game.modes.research.ratings import add_rating, join, participants, unpack_frames
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.profiles import all_profiles, create_profile
from tests.modes.research.pools.rig import write_pool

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


def test_an_unlabelled_pool_is_replaced_only_by_an_export_of_the_same_people(
    database, pool, tmp_path
):
    import_pool(database, pool)
    one = all_profiles(database)[0]
    write_pool(tmp_path / "one.pool", stored_pool(database, one))  # with no label, as 0.1.0 did
    with pytest.raises(UserError, match="not an earlier pool"):
        export_pool(database, tmp_path / "one.pool")
    export_pool(database, tmp_path / "one.pool", one)
    assert pool_label(tmp_path / "one.pool")
