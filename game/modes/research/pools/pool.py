"""A pool: ratings and study answers that name participants only by their codes."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import Field, ValidationError, model_validator

from game.core.config.documents import place_in_words
from game.core.errors import UserError
from game.core.plurals import counted
from game.modes.research.ratings import (
    Rating,
    Record,
    all_ratings,
)
from game.modes.research.studies import (
    Enrolment,
    all_enrolments,
    check_one_design,
    furthest,
)
from game.store.database import Database
from game.store.profiles import Profile, is_forgotten

FORMAT = 1

MAX_RATINGS, MAX_PARTICIPANTS = 20_000, 2_000  # a judgement: far beyond any class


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

    @property
    def summary(self) -> str:
        """What it holds, such as "8 ratings from 1 participant"."""
        ratings = counted(len(self.ratings), "simulated rating" if self.simulated else "rating")
        return f"{ratings} from {counted(len(self.participants), 'participant')}"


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
    for pool in pools:
        for rating in pool.ratings:
            by_uid.setdefault(rating.uid, rating)
    # A study's match may have been rated on two computers. The first rating counts.
    by_place: dict[object, Rating] = {}
    for rating in by_uid.values():
        place = (rating.participant, rating.study, rating.position) if rating.study else rating.uid
        by_place.setdefault(place, rating)
    return _checked(pools[0].simulated, by_place.values(), furthest(enrolments))


def without_withdrawn(database: Database, pool: Pool) -> Pool:
    """The pool without anyone who was deleted here."""
    gone = {code for code in pool.participants if is_forgotten(database, code)}
    ratings = tuple(each for each in pool.ratings if each.participant not in gone)
    enrolments = tuple(each for each in pool.enrolments if each.participant not in gone)
    return pool.model_copy(update={"ratings": ratings, "enrolments": enrolments})


def _checked(simulated: bool, ratings: Iterable[Rating], enrolments: Iterable[Enrolment]) -> Pool:
    try:
        return Pool(simulated=simulated, ratings=tuple(ratings), enrolments=tuple(enrolments))
    except ValidationError as error:
        raise UserError(f"These ratings cannot be pooled: {first_problem(error)}.") from None


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    where = place_in_words(problem["loc"])[:80]
    message = problem["msg"].removeprefix("Value error, ").rstrip(".")
    return f"at {where}, {message[0].lower()}{message[1:]}" if where else message
