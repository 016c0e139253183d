"""The situations that the controller's rules exist for.

Each takes a seed, plays one simulated run, and returns the harm done in it, from 0 to 1.
"""

import random
from itertools import pairwise
from statistics import fmean
from typing import Any

from ddalib import Observation
from ddalib.fairness import MAX_SWING
from game.catalog import GAMES
from game.core.match.rounds import RoundResult
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.moba.settings import MobaSettings
from measurements.controller.toys import MARGINS, TUG_STEPS, Toy

WIDTHS = (0.12, 0.06, 0.03)  # those of the toy games that are neither flat nor a cliff
SETTLING = 12  # rounds


def newcomer(seed: int) -> float:
    """A newcomer of any skill: strength off in rounds 3-10"""
    toy = _toy(seed)
    skill = toy.draw.uniform(0.1, 0.9)
    toy.play(skill, 2)
    return _strength_off(toy, skill, 8)


def expert_newcomer(seed: int) -> float:
    """An expert routs a steep game: strength off in rounds 2-6"""
    toy = Toy(seed, 0.02)
    toy.play(0.9)
    return _strength_off(toy, 0.9, 5)


def pressed_newcomer(seed: int) -> float:
    """An expert is pressed in a tug of war: strength off in rounds 2-4"""
    toy = _toy(seed)
    for _ in range(4):
        toy.tug(0.8)
    return fmean(abs(start - 0.8) for start in toy.starts[1:])


def absence(seed: int) -> float:
    """Away for five rounds: strength off in the next five"""
    toy = _settled(seed, 0.6)
    toy.play(0.0, 5, active=0.0)
    return _strength_off(toy, 0.6, 5)


def distraction(seed: int) -> float:
    """Only 50-80% there for five rounds: strength off in the next five"""
    toy = _settled(seed, 0.6)
    for _ in range(5):
        active = toy.draw.uniform(0.5, 0.8)
        toy.play(0.6 * active, active=active)
    return _strength_off(toy, 0.6, 5)


def coasting(seed: int) -> float:
    """An expert who idles once safe, and wins narrowly: wins off in rounds 1-15"""
    toy = _toy(seed)
    for _ in range(15):
        form = toy.form(0.8, toy.engine.strength)
        if form > 2:
            toy.finish(True, 0.05, active=0.3)
        else:
            toy.finish(form > 0, MARGINS["true"](form, toy.draw))
    return _wins_off(toy, 0)


def mishaps(seed: int) -> float:
    """One round in five is lost whatever the lead: wins off in rounds 1-30"""
    toy = _toy(seed)
    for _ in range(30):
        form = toy.form(0.6, toy.engine.strength)
        lucky = toy.draw.random() > 0.2
        toy.finish(form > 0 and lucky, MARGINS["true"](form, toy.draw))
    return _wins_off(toy, 0)


def swap(seed: int) -> float:
    """Someone else takes over: strength off in the next ten"""
    toy, skill = _swapped(seed)
    return _strength_off(toy, skill, 10)


def swap_step(seed: int) -> float:
    """Someone else takes over: largest step in the next ten"""
    toy, skill = _swapped(seed)
    toy.play(skill, 10)
    return max(abs(later - earlier) for earlier, later in pairwise(toy.starts[-10:]))


def after_swap(seed: int) -> float:
    """Someone else takes over: strength off 11-20 rounds later"""
    toy, skill = _swapped(seed)
    toy.play(skill, 10)
    return _strength_off(toy, skill, 10)


def out_of_range(seed: int) -> float:
    """Twenty rounds far below the easiest: strength off in the next ten"""
    toy = _toy(seed)
    toy.play(-1.0, 20)
    return _strength_off(toy, 0.4, 10)


def just_out_of_range(seed: int) -> float:
    """Twenty rounds just below the easiest: strength off in the next ten"""
    toy = _toy(seed)
    toy.play(-0.1, 20)
    return _strength_off(toy, 0.2, 10)


