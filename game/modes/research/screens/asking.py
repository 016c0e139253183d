"""Putting a questionnaire about a match, so that neither the round nor any answer can be lost."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import IntegrityError
from typing import Any

from game.core.errors import UserError
from game.core.files import disk
from game.core.match.runner import Match
from game.launcher.arcade import Arcade
from game.modes.research import ratings
from game.modes.research.questionnaires import Questionnaire
from game.modes.research.ratings import Rating
from game.modes.research.screens.questionnaire import Answers, QuestionnaireScreen


def ask_about(
    arcade: Arcade,
    match: Match,
    asked: Questionnaire,
    fields: dict[str, Any],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Ask about a finished match, and keep the answers with its replay."""
    profile, placeholders = arcade.profile, (1,) * len(asked.items)
    code = ratings.participant_code(profile)
    rating = ratings.rating_of(
        match, participant=code, questionnaire=asked, answers=placeholders, **fields
    )
    _ask(arcade, rating, (), then)  # first, so that it is still asked if saving fails
    ratings.keep_unfinished(profile, rating, ())
    if match.recorder and (path := ratings.replay_path(profile, rating)):
        match.recorder.save(path, profile.folder)


def resume_or(arcade: Arcade, then: Callable[[], object]) -> None:
    """Call ``then``, once any questionnaire that was left open has been dealt with."""
    if left := ratings.unfinished(arcade.profile):
        screen = _ask(arcade, *left, then, after_leaving=then)
        screen.subtitle = "You left this open last time, and your answers were kept."
    else:
        then()


def _ask(
    arcade: Arcade,
    rating: Rating,
    given: Answers,
    then: Callable[[], object],
    after_leaving: Callable[[], object] = lambda: None,
) -> QuestionnaireScreen:
    profile = arcade.profile

    def accept(answers: tuple[int, ...]) -> None:
        try:
            ratings.add_rating(profile, Rating(**{**dict(rating), "answers": answers}))
        except IntegrityError:
            raise UserError("This round has been rated on another computer since.") from None
        arcade.pop()
        then()

    def leave() -> None:
        ratings.drop_unfinished(profile)
        if path := ratings.replay_path(profile, rating):
            with suppress(OSError):
                disk.remove(path)
        arcade.pop()
        after_leaving()

    keep = partial(ratings.keep_unfinished, profile, rating)
    screen = QuestionnaireScreen(arcade, rating.questionnaire, accept, keep, leave, given)
    arcade.push(screen)
    return screen
