"""A session's record: beginning one, reading it, and changing it."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from game import __version__
from game.core.errors import UserError
from game.modes.therapy.records.corrections import Correction
from game.modes.therapy.records.trials import MEASURED, Paths, Trial, pack, unpack
from game.store.database import now
from game.store.identity import new_uid
from game.store.lists import CLINIC, HOME, IS_A_SESSION, is_at_home, latest_session
from game.store.prescriptions import prescriptions
from game.store.profiles import Profile

SWITCH = "switch"
COMPLETED, STOPPED, TIME_LIMIT, INTERRUPTED = "completed", "stopped", "time limit", "interrupted"

# The two keys of an engine's state, and that state.
Learnt = tuple[str, str, Mapping[str, Any]]


class Tally(NamedTuple):
    """A session's targets that were played to their end, those attempted, and its play."""

    shown: int
    attempts: int
    minutes: float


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
        """The day on which it was played: the estimate in ``dated``, if a clock was wrong."""
        return date.fromisoformat(self.dated or self.started[:10])

    @property
    def grid(self) -> int:
        return int(self.settings["grid"])

    @property
    def centre(self) -> int:
        """The column of the centre hole, which is also its row."""
        return self.grid // 2

    @property
    def gains(self) -> tuple[float, float]:
        """The gain across, and the gain up and down."""
        return self.settings["assist"]["gain_x"], self.settings["assist"]["gain_y"]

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
                number: Paths(unpack(raw, 3), unpack(pointer, 3), unpack(presses, 1))
                for number, raw, pointer, presses in database.rows(
                    f"{query} WHERE session_id = ? ORDER BY id", self.id
                )
            }
        except zlib.error:
            raise UserError(database.damaged()) from None

    def add_trial(self, trial: Trial, paths: Paths, learnt: Learnt | None = None) -> None:
        """Commit a trial, with what the engine knew after it."""
        packed = {name: pack(values) for name, values in paths._asdict().items()}
        database = self.profile.database
        with database.transaction():
            row = database.insert("trials", {"session_id": self.id, **trial._asdict()})
            database.insert("paths", {"trial_id": row, **packed})
            if learnt:
                self.profile.keep_engine_state(*learnt)

    def replace_measures(self, trials: Sequence[Trial]) -> None:
        """Store what has been worked out afresh from these trials' paths."""
        changes = ", ".join(f"{name} = ?" for name in MEASURED)
        query = f"UPDATE trials SET {changes} WHERE session_id = ? AND number = ?"
        rows = [(*trial[-len(MEASURED) :], self.id, trial.number) for trial in trials]
        with self.profile.database.transaction() as connection:
            connection.executemany(query, rows)

    def correct(self, what: str, value: str | bool, reason: str = "") -> None:
        """Change ``mark``, ``hand`` or ``new_baseline``, and log that."""
        was = getattr(self.afresh(), what)
        if was == value:
            return
        old, new = (str(int(each)) if isinstance(each, int) else each for each in (was, value))
        correction = Correction(now(), what, old, new, reason)
        with self.profile.database.transaction():
            self.profile.database.insert(
                "corrections", {"session_id": self.id, **correction._asdict()}
            )
            self.update(**{what: value})

    def corrections(self) -> list[Correction]:
        columns = ", ".join(Correction._fields)
        query = f"SELECT {columns} FROM corrections WHERE session_id = ? ORDER BY id"
        return list(map(Correction._make, self.profile.database.rows(query, self.id)))

    def update(self, **columns: Any) -> None:
        self.profile.database.update("sessions", self.id, columns)

    def discard(self) -> None:
        with self.profile.database.transaction() as connection:
            connection.execute("DELETE FROM sessions WHERE id = ?", (self.id,))

    def afresh(self) -> "SessionRecord":
        return _read(self.profile, "id = ?", self.id)[0]


def all_sessions(profile: Profile) -> list[SessionRecord]:
    """A profile's sessions, by number. One killed before its first target is no session."""
    return _read(profile, f"{IS_A_SESSION} AND profile_id = ?", profile.id)


def reported_sessions(profile: Profile) -> list[SessionRecord]:
    """The sessions that a report is made of: the real ones, or else the simulated ones."""
    records = all_sessions(profile)
    return [record for record in records if not record.simulated] or records


def place_of(profile: Profile) -> str:
    """Where a session that is played on this computer is."""
    return HOME if is_at_home(profile) else CLINIC


def begin_session(
    profile: Profile,
    player: str | None,
    hand: str,
    device: str,
    plan: Mapping[str, Any],
    settings: Mapping[str, Any],
) -> SessionRecord:
    """Store a new session, which stands as interrupted until it is ended."""
    values = {
        "profile_id": profile.id,
        "uid": new_uid(),
        "number": latest_session(profile) + 1,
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
        row = profile.database.insert("sessions", values)
    return _read(profile, "id = ?", row)[0]


def _prescription_in_use(profile: Profile) -> str:
    given = prescriptions(profile) if is_at_home(profile) else []
    return given[-1].issued if given else ""


def _read(profile: Profile, where: str, value: int) -> list[SessionRecord]:
    query = f"SELECT * FROM sessions WHERE {where} ORDER BY number"
    records = []
    for row in map(dict, profile.database.rows(query, value)):
        del row["profile_id"]
        try:
            row.update(plan=json.loads(row["plan"]), settings=json.loads(row["settings"]))
        except ValueError:
            raise UserError(profile.database.damaged()) from None
        records.append(SessionRecord(profile, **row))
    return records
