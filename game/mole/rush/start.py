"""Fitting Rush to a player, from what the calm game has learnt of their reach."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from ddalib.reach import WARM_UP, ReachModel
from ddalib.reach_range import IN_RANGE
from ddalib.targets import Cell
from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.mole.level import load_level
from game.mole.opponent.engines import Placer
from game.mole.rules.assist import Assist
from game.mole.rules.limits import Limits
from game.mole.rush.rules import RushRules

GRID = 5
STRANGER_PACE_S = 1.2
PACE_RANGE_S = (0.35, 5.0)
FEWEST_HOLES = 9


@dataclass(frozen=True)
class Fit:
    """Attributes:
    calm: A calm game on the same board, which is never played.
    measured: Whether the pace is this player's own.
    """

    calm: Match
    cells: tuple[Cell, ...]
    pace_s: float
    measured: bool

    def rules(self, seed: int) -> RushRules:
        setup = self.calm.setup
        return RushRules(self.cells, Assist(setup.level, setup.settings.assist), self.pace_s, seed)


def fit(setup: Setup, learnt: Mapping[str, Any]) -> Fit:
    """``learnt`` is the adaptive engine's state, which Rush never changes."""
    plain = setup.settings.theme == "high_contrast"
    own = {"selection": "click", "theme": "high_contrast" if plain else "garden"}
    settings = setup.settings.on_open_board(GRID).model_copy(update=own)
    level = load_level(settings, None)
    calm = Match(
        replace(setup, settings=settings, level=level, engine="adaptive", engine_state=learnt)
    )
    assert isinstance(calm.engine, Placer)
    model: ReachModel = calm.engine.method
    allowed = Limits(level, settings).cells
    if model.reaches < WARM_UP:
        return Fit(calm, allowed, STRANGER_PACE_S, False)
    reached = tuple(cell for cell in allowed if model.range.belief[cell] >= IN_RANGE)
    cells = reached if len(reached) >= FEWEST_HOLES else allowed
    log_s = fmean(
        model.time.predict(start, [cell for cell in cells if cell != start])[0].mean()
        for start in cells
    )
    return Fit(calm, cells, min(PACE_RANGE_S[1], max(PACE_RANGE_S[0], math.exp(log_s))), True)
