"""UCB, with ROSAS and POSAS."""

import math
import random
from dataclasses import replace
from functools import wraps
from typing import Any

from ddalib.branches import ucb
from ddalib.outcome_sensitive import aimed_score
from game.modes.classroom.coursework.checking import CASES, first_fault
from game.modes.classroom.coursework.tasks import (
    Assignment,
    Function,
    Task,
    Unusable,
    items,
    number,
    whole,
)


def rosas(scores: list[float], target: float) -> list[int]:
    return posas(scores, target, 0)


def posas(scores: list[float], target: float, band: float) -> list[int]:
    return _best([aimed_score(score, band, target) for score in scores])


def _best(values: list[float]) -> list[int]:
    return [place for place, value in enumerate(values) if value == max(values)]


def _value(answer: Any, *_: Any) -> float:
    """The answer as a number, which may be infinite."""
    if type(answer) is float and not math.isnan(answer):  # usual, and thousands of times a move
        return answer
    return math.inf if isinstance(answer, float) and answer == math.inf else number(answer)


def _places(answer: Any, scores: list[float], *_: Any) -> list[int]:
    wanted = "a list of one or more positions in scores"
    if not (places := items(answer, wanted)):
        raise Unusable(wanted)
    return sorted(whole(place, len(scores) - 1, wanted) for place in places)


def _node(draw: random.Random) -> tuple[float, int, int, float]:
    visits = draw.choice((0, 1, draw.randint(2, 200), draw.randint(2, 200)))
    mean, c = round(draw.uniform(-40, 40), 1), round(draw.uniform(0.1, 12), 1)
    parent_visits = visits + draw.choice((0, draw.randint(1, 400)))
    return mean if visits else 0.0, visits, parent_visits, c


def _root(draw: random.Random) -> tuple[list[float], float]:
    unit = draw.choice((0.5, 0.5, 20.0))  # a close fight, with many ties, or a one-sided one
    scores = [draw.randint(-24, 24) * unit for _ in range(draw.randint(1, 7))]
    return scores, draw.choice((0, draw.randint(-8, 8)))


def _with_bonus(bonus: Any, factor: float) -> Any:
    """UCB with ``factor * bonus(n, total)`` in place of the square root."""
    return lambda mean, n, total, c: mean + factor * c * bonus(n, total) if n else math.inf


def _slips(factor: float) -> dict[str, Any]:
    """The usual mistakes in a form whose bonus is ``factor`` times C √(ln N / n)."""
    bonuses = {
        "ln is the natural logarithm, math.log, not that to base 10.": (
            lambda n, total: (math.log10(total) / n) ** 0.5
        ),
        "ln is the natural logarithm, math.log, not that to base 2.": (
            lambda n, total: (math.log2(total) / n) ** 0.5
        ),
        "n and N have changed places.": lambda n, total: (math.log(n) / total) ** 0.5,
        "Divide by n after taking the logarithm, not before.": (
            lambda n, total: math.log(total / n) ** 0.5
        ),
    }
    return {
        **{hint: _with_bonus(bonus, factor) for hint, bonus in bonuses.items()},
        "An untried action must be worth math.inf, or it may never be tried.": (
            lambda mean, n, total, c: _with_bonus(_doubt, factor)(mean, n, total, c) if n else 0.0
        ),
    }


def _doubt(n: int, total: int) -> float:
    return math.sqrt(math.log(total) / n)


@wraps(ucb)
def _papers_ucb(mean: float, visits: int, parent_visits: int, c: float) -> float:
    return ucb(mean, visits, parent_visits, math.sqrt(2) * c)


def _judge_either_form(own: Function, draw: random.Random) -> str | None:
    """What is wrong, unless every answer fits one form. A hint may come from either."""
    cases = [*OUR_UCB.examples, *(_node(draw) for _ in range(CASES))]
    answers = [own(*case) for case in cases]
    ours, papers = (first_fault(form, cases, answers) for form in (OUR_UCB, PAPERS_UCB))
    if not (ours and papers):
        return None
    if any(hint in papers for hint in PAPERS_UCB.mistakes):
        return f"{papers}\nThat is by the paper's form. Ours is accepted too."
    return f"{ours}\nThat is by our form. The paper's is accepted too."


