"""Rehabilitation sessions, with their trials and paths."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game import __version__
from game.core.errors import UserError
from game.core.replay.recorder import encode
from game.store.database import now
from game.store.identity import new_uid
from game.store.lists import CLINIC, HOME, IS_A_SESSION, is_at_home, latest_session
from game.store.prescriptions import prescriptions
from game.store.profiles import Profile
from game.store.tables import insert

STORED_FLOAT = "<f4"
SWITCH = "switch"
COMPLETED, STOPPED, TIME_LIMIT, INTERRUPTED = "completed", "stopped", "time limit", "interrupted"
PRACTICE, LEFT_OUT = "practice", "left out"

# The two keys of an engine's state, and that state.
Learnt = tuple[str, str, Mapping[str, Any]]


class Trial(NamedTuple):
    """One target, as its row holds it.

    Attributes:
        hit: ``None`` if the trial was interrupted.
        attempted: The pointer moved towards it, or in switch play, the switch was pressed.
        omitted: By ddalib's ``is_omission``, as the engine heard it.
        stretch: It lay beyond comfortable reach, and asked only for as far as the hand could go.
    """

    number: int
    block: int
    kind: str
    home: bool
    ended: str
    played_s: float
    hit: bool | None
    start_x: float
    start_y: float
    target_x: int
    target_y: int
    deadline_s: float
    wait_s: float
    reach_s: float | None
    input: str
    cell_px: float | None = None
    frame_ms_median: float | None = None
    frame_ms_max: float | None = None
    cue: int | None = None
    decoy_taken: bool | None = None
    attempted: bool = True
    omitted: bool = False
    stretch: bool = False
    reaction_s: float | None = None
    movement_s: float | None = None
    peak_speed: float | None = None
    path_efficiency: float | None = None
    sparc: float | None = None
    direction_error: float | None = None
    speed_peaks: int | None = None
    path_cells: float | None = None
    nearest_x: float | None = None
    nearest_y: float | None = None
    sample_hz: float | None = None
    formulas: int = 0
    shown_s: float | None = None
    stray_presses: int | None = None
    arrival_s: float | None = None
    unmeasured: str = ""

    @property
    def start(self) -> tuple[float, float]:
        return self.start_x, self.start_y

    @property
    def target(self) -> tuple[int, int]:
        return self.target_x, self.target_y

    @property
    def is_reach(self) -> bool:
        """Whether it was played to its end, and is not a return to the centre."""
        return self.hit is not None and not self.home

    @property
    def time_s(self) -> float:
        """Time to target. A miss counts as all the time that was allowed."""
        taken_s = self.arrival_s or self.reach_s
        return self.deadline_s if taken_s is None else min(self.deadline_s, taken_s)


class Paths(NamedTuple):
    """Rows of (seconds, x, y) for the device and for the pointer, and the times of presses."""

    raw: NDArray[np.float32]
    pointer: NDArray[np.float32]
    presses: NDArray[np.float32]


class Tally(NamedTuple):
    """A session's targets that were played to their end, those attempted, and its play."""

    shown: int
    attempts: int
    minutes: float


class Correction(NamedTuple):
    """A change that a therapist made to ``what``, a field of a session."""

    made: str
    what: str
    was: str
    now: str
    reason: str


