"""Whom a participant meets next, and what is kept. People and simulated raters both use this."""

from dataclasses import replace
from typing import Any

import numpy as np

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.fighter.content.state_names import IDLE, OPPONENTS, STATES
from game.fighter.entry import GAME
from game.fighter.opponent.player_state.model_file import load_models
from game.fighter.opponent.player_state.summary import round_frames, summarise
from game.modes.research.designs import latin_square
from game.modes.research.ratings import pack_frames
from game.modes.research.studies import Enrolment


def rating_opponent(code: str, done: int) -> str:
    """The opponent after ``done`` rounds. They follow a Latin square from the code's own row."""
    size = len(OPPONENTS)
    row = (derive(0, code) + done // size) % size
    return list(OPPONENTS)[latin_square(size)[row][done % size]]


def rating_setup(opponent: str, settings: Any, seed: int, player: str | None = None) -> Setup:
    strength = OPPONENTS[opponent]
    settings = GAME.with_hero(settings)
    setup = prepare(GAME, settings, engine="fixed", strength=strength, seed=seed, player=player)
    return replace(setup, engine=IDLE) if opponent == IDLE else setup


def rating_fields(match: Match) -> dict[str, Any]:
    """What rating mode keeps of the round that has just ended."""
    rules: Any = match.rules
    return {"purpose": "rating", "frames": pack_frames(round_frames(rules))}


def study_setup(enrolment: Enrolment, position: int, seed: int, player: str | None = None) -> Setup:
    design, engine = enrolment.design, enrolment.engine_at(position)
    settings = GAME.with_hero(design.settings())
    return prepare(
        GAME, settings, engine=engine, strength=design.strength, seed=seed, player=player
    )


class StudyMatch:
    """Adds up what a study keeps of one participant's rounds against one engine."""

    def __init__(self, enrolment: Enrolment, position: int, setup: Setup) -> None:
        self._place = {"study": enrolment.design.name, "position": position}
        self._engine = setup.engine
        self._models = load_models(setup.settings.player_state.models)
        self._actions: list[dict[str, Any]] = []

    def note_round(self, match: Match) -> None:
        """Take in the round that has just ended, if there is one. Its log lasts until the next."""
        if len(match.history.rounds) > len(self._actions):
            rules: Any = match.rules
            self._actions.append(summarise(rules, self._models).actions)

    def fields(self) -> dict[str, Any]:
        return {
            "purpose": "study",
            "opponent": self._engine,
            **self._place,
            "models": {state: trained.card.summary for state, trained in self._models.items()},
            "actions": {
                state: np.sum([each[state] for each in self._actions], axis=0).tolist()
                for state in STATES
            },
        }
