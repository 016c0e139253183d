from game.modes.research.pools.exporting import export_pool
from game.modes.research.pools.importing import import_pool
from game.modes.research.pools.pool import stored_pool
from game.modes.research.pools.pool_file import read_pool
from game.modes.research.ratings import participants
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.deleting import delete_profile
from game.store.profiles import all_profiles


def test_deleting_a_participant_leaves_nothing(database, pool, home):
    import_pool(database, pool)
    code, person = next(iter(participants(database).items()))
    export_pool(database, home / "mine.pool", person)
    delete_profile(person)
    assert stored_pool(database).participants == [c for c in pool.participants if c != code]
    assert not (home / "mine.pool").exists()
    assert code.encode() not in database.path.read_bytes()


def test_deleting_one_of_two_copies_of_a_participant_is_no_withdrawal(
    database, pool, home, tmp_path
):
    import_pool(database, pool)
    export_pool(database, home / "all.pool")
    first = all_profiles(database)[0]
    back_up(first, tmp_path / "one.evenmatch")
    restore(database, tmp_path / "one.evenmatch", "Again")
    delete_profile(first)
    assert read_pool(home / "all.pool") == pool
    assert import_pool(database, pool).withdrawn == 0
