"""The first lesson, on moles that wait."""

import math
from dataclasses import replace
from functools import partial

from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.mole.level import load_level
from game.mole.rules.limits import Limits
from game.mole.rules.scoring import HITS_PER_STEP
from game.mole.snapshot import Snapshot
from game.shell.match.presentation import Task, Tutorial

GRID = 5
CARD_TOP = 590  # over the bottom row, which the lesson leaves unused
FAR_CELLS = 2.0
HOW = {
    "click": "Put the mallet on a mole, and whack it with {whack}.",
    "touch": "Bring the mallet to a mole. Touching it is enough.",
    "dwell": "Bring the mallet to a mole, and rest there until the small ring fills.",
}
SWITCH_TASKS = (
    Task(
        "Rows light in turn. Press when the mole's row is lit.",
        lambda _, now: now.chosen_row is not None,
    ),
    Task("Now its holes light. Press again on the mole.", lambda _, now: "hit" in now.events),
    Task("To pause, hold the switch down. Hit one last mole.", lambda _, now: "hit" in now.events),
)


def tutorial(setup: Setup) -> Tutorial:
    settings = setup.settings.on_open_board(GRID)
    holes = Limits(load_level(settings, None), settings).cells
    under_the_card = tuple((x, GRID - 1) for x in range(GRID))
    unused = under_the_card if len(set(holes) - set(under_the_card)) > 1 else ()
    longest = max(math.dist(first, second) for first in holes for second in holes)
    level = load_level(settings, None).model_copy(update={"unused": unused})
    endless = replace(setup.game, rounds_per_match=0)
    match = Match(
        replace(setup, game=endless, settings=settings, level=level, engine="fixed", strength=0.0)
    )
    tasks = (
        Task(
            "Move the mallet, with the mouse or with {left} {right} {up} {down}.",
            lambda _, now: math.dist(now.pointer, level.centre) > min(0.9, longest / 2),
            pad_words="Move the mallet with the left stick, or a hole at a time with the D-pad.",
        ),
        Task(HOW.get(settings.selection, ""), lambda _, now: "hit" in now.events),
        Task(
            "Quicker and longer reaches score more. Hit a mole that is far away.",
            partial(_hit_afar, min(FAR_CELLS, longest / 2)),
        ),
        Task(
            f"Every {HITS_PER_STEP} hits in a row raise your multiplier. Raise it once more.",
            lambda _, now: "hit" in now.events and now.streak % HITS_PER_STEP == 0,
        ),
        Task(
            "The game will learn your pace, so a few will always get away. Hit one last mole.",
            lambda _, now: "hit" in now.events,
        ),
    )
    return Tutorial(match, SWITCH_TASKS if settings.selection == "switch" else tasks, CARD_TOP)


def _hit_afar(far_cells: float, match: Match, now: Snapshot) -> bool:
    if "hit" not in now.events:
        return False
    mole = match.history.rounds[-1].outcome.fields
    return math.dist(mole["start"], mole["target"]) >= far_cells
