"""α and the switcher."""

import random
from typing import Any

from ddalib.level_switching import alpha, next_level
from game.modes.classroom.coursework.tasks import Assignment, Task, number, whole


def _opponent_level(answer: Any, now: int, alpha: float, beta: float, count: int) -> int:
    return whole(answer, count - 1, f"a whole number from 0 to {count - 1}, the hardest level")


def _check(draw: random.Random) -> tuple[int, int, float, int]:
    count = draw.randint(2, 6)  # of opponent levels
    return draw.randrange(count), draw.randint(-5, 5), draw.choice((1, 1, 1.5, 2, 3)), count


ALPHA = Task(
    alpha,
    """Equations 2 and 3: how much more the player has gained than the opponent.

    Each argument is a side's performance, P = level - deaths + towers destroyed, at the last
    check or at this one. A side's gain, P', is the change in its P. Alpha is the player's
    gain less the opponent's.""",
    number,
    lambda draw: tuple(draw.randint(-3, 15) for _ in range(4)),
    [(2, 4, 2, 3), (9, 9, 1, 2)],
    {
        "The sign is reversed: alpha is positive when the player gains more.": (
            lambda *each: -alpha(*each)
        ),
        "That is the gap in P now. Alpha compares the changes since the last check.": (
            lambda _, player, __, opponent: player - opponent
        ),
        "Take away the opponent's gain too.": lambda before, now, *_: now - before,
        "Alpha has a sign, which says who gained more.": lambda *each: abs(alpha(*each)),
    },
)
NEXT_LEVEL = Task(
    next_level,
    """The opponent's level after a check. There are levels of them, and 0 is the easiest.

    It moves up one when alpha is beta or more, and down one when alpha is -beta or less.
    Otherwise, or if there is no such level, it stays.""",
    _opponent_level,
    _check,
    [(1, 2, 1, 3), (1, 0, 1, 3), (1, -1, 1, 3), (2, 3, 1, 3), (0, -2, 1, 3)],
    {
        "An alpha of exactly beta, or -beta, is enough to switch.": (
            lambda now, alpha, beta, count: next_level(now, alpha, beta + 0.1, count)
        ),
        "A player who gains more needs a harder opponent.": (
            lambda now, alpha, *rest: next_level(now, -alpha, *rest)
        ),
        "beta is not always 1.": lambda now, alpha, beta, count: next_level(now, alpha, 1, count),
        "Move by one level at most, however large alpha is.": (
            lambda now, alpha, beta, count: min(count - 1, max(0, now + int(alpha / beta)))
        ),
    },
)

ASSIGNMENT = Assignment(
    "silva",
    "Switching levels in a MOBA",
    "Silva, Silva and Chaimowicz",
    "moba",
    "switcher",
    "average",
    "There are three opponents: easy, regular and hard. Every 15 seconds the game asks who has "
    "gained more since it last looked, and may switch from one to the next.",
    "Each check's α is yours, and so is each step in the chart of opponent levels.",
    "Against expert, find a moment when it eases off while far behind. How would you mend that? "
    "To try it, keep your alpha and write a second one below it, with the same name. --watch "
    "plays the second, and the first still earns its marks.",
    (ALPHA, NEXT_LEVEL),
)
