"""What is lost when each of the controller's rules is taken out.

A rule is taken out by patching it here, so the controller itself has no switches. Each run is
played with and without it from one seed.
"""

import re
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
TUNINGS = {"Default": "", "Fighter": "fighter", "Arena": "fps", "MOBA": "moba"}
TOY_ROUNDS = 40
TOY_CELLS = [
    (skill, width, margins, target)
    for skill, width in GAMES
    for margins in MARGINS
    for target in TARGETS
    if in_reach(skill, width, target)
]

Scenario = Callable[[int, str], float]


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
    Rule("Rout", C + "skill_model.ROUT", inf, (s.expert_newcomer, s.out_of_range)),
    Rule("Debt", C + "debt.added", lambda *_: 0.0, (s.learner,)),
    Rule("No debt while placing", C + "debt.PLACING_ROUNDS", 0, (s.newcomer, s.first_match)),
    Rule("No debt at the ends", C + "debt.can_be_repaid", lambda *_: True, (s.just_out_of_range,)),
    Rule("Most lean", C + "debt.MOST_LEAN", inf, (s.after_swap, s.thrown_rounds)),
    Rule(
        "Largest step", C + "Controller._within_a_step", lambda self, wanted: wanted, (s.swap_step,)
    ),
    Rule("Allowance", C + "within_round.usual_move", lambda *_: 0.0, (s.front_runner,)),
    Rule("Swing", C + "within_round.strength_now", _with_no_swing, (s.unsteady,)),
    Rule("No help while idle", C + "within_round.presence", lambda active: 1.0, (s.idler,)),
    Rule("First gain", C + "within_round.FIRST_GAIN_SHARES", (), (s.first_rounds,)),
    Rule(
        "Taper, against none in round 2",
        C + "within_round.FIRST_GAIN_SHARES",
        (1.0,),
        (s.second_round,),
    ),
    Rule(
        "Taper, against all in round 2",
        C + "within_round.FIRST_GAIN_SHARES",
        (1.0, 1.0),
        (s.second_round, s.first_match),
    ),
    Rule(
        "MOBA's first gain",
        "game.moba.opponent.engines.LadderEngine._temper_first_gain",
        lambda *_: None,
        (s.beginner,),
    ),
)


def rules_table(runs: int = 120, only: str = "") -> None:
    """Points lost without each of the controller's rules. ``only`` is a pattern for their names."""
    chosen = [rule for rule in RULES if re.search(only, rule.name, re.IGNORECASE)]
    rows = (row for rule in chosen for row in _rows(rule, runs))
    show(("Rule", "Toy games", "Scenario", *TUNINGS), rows)


def _rows(rule: Rule, runs: int) -> Iterator[list[str]]:
    opening = [rule.name, _loss(rule, _toy_games, "", 2 * len(TOY_CELLS))]
    for scenario in rule.scenarios:
        games = scenarios.REAL.get(scenario, TUNINGS.values())
        losses = [
            _loss(rule, scenario, game, runs) if game in games else "" for game in TUNINGS.values()
        ]
        yield [*opening, str(scenario.__doc__), *losses]
        opening = ["", ""]


def _toy_games(seed: int, game: str) -> float:
    """Wins off the target after round 10, in each toy game in turn."""
    skill, width, margins, target = TOY_CELLS[seed % len(TOY_CELLS)]
    return abs(fmean(wins([skill] * TOY_ROUNDS, width, margins, target, seed)[10:]) - target)


def _loss(rule: Rule, scenario: Scenario, game: str, runs: int) -> str:
    """The mean harm added by taking out a rule, with its 95% interval. It is bold if it counts."""
    usual = _usual_harms(scenario, game, runs)
    with patch(rule.place, rule.stand_in):
        losses = [scenario(seed, game) - usual[seed] for seed in range(runs)]
    if not any(losses):
        return "0"
    loss, half = fmean(losses), Z_95 * stdev(losses) / sqrt(runs)
    text = f"{100 * loss:+z.1f} ± {100 * half:.1f}"
    return f"**{text}**" if loss >= LEAST_LOSS and loss > half else text


@cache
def _usual_harms(scenario: Scenario, game: str, runs: int) -> list[float]:
    return [scenario(seed, game) for seed in range(runs)]
