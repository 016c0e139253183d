"""Adding pool files to the records."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.modes.research.pools.pool import Pool, merged, stored_pool, without_withdrawn
from game.modes.research.pools.pool_file import read_pool
from game.modes.research.ratings import (
    insert_rating,
    join,
    participants,
)
from game.modes.research.studies import save_enrolment
from game.store.database import Database
from game.store.profiles import NameTaken, Profile, create_profile


class Added(NamedTuple):
    """What an import did. All but ``participants`` count ratings."""

    ratings: int
    participants: int
    already_here: int
    withdrawn: int

    def __str__(self) -> str:
        words = (
            f"Ratings added: {self.ratings}. New participants: {self.participants}. "
            f"Ratings that were already here: {self.already_here}."
        )
        if self.withdrawn:
            words += f" Left out, as their participant was deleted here: {self.withdrawn}."
        return words


def import_files(database: Database, files: Sequence[Path]) -> tuple[Added, str]:
    """What was added, and why any file was left out. One bad file does not stop the others."""
    added, problems = [], []
    for file in files:
        try:
            added.append(import_pool(database, read_pool(file)))
        except UserError as error:
            problems.append(str(error) if str(file) in str(error) else f"{file}: {error}")
    if not added:
        raise UserError(" ".join(problems))
    count = f"Files left out: {len(problems)} of {len(files)}. The others were imported."
    total = Added(*map(sum, zip(*added, strict=True)))
    return total, " ".join([count, *problems]) if problems else ""


def import_pool(database: Database, pool: Pool) -> Added:
    """Add what is new. Each new participant gets a profile, so that they can be deleted."""
    if pool.simulated:
        raise UserError(
            "These ratings are simulated, and are never stored beside people's. To use them, "
            "give the file to train or study with --data."
        )
    allowed = without_withdrawn(database, pool)
    with database.transaction():
        before = stored_pool(database)
        after = merged([before, allowed])
        profiles = participants(database)
        newcomers = [code for code in after.participants if code not in profiles]
        for code in newcomers:
            profiles[code] = _profile_for(database, code)
        known = {rating.uid for rating in before.ratings}
        fresh = [rating for rating in after.ratings if rating.uid not in known]
        for enrolment in after.enrolments:
            save_enrolment(profiles[enrolment.participant], enrolment)
        for rating in fresh:
            insert_rating(profiles[rating.participant], rating)
    offered = len(allowed.ratings)
    return Added(len(fresh), len(newcomers), offered - len(fresh), len(pool.ratings) - offered)


def _profile_for(database: Database, code: str) -> Profile:
    name = f"Participant {code}"
    while True:
        with suppress(NameTaken):
            profile = create_profile(database, name)
            join(profile, code)
            return profile
        name += "+"
