"""Each method's formula, and the same again with the match's own numbers in it.

A result is worked out from the figures as they are printed, so a class can check it by hand.
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from statistics import fmean
from typing import Any, NamedTuple

from ddalib import Explanation
from ddalib.branches import ucb
from ddalib.dynamic_scripting import Fitness
from ddalib.script_scaling import HighFitnessPenalising
from ddalib.staircase import OPENING_BOOST
from ddalib.strength import clip
from game.core.match.readings import Figures
from game.core.match.runner import Match
from game.core.printed import printed
from game.fighter.content.state_names import BASELINE, STATES
from game.fps.scene.panels.weights_page import printed_fitness
from game.mole.scene.panels.evolution_panel import printed_score

HIGH = 0.5  # as in ddalib.player_state, which loads numba
JUST_LOW = Decimal("0.49")  # a low chance is never rounded up to a high one
NOTICED_CUT = 0.5  # in weight. More than this is not rounding: some weight has met its bound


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
    total, chosen, c = (said.detail[key] for key in ("iterations", "chosen", "c"))
    visits, score = {move: (visits, score) for move, visits, score in said.detail["root"]}[chosen]
    mean, bonus = printed(score, 1), printed(ucb(0, visits, total, c), 1)
    in_full = f"{mean} + {c} × √(2 ln {total} / {visits})"
    return f"The chosen move: {in_full} = {mean} + {bonus} = {mean + bonus:z}"


def _percentile(said: Explanation, level: Any) -> str:
    share, moves = said.changed["percentile"], len(said.detail["root"])
    shown, number = printed(share, 2), 1 + round(share * (moves - 1))
    place = f"1 + {shown} × ({moves} − 1) = {1 + shown * (moves - 1)}"
    return f"The chosen move: {place}, so number {number} of {moves}"


def _aim(said: Explanation, level: Any) -> tuple[Decimal, Decimal]:
    """The lead that the opponent wants, and the band around it, in health points."""
    target, band = -said.target["lead"], said.target["band"]
    return printed(target * level.max_hp, 0), printed(band * level.max_hp, 0)


def _rosas(said: Explanation, level: Any) -> str:
    target, _ = _aim(said, level)
    score = printed(said.estimate["score"], 1)
    return f"The chosen move: −|{score} − {_term(target)}| = {-abs(score - target):z}"


def _posas(said: Explanation, level: Any) -> str:
    target, band = _aim(said, level)
    score = printed(said.estimate["score"], 1)
    value = -max(Decimal(0), abs(score - target) - band)
    return f"The chosen move: −max(0, |{score} − {_term(target)}| − {band}) = {value:z}"


def _aimed_playouts(said: Explanation, level: Any) -> str:
    target, band = _aim(said, level)
    gap = f"|h − {_term(target)}|"
    each = f"−max(0, {gap} − {band})" if band else f"−{gap}"
    return f"Over the chosen move's playouts, the mean of {each} is {said.estimate['score']:z.1f}"


def _state(said: Explanation, level: Any) -> str:
    [state] = said.target
    p = printed(said.estimate[state], 2)
    now = f"{p}"
    if said.estimate[state] < HIGH:
        p = min(p, JUST_LOW)
        now = f"{p} − 1 = {p - 1}"
    mean = said.estimate["score"]
    return f"Now p is {p}, which scores {now}. The chosen move's mean is {mean:z.2f}"


def _weights(match: Match) -> str | None:
    rounds = match.history.rounds
    said = rounds[-1].explanation if rounds else None
    if not said:
        return None
    terms, fitness = printed_fitness(Fitness(*(said.observed[term] for term in Fitness._fields)))
    winner = rounds[-1].outcome.winner
    change = "0, for a draw"
    if winner != "draw":
        working, earned = _weight_change(match, fitness, winner == "opponent")
        change = f"{working} = {earned:+}"
        arena = said.detail["arena"]
        moved = fmean(arena["changes"][name] for name in arena["script"])
        if abs(moved - float(earned)) > NOTICED_CUT:
            change += f", cut to {moved:+z.0f}"
    return f"F = (4×{terms[0]} + 4×{terms[1]} + 2×{terms[2]}) / 10 = {fitness};  ΔW = {change}"


def _weight_change(match: Match, fitness: Decimal, won: bool) -> tuple[str, Decimal]:
    """The sum for ΔW, and its result."""
    learning = match.settings.learning
    reward, penalty = _setting(learning.reward), _setting(learning.penalty)
    words = f"{fitness}"
    if match.setup.engine == "penalising":
        peak = _peak_in_last_duel(match)
        if won and fitness > peak:
            change = printed(-penalty * (fitness - peak) / (1 - peak), 1)
            return f"−{penalty} × ({fitness} − {peak}) / (1 − {peak})", change
        words = f"{fitness} / {peak}" if fitness < peak else "1"
        fitness = min(Decimal(1), fitness / peak)
    if won:
        return f"{reward} × {words}", printed(reward * fitness, 1)
    return f"−{penalty} × (1 − {words})", printed(-penalty * (1 - fitness), 1)


def _peak_in_last_duel(match: Match) -> Decimal:
    """The peak p, which moves only after a duel has been scored."""
    earlier = match.history.rounds[-2:-1]
    said = earlier[0].explanation if earlier else None
    return _setting(said.changed["peak"] if said else HighFitnessPenalising.peak)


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
    time, distance, error, fitness = printed_score(scores[-1], detail["coefficients"])
    k_t, k_d, k_e = map(_setting, detail["coefficients"])
    return f"Last mole: F = {k_t} × {time} + {k_d} × {distance} − {k_e} × {error} = {fitness}"


def _stair(match: Match) -> str | None:
    rounds = match.history.rounds
    said = rounds[-1].explanation if rounds else None
    if not (said and "strength" in said.changed):
        return None
    before, hit = printed(said.changed["strength"], 3), int(rounds[-1].outcome.success)
    boost = OPENING_BOOST if all(each.outcome.success for each in rounds) else 1
    step, target = _setting(match.settings.staircase.step * boost), _setting(match.setup.target)
    after = printed(before + step * (hit - target), 3)
    limit = "" if 0 <= after <= 1 else f", kept to {clip(float(after)):g}"
    return f"Last mole: {before} + {step} × ({hit} − {target}) = {after}{limit}"


def _steering(match: Match) -> str | None:
    """From the engine's latest explanation, as the overlay beside it is."""
    said = Figures.known(match.history.latest)
    if not match.in_round or said.strength is None or said.lead is None:
        return None
    start = printed(match.history.moments[0].explanation.changed["strength"], 2)
    now = printed(said.strength, 2)
    shift = f"{'−' if now < start else '+'} {abs(now - start)}"
    return f"Its last decision, at a lead of {said.lead:+z.0%}: {start} {shift} = {now}"


