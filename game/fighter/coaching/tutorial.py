"""The tutorial: one task for each control, as Tide against a dummy."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.fighter.coaching.dummy import dummy_match, face_off
from game.fighter.content.move_file import FIRST_MOVE, Move
from game.fighter.level import load_level
from game.fighter.rules.rounds import FighterRules
from game.fighter.snapshot import Snapshot
from game.shell.match.presentation import Task, Tutorial

# Distances between the fighters, chosen by eye.
CLOSE, MIDDLE, FAR = 110, 260, 460
IN_REACH = 150

CHAIN = 3
CARD_TOP = 112

Done = Callable[[Match, Snapshot], bool]


def tutorial(setup: Setup) -> Tutorial:
    settings = setup.game.with_hero(setup.settings)
    level = load_level(settings, None)
    match, dummy = dummy_match(replace(setup, settings=settings, level=level))

    def task(words: str, done: Done, routine: str = "stand", apart: int = 0, pad: str = "") -> Task:
        def arrange(match: Match) -> None:
            dummy.set_routine(routine)
            dummy.energy = level.max_energy if "{super}" in words else level.start_energy
            if apart:
                face_off(cast(FighterRules, match.rules), apart)

        return Task(words, done, arrange, pad)

    def befalls(side: int, kind: str, fits: Callable[[Move], object] = lambda move: True) -> Done:
        return lambda _, now: any(
            (event.side, event.kind) == (side, kind) and fits(level.moves[event.move - FIRST_MOVE])
            for event in now.events
        )

    def lands(fits: Callable[[Move], object]) -> Done:
        return befalls(OPPONENT, "hit", fits)

    chain = "Chain three blows. Up close, press {punch}, {kick}, then toward Ember and {punch}."
    tasks = (
        task(
            "You are Tide, on the left. Walk up to Ember with {left} and {right}.",
            lambda _, now: abs(now.fighters[0].x - now.fighters[1].x) < IN_REACH,
            apart=FAR,
            pad="You are Tide, on the left. Walk up to Ember with the stick or D-pad.",
        ),
        task(
            "Punch with {punch}. It is your quickest blow.",
            lands(lambda move: move.button == "punch"),
        ),
        task(
            "Kick with {kick}. Holding a direction gives a heavier blow.",
            lands(lambda move: move.button == "kick"),
        ),
        task(
            "Jump toward Ember with {jump}, and kick on the way down with {kick}.",
            lands(lambda move: move.stance == "air"),
            apart=MIDDLE,
        ),
        task(
            "Ember is winding up. Hold {guard} to guard.", befalls(PLAYER, "block"), "high", CLOSE
        ),
        task(
            "Low blows go under that guard. Hold {crouch} and {guard} together.",
            befalls(PLAYER, "block", lambda move: move.height == "low"),
            "low",
        ),
        task(
            "Now Ember guards everything. Walk right up, and throw with {throw}.",
            lands(lambda move: move.height == "throw"),
            "guard",
        ),
        task(
            "Stand still, and let Ember grab you. Only then, press {throw} to break free.",
            befalls(PLAYER, "escape"),
            "throw",
        ),
        task(chain, lambda _, now: now.fighters[OPPONENT].combo >= CHAIN, apart=CLOSE),
        task(
            "Specials spend the energy under your health. Fire a bolt with {special}.",
            lands(lambda move: move.button == "special"),
            apart=FAR,
        ),
        task(
            "With energy past the mark, press {super} for your super.",
            lands(lambda move: move.is_super),
        ),
    )
    return Tutorial(match, tasks, CARD_TOP)
