"""Each method's formula, and the same again with the match's own numbers in it."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ddalib import Explanation
from game.core.match.runner import Match
from game.fighter.content.state_names import BASELINE, STATES

HIGH = 0.5  # as in ddalib.player_state, which loads numba


class Formula(NamedTuple):
    """A method's formula.

    Attributes:
        general: In symbols.
        worked: Gives it in a match's latest numbers, or ``None`` until the engine has used it.
    """

    general: str
    worked: Callable[[Match], str | None]


def formula_for(match: Match) -> Formula | None:
    setup = match.setup
    if setup.engine == "adaptive":
        return STEERING if setup.game.yardstick else None
    return FORMULAS.get(setup.engine)


def _explanations(match: Match) -> Iterator[Explanation]:
    """This round's explanations, latest first."""
    return (moment.explanation for moment in reversed(match.history.moments))


def _searched(work: Callable[[Explanation, Any], str]) -> Callable[[Match], str | None]:
    """A ``worked`` that gives ``work`` the latest search's explanation, and the level."""

    def worked(match: Match) -> str | None:
        said = next((each for each in _explanations(match) if "root" in each.detail), None)
        return work(said, match.setup.level) if said else None

    return worked


def _ucb(said: Explanation, level: Any) -> str:
    total, chosen = said.detail["iterations"], said.detail["chosen"]
    visits, mean = {move: (visits, mean) for move, visits, mean in said.detail["root"]}[chosen]
    bonus = math.sqrt(2 * math.log(total) / visits)
    in_full = f"{mean:z.1f} + C × √(2 ln {total} / {visits})"
    return f"The chosen move: {in_full} = {mean:z.1f} + {bonus:.2f} C"


def _percentile(said: Explanation, level: Any) -> str:
    share, moves = said.changed["percentile"], len(said.detail["root"])
    return f"1 + {share:.1f} × ({moves} − 1), so number {1 + round(share * (moves - 1))} of {moves}"


def _aim(said: Explanation, level: Any) -> tuple[float, float]:
    """The lead that the opponent wants, and the band around it, in health points."""
    return -said.target["lead"] * level.max_hp, said.target["band"] * level.max_hp


def _rosas(said: Explanation, level: Any) -> str:
    target, _ = _aim(said, level)
    score = said.estimate["score"]
    return f"The chosen move: −|{score:z.1f} − {_term(target)}| = {-abs(score - target):z.1f}"


def _posas(said: Explanation, level: Any) -> str:
    target, band = _aim(said, level)
    score = said.estimate["score"]
    value = -max(0.0, abs(score - target) - band)
    return f"The chosen move: −max(0, |{score:z.1f} − {_term(target)}| − {band:.0f}) = {value:z.1f}"


def _aimed_playouts(said: Explanation, level: Any) -> str:
    target, band = _aim(said, level)
    gap = f"|h − {_term(target)}|"
    each = f"−max(0, {gap} − {band:.0f})" if band else f"−{gap}"
    return f"Over the chosen move's playouts, the mean of {each} is {said.estimate['score']:z.1f}"


def _state(said: Explanation, level: Any) -> str:
    [state] = said.target
    p = said.estimate[state]
    now = f"{p:.2f}" if p >= HIGH else f"{p:.2f} − 1 = {p - 1:.2f}"
    mean = said.estimate["score"]
    return f"Now p = {p:.2f}, which scores {now}. The chosen move's mean is {mean:.2f}"


def _weights(match: Match) -> str | None:
    rounds = match.history.rounds
    said = rounds[-1].explanation if rounds else None
    if not said:
        return None
    health, damage, time, fitness = (
        said.observed[term] for term in ("health", "damage", "time", "fitness")
    )
    winner, learning = rounds[-1].outcome.winner, match.settings.learning
    if winner == "draw":
        change = "0, for a draw"
    elif match.setup.engine == "penalising":
        arena = said.detail["arena"]
        change = f"{arena['changes'].get(arena['script'][0], 0):+z.0f}"
    elif winner == "opponent":
        change = f"{learning.reward:g} × {fitness:.2f} = {learning.reward * fitness:+.0f}"
    else:
        penalty = learning.penalty
        change = f"−{penalty:g} × (1 − {fitness:.2f}) = {-penalty * (1 - fitness):z.0f}"
    terms = f"4×{health:.2f} + 4×{damage:.2f} + 2×{time:.2f}"
    return f"F = ({terms}) / 10 = {fitness:.2f};  ΔW = {change}"


