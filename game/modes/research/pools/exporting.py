"""Writing the ratings that are kept here to a pool file."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import UserError
from game.core.files.saving import Kind, write_bytes
from game.modes.research.pools import migration
from game.modes.research.pools.pool import Pool, stored_pool, without_withdrawn
from game.modes.research.pools.pool_file import packed, pool_label, read_pool
from game.store.database import Database
from game.store.identity import digest
from game.store.profiles import Profile
from game.store.saved_files import writing_for


def _is_simulated(path: Path) -> bool:
    with suppress(UserError):
        return read_pool(path).simulated
    return False


SIMULATED_POOL = Kind("a pool of simulated ratings", _is_simulated)


def export_pool(database: Database, path: Path, profile: Profile | None = None) -> Pool:
    """Write everyone's ratings or one profile's, over nothing but the same export made earlier."""
    with database.transaction():
        pool = stored_pool(database, profile)
    if not pool.ratings:
        whose = f"{profile.label} has" if profile else "There are"
        raise UserError(f"{whose} no ratings to export yet.")
    label = f"ratings-{digest(database.uid, profile and profile.uid)}.json"

    def is_earlier(old_path: Path) -> bool:
        try:
            old = without_withdrawn(database, read_pool(old_path))
        except UserError:
            return False
        old_label = pool_label(old_path) or migration.missing_label(old, pool, label)
        lost = {each.uid for each in old.ratings} - {each.uid for each in pool.ratings}
        return old_label == label and not lost

    kind = Kind("an earlier pool of these same ratings", is_earlier)
    if profile:
        with writing_for(profile, path, kind) as scratch:
            scratch.write_bytes(packed(pool, label))
    else:
        write_bytes(path, kind, packed(pool, label))
    return pool
