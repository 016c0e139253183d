"""Checking a backup's therapy records before any of them is taken in.

Each model names what the report and the export rely on, with bounds far wider than any real value.
"""

import json
import sqlite3
import zlib
from datetime import date, datetime
from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, Json, ValidationError

from game.core.config.settings import resolve
from game.core.errors import UserError
from game.core.work import steps
from game.modes.therapy.records.participant import (
    BY_HAND,
    HANDS,
    PREFERENCE,
    Participant,
    stored_layers,
)
from game.modes.therapy.records.trials import STORED_FLOAT
from game.mole.settings import LARGEST_GRID, SMALLEST_GRID

EARLIEST_YEAR, LATEST_YEAR = 1969, 2200  # a reset clock in the west says 1969
HUGE = 1e7
MOST_PATH_BYTES = 20_000_000


def _moment(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or _day(text[:10]) != moment.date().isoformat():
        raise ValueError("not a time with its offset")
    return text


def _day(text: str) -> str:
    if text and not EARLIEST_YEAR <= date.fromisoformat(text).year <= LATEST_YEAR:
        raise ValueError("not a likely year")
    return text


Moment = Annotated[str, AfterValidator(_moment)]
Day = Annotated[str, AfterValidator(_day)]
Flag = Literal[0, 1]
Count = Annotated[int, Field(ge=0, le=HUGE)]
Number = Annotated[float, Field(ge=-HUGE, le=HUGE)]
Amount = Annotated[float, Field(ge=0, le=HUGE)]
Positive = Annotated[float, Field(ge=1e-4, le=HUGE)]
Kind = Literal["warm_up", "assessment", "training"]


class Checked(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)


class Block(Checked):
    kind: Kind
    reaches: Annotated[int, Field(ge=1, le=1000)] | None


class Plan(Checked):
    title: str
    hit_rate: Amount
    blocks: list[Block]


class Assist(Checked):
    gain_x: Positive
    gain_y: Positive
    tremor_filter_s: Amount
    debounce_s: Amount
    dead_zone: Amount
    axis: Literal["both", "horizontal", "vertical"]


class Device(Checked):
    stick: str
    speed: Amount
    x_axis: Count
    y_axis: Count
    invert_x: bool
    invert_y: bool


class Limits(Checked):
    gap_s: Amount


class Settings(Checked):
    grid: int = Field(ge=SMALLEST_GRID, le=LARGEST_GRID)
    theme: str
    selection: Literal["click", "touch", "dwell", "switch"]
    dwell_s: Amount
    scan_s: Amount | None = None
    assist: Assist
    device: Device
    limits: Limits


class Session(Checked):
    uid: str
    number: Count
    started: Moment
    ended: Moment | None
    status: Literal["completed", "stopped", "time limit", "interrupted"]
    player: str | None
    hand: Literal["left", "right"]
    device: str
    version: str
    plan: Json[Plan]
    settings: Json[Settings]
    rests_offered: Count
    effort: Annotated[int, Field(ge=0, le=10)] | None
    pain: Annotated[int, Field(ge=0, le=10)] | None
    note: str
    mark: Literal["", "practice", "left out"]
    new_baseline: Flag
    hurt: Flag
    computer: str
    place: str
    prescription: str
    dated: Day


class Trial(Checked):
    number: Count
    block: Count
    kind: Kind
    home: Flag
    ended: Moment
    played_s: Amount
    hit: Flag | None
    start_x: Number
    start_y: Number
    target_x: Count
    target_y: Count
    deadline_s: Positive
    wait_s: Amount
    reach_s: Positive | None
    arrival_s: Positive | None
    input: str
    unmeasured: str
    formulas: Count
    attempted: Flag
    omitted: Flag
    stretch: Flag
    decoy_taken: Flag | None
    cue: Count | None
    speed_peaks: Count | None
    stray_presses: Count | None
    cell_px: Positive | None
    frame_ms_median: Amount | None
    frame_ms_max: Amount | None
    shown_s: Number | None
    reaction_s: Number | None
    movement_s: Amount | None
    peak_speed: Amount | None
    path_efficiency: Amount | None
    path_cells: Amount | None
    sample_hz: Number | None
    sparc: Number | None
    direction_error: Number | None
    nearest_x: Number | None
    nearest_y: Number | None


class Correction(Checked):
    made: Moment
    what: str
    was: str
    now: str
    reason: str


class Prescription(Checked):
    issued: Moment
    title: str
    weekly_sessions: Count
    opened: Day


class Calibration(Checked):
    left_cells: Amount
    right_cells: Amount
    up_cells: Amount
    down_cells: Amount
    left_out: str | None


class Profile(Checked):
    name: str
    created: Annotated[str, Field(min_length=10), AfterValidator(lambda text: _day(text[:10]))]
    preferences: Json[dict[str, object]]
    brought_back: Day
    seen_to: Count


TABLES: dict[str, type[Checked]] = {
    "profiles": Profile,
    "corrections": Correction,
    "prescriptions": Prescription,
    "calibrations": Calibration,
}
_TRIALS = "SELECT * FROM trials LEFT JOIN paths ON trial_id = id WHERE session_id = ?"


def problem_in(rows: sqlite3.Connection) -> str:
    """The first thing that is wrong, in words, or nothing."""
    where = ""
    try:
        for table, model in TABLES.items():
            where = f"one of its {table}"
            for row in rows.execute(f"SELECT * FROM {table}"):
                model.model_validate(dict(row))
        for row in steps(rows.execute("SELECT * FROM sessions").fetchall(), "Checking the file"):
            where = f"session {row['number']}"
            session = Session.model_validate(dict(row))
            for trial in rows.execute(_TRIALS, [row["id"]]):
                if what := _misfit(session, Trial.model_validate(dict(trial)), trial):
                    return f"{where} has a bad {what}"
    except ValidationError as error:
        what = ".".join(map(str, error.errors()[0]["loc"]))
        return f"{where} has a bad value for {what}"
    return "" if _has_a_sound_set_up(rows) else "its set-up cannot be read"


def _misfit(session: Session, trial: Trial, row: sqlite3.Row) -> str:
    """What in a trial does not fit its session."""
    blocks, settings = session.plan.blocks, session.settings
    if not 0 < trial.block <= len(blocks):
        return "plan"
    block = blocks[trial.block - 1]
    if block.kind != trial.kind or (block.kind == "assessment" and not block.reaches):
        return "plan"
    is_off_the_board = max(trial.target_x, trial.target_y) >= settings.grid
    is_centre = trial.target_x == trial.target_y == settings.grid // 2
    if is_off_the_board or (trial.kind == "assessment" and is_centre and not trial.home):
        return "target"
    if settings.selection == "switch" and settings.scan_s is None:
        return "scan time"
    has_paths = all(_is_a_path(row[name], columns=3, fewest=1) for name in ("raw", "pointer"))
    return "" if has_paths and _is_a_path(row["presses"], columns=1, fewest=0) else "path"


def _is_a_path(blob: object, columns: int, fewest: int) -> bool:
    if not isinstance(blob, bytes):
        return False
    stream, row_bytes = zlib.decompressobj(), columns * np.dtype(STORED_FLOAT).itemsize
    try:
        data = stream.decompress(blob, MOST_PATH_BYTES)
    except zlib.error:
        return False
    if not stream.eof or len(data) % row_bytes or len(data) < fewest * row_bytes:
        return False
    return bool(np.all(np.abs(np.frombuffer(data, STORED_FLOAT)) <= HUGE))


def _has_a_sound_set_up(rows: sqlite3.Connection) -> bool:
    preferences = json.loads(rows.execute("SELECT preferences FROM profiles").fetchone()[0])
    set_up = preferences.get(PREFERENCE, {})
    if not (isinstance(set_up, dict) and isinstance(set_up.get(BY_HAND, {}), dict)):
        return False
    if not all(isinstance(own, dict) for own in set_up.get(BY_HAND, {}).values()):
        return False
    if set_up.get("hand", HANDS[0]) not in HANDS:
        return False
    try:
        for hand in HANDS:
            resolve(Participant, stored_layers(preferences, "the set-up", hand))
    except UserError:
        return False
    return True
