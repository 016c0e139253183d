"""Who is in which study, and how far they have come."""

import json
import secrets
from collections import Counter
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from game.core.errors import UserError
from game.modes.research.designs import Design
from game.modes.research.ratings import Code, Record, from_row, participant_code
from game.store.database import Database
from game.store.profiles import Profile

Noticed = Literal["yes", "no", "unsure"]


class Enrolment(Record):
    """One participant in one study. It keeps the design as it was when they began.

    Attributes:
        square_row: Their row of the Latin square.
        rankings: For each finished session, the engines from most liked to least.
        noticed: Their answer to the last question: did any opponent seem to adapt?
    """

    participant: Code
    design: Design
    square_row: int = Field(ge=0)
    rankings: tuple[tuple[str, ...], ...] = ()
    noticed: Noticed | None = None

    @model_validator(mode="after")
    def _follows_its_design(self) -> Self:
        design = self.design
        if self.square_row >= design.rows or len(self.rankings) > design.sessions:
            raise ValueError("its row or its number of rankings is beyond the design")
        if any(sorted(ranking) != sorted(design.engines) for ranking in self.rankings):
            raise ValueError("a ranking must hold each of the design's engines once")
        if self.noticed and len(self.rankings) < design.sessions:
            raise ValueError("the last question comes after every ranking")
        return self

    @property
    def answered(self) -> int:
        return len(self.rankings) + (self.noticed is not None)

    def engine_at(self, position: int) -> str:
        session, place = divmod(position, len(self.design.engines))
        return self.design.order(self.square_row, session)[place]


def all_enrolments(database: Database, profile: Profile | None = None) -> list[Enrolment]:
    query = (
        "SELECT code AS participant, design, square_row, rankings, noticed FROM enrolments "
        "JOIN participants USING (profile_id) "
        "WHERE profile_id = coalesce(?, profile_id) ORDER BY id"
    )
    rows = database.rows(query, profile and profile.id)
    return furthest(from_row(Enrolment, dict(row), ("design", "rankings")) for row in rows)


def furthest(enrolments: Iterable[Enrolment]) -> list[Enrolment]:
    """For each participant in each study, the copy with the most answers."""
    best: dict[tuple[str, str], Enrolment] = {}
    for each in enrolments:
        key = (each.participant, each.design.name)
        if key not in best or each.answered > best[key].answered:
            best[key] = each
    return list(best.values())


def check_one_design(designs: Iterable[Design]) -> None:
    known: dict[str, Design] = {}
    for design in designs:
        if keys := known.setdefault(design.name, design).differences(design):
            raise UserError(
                f"There are two different studies called '{design.name}', and their results "
                f"cannot be mixed. They differ in: {', '.join(keys)}. A design or questionnaire "
                "that has changed needs a new name. If both have been run, report each alone, "
                "with `evenmatch study report --data FILE`."
            )


def find_enrolment(profile: Profile, study: str) -> Enrolment | None:
    own = all_enrolments(profile.database, profile)
    return next((each for each in own if each.design.name == study), None)


def place_for(profile: Profile, design: Design, row: int | None = None) -> Enrolment:
    """A participant's place in a study, or else a new one, not yet saved, on the least used row.

    One square is filled before its mirror. Other ties are drawn by lot, so that a class at separate
    computers does not all get the first row.
    """
    if begun := find_enrolment(profile, design.name):
        return begun
    others = [each for each in all_enrolments(profile.database) if each.design.name == design.name]
    check_one_design([design, *(each.design for each in others)])
    if row is None:
        uses, size = Counter(each.square_row for each in others), len(design.engines)
        row = min(range(design.rows), key=lambda at: (uses[at], at // size, secrets.randbits(32)))
    return Enrolment(participant=str(participant_code(profile)), design=design, square_row=row)


def save_enrolment(profile: Profile, enrolment: Enrolment) -> None:
    design, rankings = enrolment.design, json.dumps(enrolment.rankings)
    place = (profile.id, design.name, design.model_dump_json(), enrolment.square_row)
    query = (
        "INSERT INTO enrolments (profile_id, study, design, square_row, rankings, noticed) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (profile_id, study) "
        "DO UPDATE SET rankings = excluded.rankings, noticed = excluded.noticed"
    )
    with profile.database.transaction() as connection:
        connection.execute(query, (*place, rankings, enrolment.noticed))
