"""What is lost when each of the controller's rules is taken out.

A rule is taken out by patching it here, so the controller itself has no switches. Each run is
played with and without it from one seed.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import inf, nextafter
from statistics import fmean
from typing import Any, NamedTuple
from unittest.mock import patch

from ddalib import Controller
from ddalib.controller.evidence import ABSENT
from ddalib.controller.skill_model import guesses
from ddalib.controller.within_round import strength_now
from measurements.controller.scenarios import (
    REAL,
    Scenario,
    absence,
    beginner,
    coasting,
    distraction,
    expert_newcomer,
    first_match,
    first_rounds,
    front_runner,
    idler,
    learner,
    mishaps,
    out_of_range,
    pressed_newcomer,
    random_margins,
    second_round,
    swap,
    swap_step,
    thrown_rounds,
    unsteady,
)
from measurements.controller.toys import GAMES, MARGINS, TARGETS, in_reach, wins
from measurements.printing import doubt, show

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


class Rule(NamedTuple):
    """A rule, which is taken out by putting ``stand_in`` in the ``place`` of some name."""

    name: str
    place: str
    stand_in: Any
    scenarios: tuple[Scenario, ...]


def _only_telling_guesses(parameters: Any) -> Any:
    return [guess for guess in guesses(parameters) if guess.margins_tell]


def _start(controller: Controller) -> float:
    return controller.strength


def _with_no_swing(start: float, seen: Any, rounds: int, parameters: Any) -> float:
    return strength_now(start, seen, rounds, replace(parameters, swing=inf))


def _rule(name: str, place: str, stand_in: Any, *tried_in: Scenario) -> Rule:
    return Rule(name, f"ddalib.controller.{place}", stand_in, tried_in)


SHARES = "within_round.FIRST_GAIN_SHARES"
RULES = (
    _rule("Mean strength", "Controller._mean_strength", _start, pressed_newcomer),
    _rule("Agreeing margin", "evidence.agreeing_margin", lambda _, lead: lead or None, mishaps),
    _rule("Idle loss", "evidence.presence", lambda _: 1.0, absence),
    _rule("Presence ramp", "evidence.PRESENT", nextafter(ABSENT, 1), distraction),
    _rule("Idle win", "evidence.IDLE_WIN_MARGIN", 0.0, coasting),
    _rule("Margins may be luck", "engine.guesses", _only_telling_guesses, random_margins),
    _rule("Reopening", "skill_model.SURPRISE", inf, swap),
    _rule("Rout", "skill_model.ROUT", inf, expert_newcomer),
    _rule("Debt", "debt.added", lambda *_: 0.0, learner),
    _rule("Most lean", "debt.MOST_LEAN", inf, thrown_rounds),
    _rule("No debt while placing", "debt.PLACING_ROUNDS", 0, first_match),
    _rule("No debt at the ends", "debt.can_be_repaid", lambda *_: True, out_of_range),
    _rule("Allowance", "within_round.usual_move", lambda *_: 0.0, front_runner),
    _rule("Largest step", "Controller._within_a_step", lambda _, wanted: wanted, swap_step),
    _rule("Swing", "within_round.strength_now", _with_no_swing, unsteady),
    _rule("No help while idle", "within_round.presence", lambda _: 1.0, idler),
    _rule("First gain", SHARES, (), first_rounds),
    _rule("Taper, against none in round 2", SHARES, (1.0,), second_round),
    _rule("Taper, against all in round 2", SHARES, (1.0, 1.0), second_round, first_match),
    Rule(
        "MOBA's gains",
        "game.moba.opponent.engines.LadderEngine._scale_gains",
        lambda *_: None,
        (beginner,),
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
        games = REAL.get(scenario, TUNINGS.values())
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
    loss, half = fmean(losses), doubt(losses)
    text = f"{100 * loss:+z.1f} ± {100 * half:.1f}"
    return f"**{text}**" if loss >= LEAST_LOSS and loss > half else text


@cache
def _usual_harms(scenario: Scenario, game: str, runs: int) -> list[float]:
    return [scenario(seed, game) for seed in range(runs)]
