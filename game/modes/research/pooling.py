"""Pools: ratings and study answers in one file, so that a class can put its data together.

A pool is gzip over JSON. It names participants only by their codes, and holds no replays.
"""

import gzip
import io
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import Field, ValidationError, model_validator

from game.core.errors import UserError
from game.core.files.damage import format_of, guarding, parsing
from game.core.files.disk import visible_files
from game.core.files.saving import Kind, head, write_bytes
from game.modes.research.ratings import (
    Rating,
    Record,
    all_ratings,
    insert_rating,
    join,
    participants,
)
from game.modes.research.studies import (
    Enrolment,
    all_enrolments,
    check_one_design,
    furthest,
    write_enrolment,
)
from game.store.database import Database
from game.store.identity import digest
from game.store.profiles import NameTaken, Profile, create_profile, is_forgotten
from game.store.saved_files import writing_for

FORMAT = 1
SUFFIX = ".pool"
GZIP_MAGIC, GZIP_NAMED = b"\x1f\x8b", b"\x08"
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
    withdrawn: int = 0

    def __str__(self) -> str:
        return (
            f"Ratings added: {self.ratings}. New participants: {self.participants}. "
            f"Ratings that were already here: {self.already_here}."
        ) + f" Left out, as their participant was deleted here: {self.withdrawn}." * bool(
            self.withdrawn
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


def without_withdrawn(database: Database, pool: Pool) -> Pool:
    gone = {code for code in pool.participants if is_forgotten(database, code)}
    rest = {
        part: tuple(each for each in getattr(pool, part) if each.participant not in gone)
        for part in ("ratings", "enrolments")
    }
    return pool.model_copy(update=rest)


def packed(pool: Pool, label: str = "") -> bytes:
    """``label`` goes in gzip's own field for a name, and says whose export this is."""
    data = io.BytesIO()
    with gzip.GzipFile(label, "wb", fileobj=data, mtime=0) as file:
        file.write(pool.model_dump_json().encode())
    return data.getvalue()


def pool_label(path: Path) -> str:
    start = head(path)
    return start[10:].partition(b"\0")[0].decode("latin-1") if start[3:4] == GZIP_NAMED else ""


def is_pool(path: Path) -> bool:
    with suppress(OSError, EOFError, zlib.error):
        if head(path).startswith(GZIP_MAGIC):
            with gzip.open(path) as file:
                return path.suffix == SUFFIX or b'"simulated"' in file.read(100)
    return False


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
        with suppress(UserError):
            old = without_withdrawn(database, read_pool(old_path))
            same_people = {*old.participants} == {*pool.participants}  # all that 0.1.0 shows
            ours = pool_label(old_path) == label if pool_label(old_path) else same_people
            return ours and {r.uid for r in old.ratings} <= {r.uid for r in pool.ratings}
        return False

    kind = Kind("an earlier pool of these same ratings", is_earlier)
    if profile:
        with writing_for(profile, path, kind) as scratch:
            scratch.write_bytes(packed(pool, label))
    else:
        write_bytes(path, kind, packed(pool, label))
    return pool


def read_pool(path: Path) -> Pool:
    def complaint(error: Exception) -> str:
        if isinstance(error, ValidationError):
            return f"{path} cannot be used: {_first_problem(error)}."
        return f"{path} is not an Evenmatch pool of ratings, or it is damaged."

    with guarding(path, complaint):
        with parsing(), gzip.open(path) as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UserError(f"{path} unpacks to more than the limit of {MAX_BYTES // 10**6} MB.")
        if format_of(data) > FORMAT:
            raise UserError(f"{path} comes from a newer Evenmatch. Update Evenmatch to open it.")
        return Pool.model_validate_json(data)


def read_pools(paths: Iterable[Path]) -> Pool:
    """The named files, and every pool in the named folders, as one."""
    return merged([read_pool(file) for file in pool_files(paths)])


def pool_files(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        inside = visible_files(path, SUFFIX) if path.is_dir() else [path]
        if not inside:
            raise UserError(f"The folder {path} holds no {SUFFIX} files.")
        files += inside
    return files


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
            "These ratings are simulated, and are never stored beside people's. To practise on "
            "them, give the file to train or study with --data."
        )
    allowed = without_withdrawn(database, pool)
    with database.transaction() as connection:
        before = stored_pool(database)
        after = merged([before, allowed])
        profiles = participants(database)
        newcomers = [code for code in after.participants if code not in profiles]
        for code in newcomers:
            profiles[code] = _profile_for(database, code)
        known = {rating.uid for rating in before.ratings}
        fresh = [rating for rating in after.ratings if rating.uid not in known]
        for enrolment in after.enrolments:
            write_enrolment(connection, profiles[enrolment.participant], enrolment)
        for rating in fresh:
            insert_rating(connection, profiles[rating.participant], rating)
    offered = len(allowed.ratings)
    return Added(len(fresh), len(newcomers), offered - len(fresh), len(pool.ratings) - offered)


def _profile_for(database: Database, code: str) -> Profile:
    name = f"Participant {code}"
    while True:
        with suppress(NameTaken):
            join(profile := create_profile(database, name), code)
            return profile
        name += "+"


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
