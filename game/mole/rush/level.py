"""Rush's board, and fitting it to what the calm game has learnt of a player's reach."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np
from pydantic import Field

from ddalib.reach import ReachModel
from ddalib.reach.model import WARM_UP
from ddalib.reach.range import IN_RANGE
from game.core.config.documents import find_file, load_document
from game.core.match.setup import Setup
from game.mole.entry import RUSH
from game.mole.level import BOARDS, Level
from game.mole.rules.limits import Limits
from game.mole.settings import MoleSettings

# Each of these is a judgement.
GRID = 5
STRANGER_REACH_S = 1.2  # until the first mole is hit. About an average player's
QUICKEST_REACH_S, SLOWEST_REACH_S = 0.35, 5.0
FEWEST_HOLES = 9  # that leave room for a wave. With fewer in a player's range, all are used


class RushLevel(Level):
    """A board, with what Rush knows of whoever plays on it. It makes no use of a script."""

    reach_s: float | None = Field(None, ge=QUICKEST_REACH_S, le=SLOWEST_REACH_S)
    """The player's usual time from hole to hole, if it is known. If not, a warm-up finds it."""
    best: int = Field(0, ge=0)
    """The score to beat."""


def load_level(settings: MoleSettings, name: str | None) -> RushLevel:
    """The board called ``name``, or at that path, or else the open one."""
    return load_document(find_file(name or "open", BOARDS, "board"), RushLevel).filled(GRID)


def within_bounds(reach_s: float) -> float:
    return min(SLOWEST_REACH_S, max(QUICKEST_REACH_S, reach_s))


def rush_setup(calm: Setup, learnt: Mapping[str, Any]) -> Setup:
    """A run for whoever chose ``calm``. ``learnt`` is the adaptive engine's state for them."""
    settings = calm.settings.on_open_board(GRID)
    level = load_level(settings, None)
    model = ReachModel(columns=GRID, rows=GRID)
    if "method" in learnt:
        model.load(learnt["method"])
    if model.reaches >= WARM_UP:
        level = _fitted(level, settings, model)
    engine = RUSH.engines[0].name
    return replace(calm, game=RUSH, settings=settings, level=level, engine=engine, engine_state={})


def _fitted(level: RushLevel, settings: MoleSettings, model: ReachModel) -> RushLevel:
    """The board with only the holes in a player's range, and their usual time between those."""
    allowed = Limits(level, settings).cells
    cells = tuple(cell for cell in allowed if model.range.belief[cell] >= IN_RANGE)
    if len(cells) < FEWEST_HOLES:
        cells = allowed
    log_s = (model.time.predict(start, [c for c in cells if c != start])[0] for start in cells)
    # The mean, and not the median: an uneven hand's slow reaches are what cost it lives.
    reach_s = within_bounds(fmean(np.exp(each + model.time.noise / 2).mean() for each in log_s))
    unused = tuple(cell for cell in allowed if cell not in cells)
    return level.model_copy(update={"reach_s": reach_s, "unused": unused})
