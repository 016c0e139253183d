"""A trial's measures from its stored paths, so that old and new trials share their formulas."""

import math
from contextlib import suppress
from typing import Any

import numpy as np

from ddalib.targets import covers
from game.core.errors import UserError
from game.modes.therapy.measures.onset import minimum_jerk
from game.modes.therapy.measures.path_measures import measure
from game.modes.therapy.measures.sampling import resample
from game.modes.therapy.records.sessions import SWITCH, SessionRecord
from game.modes.therapy.records.trials import MEASURED, Paths, Trial

FORMULAS = 3  # raise it whenever a measure's formula changes
KEYS = "keys"
SHAPE = ("peak_speed", "path_efficiency", "sparc", "direction_error", "speed_peaks")
STALL_MS = 100  # a longer frame loses the timing of the device's reports; a judgement
INTERRUPTED, STALLED = "interrupted", "the computer stalled"
PRESSES = {"click": 1, SWITCH: 2}  # that a hit takes
BY_SWITCH = "switch play has no reach"
BY_KEYS = "the game glides the pointer for a key"
# With one stray press, the selecting one is taken to be early only if the hand was moving this
# fast, as a share of its mean speed, over this last stretch. Both are judgements.
STILL_MOVING, LAST_STRETCH_S = 0.5, 0.05
_SHARES = np.linspace(0.5, 1, 101)


def measured(trial: Trial, paths: Paths, record: SessionRecord) -> Trial:
    """The trial with every measure worked out afresh."""
    shown_s, strays = float(paths.pointer[-1, 0]), _stray_presses(trial, paths, record)
    blank: dict[str, Any] = dict.fromkeys(MEASURED)
    trial = trial._replace(**blank)._replace(
        formulas=FORMULAS, shown_s=shown_s, stray_presses=strays, unmeasured=INTERRUPTED
    )
    if trial.hit is None:
        return trial
    if trial.input == SWITCH:
        return trial._replace(unmeasured=BY_SWITCH)
    centre, (gain_x, gain_y) = record.centre, record.gains
    x, y = trial.target
    goal = (centre + (x - centre) / gain_x, centre + (y - centre) / gain_y)
    needed, pixel = not covers(trial.target, trial.start), 1 / (trial.cell_px or math.inf)
    trial = trial._replace(**measure(paths.raw, shown_s, goal, trial.hit, needed, pixel)._asdict())
    if strays and trial.reach_s and needed:
        trial = _timed_to_arrival(trial, paths, strays)
    if (trial.frame_ms_max or 0) > STALL_MS:
        return _without(trial, ("reaction_s", "movement_s", *SHAPE), STALLED)
    return _without(trial, SHAPE, BY_KEYS) if trial.input == KEYS else trial


def current_trials(record: SessionRecord) -> list[Trial]:
    """A session's trials under today's formulas. They are stored so, unless that must wait."""
    trials = record.trials()
    if any(trial.formulas != FORMULAS for trial in trials):
        paths, database = record.paths(), record.profile.database
        trials = [measured(trial, paths[trial.number], record) for trial in trials]
        if not database.connection.in_transaction:
            with suppress(UserError), database.locked():
                record.replace_measures(trials)
    return trials


def _stray_presses(trial: Trial, paths: Paths, record: SessionRecord) -> int:
    """Presses while the target was up that did not select it. A dwell's presses do nothing."""
    to_select = PRESSES.get(record.settings["selection"])
    if not to_select:
        return 0
    presses = int(np.count_nonzero(paths.presses > 0))
    return max(0, presses - to_select) if trial.hit else presses


def _timed_to_arrival(trial: Trial, paths: Paths, strays: int) -> Trial:
    """Time a reach to when it would have finished, since mashing selects a hole at its edge."""
    assert trial.reach_s
    began_s = min(trial.reaction_s or 0.0, trial.reach_s)
    moving_s = max(LAST_STRETCH_S, trial.reach_s - began_s)
    at = np.array([trial.reach_s - LAST_STRETCH_S, trial.reach_s])
    way = np.subtract(trial.target, trial.start)
    before, done = (resample(paths.pointer.astype(float), at) - trial.start) @ way / (way @ way)
    if done >= 1 or (strays == 1 and (done - before) / LAST_STRETCH_S < STILL_MOVING / moving_s):
        return trial
    arrival_s = began_s + moving_s / float(np.interp(done, minimum_jerk(_SHARES), _SHARES))
    cut_short = _without(trial, ("movement_s", *SHAPE), "selected on the move by a stray press")
    return cut_short._replace(arrival_s=arrival_s)


def _without(trial: Trial, names: tuple[str, ...], reason: str) -> Trial:
    empty: dict[str, Any] = dict.fromkeys(names)
    return trial._replace(**empty, unmeasured=trial.unmeasured or reason)
