"""The tutorial, on moles that wait."""

import math
from dataclasses import replace
from functools import partial

from ddalib.targets import Point
from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.mole.level import TutorialLevel, load_level
from game.mole.rules.limits import Limits
from game.mole.rules.rounds import MoleRules
from game.mole.rules.scoring import HITS_PER_STEP
from game.mole.scene.layout import CARD_ROOM
from game.mole.snapshot import Snapshot
from game.shell.match.presentation import Task, Tutorial
from game.shell.ui import theme

GRID = 5
CARD_TOP = theme.HEIGHT - CARD_ROOM
# Chosen by eye. Under a limit on range, each is at most half of the longest reach that is left.
MOVED_CELLS, FAR_CELLS = 0.9, 2.0
HOW = {
    "click": "Put the mallet on a mole, and whack it with {whack}.",
    "touch": "Bring the mallet to a mole. Touching it is enough.",
    "dwell": "Bring the mallet to a mole, and rest there until the small ring fills.",
}


def tutorial(setup: Setup) -> Tutorial:
    """The first steps, in this player's way of selecting and within their limits."""
    settings = setup.settings.on_open_board(GRID)
    level = TutorialLevel(**dict(load_level(settings, None)))
    holes = Limits(level, settings).cells
    endless = replace(setup.game, rounds_per_match=0)
    match = Match(
        replace(setup, game=endless, settings=settings, level=level, engine="fixed", strength=0.0)
    )
    if settings.selection == "switch":
        return Tutorial(match, _switch_tasks(), CARD_TOP)
    longest = max(math.dist(first, second) for first in holes for second in holes)
    return Tutorial(match, _pointing_tasks(settings.selection, longest), CARD_TOP)


def _switch_tasks() -> tuple[Task, ...]:
    return (
        Task(
            "Rows light in turn. Choose the mole's row with {whack}.",
            lambda _, now: now.chosen_row is not None,
        ),
        Task("Now its holes light. Choose the mole with {whack}.", _hit),
        Task("To pause, hold your switch down. Hit one last mole.", _hit),
    )


def _pointing_tasks(selection: str, longest: float) -> tuple[Task, ...]:
    """The tasks for click, touch or dwell, on a board whose longest reach is ``longest`` cells."""
    return (
        Task(
            "Move the mallet, with the mouse or with {left} {right} {up} {down}.",
            _Moved(min(MOVED_CELLS, longest / 2)),
            pad_words="Move the mallet with the left stick, or a hole at a time with the D-pad.",
        ),
        Task(HOW[selection], _hit),
        Task(
            "Quicker and longer reaches score more. Hit a mole that is far away.",
            partial(_hit_afar, min(FAR_CELLS, longest / 2)),
        ),
        Task(
            f"Every {HITS_PER_STEP} hits in a row raise your multiplier. Raise it once more.",
            _raised_the_multiplier,
        ),
        Task(
            "The game will learn your pace, so a few will always get away. Hit one last mole.", _hit
        ),
    )


class _Moved:
    """Whether the mallet has gone ``cells`` from its start, which a mouse may put anywhere."""

    def __init__(self, cells: float) -> None:
        self._cells = cells
        self._start: Point | None = None

    def __call__(self, match: Match, now: Snapshot) -> bool:
        assert isinstance(match.rules, MoleRules)
        at = match.rules.assist.mapped(*now.raw)  # the tremor filter would drift there by itself
        self._start = self._start or at
        return math.dist(at, self._start) > self._cells


def _hit(match: Match, now: Snapshot) -> bool:
    return "hit" in now.events


def _raised_the_multiplier(match: Match, now: Snapshot) -> bool:
    return _hit(match, now) and now.streak > 0 and now.streak % HITS_PER_STEP == 0


def _hit_afar(far_cells: float, match: Match, now: Snapshot) -> bool:
    if "hit" not in now.events:
        return False
    mole = match.history.rounds[-1].outcome.fields
    return math.dist(mole["start"], mole["target"]) >= far_cells