OUR_UCB = Task(
    ucb,
    """How much the search wants to try an action next. Either of two forms is right:

        mean + 2 * c * sqrt(ln N / n)    the paper's equation 1, where c is called Cp
        mean + c * sqrt(2 ln N / n)      ours

    They are one rule: ours is the paper's with a c that is sqrt(2) times as large.
    visits is n, the times that this action has been tried. parent_visits is N, the times
    that any action has been tried here. An action that has never been tried is worth
    math.inf, so that each is tried once.

    For example, ucb(10.0, 80, 100, 6.0) is 12.87912 in the paper's form, and 12.03584 in ours.""",
    _value,
    _node,
    [(10.0, 80, 100, 6.0), (0.0, 5, 100, 6.0), (0.0, 0, 12, 6.0), (0.0, 0, 0, 6.0)],
    {
        "A 2 is missing: before c in the paper's form, or under the root in ours.": (
            _with_bonus(_doubt, 1)
        ),
        "There is only one 2: before c, or under the root.": _with_bonus(_doubt, 2 * math.sqrt(2)),
        "The square root is missing.": _with_bonus(lambda n, total: math.log(total) / n, 2),
        **_slips(math.sqrt(2)),
    },
)
PAPERS_UCB = replace(OUR_UCB, answer=_papers_ucb, mistakes=_slips(2))
UCB = replace(OUR_UCB, judge=_judge_either_form)
ROSAS = Task(
    rosas,
    """Equation 2: the actions for which -|score - target| is greatest.

    scores holds each action's mean score: the lead in health that the opponent expects from
    it. target is the lead that it wants, which is 0 in the paper. Return the positions of
    all the best, as a list. The game draws lots among them.""",
    _places,
    _root,
    [([12.0, -1.0, 4.0], 0), ([3.0, -9.0, -3.0], 0), ([12.0, -1.0, 4.0], 10)],
    {
        "That plays to win. ROSAS wants the score nearest to the target.": (
            lambda scores, target: _best(scores)
        ),
        "That plays to lose: take the absolute value.": (
            lambda scores, target: _best([-score for score in scores])
        ),
        "That is the farthest from the target. Mind the minus sign.": (
            lambda scores, target: _best([abs(score - target) for score in scores])
        ),
        "The target is not always 0.": lambda scores, target: rosas(scores, 0),
        "Return every position that ties, not just the first.": lambda *each: rosas(*each)[:1],
    },
)
POSAS = Task(
    posas,
    """Equation 3: the actions for which -max(0, |score - target| - band) is greatest.

    So every action within the band, its edges included, is as good as any other. Return the
    positions of all the best, as a list.""",
    _places,
    lambda draw: (*_root(draw), draw.randint(0, 6)),
    [([12.0, -1.0, 4.0], 0, 5), ([12.0, -7.0, 9.0], 0, 5), ([5.0, 0.0, 20.0], 0, 5)],
    {
        "That is ROSAS. max(0, ...) must make all within the band equal.": (
            lambda scores, target, band: rosas(scores, target)
        ),
        "The target is not always 0.": lambda scores, target, band: posas(scores, 0, band),
        "Return every position that ties, not just the first.": lambda *each: posas(*each)[:1],
        "The band's edges count as inside it.": (
            lambda scores, target, band: posas(scores, target, max(0, band - 0.1))
        ),
    },
)

ASSIGNMENT = Assignment(
    "demediuk",
    "A search that plays for a draw",
    "Demediuk et al., 2017",
    "fighter",
    "posas",
    "average",
    "Tree search tries each move in many short, random fights, and UCB decides which to try next. "
    "A plain search then plays the best. ROSAS and POSAS play the move that should leave the "
    "fight tied instead.",
    "ucb shares out the visits, and posas picks the marked move. With the band at 0, rosas does.",
    "Slide the band from 0 to 0.3. What happens to the lead, and to how the opponent looks?",
    (UCB, ROSAS, POSAS),
    unused=("outcome.hold_s", "outcome.widening"),
)
