"""Participants, and their answers about rounds and matches."""

import json
import secrets
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Literal, Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.replay.recorder import SUFFIX
from game.fighter.content.state_names import FEATURES, GROUPS, STATES
from game.modes.research.questionnaires import Line, Questionnaire
from game.store.database import Database, now
from game.store.profiles import Profile

# No letters that look like digits. The hyphen stops a spreadsheet from reading a number.
CODE_LETTERS, CODE_HALF = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 4
MAX_FRAMES = 1201  # the longest round that a level can ask for
LONGEST_OPPONENT = 60
FRAME_TYPE = np.dtype("<i2")

Code = Annotated[str, Field(pattern=r"^[A-Z0-9]{4}-[A-Z0-9]{4}$")]
Purpose = Literal["rating", "study", "match"]
_State = Annotated[str, Field(pattern=f"^({'|'.join(STATES)})$")]
_Ticks = Annotated[
    tuple[Annotated[int, Field(ge=0, le=10**6)], ...],
    Field(min_length=len(GROUPS), max_length=len(GROUPS)),
]
_JSON_COLUMNS = ("questionnaire", "answers", "models", "actions")


def pack_frames(frames: NDArray[Any]) -> bytes:
    return zlib.compress(frames.astype(FRAME_TYPE).tobytes())


def unpack_frames(packed: bytes) -> NDArray[np.int16]:
    """The frames, one a row. Raises ``ValueError`` if they are damaged or too many."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed, MAX_FRAMES * len(FEATURES) * FRAME_TYPE.itemsize + 1)
    except zlib.error:
        data = b""
    if not (data and stream.eof):
        raise ValueError(f"the frames are damaged, or there are more than {MAX_FRAMES}")
    return np.frombuffer(data, FRAME_TYPE).reshape(-1, len(FEATURES))


def _whole(packed: bytes) -> bytes:
    unpack_frames(packed)
    return packed


class Record(BaseModel):
    """Stored data about a participant. It travels between computers, so it is checked in full."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        ser_json_bytes="base64",
        val_json_bytes="base64",
    )


Stored = TypeVar("Stored", bound=Record)


def from_row(kind: type[Stored], values: dict[str, Any], json_columns: Sequence[str]) -> Stored:
    """A record from the database, whose rows may have come out of a damaged backup."""
    try:
        return kind(**values | {column: json.loads(values[column]) for column in json_columns})
    except (TypeError, ValueError):
        raise UserError(
            f"The records of participant {values['participant']} are damaged. Delete that "
            "profile, then restore a backup of it or import its ratings again."
        ) from None


class Rating(Record):
    """One filled-in questionnaire.

    Attributes:
        opponent: One of rating mode's four, or else the engine.
        success: The player's share of wins or hits.
        position: Its place in a study, from 0.
        models: In a study, each state's model in words.
        actions: In a study, the opponent's ticks in each action group, with each predicted state
            low and then high.
        frames: In rating mode, the sampled features.
    """

    uid: str = Field(default_factory=lambda: secrets.token_hex(8), pattern=r"^[0-9a-f]{16}$")
    participant: Code
    rated: Line = Field(default_factory=now, max_length=40)
    purpose: Purpose
    game: Line = Field(max_length=30)
    rules_version: int = Field(ge=0, le=10**6)
    opponent: Line = Field(max_length=LONGEST_OPPONENT)
    success: float = Field(ge=0, le=1)
    margin: float | None = Field(ge=-1, le=1)
    seconds: float = Field(ge=0, le=10**6)
    questionnaire: Questionnaire
    answers: tuple[int, ...]
    study: Line | None = Field(None, max_length=30)
    position: int | None = Field(None, ge=0, le=1000)
    models: dict[_State, Annotated[Line, Field(max_length=200)]] = Field(default_factory=dict)
    actions: dict[_State, tuple[_Ticks, _Ticks]] = Field(default_factory=dict)
    frames: Annotated[bytes, AfterValidator(_whole)] | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        asked = self.questionnaire
        in_range = all(1 <= answer <= asked.points for answer in self.answers)
        if len(self.answers) != len(asked.items) or not in_range:
            raise ValueError(f"it needs {len(asked.items)} answers, each from 1 to {asked.points}")
        if (self.purpose == "rating") != (self.frames is not None):
            raise ValueError("rating mode's rounds have frames, and no others do")
        placed = (
            self.study is not None,
            self.position is not None,
            len(self.actions) == len(STATES),
        )
        if any(each != (self.purpose == "study") for each in placed):
            raise ValueError("a study's ratings have a study, position and actions; no others do")
        return self

    @property
    def scores(self) -> dict[str, float]:
        return self.questionnaire.scores(self.answers)

    def row(self) -> dict[str, Any]:
        """This rating as a row of CSV, with each scale's score and each answer as it was given."""
        return {
            **self.model_dump(exclude={*_JSON_COLUMNS, "frames"}),
            "questionnaire": self.questionnaire.title,
            "points": self.questionnaire.points,
            **{f"scale_{scale}": score for scale, score in self.scores.items()},
            **{f"item_{number}": answer for number, answer in enumerate(self.answers, 1)},
        }