def _setting(value: float) -> Decimal:
    """A tuning value, with no more digits than it needs."""
    return Decimal(f"{value:g}")


def _term(value: float | Decimal) -> str:
    """A whole number to follow a minus sign, and so in brackets if it is negative."""
    return f"({value:.0f})" if round(value) < 0 else f"{value:z.0f}"


_TRUE_POSAS = Formula(
    "A playout that ends h ahead scores −max(0, |h − target| − band)", _searched(_aimed_playouts)
)
_LEARNING = Formula(
    "F = (4H + 4D + 2T) / 10;  ΔW = Rmax × F if it won, else −Pmax × (1 − F)", _weights
)
STEERING = Formula("strength = the round's start + gain × lead, up to a limit", _steering)
FORMULAS = {
    "mcts": Formula(
        "Try the greatest mean + C × √(2 ln N / n), and play the most visited", _searched(_ucb)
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
    "penalising": Formula(
        "ΔW = −Pmax × (F − p) / (1 − p) for a win with F > p. Otherwise F counts as F / p", _weights
    ),
    "switcher": Formula("α = player’s ΔP − opponent’s ΔP;  up if α ≥ β, down if α ≤ −β", _alpha),
    "evolution": Formula("F = Kt × T + Kd × D − Ke × E", _fitness),
    "staircase": Formula("strength moves by step × (hit − target)", _stair),
}