def _alpha(match: Match) -> str | None:
    checks = [each for each in _explanations(match) if "alpha" in each.estimate]
    if not checks:
        return None
    now = checks[0]
    before = checks[1] if len(checks) > 1 else match.history.moments[0].explanation

    def gain(side: str) -> str:
        return f"({now.observed[side]:g} − {_term(before.observed[side])})"

    alpha = f"{gain('player_p')} − {gain('opponent_p')} = {now.estimate['alpha']:zg}"
    return f"Last check: α = {alpha};  β = {now.target['beta']:g}"


def _fitness(match: Match) -> str | None:
    detail = match.history.latest.detail if match.history.latest else {}
    scores = detail.get("current", {}).get("scores") or detail.get("previous", {}).get("scores")
    if not scores:
        return None
    time, distance, error, fitness, _ = scores[-1]
    k_t, k_d, k_e = detail["coefficients"]
    terms = f"{k_t:g} × {time:.2f} + {k_d:g} × {distance:.2f} − {k_e:g} × {error:.2f}"
    return f"Last mole: F = {terms} = {fitness:z.2f}"


def _stair(match: Match) -> str | None:
    said = match.history.latest
    if not (said and "hit" in said.observed):
        return None
    gap = f"({said.observed['hit']:g} − {said.target['hit_rate']:g})"
    return f"Last mole: step × {gap} leaves strength at {said.changed['strength']:.2f}"


def _steering(match: Match) -> str | None:
    if not match.in_round:
        return None
    start = match.history.moments[0].explanation.changed["strength"]
    now, lead = match.dial.strength, match.dial.explanation.observed["lead"]
    shift = f"{'−' if now < start else '+'} {abs(now - start):.2f}"
    return f"With a lead of {lead:+z.0%}: {start:.2f} {shift} = {now:.2f}"


def _term(value: float) -> str:
    """A whole number to follow a minus sign, and so in brackets if it is negative."""
    return f"({value:.0f})" if round(value) < 0 else f"{value:z.0f}"


_TRUE_POSAS = Formula(
    "A playout that ends h ahead scores −max(0, |h − target| − band)", _searched(_aimed_playouts)
)
_FITNESS = "F = (4H + 4D + 2T) / 10;  ΔW = "
_LEARNING = Formula(f"{_FITNESS}Rmax × F if it won, else −Pmax × (1 − F)", _weights)
STEERING = Formula("strength = the round's start + gain × lead, up to a limit", _steering)
FORMULAS = {
    "mcts": Formula(
        "Try next the move with the greatest mean + C × √(2 ln N / n)", _searched(_ucb)
    ),
    "csas": Formula(
        "From the worst, play move number 1 + percentile × (moves − 1)", _searched(_percentile)
    ),
    "rosas": Formula("Play the move with the greatest −|score − target|", _searched(_rosas)),
    "posas": Formula(
        "Play a move with the greatest −max(0, |score − target| − band)", _searched(_posas)
    ),
    "true-rosas": Formula(
        "A playout that ends h ahead scores −|h − target|", _searched(_aimed_playouts)
    ),
    **dict.fromkeys(("true-posas", BASELINE), _TRUE_POSAS),
    **dict.fromkeys(
        STATES, Formula("A playout scores p if p ≥ 0.5, and otherwise p − 1", _searched(_state))
    ),
    **dict.fromkeys(("learning", "clipping", "culling"), _LEARNING),
    "penalising": Formula(f"{_FITNESS}−Pmax × (F − p) / (1 − p) if F > p in a win", _weights),
    "switcher": Formula("α = player’s ΔP − opponent’s ΔP;  up if α ≥ β, down if α ≤ −β", _alpha),
    "evolution": Formula("F = Kt × T + Kd × D − Ke × E", _fitness),
    "staircase": Formula("strength moves by step × (hit − target)", _stair),
}