@dataclass(frozen=True)
class SessionRecord:
    """A session as it stood when it was read. The methods change what is stored."""

    profile: Profile
    id: int
    uid: str
    number: int
    started: str
    ended: str | None
    status: str
    player: str | None
    hand: str
    device: str
    version: str
    plan: dict[str, Any]
    settings: dict[str, Any]
    rests_offered: int
    effort: int | None
    pain: int | None
    note: str
    mark: str
    new_baseline: bool
    computer: str
    place: str
    hurt: bool
    prescription: str
    dated: str

    @property
    def by_switch(self) -> bool:
        return bool(self.settings["selection"] == SWITCH)

    @property
    def day(self) -> date:
        """When it was played. That is an estimate if ``dated`` is, because a clock was wrong."""
        return date.fromisoformat(self.dated or self.started[:10])

    @property
    def centre(self) -> int:
        return int(self.settings["grid"]) // 2

    @property
    def simulated(self) -> bool:
        return self.player is not None

    def tally(self) -> Tally:
        query = (
            "SELECT total(hit IS NOT NULL AND NOT home), total(hit IS NOT NULL AND NOT home AND "
            "attempted), coalesce(max(played_s), 0) FROM trials WHERE session_id = ?"
        )
        ((shown, attempts, played_s),) = self.profile.database.rows(query, self.id)
        return Tally(int(shown), int(attempts), played_s / 60)

    def trials(self) -> list[Trial]:
        query = f"SELECT {', '.join(Trial._fields)} FROM trials WHERE session_id = ? ORDER BY id"
        return list(map(Trial._make, self.profile.database.rows(query, self.id)))

    def paths(self) -> dict[int, Paths]:
        """Every trial's paths, by its number."""
        database = self.profile.database
        query = "SELECT number, raw, pointer, presses FROM trials JOIN paths ON trial_id = id"
        try:
            return {
                number: Paths(_unpack(raw, 3), _unpack(pointer, 3), _unpack(presses, 1))
                for number, raw, pointer, presses in database.rows(
                    f"{query} WHERE session_id = ? ORDER BY id", self.id
                )
            }
        except zlib.error:
            raise UserError(database.damaged()) from None

    def add_trial(self, trial: Trial, paths: Paths, learnt: Learnt | None = None) -> None:
        """Commit a trial, with what the engine knew after it."""
        packed = {name: _pack(values) for name, values in paths._asdict().items()}
        with self.profile.database.transaction() as connection:
            row = insert(connection, "trials", {"session_id": self.id, **trial._asdict()})
            insert(connection, "paths", {"trial_id": row, **packed})
            if learnt:
                connection.execute(
                    "INSERT OR REPLACE INTO engine_states VALUES (?, ?, ?, ?)",
                    (self.profile.id, *learnt[:2], encode(learnt[2]).decode()),
                )

    def replace_measures(self, trials: Sequence[Trial]) -> None:
        """Store what has been worked out afresh from these trials' paths."""
        derived = Trial._fields[Trial._fields.index("reaction_s") :]
        query = (
            f"UPDATE trials SET {' = ?, '.join(derived)} = ? WHERE session_id = ? AND number = ?"
        )
        with self.profile.database.transaction() as connection:
            connection.executemany(
                query, [(*trial[-len(derived) :], self.id, trial.number) for trial in trials]
            )

    def correct(self, what: str, value: str | bool, reason: str = "") -> None:
        """Change ``mark``, ``hand`` or ``new_baseline``, and log that."""
        was = getattr(self.afresh(), what)
        if was != value:
            texts = (str(int(each)) if isinstance(each, int) else each for each in (was, value))
            with self.profile.database.transaction() as connection:
                entry = dict(zip(Correction._fields, (now(), what, *texts, reason), strict=True))
                insert(connection, "corrections", {"session_id": self.id, **entry})
                self.update(**{what: value})

    def corrections(self) -> list[Correction]:
        query = f"SELECT {', '.join(Correction._fields)} FROM corrections WHERE session_id = ?"
        return [
            Correction(*row) for row in self.profile.database.rows(f"{query} ORDER BY id", self.id)
        ]

    def update(self, **columns: Any) -> None:
        changes = ", ".join(f"{name} = ?" for name in columns)
        with self.profile.database.transaction() as connection:
            connection.execute(
                f"UPDATE sessions SET {changes} WHERE id = ?", (*columns.values(), self.id)
            )

    def discard(self) -> None:
        with self.profile.database.transaction() as connection:
            connection.execute("DELETE FROM sessions WHERE id = ?", (self.id,))

    def afresh(self) -> "SessionRecord":
        return _read(self.profile, "id", self.id)[0]


def all_sessions(profile: Profile) -> list[SessionRecord]:
    """In the order of their numbers. One that was killed before its first target is no session."""
    return _read(profile, f"{IS_A_SESSION} AND profile_id", profile.id)


def reported_sessions(profile: Profile) -> list[SessionRecord]:
    """A profile with any real session is reported on those alone."""
    records = all_sessions(profile)
    return [record for record in records if not record.simulated] or records


def place_of(profile: Profile) -> str:
    """Where a session that is played on this computer is."""
    return HOME if is_at_home(profile) else CLINIC


def next_number(profile: Profile) -> int:
    return latest_session(profile) + 1


def begin_session(
    profile: Profile,
    player: str | None,
    hand: str,
    device: str,
    plan: Mapping[str, Any],
    settings: Mapping[str, Any],
) -> SessionRecord:
    values = {
        "profile_id": profile.id,
        "uid": new_uid(),
        "number": next_number(profile),
        "started": now(),
        "computer": profile.database.uid,
        "place": place_of(profile),
        "prescription": _prescription_in_use(profile),
        "player": player,
        "hand": hand,
        "device": device,
        "version": __version__,
        "plan": json.dumps(plan),
        "settings": json.dumps(settings),
    }
    with profile.database.transaction() as connection:
        query = f"DELETE FROM sessions WHERE NOT {IS_A_SESSION} AND profile_id = ?"
        connection.execute(query, (profile.id,))
        row = insert(connection, "sessions", values)
    return _read(profile, "id", row)[0]


def _prescription_in_use(profile: Profile) -> str:
    given = prescriptions(profile) if is_at_home(profile) else []
    return given[-1].issued if given else ""


def _read(profile: Profile, column: str, value: int) -> list[SessionRecord]:
    query = f"SELECT * FROM sessions WHERE {column} = ? ORDER BY number"
    records = []
    for row in map(dict, profile.database.rows(query, value)):
        del row["profile_id"]
        try:
            row.update(plan=json.loads(row["plan"]), settings=json.loads(row["settings"]))
        except ValueError:
            raise UserError(profile.database.damaged()) from None
        records.append(SessionRecord(profile, **row))
    return records


def _pack(values: ArrayLike) -> bytes:
    return zlib.compress(np.asarray(values, STORED_FLOAT).tobytes())


def _unpack(blob: bytes, columns: int) -> NDArray[np.float32]:
    return np.frombuffer(zlib.decompress(blob), STORED_FLOAT).reshape(-1, columns)