def changed_game(seed: int) -> float:
    """A gentle game turns steep: strength off in the next twenty"""
    toy = Toy(seed, 0.25)
    toy.play(0.4, 20)
    toy.width = 0.02
    return _strength_off(toy, 0.6, 20)


def random_margins(seed: int) -> float:
    """A margin's size is pure luck: strength off in rounds 6-25"""
    toy = _toy(seed)
    for _ in range(25):
        won, size = toy.form(0.6, toy.engine.strength) > 0, toy.draw.random()
        toy.finish(won, size if won else -size)
    return fmean(abs(start - 0.6) for start in toy.starts[5:])


def learner(seed: int) -> float:
    """Skill rises from 0.3 to 0.8: wins off in rounds 11-40"""
    toy = _toy(seed)
    for index in range(40):
        toy.play(0.3 + 0.5 * index / 39)
    return _wins_off(toy, 10)


def front_runner(seed: int) -> float:
    """Leads all round, win or lose, with the MOBA's tuning: wins off in rounds 4-20"""
    toy = _toy(seed, **MobaSettings().adaptive.model_dump())
    for _ in range(20):
        told = _lead_all_round(toy, 0.4)
        form = toy.form(0.5, told)
        toy.finish(form > 0, MARGINS["true"](form, toy.draw))
    return _wins_off(toy, 3)


def unsteady(seed: int) -> float:
    """A tug of war with the fighter's gain: unsteady rounds"""
    toy = _settled(seed, 0.5, gain=1.5)
    spans = [max(strengths) - min(strengths) for strengths in (toy.tug(0.5) for _ in range(5))]
    return fmean(span > MAX_SWING for span in spans)


def idler(seed: int) -> float:
    """Idles for half of a tug of war with the fighter's gain: wins"""
    toy = _settled(seed, 0.3, gain=1.5)
    toy.tug(0.3, idle_steps=TUG_STEPS // 2)
    return toy.wins[-1]


def first_fights(seed: int) -> float:
    """The fighter, newcomers of any skill: margin of the first two rounds"""
    return fmean(abs(each.outcome.margin or 0) for each in _first_rounds("fighter", seed, 0.9))


def second_fight(seed: int) -> float:
    """The fighter, newcomers of any skill: margin of the second round"""
    return abs(_first_rounds("fighter", seed, 0.9)[1].outcome.margin or 0)


def second_duel(seed: int) -> float:
    """The arena, newcomers of any skill: margin of the second round"""
    return abs(_first_rounds("fps", seed, 0.9)[1].outcome.margin or 0)


def first_moba(seed: int) -> float:
    """The MOBA's simulated beginner: first matches lost"""
    match = Match(prepare(GAMES["moba"], player="beginner", seed=seed))
    return 1 - match.play_round().outcome.success


def _toy(seed: int, **tuning: Any) -> Toy:
    return Toy(seed, WIDTHS[seed % len(WIDTHS)], **tuning)


def _settled(seed: int, skill: float, **tuning: Any) -> Toy:
    toy = _toy(seed, **tuning)
    toy.play(skill, SETTLING)
    return toy


def _swapped(seed: int) -> tuple[Toy, float]:
    """A game that knows one player, and the skill of the next."""
    first, second = (0.25, 0.75) if seed % 2 else (0.75, 0.25)
    return _settled(seed, first), second


def _lead_all_round(toy: Toy, lead: float) -> float:
    return toy.engine.update(Observation(lead))[0]


def _strength_off(toy: Toy, skill: float, rounds: int) -> float:
    """Play more rounds, and return how far from ``skill`` they started."""
    toy.play(skill, rounds)
    return fmean(abs(start - skill) for start in toy.starts[-rounds:])


def _wins_off(toy: Toy, skipped: int) -> float:
    return abs(fmean(toy.wins[skipped:]) - toy.engine.target)


def _first_rounds(game: str, seed: int, best: float) -> list[RoundResult]:
    skill = random.Random(seed).uniform(0.1, best)
    return Match(prepare(GAMES[game], player=f"skill:{skill:.2f}", seed=seed)).play(2)