def rating_of(match: Match, **fields: Any) -> Rating:
    """A rating with the results of the match's finished rounds, and the given ``fields``."""
    game, outcomes = match.setup.game, [each.outcome for each in match.history.rounds]
    margins = [each.margin for each in outcomes if each.margin is not None]
    return Rating(
        game=game.name,
        rules_version=game.logic().rules_version,
        success=fmean(each.success for each in outcomes),
        margin=fmean(margins) if margins else None,
        seconds=sum(each.seconds for each in outcomes),
        **fields,
    )


def participant_code(profile: Profile) -> str | None:
    """The profile's research code, or ``None`` until the person has agreed to take part."""
    rows = profile.database.rows("SELECT code FROM participants WHERE profile_id = ?", profile.id)
    return str(rows[0][0]) if rows else None


def join(profile: Profile, code: str | None = None) -> str:
    """Make a profile a participant, under a new code unless one is given."""
    halves = ("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_HALF)) for _ in range(2))
    with profile.database.transaction() as connection:
        values = (profile.id, code or "-".join(halves), now())
        connection.execute("INSERT OR IGNORE INTO participants VALUES (?, ?, ?)", values)
    return str(participant_code(profile))


def participants(database: Database) -> dict[str, Profile]:
    """Each participant's profile, by code."""
    query = "SELECT code, id, name, uid FROM participants JOIN profiles ON id = profile_id"
    return {code: Profile(database, *own) for code, *own in database.rows(f"{query} ORDER BY -id")}


def replay_path(profile: Profile, rating: Rating) -> Path | None:
    """Where a rating's replay goes: not among the others, whose list would name its engine."""
    return profile.folder / "ratings" / f"{rating.uid}{SUFFIX}" if profile.folder else None


def add_rating(profile: Profile, rating: Rating) -> None:
    with profile.database.transaction():
        insert_rating(profile, rating)
        drop_unfinished(profile)


def keep_unfinished(profile: Profile, rating: Rating, answers: Sequence[int | None]) -> None:
    """Keep a round whose questionnaire is still open. The rating's own answers mean nothing."""
    values = (profile.id, rating.model_dump_json(), json.dumps(answers))
    profile.database.rows("INSERT OR REPLACE INTO unfinished_ratings VALUES (?, ?, ?)", *values)


def unfinished(profile: Profile) -> tuple[Rating, list[int | None]] | None:
    """The round whose questionnaire was left open, and the answers so far."""
    query = "SELECT rating, answers FROM unfinished_ratings WHERE profile_id = ?"
    for rating, answers in profile.database.rows(query, profile.id):
        with suppress(ValueError):
            return Rating.model_validate_json(rating), json.loads(answers)
    return None


def drop_unfinished(profile: Profile) -> None:
    profile.database.rows("DELETE FROM unfinished_ratings WHERE profile_id = ?", profile.id)


def insert_rating(profile: Profile, rating: Rating) -> None:
    values = rating.model_dump(exclude={"participant"})
    values |= {column: json.dumps(values[column]) for column in _JSON_COLUMNS}
    profile.database.insert("ratings", {"profile_id": profile.id, **values})


def count_ratings(profile: Profile, purpose: Purpose, study: str | None = None) -> int:
    query = "SELECT count(*) FROM ratings WHERE profile_id = ? AND purpose = ? AND study IS ?"
    return int(profile.database.rows(query, profile.id, purpose, study)[0][0])


def all_ratings(database: Database, profile: Profile | None = None) -> Sequence[Rating]:
    """Everyone's ratings or one profile's, oldest first."""
    query = (
        "SELECT code AS participant, ratings.* FROM ratings JOIN participants USING (profile_id) "
        "WHERE profile_id = coalesce(?, profile_id) ORDER BY id"
    )
    found = {}  # by uid, since a restored copy of a profile holds the same ratings
    for row in database.rows(query, profile and profile.id):
        values = {name: row[name] for name in Rating.model_fields}
        found[row["uid"]] = from_row(Rating, values, _JSON_COLUMNS)
    return list(found.values())
