"""What is lost when each of the controller's rules is taken out.

A rule is taken out by patching it here, so the controller itself has no switches. Each run is
played with and without it from one seed.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple
from unittest.mock import patch

from ddalib.controller.skill_model import guesses
from ddalib.controller.within_round import strength_now
from ddalib.intervals import Z_95
from measurements.controller import scenarios
from measurements.controller.toys import GAMES, MARGINS, TARGETS, in_reach, wins
from measurements.printing import show

LEAST_LOSS = 0.02  # a rule earns its place if it saves this much, with an interval above 0
TOY_ROUNDS = 40
TOY_CELLS = [
    (skill, width, margins, target)
    for skill, width in GAMES
    for margins in MARGINS
    for target in TARGETS
    if in_reach(skill, width, target)
]

Scenario = Callable[[int], float]


class Rule(NamedTuple):
    """A rule, which is taken out by putting ``stand_in`` in the ``place`` of some name."""

    name: str
    place: str
    stand_in: Any
    scenarios: tuple[Scenario, ...]


def _only_telling_guesses(parameters: Any) -> Any:
    return [guess for guess in guesses(parameters) if guess.margins_tell]


def _with_no_swing(start: float, seen: Any, rounds: int, parameters: Any) -> float:
    return strength_now(start, seen, rounds, replace(parameters, swing=inf))


C = "ddalib.controller."
s = scenarios
RULES = (
    Rule(
        "Mean strength",
        C + "Controller._mean_strength",
        lambda self: self.strength,
        (s.pressed_newcomer,),
    ),
    Rule(
        "Agreeing margin",
        C + "evidence.agreeing_margin",
        lambda sign, lead: lead or None,
        (s.mishaps,),
    ),
    Rule("Idle loss", C + "evidence.presence", lambda active: 1.0, (s.absence,)),
    Rule("Presence ramp", C + "evidence.PRESENT", 0.5 + 1e-9, (s.distraction,)),
    Rule("Idle win", C + "evidence.IDLE_WIN_MARGIN", 0.0, (s.coasting,)),
    Rule("Margins may be luck", C + "engine.guesses", _only_telling_guesses, (s.random_margins,)),
    Rule("Reopening", C + "skill_model.SURPRISE", inf, (s.swap,)),
    Rule("Freak", C + "skill_model.FREAK", inf, (s.swap, s.after_swap)),
    Rule("Rout", C + "skill_model.ROUT", inf, (s.expert_newcomer, s.out_of_range)),
    Rule("Headroom", C + "skill_model.HEADROOM", inf, (s.out_of_range,)),
    Rule("Forgetting", C + "skill_model.FORGETTING", 1e-200, (s.changed_game, s.out_of_range)),
    Rule("Debt", C + "debt.added", lambda *_: 0.0, (s.learner,)),
    Rule("No debt while placing", C + "debt.PLACING_ROUNDS", 0, (s.newcomer, s.expert_newcomer)),
    Rule("No debt at the ends", C + "debt.can_be_repaid", lambda *_: True, (s.just_out_of_range,)),
    Rule("Most lean", C + "debt.MOST_LEAN", inf, (s.after_swap,)),
    Rule(
        "Largest step", C + "Controller._within_a_step", lambda self, wanted: wanted, (s.swap_step,)
    ),
    Rule("Allowance", C + "within_round.usual_move", lambda *_: 0.0, (s.front_runner,)),
    Rule("Swing", C + "within_round.strength_now", _with_no_swing, (s.unsteady,)),
    Rule("No help while idle", C + "within_round.presence", lambda active: 1.0, (s.idler,)),
    Rule("First gain", C + "within_round.FIRST_GAIN_SHARES", (), (s.first_fights,)),
    Rule(
        "Taper, against none in round 2",
        C + "within_round.FIRST_GAIN_SHARES",
        (1.0,),
        (s.second_fight, s.second_duel),
    ),
    Rule(
        "Taper, against all in round 2",
        C + "within_round.FIRST_GAIN_SHARES",
        (1.0, 1.0),
        (s.second_fight, s.second_duel),
    ),
    Rule(
        "MOBA's first gain",
        "game.moba.opponent.engines.LadderEngine._temper_first_gain",
        lambda *_: None,
        (s.first_moba,),
    ),
)


def rules_table(runs: int = 120, only: str = "") -> None:
    """Points lost without each of the controller's rules. ``only`` is part of a rule's name."""
    header = ("Rule", "Toy games", "Scenario", "With", "Without", "Loss (95% interval)", "Shown")
    chosen = [rule for rule in RULES if only.lower() in rule.name.lower()]
    show(header, (row for rule in chosen for row in _rows(rule, runs)))


def toy_games(index: int) -> float:
    """Wins off the target after round 10, in each toy game in turn."""
    skill, width, margins, target = TOY_CELLS[index % len(TOY_CELLS)]
    return abs(fmean(wins([skill] * TOY_ROUNDS, width, margins, target, index)[10:]) - target)


def _rows(rule: Rule, runs: int) -> Iterator[list[str]]:
    in_toys = _Loss.of(rule, toy_games, 2 * len(TOY_CELLS))
    for scenario in rule.scenarios:
        loss = _Loss.of(rule, scenario, runs)
        harms = (f"{100 * harm:.1f}" for harm in (loss.kept, loss.removed))
        shown = "yes" if loss.is_shown or in_toys.is_shown else "no"
        yield [rule.name, str(in_toys), str(scenario.__doc__), *harms, str(loss), shown]


class _Loss(NamedTuple):
    """The mean harm with a rule and without it, and half the interval of their difference."""

    kept: float
    removed: float
    half: float

    @classmethod
    def of(cls, rule: Rule, scenario: Scenario, runs: int) -> "_Loss":
        kept = _usual_harms(scenario, runs)
        with patch(rule.place, rule.stand_in):
            removed = [scenario(seed) for seed in range(runs)]
        losses = [without - usual for without, usual in zip(removed, kept, strict=True)]
        return cls(fmean(kept), fmean(removed), Z_95 * stdev(losses) / sqrt(runs))

    @property
    def is_shown(self) -> bool:
        loss = self.removed - self.kept
        return loss >= LEAST_LOSS and loss > self.half

    def __str__(self) -> str:
        return f"{100 * (self.removed - self.kept):+z.1f} ± {100 * self.half:.1f}"


@cache
def _usual_harms(scenario: Scenario, runs: int) -> list[float]:
    return [scenario(seed) for seed in range(runs)]
