"""The situations that the controller's rules exist for.

Each plays one simulated run from a seed, and returns the harm done in it, from 0 to 1. The
controller has the tuning of ``game``, or the defaults if that is empty. Most play a toy game; those
in ``REAL`` play the game itself.
"""

import random
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from statistics import fmean

from ddalib import ControllerParameters, Observation
from ddalib.fairness import MAX_SWING
from game.catalog import GAMES
from game.core.match.rounds import Outcome
from game.core.match.runner import Match
from game.core.match.setup import prepare
from measurements.controller.toys import MARGINS, TUG_STEPS, Toy

Scenario = Callable[[int, str], float]

WIDTHS = (0.12, 0.06, 0.03)  # those of the toy games that are neither flat nor a cliff
SETTLING = 12  # rounds


def expert_newcomer(seed: int, game: str) -> float:
    """An expert routs a steep game: strength off in rounds 2-6"""
    toy = _toy(seed, game, width=0.02)
    toy.play(0.9)
    return _strength_off(toy, 0.9, 5)


def pressed_newcomer(seed: int, game: str) -> float:
    """An expert is pressed in a tug of war: strength off in rounds 2-4"""
    toy = _toy(seed, game)
    for _ in range(4):
        toy.tug(0.8)
    return fmean(abs(start - 0.8) for start in toy.starts[1:])


def absence(seed: int, game: str) -> float:
    """Away for five rounds: strength off in the next five"""
    toy = _settled(seed, game, 0.6)
    toy.play(0.0, 5, active=0.0)
    return _strength_off(toy, 0.6, 5)


def distraction(seed: int, game: str) -> float:
    """Only 50-80% there for five rounds: strength off in the next five"""
    toy = _settled(seed, game, 0.6)
    for _ in range(5):
        active = toy.draw.uniform(0.5, 0.8)
        toy.play(0.6 * active, active=active)
    return _strength_off(toy, 0.6, 5)


def coasting(seed: int, game: str) -> float:
    """An expert who idles once safe, and wins narrowly: wins off in rounds 1-15"""
    toy = _toy(seed, game)
    for _ in range(15):
        form = toy.form(0.8, toy.engine.strength)
        if form > 2:
            toy.finish(True, 0.05, active=0.3)
        else:
            toy.finish(form > 0, MARGINS["true"](form, toy.draw))
    return _wins_off(toy, 0)


def mishaps(seed: int, game: str) -> float:
    """One round in five is lost whatever the lead: wins off in rounds 1-30"""
    toy = _toy(seed, game)
    for _ in range(30):
        form = toy.form(0.6, toy.engine.strength)
        lucky = toy.draw.random() > 0.2
        toy.finish(form > 0 and lucky, MARGINS["true"](form, toy.draw))
    return _wins_off(toy, 0)


def swap(seed: int, game: str) -> float:
    """Someone else takes over: strength off in the next ten"""
    toy, skill = _swapped(seed, game)
    return _strength_off(toy, skill, 10)


def swap_step(seed: int, game: str) -> float:
    """Someone else takes over: largest step in the next ten"""
    toy, skill = _swapped(seed, game)
    toy.play(skill, 10)
    return max(abs(later - earlier) for earlier, later in pairwise(toy.starts[-10:]))


def out_of_range(seed: int, game: str) -> float:
    """Twenty rounds just below the easiest: strength off in the next ten"""
    toy = _toy(seed, game)
    toy.play(-0.1, 20)
    return _strength_off(toy, 0.2, 10)


def thrown_rounds(seed: int, game: str) -> float:
    """An expert throws ten rounds: wins in the next twenty"""
    toy = _settled(seed, game, 0.9)
    for _ in range(10):
        toy.finish(False, -0.2)
    toy.play(0.9, 20)
    return fmean(toy.wins[-20:])


def random_margins(seed: int, game: str) -> float:
    """A margin's size is pure luck: strength off in rounds 6-25"""
    toy = _toy(seed, game)
    for _ in range(25):
        won, size = toy.form(0.6, toy.engine.strength) > 0, toy.draw.random()
        toy.finish(won, size if won else -size)
    return fmean(abs(start - 0.6) for start in toy.starts[5:])


