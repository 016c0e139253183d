"""Pools: ratings and study answers in one file, so that a class can put its data together.

A pool is gzip over JSON. It names participants only by their codes, and holds no replays.
"""

import gzip
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import Field, ValidationError, model_validator
from pydantic_core import from_json

from game.core.errors import UserError
from game.core.paths import writing
from game.store.database import Database
from game.store.profiles import Profile, create_profile, find_profile
from game.store.ratings import Rating, Record, all_ratings, insert_rating, join, participants
from game.store.saved_files import note_saved
from game.store.studies import (
    Enrolment,
    all_enrolments,
    check_one_design,
    furthest,
    write_enrolment,
)

FORMAT = 1
SUFFIX = ".pool"
MAX_BYTES = 200_000_000  # unpacked
MAX_RATINGS, MAX_PARTICIPANTS = 20_000, 2_000


class Pool(Record):
    format: int = Field(FORMAT, ge=1)
    simulated: bool
    ratings: tuple[Rating, ...] = Field((), max_length=MAX_RATINGS)
    enrolments: tuple[Enrolment, ...] = Field((), max_length=MAX_RATINGS)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if len(self.participants) > MAX_PARTICIPANTS:
            raise ValueError(f"it may hold at most {MAX_PARTICIPANTS} participants")
        enrolled = {(each.participant, each.design.name): each for each in self.enrolments}
        for rating in self.ratings:
            if rating.study is None or rating.position is None:
                continue
            place = enrolled.get((rating.participant, rating.study))
            if not (
                place
                and rating.position < place.design.matches
                and rating.opponent == place.engine_at(rating.position)
                and rating.questionnaire == place.design.questionnaire
            ):
                raise ValueError(f"the rating {rating.uid} does not follow its study's design")
        return self

    @property
    def participants(self) -> list[str]:
        records: Sequence[Rating | Enrolment] = (*self.ratings, *self.enrolments)
        return list(dict.fromkeys(each.participant for each in records))


class Added(NamedTuple):
    ratings: int
    participants: int
    already_here: int

    def __str__(self) -> str:
        return (
            f"Ratings added: {self.ratings}. New participants: {self.participants}. "
            f"Ratings that were already here: {self.already_here}."
        )


def stored_pool(database: Database, profile: Profile | None = None) -> Pool:
    """Everything collected here, or one profile's part. The database holds only people's data."""
    ratings, enrolments = all_ratings(database, profile), all_enrolments(database, profile)
    return _checked(False, ratings, enrolments)


def merged(pools: Sequence[Pool]) -> Pool:
    """Several pools as one, with each rating once."""
    if len({pool.simulated for pool in pools}) > 1:
        raise UserError("Simulated ratings are never mixed with people's. Leave out one or other.")
    enrolments = [each for pool in pools for each in pool.enrolments]
    check_one_design(each.design for each in enrolments)
    by_uid: dict[str, Rating] = {}
    by_place: dict[object, Rating] = {}
    for pool in pools:
        for rating in pool.ratings:
            by_uid.setdefault(rating.uid, rating)
    for rating in by_uid.values():
        place = (rating.participant, rating.study, rating.position) if rating.study else rating.uid
        by_place.setdefault(place, rating)
    return _checked(pools[0].simulated, by_place.values(), furthest(enrolments))


def write_pool(path: Path, pool: Pool) -> None:
    with writing(path) as scratch:
        scratch.write_bytes(gzip.compress(pool.model_dump_json().encode(), mtime=0))


def export_pool(database: Database, path: Path, profile: Profile | None = None) -> Pool:
    pool = stored_pool(database, profile)
    if not pool.ratings:
        whose = f"{profile.name} has" if profile else "There are"
        raise UserError(f"{whose} no ratings to export yet.")
    if path.is_file():
        try:
            read_pool(path)
        except UserError:
            raise UserError(f"{path} exists and is not a pool, so it was not replaced.") from None
    write_pool(path, pool)
    if profile and profile.folder and database.folder:
        note_saved(database.folder, profile.folder, [path])
    return pool


def read_pool(path: Path) -> Pool:
    try:
        with gzip.open(path) as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UserError(f"{path} unpacks to more than the limit of {MAX_BYTES // 10**6} MB.")
        if from_json(data)["format"] > FORMAT:
            raise UserError(f"{path} comes from a newer Evenmatch. Update Evenmatch to open it.")
        return Pool.model_validate_json(data)
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        raise UserError(f"{path} cannot be used: {_first_problem(error)}.") from None
    except (OSError, EOFError, zlib.error, LookupError, TypeError, ValueError):
        raise UserError(f"{path} is not an Evenmatch pool of ratings, or it is damaged.") from None


def read_pools(paths: Iterable[Path]) -> Pool:
    """The named files, and every pool in the named folders, as one."""
    files: list[Path] = []
    for path in paths:
        inside = sorted(path.glob(f"[!.]*{SUFFIX}")) if path.is_dir() else [path]
        if not inside:
            raise UserError(f"The folder {path} holds no {SUFFIX} files.")
        files += inside
    return merged([read_pool(file) for file in files])


def import_pool(database: Database, pool: Pool) -> Added:
    """Add what is new. Each new participant gets a profile, so that they can be deleted."""
    if pool.simulated:
        raise UserError(
            "These ratings are simulated, and are never stored beside people's. To practise on "
            "them, give the file to train or study with --data."
        )
    before = stored_pool(database)
    after = merged([before, pool])
    profiles = participants(database)
    newcomers = [code for code in after.participants if code not in profiles]
    for code in newcomers:
        name = f"Participant {code}"
        while find_profile(database, name):
            name += "+"
        profiles[code] = create_profile(database, name)
        join(profiles[code], code)
    known = {rating.uid for rating in before.ratings}
    fresh = [rating for rating in after.ratings if rating.uid not in known]
    with database.transaction() as connection:
        for enrolment in after.enrolments:
            write_enrolment(connection, profiles[enrolment.participant], enrolment)
        for rating in fresh:
            insert_rating(connection, profiles[rating.participant], rating)
    return Added(len(fresh), len(newcomers), len(pool.ratings) - len(fresh))


def _checked(simulated: bool, ratings: Iterable[Rating], enrolments: Iterable[Enrolment]) -> Pool:
    try:
        return Pool(simulated=simulated, ratings=tuple(ratings), enrolments=tuple(enrolments))
    except ValidationError as error:
        raise UserError(f"These ratings cannot be pooled: {_first_problem(error)}.") from None


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    where = ".".join(map(str, problem["loc"]))[:80]
    message = problem["msg"].removeprefix("Value error, ").rstrip(".")
    return f"at {where}, {message[0].lower()}{message[1:]}" if where else message
