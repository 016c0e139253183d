"""What is stored of one trial: its row, and its paths."""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

STORED_FLOAT = "<f4"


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


# The fields that are worked out from a trial's paths, and so can be worked out afresh.
MEASURED = Trial._fields[Trial._fields.index("reaction_s") :]


class Paths(NamedTuple):
    """Rows of (seconds, x, y) for the device and for the pointer, and the times of presses."""

    raw: NDArray[np.float32]
    pointer: NDArray[np.float32]
    presses: NDArray[np.float32]


def pack(values: ArrayLike) -> bytes:
    return zlib.compress(np.asarray(values, STORED_FLOAT).tobytes())


def unpack(blob: bytes, columns: int) -> NDArray[np.float32]:
    return np.frombuffer(zlib.decompress(blob), STORED_FLOAT).reshape(-1, columns)