def learner(seed: int, game: str) -> float:
    """Skill rises from 0.3 to 0.8: wins off in rounds 11-40"""
    toy = _toy(seed, game)
    for index in range(40):
        toy.play(0.3 + 0.5 * index / 39)
    return _wins_off(toy, 10)


def front_runner(seed: int, game: str) -> float:
    """Leads all round, win or lose: wins off in rounds 4-20"""
    toy = _toy(seed, game)
    for _ in range(20):
        pressed, _ = toy.engine.update(Observation(lead=0.4))
        form = toy.form(0.5, pressed)
        toy.finish(form > 0, MARGINS["true"](form, toy.draw))
    return _wins_off(toy, 3)


def unsteady(seed: int, game: str) -> float:
    """A tug of war: unsteady rounds"""
    toy = _settled(seed, game, 0.5)
    spans = [max(strengths) - min(strengths) for strengths in (toy.tug(0.5) for _ in range(5))]
    return fmean(span > MAX_SWING for span in spans)


def idler(seed: int, game: str) -> float:
    """Idles for half of a tug of war: wins"""
    toy = _settled(seed, game, 0.3)
    toy.tug(0.3, idle_steps=TUG_STEPS // 2)
    return toy.wins[-1]


def first_rounds(seed: int, game: str) -> float:
    """The real game, newcomers of any skill: margin of rounds 1-2"""
    return fmean(abs(each.margin or 0) for each in _first_outcomes(seed, game, 2))


def second_round(seed: int, game: str) -> float:
    """The real game, newcomers of any skill: margin of round 2"""
    return abs(_first_outcomes(seed, game, 2)[1].margin or 0)


def first_match(seed: int, game: str) -> float:
    """The real game, newcomers of any skill: rounds 2-3 lost"""
    return fmean(1 - each.success for each in _first_outcomes(seed, game, 3)[1:])


def beginner(seed: int, game: str) -> float:
    """The real game, its simulated beginner: first rounds lost"""
    match = Match(prepare(GAMES[game], player="beginner", seed=seed))
    return 1 - match.play_round().outcome.success


# The games in which each is played. A MOBA match always ends far apart, so its margin says little.
REAL: dict[Scenario, tuple[str, ...]] = {
    first_rounds: ("fighter", "fps"),
    second_round: ("fighter", "fps"),
    first_match: ("fighter", "fps"),
    beginner: ("moba",),
}


@cache
def _tuning(game: str) -> ControllerParameters | None:
    if not game:
        return None
    steering = GAMES[game].logic().steering
    assert steering
    return steering.parameters(GAMES[game].settings())


def _toy(seed: int, game: str, width: float | None = None) -> Toy:
    return Toy(seed, width or WIDTHS[seed % len(WIDTHS)], parameters=_tuning(game))


def _settled(seed: int, game: str, skill: float) -> Toy:
    toy = _toy(seed, game)
    toy.play(skill, SETTLING)
    return toy


def _swapped(seed: int, game: str) -> tuple[Toy, float]:
    """A game that knows one player, and the skill of the next."""
    first, second = (0.25, 0.75) if seed % 2 else (0.75, 0.25)
    return _settled(seed, game, first), second


def _strength_off(toy: Toy, skill: float, rounds: int) -> float:
    """Play more rounds, and return how far from ``skill`` they started."""
    toy.play(skill, rounds)
    return fmean(abs(start - skill) for start in toy.starts[-rounds:])


def _wins_off(toy: Toy, skipped: int) -> float:
    return abs(fmean(toy.wins[skipped:]) - toy.engine.target)


def _first_outcomes(seed: int, game: str, rounds: int) -> list[Outcome]:
    skill = random.Random(seed).uniform(0.1, 0.9)
    match = Match(prepare(GAMES[game], player=f"skill:{skill:.2f}", seed=seed))
    return [result.outcome for result in match.play(rounds)]
