"""``rate`` and ``study run``, which seat a participant at the window."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.playing import in_a_window
from game.core.errors import UserError
from game.fighter.content.state_names import STATES

if TYPE_CHECKING:
    from game.launcher.arcade import Arcade


def rate(options: argparse.Namespace) -> None:
    from game.modes.research.questionnaires import FOR_RATING, load_questionnaire
    from game.modes.research.screens.rating import open_rating

    asked = load_questionnaire(options.questionnaire or FOR_RATING)
    if not set(asked.scales) & set(STATES):
        raise UserError(
            f"No model could be trained on '{asked.title}': it needs at least one of the scales "
            f"{', '.join(STATES)}."
        )
    _seat(options, lambda arcade: open_rating(arcade, asked))


def run_study(options: argparse.Namespace) -> None:
    from game.modes.research.designs import DEFAULT, load_design
    from game.modes.research.screens.study import open_study

    design = load_design(options.design or DEFAULT)
    if options.row and options.row > design.rows:
        raise UserError(f"This study's Latin square has {design.rows} rows, not {options.row}.")
    row = options.row - 1 if options.row else None
    _seat(options, lambda arcade: open_study(arcade, design, row))


def _seat(options: argparse.Namespace, begin: Callable[["Arcade"], None]) -> None:
    """Run the window for a participant, from the screen that ``begin`` opens."""
    from game.launcher.home import HomeScreen

    if any(each.strip().lower().startswith("fighter.") for each in getattr(options, "set", ())):
        raise UserError(
            "Every participant plays on the fighter's default settings. A study can change them "
            "under `set` in its design file."
        )
    with in_a_window(options) as arcade:
        arcade.records()
        # Without a name it asks for one, so that no one carries on as the last participant.
        if options.profile:
            arcade.play_as(options.profile)
        else:
            arcade.profile = arcade.guest
        arcade.push(HomeScreen(arcade))
        begin(arcade)
